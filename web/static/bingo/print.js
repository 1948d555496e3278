/** Prints cards on paper, several to a page. */
import { h, svg } from "../ui/dom.js";
import { loadStyle } from "../ui/style.js";

/**
 * @typedef {object} PrintedCard
 * @property {string[]} cells row by row. An empty one is shaded
 * @property {number} columns
 * @property {string[]} [headings] one over each column
 * @property {string} caption under the card
 * @property {string} [id] digits, printed large and as a barcode
 */

/** Code 39's digits, and its mark for both ends: bars and gaps in turn, with 1 for a wide one. */
const DIGITS =
  "000110100 100100001 001100001 101100000 000110001 100110000 001110000 000100101 100100100 001100100".split(" ");
const END = "010010100";
const WIDE = 3;
const QUIET_ZONE = 10;

/** A barcode that any handheld scanner reads as these digits. @param {string} digits */
function barcode(digits) {
  const elements = [END, ...[...digits].map((digit) => DIGITS[Number(digit)]), END].join("0");
  let [x, bars] = [QUIET_ZONE, ""];
  [...elements].forEach((wide, index) => {
    const width = wide === "1" ? WIDE : 1;
    if (index % 2 === 0) bars += `M${x} 0h${width}v1h-${width}z`;
    x += width;
  });
  const frame = { class: "printed-barcode", viewBox: `0 0 ${x + QUIET_ZONE} 1`, preserveAspectRatio: "none" };
  return svg("svg", frame, svg("path", { d: bars }));
}

/**
 * How many ems wide a cell must be for a phrase, with no usual word broken. It errs on the wide side.
 * @param {string} phrase
 */
function emsAcross(phrase) {
  const width = (/** @type {string} */ text) =>
    [...text].reduce((sum, letter) => sum + (letter > "\u1100" ? 1 : 0.62), 0);
  const longestWord = Math.min(9, Math.max(...phrase.split(" ").map(width)));
  return Math.max(3, longestWord, 1.4 * Math.sqrt(width(phrase))).toFixed(1);
}

/** @param {PrintedCard} card */
function printedCard({ cells, columns, headings = [], caption, id }) {
  const longest = Math.max(2, ...cells.map((cell) => cell.length));
  const rows = (cells.length + headings.length) / columns;
  const grid = h(
    "div",
    { class: "printed-grid", "--columns": columns, "--rows": rows, "--letters": Math.min(longest, 9) },
    ...headings.map((heading) => h("b", {}, heading)),
    ...cells.map((cell) => h("span", { "--ems": /\D/.test(cell) && emsAcross(cell) }, cell)),
  );
  const foot = h("p", {}, h("span", {}, caption), id && barcode(id), id && h("b", {}, id));
  return h("div", { class: "printed-card" }, grid, foot);
}

/**
 * Opens the browser's print dialog on these cards alone. The pages fit both A4 and Letter.
 * @param {PrintedCard[]} cards
 * @param {{across: number, down: number}} page how many cards fit each way
 * @param {HTMLElement} [appendix] follows the cards
 */
export async function printCards(cards, { across, down }, appendix) {
  await loadStyle("static/bingo/print.css");
  const sheets = h("div", { id: "printed", "--across": across, "--down": down });
  for (let first = 0; first < cards.length; first += across * down) {
    sheets.append(h("div", { class: "printed-page" }, ...cards.slice(first, first + across * down).map(printedCard)));
  }
  if (appendix) sheets.append(appendix);
  // Phones lay the pages out after `print` has returned, so the sheets stay until the next ones.
  document.getElementById("printed")?.remove();
  document.body.append(sheets);
  print();
}
