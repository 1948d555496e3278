/** The words and figures around the board. */
/** @import { Member } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { locale, nameList, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { avatar, ball } from "../ui/tokens.js";
import { label, placeOf } from "./state.js";

const EARLIER_CALLS = 5;
const URGENT_MS = 5000;
const REDRAW_MS = 200;

/** @typedef {(id: string) => Member} Who */

/**
 * @param {string[]} ids
 * @param {Who} who
 */
const named = (ids, who) => ({ names: nameList(ids.map((id) => who(id).name)), count: ids.length });

/**
 * @param {Bingo} state
 * @param {{you: string, host: string}} table
 * @param {Who} who
 */
export function headline(state, { you, host }, who) {
  const { winners, turn, order, stage, claims } = state;
  if (order.length === 0) return t("bingo.lobby");
  if (winners?.length === 0) return t("bingo.ended");
  if (winners?.length === 1 && winners[0] === you) return t("bingo.you_win");
  if (winners) return t("bingo.winners", named(winners, who));
  if (stage === "arranging") {
    return state.card && !state.ready.includes(you) ? t("arrange.title") : t("arrange.waiting");
  }
  if (stage === "claiming") return claims.length > 0 ? t("bingo.claimed", named(claims, who)) : t("bingo.last_chance");
  if (turn === you) return state.words ? t("bingo.your_word") : t("bingo.your_turn");
  if (turn) return t("bingo.turn_of", { name: who(turn).name });
  if (state.clue) return t("bingo.which_word");
  if (state.caller === "host") return you && you === host ? t("bingo.you_call") : t("bingo.host_calls");
  return state.caller === "timer" ? t("bingo.timer_calls") : t("bingo.bingo");
}

/**
 * @param {Bingo} state
 * @param {Who} who
 */
export function lastCall(state, who) {
  const { last, called, words, clue } = state;
  if (clue) return [ball("?", 4), h("p", { class: "clue", "--letters": clue.length }, h("bdi", {}, clue))];
  if (!last) return [ball("?", 1), h("p", {}, t("bingo.no_calls"))];
  const { name } = who(last.by);
  let caption = t("bingo.call_number", { count: called.length });
  if (state.caller === "turns")
    caption = last.stand_in ? t("bingo.stand_in", { name }) : t("bingo.called_by", { name });
  if (words) {
    const word = label(state, last.number);
    const face = h("bdi", { class: `word candy-${last.number % 5}`, "--letters": word.length }, word);
    return [face, h("p", {}, h("bdi", {}, (!last.stand_in && last.clue) || caption))];
  }
  const earlier = called.slice(-EARLIER_CALLS - 1, -1).reverse();
  return [
    ball(last.number, last.number),
    h("p", {}, caption),
    h("div", { class: "earlier", "aria-hidden": "true" }, ...earlier.map((number) => ball(number, number))),
  ];
}

/**
 * For a screen reader, what a glance at your own card would show.
 * @param {Bingo} state
 * @param {string} you
 */
export function glance(state, you) {
  const { card, called, size, lines, target } = state;
  const cell = card?.indexOf(called.at(-1) ?? 0) ?? -1;
  const where = { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
  return [
    cell >= 0 && t("bingo.found_at", { ...where, label: label(state, called.at(-1) ?? 0) }),
    lines[you] > 0 && t("bingo.your_lines", { lines: lines[you], target }),
  ];
}

/**
 * Who has which place, and why, wherever there was a tie.
 * @param {Bingo} state
 * @param {Who} who
 */
export function results({ podium, places, claim }, who) {
  return podium.flatMap(({ players, calls, beaten }, index) => {
    const values = { ...named(players, who), calls, place: index + 1 };
    if (beaten) return t("result.caller", { ...values, others: named(beaten, who).names });
    if (players.length > 1) return claim ? t("result.claimed", values) : t("result.shared", values);
    return places > 1 ? t("result.alone", values) : [];
  });
}

/**
 * One row for each player, leaders first.
 * @param {Bingo} state
 * @param {string} you
 * @param {Who} who
 */
export function progress(state, you, who) {
  const { order, lines, target, turn, gone } = state;
  const linesOf = (/** @type {string} */ id) => lines[id] ?? 0;
  const rank = (/** @type {string} */ id) => placeOf(state, id) || order.length;
  return [...order]
    .sort((a, b) => rank(a) - rank(b) || linesOf(b) - linesOf(a) || Number(b === you) - Number(a === you))
    .map((id) => {
      const member = who(id);
      const place = placeOf(state, id);
      const pips = Array.from({ length: target }, (_, i) => h("i", { class: i < linesOf(id) && "done" }));
      const note = gone.includes(id) ? t("bingo.gone") : id === you && t("bingo.you");
      let score = t("bingo.progress", { lines: linesOf(id), target });
      if (state.stage === "arranging") score = member.bot || state.ready.includes(id) ? t("arrange.ready") : "…";
      const medal = { class: "avatar medal", role: "img", "aria-label": t("bingo.place", { place }) };
      return h(
        "li",
        { class: id === you && "own", "aria-current": id === turn && "true" },
        place > 0 ? h("span", medal, place) : avatar(member),
        h("span", { class: "racer" }, h("bdi", { class: "name" }, member.name), note && h("small", {}, note)),
        h("b", {}, score),
        h("span", { class: "pips" }, ...pips),
      );
    });
}

/** @typedef {{level: string, number: number, lines: number[], plan: number[]}} Advice what a bot makes of a call */

/**
 * @param {number[]} lines
 * @param {number} size
 */
function lineNames(lines, size) {
  const names = lines.map((line) => {
    if (line < size) return t("coach.row", { n: line + 1 });
    if (line < 2 * size) return t("coach.column", { n: line - size + 1 });
    return line === 2 * size ? t("coach.falling") : t("coach.rising");
  });
  return new Intl.ListFormat(locale).format(names);
}

/**
 * @param {Bingo} state just after the call
 * @param {Advice} advice
 * @param {string} name the caller's
 */
export function coaching(state, { level, number, lines }, name) {
  const played = state.last?.number ?? number;
  const values = { name, best: label(state, number), call: label(state, played), lines: lineNames(lines, state.size) };
  if (level === "hard") return t("coach.chasing", values);
  return played === number ? t("coach.agrees", values) : t("coach.differs", values);
}

/**
 * A dial that empties as the turn runs out.
 * @param {() => number} now
 */
export function createTimer(now) {
  const seconds = h("b");
  const element = h("span", { class: "timer", role: "timer", "aria-label": t("bingo.timer") }, seconds);
  let redraw = 0;

  /**
   * @param {number | null} deadline
   * @param {number | null} length
   */
  function run(deadline, length) {
    clearTimeout(redraw);
    element.hidden = !deadline;
    if (!deadline || !length) return;
    const left = Math.max(0, Math.min(length, deadline - now()));
    seconds.textContent = String(Math.ceil(left / 1000));
    element.style.setProperty("--left", String(left / length));
    element.classList.toggle("urgent", left < URGENT_MS);
    if (left > 0) redraw = setTimeout(() => run(deadline, length), REDRAW_MS);
  }

  return { element, run };
}
