/** What the page says about a match: over the fields, between them, and aloud. */
/** @import { Table } from "../types.js" */
/** @import { VersusEvent } from "./events.js" */
/** @import { Versus } from "./state.js" */
import { lookup, nameList, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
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
 * @param {string} you
 */
function matchResult({ winners, names }, you) {
  if (!winners?.length) return t("versus.no_winner");
  return winners[0] === you ? t("versus.you_win") : t("versus.winner", { name: names[winners[0]] });
}

/**
 * The card over the fields. It is empty while pairs fall.
 * @param {Versus} state
 * @param {Table} table
 * @param {{count: number, order: string[]}} shown the countdown's number, and the players from left to right
 */
export function banner(state, { you, members, match }, { count, order }) {
  const { running, result, round, wins, winners } = state;
  const [left, right] = order.map((id) => wins[id] ?? 0);
  const score = h("b", { class: "score" }, t("versus.score", { left, right }));
  const why = (/** @type {string} */ reason) => h("p", {}, lookup(`reason.${reason}`, "", { count: state.target }));
  if (running && result) return [h("h2", {}, roundResult(state, you)), score, why(result.reason)];
  if (running) {
    const title = state.resumed ? t("versus.resuming", { round }) : t("versus.round", { round });
    return state.go_at ? [h("h2", {}, title), h("b", { class: "count" }, count)] : [];
  }
  if (!winners) return [h("h2", {}, t("versus.lobby")), h("p", {}, t("versus.how"))];
  const [first, second] = line(state, members).map(({ name }) => name);
  const queued = you && members.length > 2;
  return [
    h("h2", {}, matchResult(state, you)),
    score,
    state.reason && !(queued && state.reason === "wins") && why(state.reason),
    queued && h("p", {}, t("versus.up_next", { first, second })),
    match && h("a", { id: "replay", class: "button small", href: `m/${match}` }, t("replay.link")),
  ];
}

/**
 * The round, margin time and the queue of challengers.
 * @param {Versus} state
 * @param {Table} table
 * @param {string[]} seated those at the two fields
 */
export function facts(state, { you, members }, seated) {
  const { rate, running } = state;
  const { round } = state.result ?? state;
  const queue = you ? line(state, members).filter(({ id }) => !seated.includes(id)) : [];
  const place = queue.findIndex(({ id }) => id === you) + 1;
  return [
    running && h("b", {}, t("versus.round", { round })),
    running && rate < FIRST_RATE && h("p", { class: "margin" }, t("versus.margin", { count: rate })),
    queue.length > 0 && h("p", { id: "queue" }, t("versus.queue", { names: nameList(queue.map(({ name }) => name)) })),
    place > 0 && h("p", {}, t("versus.your_place", { count: place })),
  ];
}

/**
 * The word across one field when a round or the match is over.
 * @param {Versus} state
 * @param {string} id
 */
export function verdict({ result, winners }, id) {
  const winner = winners ? winners[0] : result?.winner;
  if (!winner) return "";
  return winner === id ? t("versus.won") : t("versus.lost");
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

/**
 * @param {VersusEvent} event
 * @param {Versus} before
 * @param {string} you empty unless you are playing
 */
export function sound(event, before, you) {
  /** @param {string | null | undefined} winner */
  const result = (winner) => winner && playSound(you && winner !== you ? "lose" : "win");
  if (event.type === "snapshot" && event.attack) playSound("pop", event.chain - 1);
  if (event.type === "go") playSound("turn");
  if (event.type === "nuisance") playSound("nuisance");
  if (event.type === "round") result(event.winner);
  if (event.type === "finished" && !before.result) result(event.winners[0]);
}
