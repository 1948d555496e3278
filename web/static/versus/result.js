/** @import { Table } from "../types.js" */
/** @import { Versus } from "./state.js" */
import { locale, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { resultCard } from "../ui/result.js";
import { line, memberOf, placeOf } from "./state.js";
import { reasonLine, scoreLine } from "./words.js";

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
 * How a match ended, and who plays next.
 * @param {Versus} state
 * @param {Table} table
 * @param {string[]} order the players from left to right
 */
export function matchResult(state, { you, members, match }, order) {
  const placings = order.map((id) => ({
    member: memberOf(state, members, id) ?? { id, name: "" },
    place: placeOf(state, id),
    note: feats(state, id),
  }));
  const [first, second] = line(state, members).map(({ name }) => name);
  const queued = you && second && members.some(({ id }) => !order.includes(id));
  const detail = h(
    "span",
    {},
    scoreLine(state, order),
    " ",
    reasonLine(state, state.reason),
    queued && h("span", { class: "up-next" }, t("versus.up_next", { first, second })),
  );
  const replay =
    match && h("a", { id: "replay", class: "button small", href: `m/${match}`, target: "_blank" }, t("replay.link"));
  const toReview = { id: "review", class: "button small", href: `review/${match}#player=${you}`, target: "_blank" };
  const review = match && h("a", toReview, t("replay.review"));
  return resultCard(
    { title: title(state, you), detail, placings: state.winners?.length ? placings : [] },
    replay,
    review,
  );
}
