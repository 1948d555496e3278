/** The controls that correct how a list was read. */
/** @import { Reading } from "./source.js" */
import { lookup, t } from "../text/index.js";
import { h, labelled } from "../ui/dom.js";

const SEPARATORS = ["line", "comma", "semicolon", "tab", "bar", "dash", "space", "pairs"];
const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "cp949", "shift-jis", "windows-1252"];
const MAX_HEADINGS = 10;
const MAX_COLUMNS = 100;
const MAX_SAMPLE_LENGTH = 16;

/** @typedef {[value: string, label: string]} Choice */

/**
 * @param {string[]} values
 * @returns {Choice[]}
 */
const named = (values) =>
  values.map((value) => [value, lookup(`format.${value}`, value.trim() ? value.toUpperCase() : "␣")]);

/**
 * Each column, known by its first cell.
 * @param {Reading} reading
 * @returns {Choice[]}
 */
function columnChoices({ table = [], format }) {
  const width = table.reduce((most, { cells }) => Math.max(most, cells.length), +format.clue || 0);
  const rows = table.slice(Math.max(0, headingCount(table) - 1));
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, i) => {
    const sample = [...(rows.find(({ cells }) => cells[i])?.cells[i] ?? "")].slice(0, MAX_SAMPLE_LENGTH).join("");
    return [String(i + 1), sample ? `${i + 1}: ${sample}` : String(i + 1)];
  });
}

/** @param {import("./source.js").Row[]} table */
function headingCount(table) {
  const first = table.findIndex(({ use }) => use !== "heading");
  return first < 0 ? table.length : first;
}

/**
 * @param {Reading} reading
 * @param {boolean} fromFile
 * @param {(parts: Record<string, string>) => void} choose
 */
export function formatControls(reading, fromFile, choose) {
  const { format, unsure, sheets = [], table = [] } = reading;

  /**
   * @param {string} name
   * @param {Choice[]} choices
   * @param {{value?: string, doubt?: string, along?: Record<string, string>}} [how]
   */
  function control(name, choices, { value = format[name], doubt = name, along } = {}) {
    const options = choices.map(([choice, label]) => h("option", { value: choice, selected: choice === value }, label));
    const guessed = unsure.includes(doubt);
    const select = h("select", { id: `format-${name}`, class: guessed && "unsure" }, ...options);
    select.addEventListener("change", () => choose({ ...along, [name]: select.value }));
    const title = lookup(`format.${name}`, name);
    return labelled(guessed ? t("words.guessed", { title }) : title, select);
  }

  function ownSeparator() {
    const input = h("input", { id: "format-own", maxlength: 8, value: isOwn && format.separator, placeholder: "::" });
    input.addEventListener("change", () => choose({ separator: input.value }));
    return labelled(t("words.own_separator"), input);
  }

  const splits = Boolean(format.separator) && format.separator !== "json";
  const isOwn = splits && !SEPARATORS.includes(format.separator);
  const headings = headingCount(table);
  /** @type {Choice[]} */
  const headingChoices = Array.from({ length: Math.max(MAX_HEADINGS, headings) }, (_, i) => [
    String(i + 1),
    t("words.heading_rows", { count: i + 1 }),
  ]);
  const columns = columnChoices(reading);
  const paired = format.columns === "clues";
  return [
    sheets.length > 1 &&
      control(
        "sheet",
        sheets.map((name) => [name, name]),
      ),
    paired && control("word", columns, { doubt: "columns" }),
    paired && control("clue", [...columns, ...named(["none"])], { doubt: "columns", along: { word: format.word } }),
    format.header && control("header", [...named(["keep"]), ...headingChoices], { value: String(headings || "keep") }),
    format.columns && control("columns", named(["words", "clues"])),
    splits && control("separator", named(isOwn ? [...SEPARATORS, format.separator] : SEPARATORS)),
    splits && ownSeparator(),
    format.markers && control("markers", [...named(["drop"]), ["keep", t("words.keep_markers")]]),
    fromFile && format.encoding && control("encoding", named(ENCODINGS)),
  ];
}
