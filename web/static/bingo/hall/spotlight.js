/** The cards that the whole hall may see: those that have won, and the paper card that the host is checking. */
/** @import { Who } from "./commentary.js" */
/** @import { Hall, Prize } from "./state.js" */
import { h } from "../../ui/dom.js";
import { createCard } from "./card.js";
import { paperName } from "./commentary.js";
import { freshPrizes } from "./state.js";

/** More would be too small to read from the back of a hall. */
const MOST_SHOWN = 3;

/**
 * @param {Hall} state
 * @param {{card: number[], label: string, pattern: string, calls: number}} shown
 */
function shownCard({ style, goals, called }, { card, label, pattern, calls }) {
  const { element, update } = createCard(style, card, { label });
  update(goals.find((goal) => goal.pattern === pattern) ?? goals[0], called.slice(0, calls));
  return element;
}

/**
 * A prize's cards, as they stood when they won.
 * @param {Hall} state
 * @param {Prize} prize
 * @param {Who} who
 */
export const winningCards = (state, { cards = [], pattern, calls }, who) =>
  cards.map(({ by, paper = "", card }) =>
    shownCard(state, { card, pattern, calls, label: by ? who(by).name : paperName(paper) }),
  );

/**
 * The cards that are news, if any are.
 * @param {Hall} state
 * @param {Who} who
 */
export function spotlight(state, who) {
  const { checked, called, style } = state;
  const prize = freshPrizes(state).at(-1);
  const cards = checked
    ? [shownCard(state, { ...checked, label: paperName(checked.id), calls: called.length })]
    : (prize ? winningCards(state, prize, who) : []).slice(0, MOST_SHOWN);
  return cards.length > 0 && h("div", { class: `hall-spotlight balls-${style}`, "--count": cards.length }, ...cards);
}
