/** A profile's totals, rating graphs and history. */
import { section } from "../home/section.js";
import { api } from "../net/api.js";
import { keepReplayKey } from "../net/replay-keys.js";
import { failureText, gameTitle, locale, lookup, nameList, t } from "../text/index.js";
import { button, h, svg } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";

/**
 * @typedef {{played: number, won: number, best?: Record<string, number>, graph?: [number, number][]}} Totals
 * @typedef {object} Match
 * @property {string} match
 * @property {string} [replay_key]
 * @property {string} game
 * @property {number} at
 * @property {number} players
 * @property {string[]} [bots]
 * @property {number} place
 * @property {number} score
 * @property {boolean} [left]
 * @property {boolean} [ended]
 * @property {boolean} [conceded]
 * @property {string} [unrated]
 * @property {number} [rating]
 * @property {number} [change]
 * @typedef {{games: Record<string, Totals>, matches: Match[], older: number}} History
 */

const GRAPH = { width: 300, height: 80, margin: 6 };
const FIRST_RATING = 1500;
const numbers = new Intl.NumberFormat(locale);
const signed = new Intl.NumberFormat(locale, { signDisplay: "always" });
const times = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** Spaced by match and not by time, so that one evening's games are not a single line. @param {number[]} ratings */
function ratingGraph(ratings) {
  const { width, height, margin } = GRAPH;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => [
    margin + (index * (width - 2 * margin)) / (ratings.length - 1),
    height - margin - ((rating - low) * (height - 2 * margin)) / Math.max(1, high - low),
  ]);
  const [x, y] = points[points.length - 1];
  const line = svg("polyline", { points: points.join(" ") });
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    line,
    svg("circle", { cx: x, cy: y, r: 5 }),
  );
  return h("figure", { class: "rating-graph" }, drawing, h("figcaption", {}, t("record.range", { low, high })));
}

/**
 * @param {string} game
 * @param {Totals} totals
 * @param {number} [rating]
 */
export function gameCard(game, { played, won, best = {}, graph }, rating = graph?.at(-1)?.[1]) {
  /** @type {(label: string, value: string | number) => HTMLElement} */
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", { class: "display" }, value));
  const bests = Object.entries(best).map(([mode, score]) =>
    figure(t("record.best", { mode: lookup(`mode.${mode}`, mode) }), numbers.format(score)),
  );
  return section(
    "star",
    gameTitle(game),
    h(
      "dl",
      { id: `totals-${game}`, class: "figures" },
      figure(t("record.rating"), rating ?? "–"),
      figure(t("record.played"), numbers.format(played)),
      figure(t("record.won"), numbers.format(won)),
      ...bests,
    ),
    graph && ratingGraph([FIRST_RATING, ...graph.map(([, value]) => value)]),
  );
}

/** @param {Match} match */
function verdict({ players, place, score, left, ended }) {
  if (players === 1) return t("history.score", { score: numbers.format(score) });
  if (place === 1) return t("history.won");
  if (left) return t("history.left");
  if (place > 0 && players > 2) return t("history.place", { place });
  return ended ? t("history.ended") : t("history.lost");
}

/** @param {Match} match */
function historyLine(match) {
  const { game, at, players, bots = [], unrated, rating, change = 0 } = match;
  const facts = [
    times.format(at),
    players > 1 && t("room.players", { count: players }),
    nameList(bots.map((level) => lookup(`history_bot.${level}`, level))),
    unrated && lookup(`unrated.${unrated}`, t("unrated.game")),
    !unrated && match.conceded && t("history.conceded"),
  ];
  const onclick = () => match.replay_key && keepReplayKey(match.replay_key);
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", {}, `${gameTitle(game)} · ${verdict(match)}`),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    !unrated && h("span", { class: "rating-change display" }, rating, h("small", {}, signed.format(change))),
    h(
      "a",
      { class: "button small", href: `m/${match.match}`, onclick, onauxclick: onclick, oncontextmenu: onclick },
      t("replay.link"),
    ),
  );
}

/** @param {History} first */
export function historyPanel(first) {
  const list = h("ul", { id: "history", class: "entries" });
  const more = button(t("history.older"), loadOlder, { id: "older", class: "button small" });
  let older = 0;

  /** @param {History} page */
  function append(page) {
    list.append(...page.matches.map(historyLine));
    older = page.older;
    more.hidden = older === 0;
  }

  async function loadOlder() {
    const wanted = older;
    const { data, failure } = await api(`api/me/matches?page=${wanted}`);
    if (failure) toast(failureText(failure));
    else if (wanted === older) append(data);
  }

  append(first);
  if (first.matches.length === 0) list.append(h("li", { class: "empty" }, t("home.no_matches")));
  return section("trophy", t("history.title"), list, more);
}
