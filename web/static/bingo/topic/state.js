/** What topic bingo adds to a match's state. Calls are numbered from 1, and a card holds the call that marked each cell, or 0. */
/** @import { BingoEvent, OfferWord } from "../events.js" */
/** @import { Bingo } from "../state.js" */

/**
 * @typedef {object} TopicFields
 * @property {string} [topic]
 * @property {string[]} [own_words]
 * @property {number[]} [repeats]
 * @property {number[]} [rude] the cells that the last write left empty
 * @property {Omit<OfferWord, "word">[]} [offers]
 * @property {Record<string, string[]>} [written] every card's words, at the end
 * @property {{call: number, cells: Record<string, number>}[]} [marked] since the view, oldest first
 */

/**
 * Whether a room's next match is topic bingo.
 * @param {import("../../types.js").Options} options
 */
export const playsTopic = ({ own_words, caller }) => Boolean(own_words) && caller === "turns";

/**
 * @param {Bingo} state
 * @param {{number: number, cells?: Record<string, number>}} event
 * @param {string} you
 */
function marking({ card, marked = [], offers = [] }, { number, cells = {} }, you) {
  return {
    card: card?.map((call, cell) => (cell === cells[you] ? number : call)) ?? null,
    marked: [...marked, { call: number, cells }],
    offers: offers.filter((offer) => !(offer.by in cells && offer.number === number)),
  };
}

/**
 * @param {Bingo} state
 * @param {BingoEvent} event
 * @param {string} you
 * @returns {Partial<Bingo>}
 */
export function topicChanges(state, event, you) {
  const { topic, words = [], offers = [] } = state;
  if (!topic) return {};
  switch (event.type) {
    case "called":
      return { ...marking(state, event, you), words: [...words, event.word ?? ""] };
    case "accepted":
      return { ...marking(state, event, you), lines: event.lines };
    case "own_words":
      return { own_words: event.words, repeats: event.repeats, rude: event.rude };
    case "offered": {
      const { by, serial, number, caller } = event;
      return { offers: [...offers.filter((offer) => offer.by !== by), { by, serial, number, caller }] };
    }
    case "declined":
      return { offers: offers.filter((offer) => offer.by !== event.by) };
    case "finished":
      return { written: event.written, offers: [] };
    default:
      return {};
  }
}
