/** @import { BingoEvent, Place } from "./events.js" */
/** @import { Shape } from "./shape.js" */
import { completeLines, squareShape, winningCalls } from "./shape.js";

/**
 * @typedef {BingoFields & import("./topic/state.js").TopicFields} Bingo
 * @typedef {object} BingoFields
 * @property {number[] | null} card
 * @property {number[]} called
 * @property {string[]} order
 * @property {string | null} turn
 * @property {Record<string, number>} lines
 * @property {number} size
 * @property {Shape} shape
 * @property {number} target
 * @property {number} pool
 * @property {number | null} deadline
 * @property {number | null} turn_ms
 * @property {{by: string, number: number, stand_in: boolean, clue?: string} | null} last
 * @property {Record<string, string>} names
 * @property {string[]} gone
 * @property {string[] | null} winners
 * @property {boolean} [ended] the host ended the match
 * @property {boolean} [paused]
 * @property {Record<string, number>} [teams] in this match
 * @property {Record<string, number>} [chosen_teams] for the next
 * @property {Record<string, number[]> | null} cards
 * @property {{words: number, clues: number, picked?: number, sample?: number}} list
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
  return { ...lists, ...plain, lines: {}, names: {}, shape: squareShape(view.size ?? 0), ...view };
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
      return { list: { words: event.words, clues: event.clues, picked: event.picked, sample: event.sample } };
    case "clock":
      return { deadline: event.deadline };
    case "paused":
      return { paused: true, deadline: null };
    case "resumed":
      return { paused: false, deadline: event.deadline };
    case "entered":
      return {
        order: [...state.order, event.by],
        names: { ...state.names, ...event.names },
        lines: { ...state.lines, [event.by]: event.lines },
        ...(event.team && {
          teams: { ...state.teams, [event.by]: event.team },
          chosen_teams: { ...state.chosen_teams, [event.by]: event.team },
        }),
      };
    case "teams":
      return { chosen_teams: { ...(event.whole ? {} : state.chosen_teams), ...event.teams } };
    case "abandoned":
      return { gone: [...state.gone, event.by], claims: state.claims.filter((id) => id !== event.by) };
    case "finished": {
      const { winners, ended, cards, podium = [] } = event;
      return {
        turn: null,
        deadline: null,
        stage: "",
        clue: "",
        claims: [],
        paused: false,
        winners,
        ended,
        cards,
        podium,
      };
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
export function placeOf({ winners, podium }, id) {
  // A match from before there were places has winners and no podium.
  return winners?.includes(id) ? 1 : podium.findIndex(({ players }) => players.includes(id)) + 1;
}

/**
 * Whether a player is in the calls, with no place or claim yet.
 * @param {Bingo} state
 * @param {string} id
 */
export const racing = (state, id) =>
  running(state) && !!state.card && state.stage !== "arranging" && !placeOf(state, id) && !state.claims.includes(id);

/** The marks that show on the viewer's own card. @param {Bingo} state */
export const ownMarks = ({ claim, marks, called }) => (claim ? marks : called);

/** The viewer's marks that count towards a line. @param {Bingo} state */
export const goodMarks = (state) => ownMarks(state).filter((number) => state.called.includes(number));

/**
 * Where players mark for themselves, the counts in play are of their marks. Cards that are shown
 * afterwards have every call marked, so beside them the counts are of the calls too.
 * @param {Bingo} state
 * @param {Record<string, number[]> | null} [cards]
 * @returns {Bingo}
 */
export function countedFromCards(state, cards) {
  if (!state.claim || !cards) return state;
  const count = (/** @type {string} */ id) => completeLines(state.shape, cards[id], state.called).length;
  return { ...state, lines: Object.fromEntries(state.order.map((id) => [id, count(id)])) };
}

/**
 * One player for each card, since a team shares one. The viewer stands for their own team.
 * @param {Bingo} state
 * @param {string} [you]
 */
export function cardHolders({ order, teams, gone }, you) {
  if (!teams) return order;
  return [...new Set(order.map((id) => teams[id]))].map((team) => {
    const players = order.filter((id) => teams[id] === team);
    const here = players.filter((id) => !gone.includes(id));
    return here.find((id) => id === you) ?? here[0] ?? players[0];
  });
}

/**
 * Whether two players play the same card.
 * @param {Bingo} state
 * @param {string | null} a
 * @param {string} b
 */
export const together = ({ teams }, a, b) => a === b || Boolean(a && teams?.[a] && teams[a] === teams[b]);

/** The server waits this long for claims only when nothing is left to call. */
const FINAL_CLAIM_MS = 30_000;

/** @param {Bingo} state */
export const callsAreOver = ({ stage, turn_ms }) => stage === "claiming" && turn_ms === FINAL_CLAIM_MS;

/**
 * Whether one more call could finish the viewer's own card.
 * @param {Bingo} state
 * @param {string} you
 */
export function oneCallAway(state, you) {
  // A written card holds marks, and no numbers to wait for.
  if (state.topic) return false;
  return racing(state, you) && winningCalls(state.shape, state.card ?? [], goodMarks(state), state.target).length > 0;
}

/**
 * Who is close to a place, going only by what everyone may know: the cards if they are open, or else the counts of lines.
 * @param {Bingo} state
 * @returns {{players: string[], need: "call" | "line"}}
 */
export function contenders(state) {
  const { gone, claims, cards, called, shape, lines, target } = state;
  const inPlay = running(state) ? cardHolders(state) : [];
  const rivals = inPlay.filter((id) => !placeOf(state, id) && !claims.includes(id) && !gone.includes(id));
  const oneCall = rivals.filter((id) => cards && winningCalls(shape, cards[id], called, target).length > 0);
  if (oneCall.length > 0) return { players: oneCall, need: "call" };
  // Where one line wins, everyone needs one more from the start, which is no news.
  return { players: rivals.filter((id) => lines[id] > 0 && lines[id] === target - 1), need: "line" };
}

/**
 * The players from first to last: by place, then by lines, with the viewer ahead of their equals.
 * @param {Bingo} state
 * @param {string} [you]
 */
export function ranking(state, you) {
  const { order, lines } = state;
  const rank = (/** @type {string} */ id) => placeOf(state, id) || order.length + 1;
  const left = (/** @type {string} */ id) => Number(state.gone.includes(id));
  return [...cardHolders(state, you)].sort(
    (a, b) =>
      rank(a) - rank(b) ||
      left(a) - left(b) ||
      (lines[b] ?? 0) - (lines[a] ?? 0) ||
      Number(b === you) - Number(a === you),
  );
}

/** As many as a podium holds. */
const PODIUM_STEPS = 5;

/**
 * Who stands on the podium. Where only first place was played for, the rest follow by their lines, while they fit.
 * @param {Bingo} state
 */
export function standings(state) {
  const { lines, places } = state;
  const everyone = ranking(state);
  const placed = everyone.map((id) => ({ id, place: placeOf(state, id) })).filter(({ place }) => place > 0);
  // A card that was never claimed may have more lines than the winner's.
  if (places > 1 || state.claim) return placed;
  const rest = everyone.slice(placed.length).filter((id) => !state.gone.includes(id));
  for (const count of new Set(rest.map((id) => lines[id]))) {
    const equals = rest.filter((id) => lines[id] === count);
    if (placed.length + equals.length > PODIUM_STEPS) break;
    const place = (placed.at(-1)?.place ?? 0) + 1;
    placed.push(...equals.map((id) => ({ id, place })));
  }
  return placed;
}
