/** What the page says about a match: over the fields, between them, and aloud. */
/** @import { Table } from "../types.js" */
/** @import { VersusEvent } from "./events.js" */
/** @import { Versus } from "./state.js" */
import { lookup, nameList, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { modeName, soloRules } from "./solo.js";
import { FIRST_RATE, line } from "./state.js";

/**
 * @param {Versus} state
 * @param {string} you
 */
function roundResult({ result, names }, you) {
  if (!result?.winner) return t("versus.draw");
  return result.winner === you ? t("versus.your_round") : t("versus.round_to", { name: names[result.winner] });
}

/**
 * @param {Versus} state
 * @param {string[]} order the players from left to right
 */
export const scoreLine = ({ wins }, order) =>
  h("b", { class: "score display" }, order.map((id) => wins[id] ?? 0).join(" – "));

/**
 * @param {Versus} state
 * @param {string} [reason]
 */
export const reasonLine = ({ target }, reason) => h("span", {}, lookup(`reason.${reason}`, "", { count: target }));

/** @param {NonNullable<Versus["solo"]>} solo */
function soloBanner({ mode, day }) {
  return [h("h2", { class: "round-title" }, modeName(mode)), h("p", {}, soloRules(mode)), day && h("p", {}, day)];
}

/**
 * The card over the fields before a round and after it. It is empty while pairs fall, and once the match is over.
 * @param {Versus} state
 * @param {string} you
 * @param {string[]} order the players from left to right
 */
export function banner(state, you, order) {
  const { running, result, round, winners } = state;
  if (!running) return winners ? [] : [h("h2", {}, t("versus.lobby")), h("p", { class: "how" }, t("versus.how"))];
  if (state.paused) return [h("h2", { class: "round-title" }, t("versus.paused"))];
  if (state.solo) return state.go_at ? soloBanner(state.solo) : [];
  if (result)
    return [
      h("h2", {}, roundResult(state, you)),
      h("p", {}, scoreLine(state, order), " ", reasonLine(state, result.reason)),
    ];
  const title = state.resumed ? t("versus.resuming", { round }) : t("versus.round", { round });
  return state.go_at ? [h("h2", { class: "round-title" }, title)] : [];
}

/** Where the words do not fit, the icon and the number stand for them. @param {number} rate */
function marginTime(rate) {
  const words = t("versus.margin", { count: rate });
  return h("p", { class: "margin", title: words }, icon("flame"), h("i", {}, rate), h("span", {}, words));
}

/**
 * The round, margin time and the queue of challengers.
 * @param {Versus} state
 * @param {Table} table
 * @param {string[]} seated those at the fields
 */
export function facts(state, { you, members }, seated) {
  const { rate, running } = state;
  const { round } = state.result ?? state;
  const queue = you
    ? line(state, members).filter(({ id, bot, online }) => (bot || online) && !seated.includes(id))
    : [];
  const place = queue.findIndex(({ id }) => id === you) + 1;
  return [
    running && !state.solo && h("b", { class: "display" }, t("versus.round", { round })),
    running && rate < FIRST_RATE && marginTime(rate),
    queue.length > 0 && h("p", { id: "queue" }, t("versus.queue", { names: nameList(queue.map(({ name }) => name)) })),
    place > 0 &&
      h(
        "p",
        { id: "place" },
        place === 1 && seated.length !== 2 ? t("versus.you_are_next") : t("versus.your_place", { count: place }),
      ),
  ];
}

/**
 * What a screen reader hears of an event, besides the banner.
 * @param {VersusEvent} event
 * @param {Versus} state
 * @param {string} you
 */
export function announcement(event, { names }, you) {
  switch (event.type) {
    case "go":
      return t("versus.go");
    case "margin":
      return t("versus.margin", { count: event.rate });
    case "wave":
      return t("versus.waiting_nuisance", { count: Object.values(event.queues)[0].pending });
    case "lost":
      return t("versus.said_out", { name: names[event.by] });
    case "nuisance":
      return t("versus.said_nuisance", { name: names[event.by], count: event.count });
    case "snapshot":
      return event.attack ? t("versus.said_chain", { name: names[event.by], count: event.chain }) : "";
    case "resolved": {
      if (event.all_clear) return t("versus.said_all_clear", { name: names[event.by] });
      const count = event.by !== you && event.queues[you]?.ready;
      return count ? t("versus.waiting_nuisance", { count }) : "";
    }
    default:
      return "";
  }
}
