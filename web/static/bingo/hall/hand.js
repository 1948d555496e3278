/** The viewer's own cards, laid out as large as the screen allows. */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { createCard } from "./card.js";
import { bestLayout } from "./layout.js";
import { openGoal } from "./state.js";

/**
 * @param {Hall} state
 * @param {boolean} large
 * @param {(number: number) => void} [press]
 */
export function createHand({ style, hand }, large, press) {
  const packed = large && style === "90";
  const cards = hand.map((numbers, i) =>
    createCard(style, numbers, { label: t("hall.card", { number: i + 1 }), packed, press }),
  );
  const grid = h("div", { class: "hall-hand-grid" }, ...cards.map(({ element }) => element));
  const element = h(
    "div",
    { class: "hall-hand", tabindex: 0, role: "group", "aria-label": t("hall.your_cards") },
    grid,
  );
  element.classList.toggle("large", large);

  // A 75-ball card's letters take a little over half a row.
  const shape = style === "75" ? { columns: 5, rows: 5.55 } : { columns: packed ? 5 : 9, rows: 3 };
  new ResizeObserver(([{ contentRect }]) => {
    const { across, width, height } = bestLayout(contentRect, cards.length, shape, large);
    grid.style.setProperty("--across", String(across));
    grid.style.setProperty("--cell-width", `${width}px`);
    grid.style.setProperty("--cell-height", `${height}px`);
  }).observe(element);

  /**
   * @param {Hall} now
   * @param {number[]} marks
   * @param {number[]} counted
   */
  function update(now, marks, counted) {
    for (const card of cards) card.update(openGoal(now), marks, counted);
  }

  return { element, update };
}
