import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { completeLines, label } from "./state.js";

/**
 * A stroke through the centres of a line's cells, measured in cells.
 * @param {number[]} line
 * @param {string} kind
 */
function stroke(line, kind) {
  const size = line.length;
  const [[x, y], [endX, endY]] = [line[0], line[size - 1]].map((cell) => [cell % size, Math.floor(cell / size)]);
  return h("i", {
    class: kind,
    "--x": x,
    "--y": y,
    "--length": Math.hypot(endX - x, endY - y),
    "--angle": `${Math.atan2(endY - y, endX - x)}rad`,
  });
}

/** Roughly, in ems. Hangul, kana, kanji and emoji are square. @param {string} text */
const width = (text) => [...text].reduce((sum, letter) => sum + (letter > "\u1100" ? 1 : 0.6), 0);

/** Cuts a long word into even parts, where a browser would leave one letter hanging. @param {string} word */
function hyphenated(word) {
  const part = Math.ceil(word.length / Math.ceil(word.length / 9));
  return word.replace(new RegExp(`.{${part}}(?=.)`, "g"), "$&\u00AD");
}

/**
 * Puts a phrase in a cell, in the largest type that fits. `--fit` is a share of the cell.
 * @param {HTMLElement} cell
 * @param {string} phrase
 */
export function inscribe(cell, phrase) {
  const text = phrase.replace(/[A-Za-zÀ-ӿ]{11,}/g, hyphenated);
  const longest = Math.max(...text.split(/ |(?<=[-\u00AD])/).map(width));
  cell.textContent = text;
  cell.style.setProperty("--fit", String(Math.min(0.27, Math.max(0.15, 0.86 / longest), Math.sqrt(0.5 / width(text)))));
}

/**
 * The frame around a card's cells, which are one tab stop if they are buttons.
 * @param {HTMLElement[]} cells
 * @param {string} name
 * @param {boolean} wordy
 */
export function cardFrame(cells, name, wordy) {
  const size = Math.sqrt(cells.length);
  const pressable = cells[0] instanceof HTMLButtonElement;
  if (pressable) arrowKeys(cells, size);
  const slots = cells.map((cell) => h("div", { role: pressable ? "gridcell" : "cell" }, cell));
  const rows = Array.from({ length: size }, () => h("div", { role: "row" }, ...slots.splice(0, size)));
  const face = h("div", { class: "card-face", role: pressable ? "grid" : "table", "aria-label": name }, ...rows);
  return { face, element: h("div", { class: wordy ? "card wordy" : "card", "--size": size }, face) };
}

/**
 * @typedef {object} Look
 * @property {number[]} marked
 * @property {number} [latest]
 * @property {number[]} [wanted] numbers to star
 * @property {number[][]} [aims] lines to outline
 * @property {(number: number) => boolean} [enabled]
 * @property {boolean} [live]
 */

/**
 * @param {number[]} numbers row by row
 * @param {{name: string, words?: string[], press?: (number: number) => void}} setup `press` makes the cells buttons
 */
export function createCard(numbers, { name, words, press }) {
  const labels = numbers.map((number) => label({ words }, number));
  const cells = labels.map((text, index) => {
    const cell = press
      ? button(text, () => press(numbers[index]), { class: "cell" })
      : h("span", { class: "cell", role: "img" }, text);
    if (words) inscribe(cell, text);
    return cell;
  });
  const { face, element } = cardFrame(cells, name, Boolean(words));
  /** @type {Map<string, HTMLElement>} */
  const drawn = new Map();

  /** @param {Look} look */
  function update({ marked, latest, wanted = [], aims = [], enabled, live = false }) {
    const complete = completeLines(numbers, marked);
    const struck = complete.flat();
    element.classList.toggle("live", live);
    cells.forEach((cell, index) => {
      const number = numbers[index];
      const values = { number: labels[index] };
      cell.classList.toggle("marked", marked.includes(number));
      cell.classList.toggle("struck", struck.includes(index));
      cell.classList.toggle("latest", number === latest);
      cell.classList.toggle("wanted", wanted.includes(number));
      cell.classList.toggle("aimed", aims.flat().includes(index));
      cell.ariaLabel = wanted.includes(number) ? t("bingo.starred", values) : labels[index];
      if (marked.includes(number)) cell.ariaLabel = t("bingo.marked", values);
      // Not `disabled`, which would throw the keyboard's focus off the card after every call.
      if (enabled) cell.ariaDisabled = String(!enabled(number));
    });
    const due = new Map();
    for (const line of complete) due.set(`strike ${line}`, () => stroke(line, "strike"));
    for (const line of aims) due.set(`aim ${line}`, () => stroke(line, "aim"));
    for (const [key, old] of drawn) if (!due.has(key) && drawn.delete(key)) old.remove();
    for (const [key, draw] of due) if (!drawn.has(key)) drawn.set(key, face.appendChild(draw()));
  }

  return { element, update };
}
