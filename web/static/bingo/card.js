/** One card on the screen, of any shape. */
/** @import { Shape } from "./shape.js" */
import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { fittedSize, hyphenated } from "./fit.js";
import { completeLines } from "./shape.js";
import { label } from "./state.js";
import { createStrokes } from "./strokes.js";

/** @typedef {{shape: Shape, words?: string[]}} Design what all the cards of a match share */

/**
 * @typedef {object} Look
 * @property {number[]} marked oldest first
 * @property {number[]} [counted] the marks that make lines, where some may be wrong
 * @property {number} [latest]
 * @property {number[]} [wanted] numbers to star
 * @property {number[][]} [aims] lines to outline
 * @property {(number: number) => boolean} [enabled]
 * @property {boolean} [live] it is the holder's turn
 */

/**
 * Puts a phrase in a cell, in the largest type that fits.
 * @param {HTMLElement} cell
 * @param {string} phrase
 */
export function inscribe(cell, phrase) {
  const text = hyphenated(phrase);
  cell.textContent = text;
  cell.style.setProperty("--fitted", fittedSize(text));
}

/**
 * The frame around a card's cells, which are one tab stop if they are buttons.
 * @param {HTMLElement[]} cells row by row
 * @param {Design} design
 * @param {string} name
 */
export function cardFrame(cells, { shape, words }, name) {
  const { columns, rows } = shape;
  const pressable = cells[0] instanceof HTMLButtonElement;
  if (pressable) arrowKeys(cells, columns);
  const slots = cells.map((cell) => h("div", { role: pressable ? "gridcell" : "cell" }, cell));
  const face = h(
    "div",
    { class: "card-face", role: pressable ? "grid" : "table", "aria-label": name },
    ...Array.from({ length: rows }, () => h("div", { role: "row" }, ...slots.splice(0, columns))),
  );
  const element = h("div", { class: words ? "card wordy" : "card", "--columns": columns, "--rows": rows }, face);
  return { face, element };
}

/**
 * @param {number[]} numbers row by row
 * @param {Design} design
 * @param {{name: string, press?: (number: number) => void}} setup `press` makes the cells buttons
 */
export function createCard(numbers, design, { name, press }) {
  const { shape, words } = design;
  const labels = numbers.map((number) => label(design, number));
  const cells = labels.map((text, index) => {
    const cell = press
      ? button(text, () => press(numbers[index]), { class: "cell" })
      : h("span", { class: "cell", role: "img" }, text);
    if (words) inscribe(cell, text);
    return cell;
  });
  const { face, element } = cardFrame(cells, design, name);
  const showStrokes = createStrokes(face, shape);

  /**
   * Tells a cell which line lights it first and how far along it lies, so that its style can wait for its turn.
   * @param {number} index
   * @param {number[][]} complete
   */
  function strike(index, complete) {
    const turn = complete.findIndex((line) => line.includes(index));
    cells[index].classList.toggle("struck", turn >= 0);
    if (turn < 0) return;
    cells[index].style.setProperty("--turn", String(turn));
    cells[index].style.setProperty("--along", String(complete[turn].indexOf(index) / complete[turn].length));
  }

  /** @param {Look} look */
  function update({ marked, counted = marked, latest, wanted = [], aims = [], enabled, live = false }) {
    const complete = completeLines(shape, numbers, counted);
    element.classList.toggle("live", live);
    element.style.setProperty("--lines", String(Math.max(1, complete.length)));
    cells.forEach((cell, index) => {
      const number = numbers[index];
      const values = { number: labels[index] };
      const isMarked = marked.includes(number);
      const isWanted = wanted.includes(number);
      cell.classList.toggle("marked", isMarked);
      cell.classList.toggle("latest", number === latest);
      cell.classList.toggle("wanted", isWanted);
      cell.classList.toggle("aimed", aims.flat().includes(index));
      strike(index, complete);
      const unmarkedName = isWanted ? t("bingo.starred", values) : labels[index];
      cell.setAttribute("aria-label", isMarked ? t("bingo.marked", values) : unmarkedName);
      // Not `disabled`, which would throw the keyboard's focus off the card after every call.
      if (enabled) cell.setAttribute("aria-disabled", String(!enabled(number)));
    });
    showStrokes(complete, aims);
  }

  return { element, update };
}
