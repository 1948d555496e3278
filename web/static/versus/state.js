/** @import { Cell, Field } from "../puyo/state.js" */
/** @import { Member, Table } from "../types.js" */
/** @import { Handicap, Queue, SetupEvent, SoloRules, VersusEvent } from "./events.js" */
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
 * @property {Record<string, Handicap>} [handicaps]
 * @property {string[]} [left] those who have left a match that went on
 * @property {Record<string, number>} [places] of three or four players, once one has won
 * @property {SoloRules & {began?: number, played_ms?: number, wave?: number}} [solo]
 * @property {boolean} [paused]
 * @property {SetupEvent} [setup] how the boards start the round that is being counted down
 * @property {boolean} [resumed] the countdown follows a restart or a pause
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
  const { order, setup, left } = state;
  /** @param {string} id */
  const fresh = (id) => ({
    ...EMPTY_BOARD,
    field: setup?.fields[id] ?? EMPTY_BOARD.field,
    queue: setup?.queues[id] ?? EMPTY_BOARD.queue,
    state: left?.includes(id) ? "lost" : EMPTY_BOARD.state,
  });
  const boards = Object.fromEntries(order.map((id) => [id, fresh(id)]));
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
export const isLive = (state) => state.running && !state.go_at && !state.result && !state.paused;

/**
 * Whether this person may pause or resume: the only person left in the match, or the host if there is at most one.
 * @param {Versus} state
 * @param {Table} table
 */
export function mayPause({ running, order, left }, { you, host, manages, members }) {
  const people = order.filter((id) => !left?.includes(id) && !members.find((member) => member.id === id)?.bot);
  return Boolean(running && you && people.length <= 1 && (people[0] === you || you === host || manages));
}

/**
 * @param {Versus} state
 * @param {VersusEvent} event
 * @param {number} [now] server time, for a solo game's clock
 * @returns {Versus}
 */
export function advance(state, event, now = 0) {
  switch (event.type) {
    case "started": {
      const { order, names, target, handicaps, solo } = event;
      const fresh = { running: true, wins: {}, winners: null, best_chains: {}, left: [], places: {}, setup: undefined };
      return cleared({ ...state, ...fresh, order, names, target, handicaps, solo });
    }
    case "setup":
      return state.result ? { ...state, setup: event } : cleared({ ...state, setup: event });
    case "paused":
      return { ...stopClock(state, now), paused: true, go_at: null };
    case "wave":
      return withBoard(withSolo(state, { wave: event.wave }), state.order[0], {}, event.queues);
    case "forfeited":
      return withBoard({ ...state, left: [...(state.left ?? []), event.by] }, event.by, {}, event.queues);
    case "countdown":
      return {
        ...stopClock(state, now),
        round: event.round,
        go_at: event.go_at,
        resumed: event.resumed,
        paused: false,
      };
    case "go":
      return { ...withSolo(state.result ? cleared(state) : state, { began: event.began }), go_at: null };
    case "margin":
      return { ...state, rate: event.rate };
    case "round": {
      const { wins, winner, reason, round } = event;
      return { ...state, wins, setup: undefined, result: { winner, reason, round } };
    }
    case "finished": {
      const { winners, wins, reason, champion, played, places } = event;
      return { ...state, running: false, paused: false, go_at: null, places, winners, wins, reason, champion, played };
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
      return withBoard(state, event.by, { state: "lost", held: null, phase: "", chain: 0 });
    default:
      return state;
  }
}

/**
 * @param {Versus} state
 * @param {Partial<Versus["solo"]>} change
 * @returns {Versus}
 */
const withSolo = (state, change) => (state.solo ? { ...state, solo: { ...state.solo, ...change } } : state);

/**
 * @param {Versus} state
 * @param {number} now
 */
function stopClock(state, now) {
  return isLive(state) && state.solo?.began ? withSolo(state, { played_ms: now - state.solo.began }) : state;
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
export function placeOf({ order, winners, wins, places }, id) {
  if (places?.[id]) return places[id];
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
