/** Every row of a list as it was read, with a tick for each word that is to be played. */
/** @import { Reading, Row } from "./source.js" */
import { lookup, t } from "../text/index.js";
import { button, fill, h, labelled } from "../ui/dom.js";

const PAGE = 100;
const MAX_COLUMNS = 12;

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/** @param {() => void} ticked called when the ticks change */
export function createTable(ticked) {
  const search = h("input", {
    type: "search",
    id: "words-find",
    placeholder: t("words.find"),
    "aria-label": t("words.find"),
  });
  const onlyFlagged = h("input", { type: "checkbox", id: "words-flagged" });
  const flaggedSwitch = labelled(t("words.only_flagged"), onlyFlagged);
  const [head, body, foot] = [h("thead"), h("tbody"), h("div")];
  /** @type {(Row & {word?: string})[]} */
  let rows = [];
  /** The columns on show. @type {number[]} */
  let columns = [];
  let [wordColumn, clueColumn, limit] = [0, -1, PAGE];
  /** The words whose ticks differ from `usually`, so that ticks outlast an edit. @type {Set<string>} */
  let exceptions = new Set();
  let usually = true;

  /** @param {string} word */
  const isTicked = (word) => usually !== exceptions.has(word);

  /**
   * @param {string} word
   * @param {boolean} on
   */
  const tick = (word, on) => (on === usually ? exceptions.delete(word) : exceptions.add(word));

  function found() {
    const wanted = folded(search.value.trim());
    const kept = onlyFlagged.checked ? rows.filter(({ use }) => use !== "word") : rows;
    return wanted ? kept.filter(({ cells }) => folded(cells.join(" ")).includes(wanted)) : kept;
  }

  /** @param {boolean} on */
  function tickFound(on) {
    for (const { word } of found()) if (word) tick(word, on);
    draw();
    ticked();
  }

  /** @param {number} column */
  function role(column) {
    if (column === wordColumn) return "is-word";
    return column === clueColumn ? "is-clue" : "is-unused";
  }

  /** @param {Row & {word?: string}} row */
  function line({ cells, use, word }) {
    const box = word && h("input", { type: "checkbox", checked: isTicked(word), "aria-label": word });
    if (box) {
      box.addEventListener("change", () => {
        tick(word, box.checked);
        ticked();
      });
    }
    const status = box && use === "word" ? h("label", {}, box) : lookup(`row.${use}`, use);
    const shown = columns.map((i) => h("td", { class: role(i) }, h("bdi", {}, cells[i])));
    return h("tr", { class: `row-${use}` }, h("td", {}, status), ...shown);
  }

  function draw() {
    const matching = found();
    const titles = { "is-word": t("words.word"), "is-clue": t("words.clue"), "is-unused": t("words.unused") };
    const heads = columns.map((i) => h("th", { scope: "col" }, titles[role(i)]));
    fill(head, h("tr", {}, h("th", { scope: "col" }, t("words.play_column")), ...heads));
    fill(body, ...matching.slice(0, limit).map(line));
    function more() {
      limit += 5 * PAGE;
      draw();
    }
    const left = matching.length - limit;
    fill(foot, left > 0 && button(t("words.more", { count: left }), more, { id: "words-more", class: "button small" }));
  }

  /** @param {Reading} reading */
  function show({ table = [], words, format }) {
    let next = 0;
    rows = table.map((row) => (["word", "too_long"].includes(row.use) ? { ...row, word: words[next++].word } : row));
    [wordColumn, clueColumn] = [(+format.word || 1) - 1, (+format.clue || 0) - 1];
    const first = [...Array(MAX_COLUMNS).keys()].filter((i) => rows.some(({ cells }) => cells[i]));
    columns = [...new Set([...first, wordColumn, clueColumn])].filter((i) => i >= 0).sort((a, b) => a - b);
    flaggedSwitch.hidden = rows.every(({ use }) => use === "word");
    if (flaggedSwitch.hidden) onlyFlagged.checked = false;
    element.hidden = rows.length === 0;
    draw();
  }

  /** @param {string[]} [picked] all, if there are none */
  function setTicks(picked = []) {
    [usually, exceptions, search.value, limit] = [picked.length === 0, new Set(picked), "", PAGE];
  }

  search.addEventListener("input", draw);
  onlyFlagged.addEventListener("change", draw);
  const element = h(
    "div",
    { class: "stack", hidden: true },
    h(
      "div",
      { class: "row" },
      search,
      button(t("words.tick_all"), () => tickFound(true), { id: "tick-all", class: "button small" }),
      button(t("words.tick_none"), () => tickFound(false), { id: "tick-none", class: "button small" }),
    ),
    flaggedSwitch,
    h(
      "div",
      { class: "preview", tabindex: 0, role: "group", "aria-label": t("words.title") },
      h("table", {}, head, body),
      foot,
    ),
  );
  return { element, show, setTicks, isTicked };
}
