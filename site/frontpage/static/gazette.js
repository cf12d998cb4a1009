// Receipt cards and the listen button. The page reads in full without this: receipts are then endnotes.
(() => {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const [MARGIN, GAP, LEAST_HEIGHT, MOST_HEIGHT] = [8, 3, 120, 460];
  const card = make("div", { className: "card", hidden: true, tabIndex: -1 });
  card.setAttribute("role", "dialog");
  card.setAttribute("aria-label", "Receipts");
  const more = make("p", { className: "more", textContent: "More below ▾", ariaHidden: "true" });
  more.addEventListener("click", () => card.scrollBy(0, card.clientHeight * 0.7));
  document.body.append(card);
  document.documentElement.classList.add("cards");

  let shown = null; // The claim whose card is open.
  let anchor = { line: 0, x: 0 }; // Where in that claim the reader pointed.
  let pinned = false; // A click, a tap or the keyboard keeps the card open when the mouse wanders.
  let dismissed = null; // After Escape, the claim under the mouse stays shut until the mouse leaves it.
  let firstTap = false;
  let timer;

  /** The room above and below the pointed line that is clear of the sentence, which may run on into another column. */
  function room(lines, line, left) {
    const beside = lines.filter((each) => each.left < left + card.offsetWidth && each.right > left);
    let { top, bottom } = line;
    for (const each of beside.toSorted((a, b) => a.top - b.top)) if (each.top < bottom + LEAST_HEIGHT) bottom = Math.max(bottom, each.bottom);
    for (const each of beside.toSorted((a, b) => b.top - a.top)) if (each.bottom > top - LEAST_HEIGHT) top = Math.min(top, each.top);
    const ceiling = Math.max(0, ...beside.map((each) => each.bottom).filter((edge) => edge <= top));
    const floor = Math.min(innerHeight, ...beside.map((each) => each.top).filter((edge) => edge >= bottom));
    return { top, bottom, above: top - ceiling - MARGIN, below: floor - bottom - MARGIN };
  }

  function place() {
    const lines = [...shown.getClientRects()];
    const line = lines[anchor.line] ?? lines.at(-1);
    const left = Math.max(MARGIN, Math.min(line.left + anchor.x - 60, document.documentElement.clientWidth - card.offsetWidth - MARGIN));
    const { top, bottom, above, below } = room(lines, line, left);
    // With no room on the screen it goes below all the same, where scrolling reaches it.
    const goesBelow = card.scrollHeight < below || below >= above || above < LEAST_HEIGHT;
    card.style.maxHeight = `${Math.min(Math.max(goesBelow ? below : above, LEAST_HEIGHT - GAP), MOST_HEIGHT)}px`;
    hintAtMore();
    card.style.top = `${scrollY + (goesBelow ? bottom + GAP : top - card.offsetHeight - GAP)}px`;
    card.style.left = `${scrollX + left}px`;
  }

  // A phone shows no scroll bar, so a cut list would pass for the whole of it.
  function hintAtMore() {
    more.hidden = card.scrollTop + card.clientHeight >= card.scrollHeight - more.offsetHeight - 1;
  }

  function open(claim, pointer) {
    clearTimeout(timer);
    if (claim === shown) return;
    close();
    shown = claim;
    const lines = [...claim.getClientRects()];
    const under = (line) => pointer && line.bottom + 4 >= pointer.clientY && line.top - 4 <= pointer.clientY && line.left <= pointer.clientX && pointer.clientX <= line.right;
    const line = lines.findIndex(under);
    anchor = line < 0 ? { line: 0, x: 60 } : { line, x: pointer.clientX - lines[line].left };
    const receipts = document.getElementById(claim.dataset.note).firstElementChild.cloneNode(true);
    const records = claim.dataset.records?.split(" ").length;
    const title = records > 1 && !receipts.querySelector(".tally") ? `Receipts · ${records} records` : "Receipts";
    card.replaceChildren(make("p", { className: "title", textContent: title }), receipts, more);
    claim.classList.add("open");
    card.hidden = false;
    card.scrollTop = 0;
    place();
  }

  function close() {
    clearTimeout(timer);
    shown?.classList.remove("open");
    shown = null;
    pinned = false;
    card.hidden = true;
  }

  function pin() {
    clearTimeout(timer);
    pinned = true;
  }

  function later(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  const claimAt = (event) => event.target.closest?.(".claim");
  for (const claim of document.querySelectorAll(".claim")) {
    claim.tabIndex = 0;
    claim.setAttribute("aria-describedby", claim.dataset.note);
  }

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch" || pinned) return;
    const claim = claimAt(event);
    if (claim !== dismissed) dismissed = null;
    if (card.contains(event.target) || (claim && claim === shown)) clearTimeout(timer);
    // The delays let the mouse cross a gap, or another claim, on its way to the card.
    else if (claim && !dismissed) shown ? later(() => open(claim, event), 180) : open(claim, event);
    else later(close, 300);
  });

  document.addEventListener("pointerdown", (event) => {
    const claim = claimAt(event);
    firstTap = event.pointerType === "touch" && Boolean(claim) && claim !== shown;
    // Before the click's focus opens it, which does not know where the reader pointed.
    if (claim && event.pointerType !== "touch") open(claim, event);
  });

  document.addEventListener("click", (event) => {
    const claim = claimAt(event);
    // A finger aimed at a sentence often lands on a name. The name's link works once the card is open.
    if (firstTap && claim) event.preventDefault();
    if (claim) open(claim, event);
    if (claim || card.contains(event.target)) pin();
    else close();
  });

  document.addEventListener("focusin", (event) => {
    const claim = claimAt(event);
    if (claim && !firstTap) {
      open(claim);
      pin();
    } else if (!claim && !card.contains(event.target)) close();
  });

  document.addEventListener("keydown", (event) => {
    firstTap = false;
    const inCard = card.contains(event.target);
    if (event.key === "Escape" && shown) {
      if (inCard) shown.focus();
      dismissed = shown.matches(":hover") ? shown : null;
      close();
    } else if ((event.key === "Enter" || event.key === " ") && event.target.matches(".claim")) {
      event.preventDefault();
      open(event.target);
      pin();
      card.focus();
    } else if (event.key === "Tab" && inCard) {
      // Tabbing off either end of the card goes back into the story.
      const stops = [card, ...card.querySelectorAll("summary")].filter((stop) => !stop.parentElement.parentElement.closest("details:not([open])"));
      if (event.target === stops.at(event.shiftKey ? 0 : -1)) {
        shown.focus();
        if (event.shiftKey) event.preventDefault();
      }
    }
  });

  card.addEventListener("toggle", () => shown && place(), true);
  card.addEventListener("scroll", hintAtMore);
  addEventListener("resize", () => shown && place());
  // The card is part of the page, so it moves with its sentence, and is done with once both are out of sight.
  addEventListener("scroll", () => {
    const isOutOfSight = (element) => element.getBoundingClientRect().bottom < 0 || element.getBoundingClientRect().top > innerHeight;
    if (shown && isOutOfSight(shown) && isOutOfSight(card)) close();
  });

  if (!window.speechSynthesis) return;
  let speaking = null; // The button of the story that is being read.

  function hush() {
    if (speaking) speaking.textContent = "Listen";
    speaking = null;
    speechSynthesis.cancel();
    document.querySelector(".spoken")?.classList.remove("spoken");
  }

  function listen(story, button) {
    const again = speaking === button;
    hush();
    if (again) return;
    speaking = button;
    button.textContent = "Stop";
    // A voice on this machine, where there is one: the others send the text to a server.
    const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
    const voice = voices.find((each) => each.default) ?? voices[0] ?? null;
    // A sentence at a time, because some browsers cut a long utterance short.
    const parts = [...story.querySelectorAll(".reload-mark, .headline, .dek, .text .claim, .text .aside")];
    for (const part of parts) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(part.textContent), { lang: "en", voice });
      utterance.onstart = () => part.classList.add("spoken");
      utterance.onend = () => (part === parts.at(-1) && speaking === button ? hush() : part.classList.remove("spoken"));
      utterance.onerror = ({ error }) => {
        if (error === "canceled" || error === "interrupted") return;
        hush();
        button.textContent = "No voice available";
      };
      speechSynthesis.speak(utterance);
    }
  }

  for (const story of document.querySelectorAll(".story:not(.retracted)")) {
    const button = make("button", { type: "button", className: "listen", textContent: "Listen" });
    button.addEventListener("click", () => listen(story, button));
    story.querySelector(".remarks").append(button);
  }
  addEventListener("pagehide", hush);
})();
