/** @import { Aim, Goal, Move, PlacedEvent, PuyoEvent, Step } from "./events.js" */

/**
 * @typedef {string[]} Field rows from the top, the hidden one first
 * @typedef {[row: number, column: number]} Cell
 * @typedef {[column: number, from: number, to: number]} Fall
 */

/**
 * The room's view, as docs/puyo-room.md describes it.
 * @typedef {object} Lab
 * @property {Field} field
 * @property {Field} start
 * @property {string[]} pairs
 * @property {Move[]} moves
 * @property {number} played
 * @property {number} chain
 * @property {number} score
 * @property {Step[]} steps
 * @property {Field} [order]
 * @property {string} [phase]
 * @property {boolean} [resolving]
 * @property {boolean} [paused]
 * @property {boolean} [can_rewind]
 * @property {boolean} [can_undo]
 * @property {boolean} [can_redo]
 * @property {boolean} [locked]
 * @property {{step_ms: number, option: number}} [speed]
 * @property {string} [auto]
 * @property {Aim} [aim]
 * @property {string} [thinking]
 * @property {Aim & {move: Move, field?: Field, trigger?: Cell[], order?: Field}} [hint]
 * @property {Goal} [goal]
 * @property {string} [puzzle]
 * @property {string} [verdict]
 * @property {number} [popped]
 */

/**
 * What this person may do just now.
 * @typedef {{player: boolean, host: boolean, change: boolean, edit: boolean, drop: boolean}} Rights
 */

export const COLUMNS = 6;
export const ROWS = 13;
export const EMPTY = ".";
export const NUISANCE = "O";

/** @type {Field} */
export const EMPTY_FIELD = Array(ROWS).fill(EMPTY.repeat(COLUMNS));

/**
 * Fills in what a view or a `field` event leaves out.
 * @param {any} view
 * @returns {Lab}
 */
export const fromView = (view) => ({
  start: view.field,
  pairs: [],
  moves: [],
  played: 0,
  chain: 0,
  score: 0,
  steps: [],
  ...view,
});

const UNASKED = { thinking: undefined, hint: undefined };
const NO_PLAYBACK = { order: undefined, phase: undefined, paused: undefined, resolving: false };

/**
 * @param {Lab} state
 * @param {PuyoEvent} event
 * @returns {Lab}
 */
export function advance(state, event) {
  switch (event.type) {
    case "field":
      return fromView({ ...event, can_rewind: Boolean(event.landed), locked: state.locked, speed: state.speed });
    case "placed":
      return afterPair(state, event);
    case "snapshot":
    case "playback": {
      const { field, chain, score, order, phase } = event;
      const resolving = event.type === "snapshot";
      const paused = resolving ? undefined : event.paused;
      return { ...state, ...UNASKED, field, chain, score, order, phase, paused, resolving, can_rewind: true };
    }
    case "resolved": {
      const { field, chains, score } = event;
      return { ...state, ...NO_PLAYBACK, field, chain: chains, score };
    }
    case "auto": {
      const history = event.auto && !state.auto && { can_undo: true, can_redo: false };
      return { ...state, ...UNASKED, ...history, auto: event.auto, aim: undefined };
    }
    case "thinking":
      return { ...state, thinking: event.thinking };
    case "solution":
      return { ...state, thinking: undefined };
    case "hint":
      return { ...state, ...UNASKED, hint: event };
    case "lock":
      return { ...state, locked: event.locked };
    case "speed":
      return { ...state, speed: { step_ms: event.step_ms, option: event.option } };
    default:
      return state;
  }
}

/**
 * @param {Lab} state
 * @param {PlacedEvent} placed
 */
function afterPair(state, { column, rotation, field, order, steps = [], recorded, stepped, aim, verdict, popped }) {
  const { pairs, moves, played, goal, puzzle, auto, locked, speed } = state;
  return fromView({
    ...{ field, order, steps, aim, verdict, popped, pairs, goal, puzzle, auto, locked, speed },
    start: played === 0 ? state.field : state.start,
    moves: recorded ? moves : [...moves.slice(0, played), { column, rotation }],
    played: played + 1,
    resolving: steps.length > 0,
    can_undo: !stepped || state.can_undo,
    can_redo: stepped && state.can_redo,
  });
}

/**
 * @param {Lab} state
 * @param {import("../types.js").Table} table
 * @returns {Rights}
 */
export function rightsOf({ locked, resolving, paused, chain, auto, pairs, played }, table) {
  const player = table.role === "player";
  const host = Boolean(table.manages) || (table.you === table.host && !table.owner);
  const change = player && (host || !locked);
  const edit = change && !resolving && !auto;
  const midChain = paused && (played > 0 || chain > 0);
  return { player, host, change, edit, drop: edit && !midChain && played < pairs.length };
}

/** The step that playback is at: 0 is the start, and the one after the last is the end. @param {Lab} state */
export const stepAt = ({ chain, paused, resolving }) => (chain > 0 && !paused && !resolving ? chain + 1 : chain);
