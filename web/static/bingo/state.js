/** @import { BingoEvent, Place } from "./events.js" */

/**
 * @typedef {object} Bingo
 * @property {number[] | null} card
 * @property {number[]} called
 * @property {string[]} order
 * @property {string | null} turn
 * @property {Record<string, number>} lines
 * @property {number} size
 * @property {number} target
 * @property {number} pool
 * @property {number | null} deadline
 * @property {number | null} turn_ms
 * @property {{by: string, number: number, stand_in: boolean, clue?: string} | null} last
 * @property {Record<string, string>} names
 * @property {string[]} gone
 * @property {string[] | null} winners
 * @property {Record<string, number[]> | null} cards
 * @property {{words: number, clues: number}} list
 * @property {string[]} [words]
 * @property {string} caller
 * @property {boolean} [claim]
 * @property {number} places
 * @property {string} stage
 * @property {string} clue
 * @property {string[]} ready
 * @property {number[]} marks
 * @property {string[]} claims
 * @property {Place[]} podium
 */

/**
 * @param {any} view
 * @returns {Bingo}
 */
export function fromView(view) {
  const lists = { called: [], order: [], gone: [], ready: [], marks: [], claims: [], podium: [] };
  const plain = { caller: "turns", places: 1, stage: "", clue: "", list: { words: 0, clues: 0 } };
  return { ...lists, ...plain, lines: {}, names: {}, ...view };
}

/**
 * What an event changes.
 * @param {Bingo} state
 * @param {BingoEvent} event
 * @returns {Partial<Bingo>}
 */
function changes(state, event) {
  switch (event.type) {
    case "called": {
      const { by, number, stand_in, lines, clue, turn, deadline } = event;
      const last = { by, number, stand_in, clue };
      return { called: [...state.called, number], last, lines, turn, deadline, clue: "" };
    }
    case "stage": {
      const { stage, turn, deadline, turn_ms, podium } = event;
      return { stage, turn, deadline, turn_ms, podium: podium ?? [], claims: [] };
    }
    case "ready":
      return { ready: [...state.ready, event.by] };
    case "clue":
      return { clue: event.clue };
    case "marks":
      return { marks: event.marks };
    case "progress":
      return { lines: { ...state.lines, [event.by]: event.lines } };
    case "claimed":
      // A replay has no `progress`, so it learns of the last lines here.
      return {
        claims: [...state.claims, event.by],
        lines: { ...state.lines, [event.by]: Math.max(state.lines[event.by], state.target) },
      };
    case "list":
      return { list: { words: event.words, clues: event.clues } };
    case "clock":
      return { deadline: event.deadline };
    case "abandoned":
      return { gone: [...state.gone, event.by] };
    case "finished": {
      const { winners, cards, podium = [] } = event;
      return { turn: null, deadline: null, stage: "", clue: "", claims: [], winners, cards, podium };
    }
    default:
      return {};
  }
}

/**
 * @param {Bingo} state
 * @param {BingoEvent} event
 * @returns {Bingo}
 */
export const advance = (state, event) => ({ ...state, ...changes(state, event) });

/**
 * The word that a number stands for, or else the number.
 * @param {{words?: string[]}} state
 * @param {number} number
 */
export const label = ({ words }, number) => words?.[number - 1] ?? String(number);

/** @param {Bingo} state */
export const running = ({ order, winners }) => order.length > 0 && !winners;

/**
 * A player's place from 1, or 0 for none.
 * @param {Bingo} state
 * @param {string} id
 */
export const placeOf = ({ podium }, id) => podium.findIndex(({ players }) => players.includes(id)) + 1;

/**
 * Whether a player is in the calls, with no place or claim yet.
 * @param {Bingo} state
 * @param {string} id
 */
export const racing = (state, id) =>
  running(state) && !!state.card && state.stage !== "arranging" && !placeOf(state, id) && !state.claims.includes(id);

/**
 * The sound of what an event has changed, if it has one.
 * @param {Bingo} before
 * @param {Bingo} after
 * @param {string} you
 */
export function soundOf(before, after, you) {
  const { winners, card, turn, lines, called, clue } = after;
  if (winners !== before.winners) return winners?.length && (!card || placeOf(after, you) ? "win" : "lose");
  if (lines[you] > before.lines[you]) return "line";
  if (turn === you && before.turn !== you) return "turn";
  return (called !== before.called || clue !== before.clue) && "call";
}

/** Every line as the indexes of its cells: rows, columns, then diagonals. @param {number} size */
export function allLines(size) {
  const steps = [...Array(size).keys()];
  const line = (/** @type {number} */ first, /** @type {number} */ stride) => steps.map((i) => first + i * stride);
  return [
    ...steps.map((row) => line(row * size, 1)),
    ...steps.map((column) => line(column, size)),
    line(0, size + 1),
    line(size - 1, size - 1),
  ];
}

/**
 * @param {number[]} card
 * @param {number[]} marked
 */
export function completeLines(card, marked) {
  return allLines(Math.sqrt(card.length)).filter((cells) => cells.every((cell) => marked.includes(card[cell])));
}

/**
 * The numbers that would each finish a card, if it is one short.
 * @param {number[]} card
 * @param {number[]} marked
 * @param {number} target
 */
export function winningCalls(card, marked, target) {
  const gaps = allLines(Math.sqrt(card.length)).map((cells) =>
    cells.map((cell) => card[cell]).filter((number) => !marked.includes(number)),
  );
  const linesWith = (/** @type {number} */ call) => gaps.filter((gap) => gap.every((number) => number === call)).length;
  return linesWith(0) >= target ? [] : card.filter((number) => linesWith(number) >= target);
}
