// Searches SEARCH_INDEX. A story must have every word, whatever its ending, case or accents, or tell that kind of news.
(() => {
  const MOST_SHOWN = 60;
  const input = document.getElementById("words");
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase();
  // These scripts put no space between words, so each character counts as one.
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
  const wordsOf = (text) => fold(text).replace(/['’]s\b/g, "").replace(UNSPACED, " $& ").match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = (word) => word.replace(/(?<=\p{L}{2})(ies|ied)$/u, "y").replace(/(?<=\p{L}{3})(ing|ed|es|e|(?<!s)s)$/u, "").replace(/(?<=\p{L}{2})(\p{L})\1$/u, "$1");
  const stemsOf = (text) => wordsOf(text).map(stem);

  const filler = new Set(SEARCH_INDEX.filler);
  const isArticle = (word) => /^(a|an|the|his|her|their)$/.test(word);
  const themes = new Map();
  for (const [phrases, topics] of SEARCH_INDEX.themes.toReversed()) for (const phrase of phrases) themes.set(stemsOf(phrase).join(" "), topics);
  const rows = SEARCH_INDEX.rows.map(([path, label, title, text, topics]) => ({
    path, label, title, text, topics, inTitle: ` ${stemsOf(title).join(" ")} `, inAll: ` ${stemsOf(`${title} ${text} ${label}`).join(" ")} `,
  }));

  /** Cuts the query into terms: the longest phrase for a kind of news at each place, or else one word. */
  function termsOf(query) {
    const words = wordsOf(query).filter((word, _, all) => !isArticle(word) || all.length === 1);
    const terms = [];
    while (words.length) {
      const phrase = (length) => words.slice(0, length).map(stem).join(" ");
      const length = [4, 3, 2].find((each) => each <= words.length && themes.has(phrase(each))) ?? 1;
      terms.push({ text: ` ${phrase(length)} `, topics: themes.get(phrase(length)) ?? [], isFiller: length === 1 && filler.has(words[0]) });
      words.splice(0, length);
    }
    const telling = terms.filter((term) => !term.isFiller);
    const last = telling.at(-1);
    // A word that is still being typed matches whatever begins with it.
    if (last && !last.topics.length && !rows.some((row) => row.inAll.includes(last.text))) last.text = last.text.trimEnd();
    return telling.length ? telling : terms;
  }

  function result(row, terms) {
    const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const sentences = row.text.split(/(?<=[.?!”]) /);
    const hits = (sentence) => terms.filter((term) => ` ${stemsOf(sentence).join(" ")} `.includes(term.text)).length;
    const excerpt = sentences.reduce((best, sentence) => (hits(sentence) > hits(best) ? sentence : best));
    const item = make("li", "");
    item.append(make("small", row.label), Object.assign(make("a", row.title), { href: row.path }), make("i", excerpt));
    return item;
  }

  function search() {
    const terms = termsOf(input.value);
    const fits = (row, term) => row.inAll.includes(term.text) || term.topics.some((topic) => row.topics.includes(topic));
    const score = (row) => terms.reduce((sum, { text }) => sum + 2 * row.inTitle.includes(text) + row.inAll.includes(text), 0);
    const found = terms.length ? rows.filter((row) => terms.every((term) => fits(row, term))) : [];
    found.sort((a, b) => score(b) - score(a));
    document.getElementById("results").replaceChildren(...found.slice(0, MOST_SHOWN).map((row) => result(row, terms)));
    const count = found.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${found.length}` : `${found.length || "Nothing"} found`;
    document.getElementById("found").textContent = terms.length ? count : "";
  }

  // The address holds the query, so that Back, a reload and a bookmark all return to it.
  const inAddress = () => new URLSearchParams(location.hash.slice(1) || location.search).get("q") ?? "";
  input.value = inAddress();
  input.addEventListener("input", () => {
    history.replaceState(null, "", `#${new URLSearchParams({ q: input.value })}`);
    search();
  });
  input.form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("pageshow", () => {
    if (!input.value) input.value = inAddress();
    search();
  });
  input.focus();
  search();
})();
