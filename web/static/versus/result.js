/** @import { Table } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Versus } from "./state.js" */
import { locale, nameList, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { resultCard } from "../ui/result.js";
import { modeName } from "./solo.js";
import { line, memberOf, placeOf } from "./state.js";
import { reasonLine, scoreLine } from "./words.js";

/** @typedef {{score: number, isNew: boolean}} Best the player's, in a solo game's mode */

/**
 * @param {Versus} state
 * @param {string} you
 */
function title({ winners, names }, you) {
  if (!winners?.length) return t("versus.no_winner");
  return winners[0] === you ? t("versus.you_win") : t("versus.winner", { name: names[winners[0]] });
}

/**
 * The last round's points and the match's longest chain.
 * @param {Versus} state
 * @param {string} id
 */
function feats({ boards, best_chains }, id) {
  const count = boards[id]?.total ?? 0;
  const points = t("versus.points", { count, points: count.toLocaleString(locale) });
  return best_chains?.[id] ? `${points}\n${t("versus.best_chain", { count: best_chains[id] })}` : points;
}

/**
 * A solo game's score, beside the player's best.
 * @param {Versus} state
 * @param {Best} best
 */
function soloSummary(state, best) {
  const [id] = state.order;
  const chain = state.best_chains?.[id];
  const score = state.boards[id].total;
  const row = (/** @type {Child} */ text) => text && h("span", { class: "solo-line" }, text);
  const detail = h(
    "span",
    {},
    h("b", { id: "solo-score", class: "solo-score display" }, score.toLocaleString(locale)),
    row(best.isNew && modeName(state.solo?.mode ?? "")),
    row(reasonLine(state, state.reason)),
    row(Boolean(chain) && t("versus.best_chain", { count: chain ?? 0 })),
    row(!best.isNew && best.score > 0 && t("home.best", { score: best.score.toLocaleString(locale) })),
  );
  return { title: best.isNew ? t("solo.new_best") : modeName(state.solo?.mode ?? ""), detail };
}

/**
 * @param {string[]} names of those who play next
 */
function upNext(names) {
  const [first, second] = names;
  return names.length === 2
    ? t("versus.up_next", { first, second })
    : t("versus.up_next_list", { names: nameList(names) });
}

/**
 * How a match ended, and who plays next.
 * @param {Versus} state
 * @param {Table} table
 * @param {string[]} order the players from left to right
 * @param {Best} best
 */
export function matchResult(state, { you, members, match, options }, order, best) {
  const placings = order.map((id) => ({
    member: memberOf(state, members, id) ?? { id, name: "" },
    place: placeOf(state, id),
    note: feats(state, id),
  }));
  const next = line(state, members)
    .slice(0, options.players)
    .map(({ name }) => name);
  const queued = you && next.length > 1 && members.some(({ id }) => !order.includes(id));
  const detail = h(
    "span",
    {},
    scoreLine(state, order),
    " ",
    reasonLine(state, state.reason),
    queued && h("span", { class: "up-next" }, upNext(next)),
  );
  const replay =
    match && h("a", { id: "replay", class: "button small", href: `m/${match}`, target: "_blank" }, t("replay.link"));
  const toReview = { id: "review", class: "button small", href: `review/${match}#player=${you}`, target: "_blank" };
  const review = match && h("a", toReview, t("replay.review"));
  const summary = state.solo
    ? soloSummary(state, best)
    : { title: title(state, you), detail, placings: state.winners?.length ? placings : [] };
  return resultCard(summary, replay, review);
}
