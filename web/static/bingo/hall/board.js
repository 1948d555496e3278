/** The whole pool, with the numbers that have been called lit. */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { arrowKeys } from "../../ui/grid.js";
import { LETTERS, shadeOf } from "./patterns.js";

/**
 * @param {Hall} state
 * @param {(number: number) => void} [pick] lets a host with balls of their own make the call
 */
export function createBoard({ style, pool }, pick) {
  const cells = Array.from({ length: pool }, (_, index) => {
    const number = index + 1;
    const look = { class: `candy-${shadeOf(style, number)}` };
    return pick
      ? h("button", { ...look, type: "button", onclick: () => pick(number) }, number)
      : h("span", look, number);
  });
  if (pick) arrowKeys(cells, style === "75" ? 15 : 10);
  const children = cells.flatMap((cell, index) =>
    style === "75" && index % 15 === 0 ? [h("b", { class: cell.className }, LETTERS[index / 15]), cell] : [cell],
  );
  const grid = h("div", { class: `hall-numbers balls-${style}` }, ...children);
  const element = h("div", { class: "hall-board", role: "group", "aria-label": t("hall.board") }, grid);

  /** @param {Hall} now */
  function update({ called }) {
    cells.forEach((cell, index) => {
      const lit = cell.classList.toggle("called", called.includes(index + 1));
      cell.classList.toggle("latest", called.at(-1) === index + 1);
      if (pick) cell.setAttribute("aria-pressed", String(lit));
      else cell.setAttribute("aria-hidden", String(!lit));
    });
  }

  return { element, update };
}
