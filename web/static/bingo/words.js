/** The host's dialog for a word list. The server reads the list, and this shows what it read. */
/** @import { Failure, GameContext } from "../types.js" */
import { api } from "../net/api.js";
import { failureText, lookup, nameList, t } from "../text/index.js";
import { button, fill, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

/**
 * @typedef {{word: string, clue?: string}} Entry
 * @typedef {object} Reading
 * @property {Entry[]} words
 * @property {Record<string, string>} format
 * @property {string[]} unsure
 * @property {string[]} repeated
 * @property {string[]} skipped
 * @property {Failure | null} problem
 */

const MAX_KIB = 64;
const TYPING_PAUSE_MS = 300;
const SMALLEST_CARD = 3;
/** A few more than a list may hold. */
const MAX_PREVIEW = 250;

const FORMAT = {
  separator: ["line", "comma", "semicolon", "tab", "bar", "dash"],
  columns: ["words", "clues"],
  header: ["keep", "skip"],
  encoding: ["utf-8", "utf-16le", "utf-16be", "cp949", "shift-jis", "windows-1252"],
};

/** @param {Entry} entry */
const asLine = ({ word, clue }) =>
  (clue ? [word, clue] : [word])
    .map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join("\t");

/**
 * @param {Entry[]} saved
 * @param {GameContext} context
 */
export function openWordsDialog(saved, { table, request }) {
  const text = h("textarea", { name: "list", rows: 7, placeholder: t("words.example") }, saved.map(asLine).join("\n"));
  const file = h("input", { type: "file", name: "file" });
  const guesses = h("fieldset");
  const summary = h("div", { id: "words-read", role: "status" });
  const preview = h("ol", { class: "preview", tabindex: 0, "aria-label": t("words.title") });
  const problem = problemLine();
  const remedy = h("div", { class: "row" });
  const use = submitButton(t("words.use"));
  let source = new Blob([text.value]);
  /** The host's corrections. @type {Record<string, string>} */
  let chosen = { separator: "tab", header: "keep", columns: "clues" };
  /** @type {Entry[]} */
  let words = [];
  let version = 0;

  async function read(pause = 0) {
    const mine = ++version;
    use.disabled = true;
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== version) return;
    const tooBig = source.size > MAX_KIB * 1024;
    const { data, failure } = tooBig ? {} : await api(`api/bingo/words?${new URLSearchParams(chosen)}`, source);
    if (mine !== version) return;
    if (data) return show(data);
    for (const part of [guesses, summary, preview, remedy]) fill(part);
    problem.textContent = failure ? failureText(failure) : t("reason.words_too_large", { max: MAX_KIB });
  }

  /**
   * @param {Reading} reading
   * @param {[string, string[]]} part
   */
  function guess({ format, unsure }, [name, choices]) {
    const listed = choices.map((value) =>
      h("option", { value, selected: value === format[name] }, lookup(`format.${value}`, value.toUpperCase())),
    );
    const select = h("select", { id: `format-${name}`, class: unsure.includes(name) && "unsure" }, ...listed);
    select.addEventListener("change", () => {
      chosen[name] = select.value;
      read();
    });
    const title = lookup(`format.${name}`, name);
    return labelled(unsure.includes(name) ? t("words.guessed", { title }) : title, select);
  }

  /** @param {Reading} reading */
  function show(reading) {
    const { repeated, skipped } = reading;
    words = reading.words;
    const [size, count] = [+table.options.size, words.length];
    const parts = Object.entries(FORMAT).filter(([name]) => name !== "encoding" || source instanceof File);
    fill(guesses, ...(source.size > 0 ? parts : []).map((part) => guess(reading, part)));
    fill(
      summary,
      h("b", {}, t("words.read", { count, clues: words.filter(({ clue }) => clue).length })),
      repeated.length > 0 && h("p", {}, t("words.repeated", { words: repeated.join(", ") })),
      skipped.length > 0 && h("p", {}, t("words.skipped", { lines: nameList(skipped) })),
    );
    const rows = words.slice(0, MAX_PREVIEW);
    fill(preview, ...rows.map(({ word, clue }) => h("li", {}, h("bdi", {}, word), h("bdi", {}, clue))));

    const short = count > 0 && count < size ** 2;
    problem.textContent = short ? t("reason.words_too_few", { size, need: size ** 2, count }) : "";
    if (reading.problem) problem.textContent = failureText(reading.problem);
    const smaller = Math.floor(Math.sqrt(count));
    const shrink = () => button(t("words.shrink", { size: smaller }), () => save(smaller), { id: "shrink" });
    fill(remedy, short && !reading.problem && smaller >= SMALLEST_CARD && shrink());
    use.disabled = count === 0 || problem.textContent !== "";
  }

  /** @param {number} [size] */
  async function save(size) {
    const refused = await request({ type: "set_options", options: { words: true, size } });
    const failure = refused ?? (await request({ type: "set_words", words }));
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  text.addEventListener("input", () => {
    [source, chosen, file.value] = [new Blob([text.value]), {}, ""];
    read(TYPING_PAUSE_MS);
  });
  file.addEventListener("change", () => {
    if (!file.files?.length) return;
    [source, chosen, text.value] = [file.files[0], {}, ""];
    read();
  });

  const given = h(
    "div",
    { class: "stack" },
    labelled(t("words.paste"), text),
    labelled(t("words.file"), file),
    guesses,
  );
  const understood = h("div", { class: "stack" }, summary, problem, remedy, preview, use);
  const dialog = openDialog(t("words.title"), form(save, { class: "word-list" }, given, understood));
  dialog.classList.add("word-dialog");
  read();
}
