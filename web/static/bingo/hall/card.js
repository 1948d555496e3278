/** @import { Goal } from "../events.js" */
import { t } from "../../text/index.js";
import { h, refiller } from "../../ui/dom.js";
import { arrowKeys } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { gridOf, includes, LETTERS, measure, shadeOf } from "./patterns.js";

/** From this few numbers, the cells that would win stand out. */
const CLOSE = 1;

/** @param {number} away */
export const toGo = (away) => (away === 0 ? t("hall.complete") : t("hall.to_go", { count: away }));

/**
 * A 75-ball card or a 90-ball ticket.
 * @param {string} style
 * @param {number[]} numbers
 * @param {object} look
 * @param {string} look.label
 * @param {boolean} [look.packed] leaves out a ticket's blanks, so that its numbers can be larger
 * @param {(number: number) => void} [look.press]
 */
export function createCard(style, numbers, { label, packed, press }) {
  const { rows, columns } = gridOf(style);

  /** @param {number} number */
  function cellFor(number) {
    const free = style === "75";
    if (number === 0 && free)
      return h("span", { class: "hall-cell free", role: "img", "aria-label": t("hall.free") }, icon("star"));
    if (number === 0) return h("span", { class: "hall-cell blank", hidden: packed });
    const look = { class: `hall-cell candy-${shadeOf(style, number)}`, "data-number": number };
    if (!press) return h("span", look, number);
    return h("button", { ...look, type: "button", onclick: () => press(number) }, number);
  }

  const cells = numbers.map(cellFor);
  if (press) {
    // The free centre is a stop too, or the arrows would go astray past it.
    const stops = cells.filter((cell) => !cell.matches(".blank"));
    arrowKeys(stops, stops.length / rows);
  }
  const note = h("span", { class: "hall-need" });
  const showNote = refiller(note);
  const letters =
    style === "75" ? LETTERS.map((letter, i) => h("b", { class: `candy-${i}`, "aria-hidden": "true" }, letter)) : [];
  const element = h(
    "div",
    { class: "hall-card", role: "group", "aria-label": label },
    h("p", {}, h("bdi", {}, label), note),
    h("div", { class: "hall-cells", "--columns": packed ? 5 : columns }, ...letters, ...cells),
  );

  /**
   * @param {Goal} goal
   * @param {number[]} marks
   * @param {number[]} counted the numbers that count towards the pattern
   */
  function update(goal, marks, counted = marks) {
    const { away, best } = measure(goal, numbers, counted);
    // A pattern with one way to make it is drawn on the card, unless that is the whole card.
    const outline = goal.parts.length === 1 && goal.pattern !== "full" ? goal.parts[0] : 0;
    cells.forEach((cell, index) => {
      if (cell.matches(".blank")) return;
      const marked = numbers[index] === 0 || marks.includes(numbers[index]);
      cell.classList.toggle("marked", marked);
      cell.classList.toggle("needless", outline !== 0 && !includes(outline, index));
      cell.classList.toggle("wanted", away <= CLOSE && !marked && includes(best, index));
      cell.classList.toggle("winning", away === 0 && includes(best, index));
      if (cell instanceof HTMLButtonElement) cell.setAttribute("aria-pressed", String(marked));
    });
    note.classList.toggle("close", away <= CLOSE);
    showNote(toGo(away));
    return away;
  }

  return { element, update };
}
