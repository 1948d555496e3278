/** What a hall's state says. */
/** @import { Member } from "../../types.js" */
/** @import { Hall, Prize } from "./state.js" */
import { nameList, t } from "../../text/index.js";
import { patternName } from "./pictures.js";
import { freshPrizes } from "./state.js";

/** @typedef {(id: string) => Member} Who */
/** @typedef {{text: string, tone: "" | "won" | "urgent"}} News */

/** @param {string} id */
export const paperName = (id) => t("hall.paper_card", { id });

/**
 * @param {{players: string[], paper?: string[]}} winners
 * @param {Who} who
 */
export const winnerNames = ({ players, paper = [] }, who) =>
  nameList([...players.map((id) => who(id).name), ...paper.map(paperName)]);

/**
 * @param {Prize} prize
 * @param {Who} who
 * @param {string} you
 */
export function prizeNews(prize, who, you) {
  // A long list is cut short, and a winner must find their own name in it.
  const players = [...prize.players].sort((a, b) => Number(b === you) - Number(a === you));
  const [pattern, names] = [patternName(prize.pattern), winnerNames({ ...prize, players }, who)];
  const count = prize.players.length + (prize.paper?.length ?? 0);
  if (count === 0) return t("hall.won_in_hall", { pattern });
  if (count === 1 && prize.players.includes(you)) return t("hall.you_won", { pattern });
  return count === 1 ? t("hall.won", { pattern, names }) : t("hall.shared", { pattern, names });
}

/** @param {NonNullable<Hall["checked"]>} checked */
export const verdict = ({ id, away }) =>
  away === 0 ? t("hall.paper_wins", { id }) : t("hall.paper_short", { id, count: away });

/**
 * @param {Hall} state
 * @param {Who} who
 * @param {string} you
 * @returns {News}
 */
export function headline(state, who, you) {
  const { stage, claims, paper_claims, checked, near, called, pool, paused } = state;
  const news = freshPrizes(state)
    .slice(-2)
    .map((prize) => prizeNews(prize, who, you));
  if (checked) return { text: verdict(checked), tone: checked.away === 0 ? "won" : "urgent" };
  // Checking a paper card pauses the timer, so a pause must not hide who has won.
  const pause = paused ? `${t("hall.paused")} · ` : "";
  if (stage === "claiming") {
    const names = winnerNames({ players: claims, paper: paper_claims }, who);
    return { text: pause + (names ? t("hall.anyone_else", { names }) : t("hall.last_ball")), tone: "urgent" };
  }
  if (news.length > 0) return { text: pause + news.join(" "), tone: "won" };
  if (paused) return { text: t("hall.paused"), tone: "urgent" };
  const calls = t("hall.calls", { count: called.length, pool });
  if (called.length === 0) return { text: t("hall.eyes_down"), tone: "" };
  return { text: near?.counts[0] ? `${calls} · ${t("hall.one_away", { count: near.counts[0] })}` : calls, tone: "" };
}
