/** Written cards, in the numbers that bingo's boards draw. */
/** @import { Plan } from "../boards.js" */
/** @import { Bingo } from "../state.js" */
/** @import { Setting } from "./switch.js" */
import { t } from "../../text/index.js";

/**
 * A card's marked cells, oldest call first.
 * @param {number[]} card
 */
const markedCells = (card) => [...card.keys()].filter((cell) => card[cell] > 0).sort((a, b) => card[a] - card[b]);

/**
 * The viewer's marks and the cells that would finish their card, as numbers from 1.
 * @param {Setting} setting
 */
export function ownStanding({ parts, current }) {
  const { card, own_words = [], shape, target } = current();
  const numbers = own_words.map((_, cell) => cell + 1);
  const marked = markedCells(card ?? []).map((cell) => cell + 1);
  const wanted = parts.winningCalls(shape, numbers, marked, target).filter((number) => own_words[number - 1]);
  return { numbers, marked, wanted };
}

/**
 * @param {Setting} setting
 * @param {(cell: number) => void} press
 * @returns {Plan}
 */
export function ownPlan(setting, press) {
  const { parts, context, current } = setting;
  const { shape, own_words: words = [] } = current();
  function build() {
    const name = t("bingo.your_card");
    const card = parts.createCard(ownStanding(setting).numbers, { shape, words }, { name, press: (n) => press(n - 1) });
    /** @param {Bingo} state */
    function update({ turn, paused, card: calls, called }) {
      const { marked, wanted } = ownStanding(setting);
      const latest = called.length > 0 ? (calls ?? []).indexOf(called.length) + 1 : 0;
      const enabled = (/** @type {number} */ number) => Boolean(words[number - 1]) && !marked.includes(number);
      card.update({ marked, wanted, latest, enabled, live: turn === context.table.you && !paused });
      for (const cell of card.element.querySelectorAll(".cell:empty"))
        cell.setAttribute("aria-label", t("arrange.empty"));
    }
    return { element: card.element, enlargeable: true, update };
  }
  return { source: ["own", words], build };
}

/**
 * Every card in its writer's own words, with each cell numbered apart from all others.
 * @param {Setting} setting
 * @returns {Plan}
 */
export function galleryPlan({ parts, context: { ending, table }, current, who }) {
  const state = current();
  /** @type {Record<string, string[]>} */
  const written = /** @type {any} */ (ending)?.written ?? state.written ?? {};
  const players = (ending ? state.order : parts.ranking(state, table.you)).map(who);
  const numberOf = (/** @type {string} */ id, /** @type {number} */ cell) =>
    state.order.indexOf(id) * state.size ** 2 + cell + 1;

  /** @param {Bingo} now */
  function marks({ marked = [], cards }) {
    if (cards)
      return Object.entries(cards).flatMap(([id, card]) => markedCells(card).map((cell) => numberOf(id, cell)));
    return marked.flatMap(({ cells }) => Object.entries(cells).map(([id, cell]) => numberOf(id, cell)));
  }

  function build() {
    const cards = Object.fromEntries(state.order.map((id) => [id, written[id].map((_, cell) => numberOf(id, cell))]));
    const board = parts.gallery(players, cards, {
      shape: state.shape,
      words: state.order.flatMap((id) => written[id]),
    });
    /** No star, since an empty cell would get one. @param {Bingo} now */
    function update(now) {
      board.update({ ...now, called: marks(now), target: Infinity });
      for (const cell of board.element.querySelectorAll(".cell:empty"))
        cell.setAttribute("aria-label", t("arrange.empty"));
    }
    return { ...board, update };
  }
  return { source: [written, players.map(({ id, name, avatar }) => [id, name, avatar])], build };
}

/**
 * A finished match as if it had been played on a word list: the calls, and then every uncalled word.
 * @param {Bingo} state
 * @returns {Bingo}
 */
export function asWordGame(state) {
  const words = [...(state.words ?? [])];
  const cards = Object.entries(state.cards ?? {}).map(([id, card]) => [
    id,
    card.map((call, cell) => call || words.push(state.written?.[id][cell] ?? "")),
  ]);
  return { ...state, words, cards: Object.fromEntries(cards) };
}
