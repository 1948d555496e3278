/** @import { BingoEvent, Goal, Nearness, PrizeEvent, CheckedEvent, Winner } from "../events.js" */

/** @typedef {Omit<PrizeEvent, "type" | "seq">} Prize */

/**
 * @typedef {object} Hall
 * @property {string} style empty unless the latest match is a hall game
 * @property {number[][]} hand the viewer's cards
 * @property {number[]} called
 * @property {number[]} marks
 * @property {number} pool
 * @property {Goal[]} goals one for each prize
 * @property {Prize[]} prizes those that have been given
 * @property {Nearness | null} near
 * @property {string} caller
 * @property {number} call_seconds
 * @property {string} [language]
 * @property {boolean} [claim]
 * @property {number} paper how many printed cards are in play
 * @property {boolean} [caller_only]
 * @property {string} stage
 * @property {boolean} paused
 * @property {number | null} deadline
 * @property {string[]} claims
 * @property {string[]} paper_claims
 * @property {Omit<CheckedEvent, "type" | "seq"> | null} checked
 * @property {Record<string, string>} names
 * @property {string[] | null} winners
 * @property {boolean} [ended]
 * @property {{games: number, winners: Winner[] | null}} evening
 */

/**
 * @param {any} view
 * @returns {Hall}
 */
export function fromView(view) {
  const lists = { called: [], marks: [], goals: [], prizes: [], claims: [], paper_claims: [] };
  const plain = { style: "", stage: "", paused: false, paper: 0, near: null, checked: null, names: {} };
  const hand = view.card ? [view.card, ...(view.more ?? [])] : [];
  return { ...lists, ...plain, evening: { games: 0, winners: null }, ...view, hand };
}

/**
 * What an event changes.
 * @param {Hall} state
 * @param {BingoEvent} event
 * @param {string} you
 * @returns {Partial<Hall>}
 */
function changes(state, event, you) {
  switch (event.type) {
    case "called":
      return { called: [...state.called, event.number], near: event.near, deadline: event.deadline, checked: null };
    case "stage":
      return { stage: event.stage, deadline: event.deadline, claims: [] };
    case "claimed":
      return { claims: [...state.claims, event.by] };
    case "paper_claims":
      return { paper_claims: event.cards };
    case "prize":
      return { prizes: [...state.prizes, event], claims: [], paper_claims: [], near: null, checked: null };
    case "near":
      return { near: event };
    case "checked":
      return { checked: event };
    case "marks":
      return { marks: event.marks };
    case "pace":
      return { call_seconds: event.seconds, deadline: event.deadline };
    case "clock":
      return { deadline: event.deadline };
    case "paused":
      return { paused: true, deadline: null };
    case "resumed":
      return { paused: false, deadline: event.deadline };
    case "entered":
      return { names: { ...state.names, ...event.names } };
    case "abandoned":
      return event.by === you ? { hand: [] } : {};
    case "evening":
      return { evening: event };
    case "finished":
      return { winners: event.winners, ended: event.ended, stage: "", paused: false, deadline: null, checked: null };
    default:
      return {};
  }
}

/**
 * @param {Hall} state
 * @param {BingoEvent} event
 * @param {string} you
 * @returns {Hall}
 */
export const advance = (state, event, you) => ({ ...state, ...changes(state, event, you) });

/** @param {Hall} state */
export const running = ({ style, winners }) => Boolean(style) && !winners;

/** The pattern in play, or the last one once all are won. @param {Hall} state */
export const openGoal = ({ goals, prizes }) => goals[Math.min(prizes.length, goals.length - 1)];

/** The prizes that were won on the latest call, and so are still news. @param {Hall} state */
export const freshPrizes = ({ prizes, called }) => prizes.filter(({ calls }) => calls === called.length);
