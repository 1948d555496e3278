/** What is happening, in words. */
/** @import { Member } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { nameList, t } from "../text/index.js";
import { positionOf } from "./shape.js";
import { callsAreOver, contenders, label, placeOf } from "./state.js";

/** Up to this many contenders are named, and more are counted. */
const NAMED_CONTENDERS = 2;

/** @typedef {(id: string) => Member & {team?: Member}} Who */

/**
 * Whose card a player's is: their team's, or their own.
 * @param {Who} who
 * @returns {(id: string) => Member}
 */
export const holderOf = (who) => (id) => who(id).team ?? who(id);

/**
 * @param {string[]} ids
 * @param {Who} who
 */
function named(ids, who) {
  const names = ids.map((id) => holderOf(who)(id).name);
  const distinct = ids.some((id) => who(id).team) ? [...new Set(names)] : names;
  return { names: nameList(distinct), count: distinct.length };
}

/**
 * The headline for someone who has a place.
 * @param {Bingo} state
 * @param {string} you
 * @param {Who} who
 */
function ownPlace(state, you, who) {
  const place = placeOf(state, you);
  if (place > 1 || !state.winners)
    return state.teams ? t("bingo.team_placed", { place }) : t("bingo.you_placed", { place });
  if (named(state.winners, who).count > 1) return t("bingo.you_share");
  return state.teams ? t("bingo.team_wins") : t("bingo.you_win");
}

/**
 * @param {Bingo} state
 * @param {{you: string, manages?: boolean}} table
 * @param {Who} who
 */
export function headline(state, { you, manages }, who) {
  const { winners, turn, order, stage, claims } = state;
  if (order.length === 0) return t("bingo.lobby");
  if (winners?.length === 0) return t("bingo.ended");
  const stillCalling = !winners && manages && state.caller === "host";
  if (placeOf(state, you) > 0 && !stillCalling && !state.paused) return ownPlace(state, you, who);
  if (winners) return t("bingo.winners", named(winners, who));
  if (state.paused) return t("bingo.paused");
  if (stage === "arranging") {
    return state.card && !state.ready.includes(you) ? t("arrange.title") : t("arrange.waiting");
  }
  if (stage === "claiming" && claims.length > 0) return t("bingo.claimed", named(claims, who));
  if (callsAreOver(state)) return state.card ? t("bingo.last_chance") : t("bingo.calls_over");
  // The claim that opened the place is the next event, which a replay shows as a step of its own.
  if (stage === "claiming") return t("bingo.bingo");
  if (turn === you) return state.words ? t("bingo.your_word") : t("bingo.your_turn");
  if (turn) return t("bingo.turn_of", { name: who(turn).name });
  if (state.clue) return t("bingo.which_word");
  if (state.caller === "host") return manages ? t("bingo.you_call") : t("bingo.host_calls");
  return state.caller === "timer" ? t("bingo.timer_calls") : t("bingo.bingo");
}

/**
 * Who is about to win, if anyone is known to be.
 * @param {Bingo} state
 * @param {Who} who
 */
export function suspense(state, who) {
  const { players, need } = contenders(state);
  if (players.length === 0) return "";
  const values = named(players, who);
  if (players.length > NAMED_CONTENDERS) {
    return need === "call" ? t("bingo.many_need_call", values) : t("bingo.many_need_line", values);
  }
  return need === "call" ? t("bingo.needs_call", values) : t("bingo.needs_line", values);
}

/**
 * For a screen reader, what a glance at your own card would show.
 * @param {Bingo} state
 * @param {string} you
 */
export function glance(state, you) {
  const { card, called, shape, lines, target } = state;
  const cell = card?.indexOf(called.at(-1) ?? 0) ?? -1;
  const { row, column } = positionOf(shape, cell);
  return [
    cell >= 0 && t("bingo.found_at", { row: row + 1, column: column + 1, label: label(state, called.at(-1) ?? 0) }),
    lines[you] > 0 && t("bingo.your_lines", { lines: lines[you], target }),
  ];
}

/**
 * Who has which place, and why, wherever there was a tie.
 * @param {Bingo} state
 * @param {Who} who
 */
export function placings({ podium, places, claim }, who) {
  return podium.flatMap(({ players, calls, beaten }, index) => {
    const values = { ...named(players, who), calls, place: index + 1 };
    if (beaten) return t("result.caller", { ...values, others: named(beaten, who).names });
    if (values.count > 1) return claim ? t("result.claimed", values) : t("result.shared", values);
    return places > 1 ? t("result.alone", values) : [];
  });
}

/**
 * Why a match ended as it did.
 * @param {Bingo} state
 * @param {Who} who
 */
export function reasons(state, who) {
  const { winners, ended, lines, called } = state;
  if (!winners?.length && state.order.every((id) => state.gone.includes(id))) return [t("result.all_left")];
  if (!winners?.length) return [ended ? t("result.ended") : t("result.nobody")];
  const places = placings(state, who);
  const values = { count: lines[winners[0]], calls: called.length };
  const plain = state.claim ? t("result.first_claim", values) : t("result.lines", values);
  return [...(places.length > 0 ? places : [plain]), ...(ended ? [t("result.ended")] : [])];
}
