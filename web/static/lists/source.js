/** Where a list comes from, a paste or a file, and the server's reading of it. */
/** @import { Failure } from "../types.js" */
/** @import { Entry } from "./text.js" */
import { api } from "../net/api.js";
import { locale, t } from "../text/index.js";
import { h, labelled } from "../ui/dom.js";
import { asText, isEditOf, TEXT_FORMAT } from "./text.js";

/**
 * @typedef {{cells: string[], use: string}} Row
 * @typedef {object} Reading
 * @property {Entry[]} words
 * @property {Record<string, string>} format
 * @property {string[]} unsure
 * @property {string[]} repeated
 * @property {string[]} skipped
 * @property {string[]} [sheets]
 * @property {Row[]} [table]
 * @property {Failure | null} problem
 */

const MAX_MIB = 5;
const TYPING_PAUSE_MS = 300;

/** Choosing a part of the format reopens the guesses that follow from it. @type {Record<string, string[]>} */
const FOLLOWS = {
  sheet: ["header", "columns", "word", "clue"],
  separator: ["columns", "word", "clue"],
  columns: ["word", "clue"],
};

/**
 * @param {object} listeners
 * @param {() => void} listeners.waiting the reading on show is out of date
 * @param {(answer: {data?: Reading, failure?: Failure}) => void} listeners.answered
 * @param {(name: string) => void} listeners.replaced a different list has been given, from a file if it has a name
 */
export function createSource({ waiting, answered, replaced }) {
  const text = h("textarea", { name: "list", rows: 6, placeholder: t("words.example"), spellcheck: "false" });
  const file = h("input", { type: "file", name: "file" });
  /** The host's corrections. @type {Record<string, string>} */
  let chosen = {};
  let typed = "";
  let version = 0;

  const chosenFile = () => file.files?.[0];

  async function read(pause = 0) {
    const mine = ++version;
    waiting();
    await new Promise((resume) => setTimeout(resume, pause));
    if (mine !== version) return;
    // Cells pasted from a spreadsheet into a list that is being edited.
    const body = chosenFile() ?? new Blob([chosen.separator === "bar" ? typed.replaceAll("\t", "|") : typed]);
    const query = new URLSearchParams({ ...chosen, language: locale, table: "" });
    const tooLarge = { failure: { code: "too_large", reason: "upload_too_large", details: { max: MAX_MIB } } };
    const answer = body.size > MAX_MIB * 2 ** 20 ? tooLarge : await api(`api/bingo/words?${query}`, body);
    if (mine === version) answered(answer);
  }

  /**
   * @param {string} list
   * @param {Record<string, string>} format
   */
  function setText(list, format) {
    [typed, text.value, file.value, chosen] = [list, list, "", { ...format }];
    read();
  }

  /** @param {Entry[]} entries */
  const setEntries = (entries) => setText(asText(entries), entries.length > 0 ? TEXT_FORMAT : {});

  /** @param {Record<string, string>} parts */
  function choose(parts) {
    for (const name of Object.keys(parts).flatMap((part) => FOLLOWS[part] ?? [])) delete chosen[name];
    Object.assign(chosen, parts);
    read();
  }

  text.addEventListener("input", () => {
    if (!isEditOf(text.value, typed)) {
      chosen = {};
      replaced("");
    }
    [typed, file.value] = [text.value, ""];
    read(TYPING_PAUSE_MS);
  });
  file.addEventListener("change", () => {
    const given = chosenFile();
    if (given) {
      [typed, text.value, chosen] = ["", "", {}];
      replaced(given.name.replace(/\.\w+$/, ""));
    }
    read();
  });

  const element = h("div", { class: "stack" }, labelled(t("words.paste"), text), labelled(t("words.file"), file));
  return { element, setText, setEntries, choose, isFile: () => Boolean(chosenFile()) };
}
