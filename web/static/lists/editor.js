/** A list on its way to a room: where it comes from, how it was read, and which words are played. */
/** @import { Failure } from "../types.js" */
/** @import { Reading } from "./source.js" */
/** @import { Entry } from "./text.js" */
import { roundSize } from "../bingo/round-size.js";
import { failureText, loadMessages, lookup, nameList, t } from "../text/index.js";
import { button, fill, h, labelled } from "../ui/dom.js";
import { problemLine } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";
import { formatControls } from "./format.js";
import { createLibrary } from "./library.js";
import { createSource } from "./source.js";
import { createTable } from "./table.js";

/**
 * @typedef {{words: Entry[], picked?: string[], sample?: number}} ChosenList
 * @typedef {object} Destination
 * @property {string} label of the button that sends the list
 * @property {() => number} size the side of its cards
 * @property {(list: ChosenList, size: number) => Promise<Failure | null | undefined>} send
 */

const SMALLEST_CARD = 3;

/** @type {Reading} */
const NOTHING = { words: [], format: {}, unsure: [], repeated: [], skipped: [], problem: null };

/** What the editor needs beyond its code. */
export const prepareEditor = () => Promise.all([loadMessages("lists"), loadStyle("static/lists/style.css")]);

/** @param {Destination} destination */
export function createEditor(destination) {
  const guesses = h("fieldset");
  const summary = h("div", { id: "words-read", role: "status" });
  const round = h("p", { id: "words-round", role: "status" });
  const sample = h("input", { type: "number", name: "sample", min: 9, max: 200, placeholder: t("words.automatic") });
  const sampling = h("div", { class: "sampling" }, labelled(t("words.sample"), sample), round);
  const problem = problemLine();
  const remedies = h("div", { class: "row" });
  const use = button(destination.label, () => send(destination.size()), { id: "use-words", class: "button primary" });
  let reading = NOTHING;
  let busy = false;

  const table = createTable(update);
  const source = createSource({
    waiting: () => setBusy(true),
    answered({ data, failure }) {
      // After a refusal the controls stay, so that a bad choice can be taken back.
      reading = data ?? { ...NOTHING, format: reading.format, sheets: reading.sheets, problem: failure ?? null };
      showReading();
      setBusy(false);
    },
    replaced(name) {
      reading = NOTHING;
      table.setTicks();
      library.startNew(name);
    },
  });
  const library = createLibrary({
    words: () => (busy || reading.problem ? [] : reading.words),
    open: load,
    openTable(text, format) {
      table.setTicks();
      source.setText(text, format);
    },
  });

  /** @param {ChosenList} list */
  function load({ words, picked, sample: count }) {
    sample.value = count ? String(count) : "";
    table.setTicks(picked);
    source.setEntries(words);
  }

  /** @param {boolean} value */
  function setBusy(value) {
    busy = value;
    update();
  }

  const ticked = () => reading.words.map(({ word }) => word).filter(table.isTicked);

  function showReading() {
    const { words, repeated, skipped, unsure } = reading;
    const empty = !reading.table && !reading.problem && !source.isFile();
    fill(guesses, ...(empty ? [] : formatControls(reading, source.isFile(), source.choose)));
    fill(
      summary,
      !empty && h("b", {}, t("words.read", { count: words.length, clues: words.filter(({ clue }) => clue).length })),
      ...unsure.map((part) => h("p", { class: "doubt" }, lookup(`doubt.${part}`, part))),
      repeated.length > 0 && h("p", {}, t("words.repeated", { words: nameList(repeated) })),
      skipped.length > 0 && h("p", {}, t("words.skipped", { lines: nameList(skipped) })),
    );
    table.show(reading);
  }

  function update() {
    const [size, count, picked] = [destination.size(), reading.words.length, ticked().length];
    const short = count > 0 && count < size ** 2;
    if (reading.problem) problem.textContent = failureText(reading.problem);
    else if (short) problem.textContent = t("reason.words_too_few", { size, need: size ** 2, count });
    else problem.textContent = count > 0 && picked === 0 ? t("words.none_ticked") : "";
    use.disabled = busy || count === 0 || problem.textContent !== "";
    library.update();

    const played = roundSize({ words: count, picked, sample: +sample.value }, size);
    sampling.hidden = count === 0 || short;
    if (played > picked) round.textContent = t("words.round_filled", { picked, count: played - picked });
    else
      round.textContent =
        played < picked ? t("words.round_sample", { picked, count: played }) : t("words.round_all", { count: played });
    if (!busy) showRemedies(short && !reading.problem ? Math.floor(Math.sqrt(count)) : 0);
  }

  /** @param {number} smaller the side of a card that the list would fill, if it is too short */
  function showRemedies(smaller) {
    const { words, table: rows = [] } = reading;
    const uses = rows.map((row) => row.use).filter((use) => use === "word" || use === "too_long");
    const fitting = words.filter((_, i) => uses[i] === "word");
    const small = { class: "button small" };
    fill(
      remedies,
      smaller >= SMALLEST_CARD && button(t("words.shrink", { size: smaller }), () => send(smaller), { id: "shrink" }),
      fitting.length < words.length &&
        button(t("words.drop_long"), () => source.setEntries(fitting), { ...small, id: "drop-long" }),
      source.isFile() &&
        words.length > 0 &&
        button(t("words.edit"), () => source.setEntries(words), { ...small, id: "edit-words" }),
    );
  }

  /** @param {number} size */
  async function send(size) {
    if (busy || !sample.reportValidity()) return;
    const [{ words }, picked] = [reading, ticked()];
    setBusy(true);
    const list = { words, picked: picked.length < words.length ? picked : undefined, sample: +sample.value };
    const failure = await destination.send(list, size);
    setBusy(false);
    if (failure) problem.textContent = failureText(failure);
  }

  sample.addEventListener("input", update);
  const given = h("div", { class: "stack" }, library.chooser, source.element, guesses);
  const understood = h(
    "div",
    { class: "stack" },
    summary,
    problem,
    remedies,
    table.element,
    sampling,
    library.saver,
    use,
  );
  const element = h("div", { class: "word-list" }, given, understood);
  update();
  return { element, load, update, name: library.startNew };
}
