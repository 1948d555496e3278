/** The prizes of a match, and the evening's winners. */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Who } from "./commentary.js" */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { paperName, prizeNews, winnerNames } from "./commentary.js";
import { patternName, patternPicture } from "./pictures.js";
import { winningCards } from "./spotlight.js";

/**
 * Each prize, with its winners once it has some.
 * @param {Hall} state
 * @param {Who} who
 */
export function prizeList({ style, goals, prizes, winners }, who) {
  const rows = goals.map((goal, index) => {
    const prize = prizes.at(index);
    const names = prize && (winnerNames(prize, who) || t("hall.in_the_hall"));
    return h(
      "li",
      { class: prize && "given", "aria-current": !winners && index === prizes.length && "step" },
      patternPicture(style, goal),
      h(
        "div",
        {},
        h("b", {}, patternName(goal.pattern)),
        prize && h("small", {}, t("hall.on_call", { count: prize.calls })),
        names && h("bdi", { class: "hall-names" }, names),
      ),
    );
  });
  return h("ol", { class: "hall-prizes" }, ...rows);
}

/**
 * @param {Hall} state
 * @param {Who} who
 * @param {number} [most] rows
 */
export function eveningTable({ evening: { games, winners } }, who, most) {
  if (!winners?.length) return false;
  const rows = winners.slice(0, most).map(({ by, name = "", paper = "", prizes, total }) => {
    const won = Object.entries(prizes).map(
      ([pattern, count]) => patternName(pattern) + (count > 1 ? ` ×${count}` : ""),
    );
    const label = h("bdi", {}, by ? who(by).name || name : paperName(paper));
    return h("tr", {}, h("th", { scope: "row" }, label, h("small", {}, won.join(" · "))), h("td", {}, total));
  });
  const caption = h("caption", {}, t("hall.evening", { count: games }));
  return h("table", { id: "evening", class: "hall-evening" }, caption, h("tbody", {}, ...rows));
}

/**
 * @param {Hall} state
 * @param {Who} who
 * @param {string} you
 * @param {Child} [more] goes beside the prizes
 * @returns {Child[]}
 */
export function result(state, who, you, more) {
  const { prizes, goals, style } = state;
  const last = prizes.at(goals.length - 1);
  const faces = last?.players.slice(0, 3).map((id) => avatar(who(id), "happy")) ?? [];
  const title = h("h2", { id: "headline" }, last ? prizeNews(last, who, you) : t("hall.over"));
  const card = last && winningCards(state, last, who).at(0);
  return [
    h("div", { class: "hall-winner", role: "status" }, ...faces, title),
    h(
      "div",
      { class: "hall-summary" },
      card && h("div", { class: `hall-proof balls-${style}` }, card),
      prizeList(state, who),
      more,
    ),
  ];
}
