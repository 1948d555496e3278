/** @import { Cell, Field } from "../puyo/state.js" */
/** @import { Member } from "../types.js" */
/** @import { Queue, VersusEvent } from "./events.js" */
import { EMPTY_FIELD } from "../puyo/state.js";

/**
 * The server's view of a board. `state` has one more value here: `landed`, until the event that follows at once.
 * @typedef {object} Board
 * @property {Field} field
 * @property {number} piece
 * @property {string[]} pairs
 * @property {string} state
 * @property {{column: number, rotation: number, at: number} | null} held
 * @property {string} phase
 * @property {number} chain
 * @property {Cell[]} cells
 * @property {number} total
 * @property {Queue} queue
 * @property {boolean} all_clear
 */

/**
 * @typedef {object} Versus
 * @property {string[]} order
 * @property {Record<string, string>} names
 * @property {Record<string, Board>} boards
 * @property {boolean} running
 * @property {number} round
 * @property {Record<string, number>} wins
 * @property {number} target
 * @property {number | null} go_at
 * @property {number} rate
 * @property {string[] | null} winners
 * @property {string} champion
 * @property {string[]} played
 * @property {boolean} [resumed] the countdown follows a restart
 * @property {string} [reason] why the match ended
 * @property {Record<string, number>} [best_chains] each player's longest of the match
 * @property {{winner: string | null, reason: string, round: number}} [result] of the round whose boards are still on show
 */

export const FIRST_RATE = 70;

/** @type {Board} */
export const EMPTY_BOARD = {
  field: EMPTY_FIELD,
  piece: 0,
  pairs: [],
  state: "waiting",
  held: null,
  phase: "",
  chain: 0,
  cells: [],
  total: 0,
  queue: { ready: 0, pending: 0 },
  all_clear: false,
};

/** @param {Versus} state */
export function cleared(state) {
  const boards = Object.fromEntries(state.order.map((id) => [id, EMPTY_BOARD]));
  return { ...state, boards, rate: FIRST_RATE, result: undefined };
}

/**
 * The server clears the boards after every round. Its view keeps a match's last ones apart, and they go back on show.
 * @param {Versus & {final?: Record<string, Partial<Board>>}} view
 * @returns {Versus}
 */
export function fromView({ final, ...view }) {
  if (!final || view.running) return view;
  const boards = Object.fromEntries(view.order.map((id) => [id, { ...EMPTY_BOARD, ...final[id] }]));
  return { ...view, boards };
}

/** Whether pairs are falling. @param {Versus} state */
export const isLive = (state) => state.running && !state.go_at && !state.result;

/**
 * @param {Versus} state
 * @param {VersusEvent} event
 * @returns {Versus}
 */
export function advance(state, event) {
  switch (event.type) {
    case "started": {
      const { order, names, target } = event;
      return cleared({ ...state, order, names, target, running: true, wins: {}, winners: null, best_chains: {} });
    }
    case "countdown":
      return { ...state, round: event.round, go_at: event.go_at, resumed: event.resumed };
    case "go":
      return { ...(state.result ? cleared(state) : state), go_at: null };
    case "margin":
      return { ...state, rate: event.rate };
    case "round": {
      const { wins, winner, reason, round } = event;
      return { ...state, wins, result: { winner, reason, round } };
    }
    case "finished": {
      const { winners, wins, reason, champion, played } = event;
      return { ...state, running: false, go_at: null, winners, wins, reason, champion, played };
    }
    case "piece":
      return withBoard(state, event.by, { state: "falling", piece: event.piece, pairs: event.pairs });
    case "placed":
      return withBoard(state, event.by, { state: event.pops ? "chain" : "landed", field: event.field, held: null });
    case "snapshot": {
      const { by, field, phase = "", chain, cells, attack } = event;
      const scored = attack && { total: attack.total, all_clear: false };
      const best_chains = { ...state.best_chains, [by]: Math.max(state.best_chains?.[by] ?? 0, chain) };
      return withBoard({ ...state, best_chains }, by, { field, phase, chain, cells, ...scored }, attack?.queues);
    }
    case "resolved": {
      const { by, field, all_clear, queues } = event;
      return withBoard(state, by, { field, phase: "", chain: 0, all_clear }, queues);
    }
    case "nuisance":
      return withBoard(state, event.by, { state: "nuisance", field: event.field }, event.queues);
    case "lost":
      return withBoard(state, event.by, { state: "lost" });
    default:
      return state;
  }
}

/**
 * @param {Versus} state
 * @param {string} by
 * @param {Partial<Board>} change
 * @param {Record<string, Queue>} [queues] every player's nuisance, if it has changed
 * @returns {Versus}
 */
function withBoard(state, by, change, queues) {
  if (!state.boards[by]) return state;
  const boards = { ...state.boards, [by]: { ...state.boards[by], ...change } };
  for (const [id, queue] of Object.entries(queues ?? {})) boards[id] = { ...boards[id], queue };
  return { ...state, boards };
}

/**
 * A player, who may have left the room since the match began.
 * @param {Versus} state
 * @param {Member[]} members
 * @param {string} id
 * @returns {Member | undefined}
 */
export function memberOf({ names }, members, id) {
  return members.find((member) => member.id === id) ?? (names[id] ? { id, name: names[id] } : undefined);
}

/**
 * Whether a player won the round or match whose boards are on show. It is undefined if nobody did.
 * @param {Versus} state
 * @param {string} id
 */
export function hasWon({ result, winners }, id) {
  const winner = winners ? winners[0] : result?.winner;
  return winner ? winner === id : undefined;
}

/**
 * A player's place in a finished match. Only a winner is first, and the rest go by rounds won.
 * @param {Versus} state
 * @param {string} id
 */
export function placeOf({ order, winners, wins }, id) {
  if (winners?.includes(id)) return 1;
  const others = order.filter((other) => !winners?.includes(other));
  return 2 + others.filter((other) => (wins[other] ?? 0) > (wins[id] ?? 0)).length;
}

/**
 * The seated, in the order of their right to the next match.
 * @param {Versus} state
 * @param {Member[]} members
 */
export function line({ champion, played }, members) {
  /** @param {Member} member */
  const rank = ({ id, bot, online }) =>
    (id === champion ? -2 : played.indexOf(id)) + (bot || online ? 0 : played.length + 2);
  return [...members].sort((a, b) => rank(a) - rank(b));
}
