/** @import { Board } from "./boards.js" */
/** @import { Design } from "./card.js" */
import { t } from "../text/index.js";
import { createCard } from "./card.js";
import { winningCalls } from "./shape.js";
import { goodMarks, ownMarks, racing } from "./state.js";

/**
 * The card that the viewer plays on.
 * @param {number[]} numbers
 * @param {Design} design
 * @param {string} you
 * @param {(number: number) => void} press
 * @returns {Board}
 */
export function ownCard(numbers, design, you, press) {
  const card = createCard(numbers, design, { name: t("bingo.your_card"), press });
  return {
    element: card.element,
    enlargeable: Boolean(design.words),
    update(state) {
      const marked = ownMarks(state);
      const counted = goodMarks(state);
      const live = state.turn === you;
      card.update({
        marked,
        counted,
        live,
        latest: marked.at(-1),
        wanted: winningCalls(design.shape, numbers, counted, state.target),
        enabled: (number) => (state.claim ? racing(state, you) : live && !marked.includes(number)),
      });
    },
  };
}
