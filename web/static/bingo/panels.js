/** The words and figures around the board. */
/** @import { Member } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { nameList, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { avatar, ball } from "../ui/tokens.js";

const EARLIER_CALLS = 5;

/** @typedef {(id: string) => Member} Who */

/**
 * @param {Bingo} state
 * @param {string} you
 * @param {Who} who
 */
export function headline({ winners, turn, order }, you, who) {
  if (order.length === 0) return t("bingo.lobby");
  if (turn) return turn === you ? t("bingo.your_turn") : t("bingo.turn_of", { name: who(turn).name });
  if (!winners) return t("bingo.bingo");
  if (winners.length === 0) return t("bingo.ended");
  if (winners.length === 1 && winners[0] === you) return t("bingo.you_win");
  return t("bingo.winners", { names: nameList(winners.map((id) => who(id).name)), count: winners.length });
}

/**
 * @param {Bingo} state
 * @param {Who} who
 */
export function lastCall({ last, called }, who) {
  if (!last) return [ball("?", 1), h("p", {}, t("bingo.no_calls"))];
  const { name } = who(last.by);
  const earlier = called.slice(-EARLIER_CALLS - 1, -1).reverse();
  return [
    ball(last.number, last.number),
    h("p", {}, last.stand_in ? t("bingo.stand_in", { name }) : t("bingo.called_by", { name })),
    h("div", { class: "earlier", "aria-hidden": "true" }, ...earlier.map((number) => ball(number, number))),
  ];
}

/**
 * One row for each player, leaders first.
 * @param {Bingo} state
 * @param {string} you
 * @param {Who} who
 */
export function progress({ order, lines, target, turn, gone }, you, who) {
  const linesOf = (/** @type {string} */ id) => lines[id] ?? 0;
  return [...order]
    .sort((a, b) => linesOf(b) - linesOf(a))
    .map((id) => {
      const member = who(id);
      const pips = Array.from({ length: target }, (_, i) => h("i", { class: i < linesOf(id) && "done" }));
      let name = id === you ? t("bingo.you", { name: member.name }) : member.name;
      if (gone.includes(id)) name = t("bingo.gone", { name: member.name });
      return h(
        "li",
        { "aria-current": id === turn && "true" },
        avatar(member),
        h("bdi", { class: "name" }, name),
        h("b", {}, t("bingo.progress", { lines: linesOf(id), target })),
        h("span", { class: "pips" }, ...pips),
      );
    });
}
