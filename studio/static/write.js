// The hand editor. The player writes plain text; the studio cuts it into sentences, finds receipts and sends back the marks.

import { post, refuse } from "./studio.js";
import { UndoHistory } from "./undo.js";

const TYPING_PAUSE_MS = 250;
const byId = (id) => document.getElementById(id);
const [editor, body, saveForm, search] = ["editor", "body", "save", "words"].map(byId);
const boxes = ["headline", "dek", "body"].map(byId);
const storyUrl = editor.dataset.story;
const highlightsOf = (box) => box.previousElementSibling;

let sentences = JSON.parse(editor.dataset.sentences); // Each with its receipts, as of the last check.
let cards = []; // What the drawer shows for each of them.
let current = null; // The index of the sentence that holds the caret.
let checked = null; // The studio's answer for the text as it now stands, once asked for.
let checkTimer;

// Replacing unchanged HTML would take the focus, or a click, from the button under it.
const shown = new WeakMap();
function fill(element, html) {
  if (shown.get(element) !== html) element.innerHTML = html;
  shown.set(element, html);
}

function check() {
  clearTimeout(checkTimer);
  if (checked) return checked;
  const texts = boxes.map((box) => [box.id, box.value]);
  const mine = post(`${storyUrl}/check`, [...texts, ["sentences", JSON.stringify(sentences)]]).then((answer) => {
    if (mine !== checked) return check();
    if (answer.error) {
      checked = null;
      fill(byId("verdict"), "");
      fill(byId("length"), "");
      refuse(saveForm, answer);
    } else show(answer);
    return answer;
  });
  return (checked = mine);
}

function show(answer) {
  ({ sentences, cards } = answer);
  for (const box of boxes) {
    // The studio trims the headline and the dek, and sends nothing for the space after the last sentence.
    const before = box === body ? "" : box.value.match(/^\s*/)[0];
    highlightsOf(box).innerHTML = before + answer.highlights[box.id] + box.value.slice(box.value.trimEnd().length || Infinity);
    keepHighlightsInStep(box);
  }
  // An empty page needs no telling that it has no headline.
  const isBlank = boxes.every((box) => !box.value.trim());
  for (const [id, html] of Object.entries(answer.regions)) if (byId(id)) fill(byId(id), isBlank ? "" : html);
  followCaret();
}

/** Until the next answer, the marks before and after the edit stay where they are. */
function keepHighlightsInStep(box) {
  const pieces = [...highlightsOf(box).childNodes];
  const [head, tail] = [[], []];
  let rest = box.value;
  while (pieces.length && rest.startsWith(pieces[0].textContent)) {
    rest = rest.slice(pieces[0].textContent.length);
    head.push(pieces.shift());
  }
  while (pieces.length && rest.endsWith(pieces.at(-1).textContent)) {
    rest = rest.slice(0, rest.length - pieces.at(-1).textContent.length);
    tail.unshift(pieces.pop());
  }
  highlightsOf(box).replaceChildren(...head, rest, ...tail);
}

/** Each highlighted sentence, with where it starts and ends in the text. */
function sentenceRanges() {
  let end = 0;
  return [...highlightsOf(body).childNodes]
    .map((node) => ({ node, start: end, end: (end += node.textContent.length) }))
    .filter(({ node }) => node.dataset?.sentence);
}

function followCaret() {
  const ranges = sentenceRanges();
  const here = ranges.findLast(({ start }) => start <= body.selectionStart) ?? ranges[0];
  current = here ? Number(here.node.dataset.sentence) : null;
  for (const range of ranges) range.node.classList.toggle("current", range === here);
  if (here || shown.has(byId("sentence-card"))) fill(byId("sentence-card"), cards[current] ?? "");
  for (const button of editor.querySelectorAll("[data-attach]:not([data-sentence])")) {
    button.disabled = !here || sentences[current].records.includes(button.dataset.record);
  }
}

function changed() {
  boxes.forEach(keepHighlightsInStep);
  byId("undo").disabled = !edits.canUndo;
  byId("redo").disabled = !edits.canRedo;
  saveForm.querySelector("[data-error]").hidden = byId("overrule").hidden;
  checked = null;
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, TYPING_PAUSE_MS);
}

const edits = new UndoHistory(
  () => {
    const box = boxes.includes(document.activeElement) ? document.activeElement : body;
    const selection = [box.selectionStart, box.selectionEnd];
    return { texts: boxes.map(({ value }) => value), sentences: structuredClone(sentences), box, selection };
  },
  (state) => {
    boxes.forEach((box, index) => (box.value = state.texts[index]));
    sentences = state.sentences;
    state.box.focus();
    state.box.setSelectionRange(...state.selection);
    changed();
  },
);
byId("undo").addEventListener("click", () => edits.undo());
byId("redo").addEventListener("click", () => edits.redo());

for (const box of boxes) {
  box.addEventListener("beforeinput", (event) => {
    const step = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
    const isKeystroke = /^(insertText|insertCompositionText|deleteContent)/.test(event.inputType);
    if (step) {
      event.preventDefault();
      edits[step]();
    } else edits.remember(isKeystroke && box.selectionStart === box.selectionEnd ? `${box.id} ${event.inputType}` : null);
  });
  box.addEventListener("input", () => {
    if (box !== body && box.value.includes("\n")) box.value = box.value.replace(/\s*\n\s*/g, " ");
    changed();
  });
  box.addEventListener("keydown", (event) => {
    if (box === body || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    boxes[boxes.indexOf(box) + 1].focus();
  });
}
for (const name of ["selectionchange", "keyup", "click"]) body.addEventListener(name, () => checked && followCaret());

/** What each button does to its sentence. */
const CHANGES = {
  attach: ({ records }, record) => ({ records: [...new Set([...records, record])], aside: false }),
  detach: ({ records }, record) => ({ records: records.filter((each) => each !== record) }),
  replace: (_, record) => ({ records: [record] }),
  confirm: () => ({}),
  makeAside: () => ({ records: [], aside: true }),
  // The studio searches for any sentence that it has not seen.
  findAgain: () => ({ text: "", records: [], aside: false }),
};

editor.addEventListener("click", async ({ target }) => {
  const { action, record, sentence } = target.closest("[data-action]")?.dataset ?? {};
  if (!action) return;
  // The sentence under the caret is known only once the latest typing has been read.
  if (sentence === undefined) await check();
  const index = Number(sentence ?? current);
  if (action === "goTo") {
    const { start, end } = sentenceRanges().find(({ node }) => Number(node.dataset.sentence) === index) ?? {};
    if (end) body.setSelectionRange(start, end);
    body.focus();
    return followCaret();
  }
  edits.remember();
  Object.assign(sentences[index], CHANGES[action](sentences[index], record), { automatic: false, offers: [] });
  changed();
  check();
  body.focus({ preventScroll: true });
});

editor.addEventListener("click", async ({ target }) => {
  const { letStand: words, where } = target.closest("[data-let-stand]")?.dataset ?? {};
  if (!where) return;
  const { draft } = await check();
  const answer = draft && (await post(`${storyUrl}/let-stand`, { draft, where, words }));
  changed();
  if (answer?.error) refuse(saveForm, answer);
});

let searchTimer;
search.addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(async () => {
    const words = search.value;
    const { html = "" } = await post(`${storyUrl}/search`, { words });
    if (words === search.value) fill(byId("results"), html);
    followCaret();
  }, TYPING_PAUSE_MS);
});

byId("open-preview").addEventListener("click", async () => {
  const { draft, error } = await check();
  if (error) return byId("preview").close();
  byId("previewing").elements.draft.value = draft;
  byId("previewing").submit();
});

const contents = () => {
  const receipts = sentences.map(({ records, aside }) => [records, aside]);
  return JSON.stringify([boxes.map(({ value }) => value), receipts, byId("section")?.value]);
};
let saved = contents();
addEventListener("beforeunload", (event) => contents() !== saved && event.preventDefault());

async function save() {
  if (saveForm.ariaBusy) return;
  saveForm.ariaBusy = "true";
  const read = await check();
  const sent = contents();
  const answer = read.error ? read : await post(saveForm.getAttribute("action"), [...new FormData(saveForm), ["draft", read.draft]]);
  if (answer.location) {
    saved = sent;
    return location.assign(answer.location);
  }
  saveForm.ariaBusy = null;
  refuse(saveForm, { error: `${answer.error} What you typed is still here.` });
  byId("overrule").hidden = !answer.latest;
  byId("overrule").onclick = () => {
    for (const [name, value] of Object.entries(answer.latest)) saveForm.elements[name].value = value;
    save();
  };
}

// A correction is permanent, so no key or button prints one before the player has seen what it changes.
const confirmation = byId("confirm-correction");
byId("print-correction")?.addEventListener("click", save);
saveForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!confirmation) save();
  else if (!(await check()).error && !confirmation.open) confirmation.showModal();
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "s") saveForm.requestSubmit();
  else if (event.target.matches("input") || event.target.closest("dialog")) return;
  else if (key === "y" || (key === "z" && event.shiftKey)) edits.redo();
  else if (key === "z") edits.undo();
  else return;
  event.preventDefault();
});

check();
