/** What the personal screen and the projector both say about a match. */
/** @import { Bingo } from "../state.js" */
/** @import { Setting } from "./switch.js" */
import { t } from "../../text/index.js";

/**
 * @param {Setting} setting
 * @returns {import("../banner.js").News}
 */
export function topicNews({ parts, context: { table, ending, projector }, current, who }) {
  const state = current();
  const { stage, card, ready, winners, ended, paused, deadline, turn_ms } = state;
  const you = projector ? "" : table.you;
  const topic = t("topic.named", { topic: state.topic ?? "" });
  const clock = { deadline: ending ? null : deadline, length: turn_ms };
  const headline = parts.headline(state, { you }, who);
  if (winners?.length === 0) return { ...clock, headline, cue: ended ? t("result.ended") : t("topic.no_winner") };
  if (stage !== "arranging" || paused) return { ...clock, headline, cue: topic };
  if (!card) return { ...clock, headline: t("topic.others_write") };
  return { ...clock, headline: topic, cue: ready.includes(you) ? t("topic.others_write") : t("topic.write") };
}

/**
 * Until the first call, the panel for the last one shows the topic.
 * @param {Bingo} state
 */
export const lastCallState = (state) => (state.last ? state : { ...state, clue: state.topic ?? "" });

/**
 * @param {Setting} setting
 * @returns {import("../boards.js").Plan}
 */
export function callsPlan({ parts, current }) {
  const { words = [] } = current();
  return { source: ["calls", words], build: () => parts.callsBoard({ pool: words.length, words }) };
}
