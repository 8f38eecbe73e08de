"use strict";
// Users' text reaches the page only as text nodes.

const PAGE = 15;
const SYSTEMS_AT_FIRST = 5;
// Beyond this many pairs of tokens, two sentences are compared as bags of words.
const MOST_ALIGNED = 1e6;
// A word keeps its marks and joiners, so that no highlight breaks a Devanagari syllable. Scripts without spaces go by character.
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{M}*|[\p{L}\p{M}\p{N}\u200c\u200d]+|\S/gu;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const folded = (text) => text.normalize("NFC").toLowerCase();

/**
 * Aligns words with `base` by a longest shared subsequence. `extra` has the indices of the words outside it, and
 * `lacking` the words of `base` outside it, under the index of the word that they would come before.
 */
function differences(words, base) {
  const [extra, lacking] = [new Set(), new Map()];
  if (words.length * base.length > MOST_ALIGNED) {
    const known = new Set(base);
    words.forEach((word, i) => known.has(word) || extra.add(i));
    return { extra, lacking };
  }
  const shared = Array.from({ length: words.length + 1 }, () => new Uint16Array(base.length + 1));
  for (let i = words.length - 1; i >= 0; i--) {
    for (let j = base.length - 1; j >= 0; j--) {
      shared[i][j] = words[i] === base[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  for (let i = 0, j = 0; i < words.length || j < base.length; ) {
    if (words[i] === base[j]) [i, j] = [i + 1, j + 1];
    else if (i < words.length && (j === base.length || shared[i + 1][j] >= shared[i][j + 1])) extra.add(i++);
    else lacking.set(i, [...(lacking.get(i) ?? []), base[j++]]);
  }
  return { extra, lacking };
}

/** A sentence with its differences from `base` marked, and the words that hold a search term underlined. */
function sentence(text, lang, base, terms) {
  const tokens = [...text.matchAll(TOKEN)];
  const spelt = (matches) => matches.map((match) => match[0].normalize("NFC"));
  const { extra, lacking } = differences(spelt(tokens), spelt([...(base ?? text).matchAll(TOKEN)]));
  const line = element("p", { lang, dir: "auto" });
  // Beside a marked word, which stands in for them, missing words need no mark of their own.
  const markGap = (i) => {
    if (lacking.has(i) && !extra.has(i) && !extra.has(i - 1)) {
      line.append(element("span", { className: "gap", title: `lacks: ${lacking.get(i).join(" ")}` }));
    }
  };
  let [run, end] = [line, 0];
  tokens.forEach(({ 0: word, index }, i) => {
    if (!extra.has(i)) run = line;
    markGap(i);
    run.append(text.slice(end, index));
    if (extra.has(i) && run === line) run = line.appendChild(element("mark", {}));
    run.append(terms.some((term) => folded(word).includes(term)) ? element("u", {}, word) : word);
    end = index + word.length;
  });
  markGap(tokens.length);
  return line;
}

function showTranslations(sets) {
  const [form, list, more] = ["controls", "sentences", "more"].map((id) => document.getElementById(id));
  const controls = form.elements;
  let [set, systems, terms, lines] = [];

  function card(line) {
    const base = set.systems[controls.base.value] ?? set.references[0];
    const into = set.references[0].lang;
    const cell = (label, text, lang, score) => {
      const heading = element("h4", {}, element("span", {}, label));
      if (score !== undefined) heading.append(element("data", { value: score }, score.toFixed(1)));
      const against = text === base || text === set.source ? undefined : base.lines[line];
      return element("div", {}, heading, sentence(text.lines[line], lang, against, terms));
    };
    const given = element("div", { className: "given" });
    if (set.source) given.append(cell("Source", set.source, set.source.lang));
    given.append(...set.references.map((reference) => cell("Reference", reference, into)));
    const outputs = systems.map((system) => cell(system.name, system, into, system.scores[line]));
    const number = element("span", { className: "number" }, line + 1);
    return element("article", {}, number, given, element("div", { className: "outputs" }, ...outputs));
  }

  function showMore() {
    list.append(...lines.slice(list.children.length, list.children.length + PAGE).map(card));
    more.hidden = list.children.length === lines.length;
  }

  function refresh() {
    systems = set.systems.filter((_, i) => form.querySelectorAll("#systems input")[i].checked);
    terms = folded(controls.search.value).split(/\s+/).filter(Boolean);
    const texts = [set.source, ...set.references, ...systems].filter(Boolean);
    texts.forEach((text) => (text.folded ??= text.lines.map(folded)));
    const scores = (line) => systems.map((system) => system.scores[line]);
    const total = (line) => scores(line).reduce((sum, score) => sum + score, 0);
    const rank = {
      worst: total,
      best: (line) => -total(line),
      spread: (line) => Math.min(...scores(line)) - Math.max(...scores(line)),
      line: (line) => line,
    }[controls.order.value];
    const all = [...set.references[0].lines.keys()];
    const ranks = all.map(rank);
    lines = all.filter((line) => terms.every((term) => texts.some((text) => text.folded[line].includes(term))));
    lines.sort((one, other) => ranks[one] - ranks[other] || one - other);
    const count = (number) => number.toLocaleString("en");
    const held = all.length < set.lines ? `the first ${count(all.length)} of ${count(set.lines)}` : count(set.lines);
    document.getElementById("found").textContent =
      `${count(lines.length)} of ${held} sentences. Numbers are chrF. A wedge stands for missing words.`;
    list.replaceChildren();
    showMore();
  }

  function chooseSet() {
    set = sets[controls.set.value];
    const options = set.systems.map((system, i) => new Option(system.name, i));
    controls.base.replaceChildren(new Option("the reference", ""), ...options);
    // At first, one seed of each setting is shown.
    const settings = set.systems.map((system) => system.name.replace(/\bseed=[^,\]]*/, ""));
    const shown = [...new Set(settings)].slice(0, SYSTEMS_AT_FIRST).map((setting) => settings.indexOf(setting));
    const box = (system, i) =>
      element("label", {}, element("input", { type: "checkbox", checked: shown.includes(i) }), system.name);
    document.getElementById("systems").replaceChildren(...set.systems.map(box));
    refresh();
  }

  const describe = ({ name, systems }) =>
    `${name} (${systems.length === 1 ? systems[0].name : `${systems.length} systems`})`;
  controls.set.append(...sets.map((each, i) => new Option(describe(each), i)));
  controls.set.value = sets.reduce((most, each, i) => (each.systems.length > sets[most].systems.length ? i : most), 0);
  form.addEventListener("input", (event) => (event.target === controls.set ? chooseSet() : refresh()));
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", showMore);
  chooseSet();
}

/** Calls `show` with true while the pointer or the focus is on `target`, and with false afterwards. */
function whileOn(target, show) {
  for (const type of ["pointerenter", "focus"]) target.addEventListener(type, () => show(true));
  for (const type of ["pointerleave", "blur"]) target.addEventListener(type, () => show(false));
}

for (const entry of document.querySelectorAll(".legend li")) {
  const figure = entry.closest("figure");
  const others = [...figure.querySelectorAll(".legend li")].filter((other) => other !== entry);
  const selectors = others.map(({ dataset: { colour } }) => `[stroke="${colour}"], [fill="${colour}"]`);
  const faded = others.concat(...selectors.map((selector) => [...figure.querySelectorAll(selector)]));
  whileOn(entry, (on) => faded.forEach((shape) => shape.classList.toggle("faded", on)));
}

for (const box of document.querySelectorAll(".box")) {
  const arrows = document.querySelectorAll(`[data-from="${box.dataset.box}"], [data-to="${box.dataset.box}"]`);
  whileOn(box, (on) => arrows.forEach((arrow) => arrow.classList.toggle("traced", on)));
}

const openLinkedStep = () => document.querySelector(".step:target")?.setAttribute("open", "");
addEventListener("hashchange", openLinkedStep);
addEventListener("load", openLinkedStep);

const data = document.getElementById("test-sets");
if (data) showTranslations(JSON.parse(data.textContent));
