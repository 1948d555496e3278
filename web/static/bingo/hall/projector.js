/** The wall's screen. What it shows does not grow with the number of players. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Who } from "./commentary.js" */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { h, refiller } from "../../ui/dom.js";
import { createBoard } from "./board.js";
import { toGo } from "./card.js";
import { headline } from "./commentary.js";
import { createHead } from "./head.js";
import { eveningTable, prizeList, result } from "./result.js";
import { spotlight } from "./spotlight.js";
import { running } from "./state.js";

const EVENING_ROWS = 8;

/**
 * @param {Hall} state
 * @param {Who} who
 */
function closest({ near }, who) {
  if (!near?.leaders.length) return [];
  const others = near.counts.reduce((sum, count) => sum + count) - near.leaders.length;
  const rows = near.leaders.map(({ by, away }) => h("li", {}, h("bdi", {}, who(by).name), h("b", {}, toGo(away))));
  return [
    h("ol", { class: "hall-closest" }, ...rows),
    others > 0 && h("p", {}, t("hall.others_close", { count: others })),
  ];
}

/**
 * @param {GameContext<BingoEvent>} context
 * @param {() => Hall} current
 * @param {Who} who
 * @returns {import("./index.js").Screen}
 */
export function createProjectorScreen({ now }, current, who) {
  const head = createHead(now);
  const [middle, shown] = [0, 1].map(() => h("div", { class: "hall-middle" }));
  const summary = h("div", { class: "hall-result panel" });
  const side = h("div", { class: "hall-side panel", tabindex: 0, role: "group", "aria-label": t("option.prizes") });
  const [showCards, showSummary, showSide] = [shown, summary, side].map(refiller);
  const wall = h(
    "div",
    { class: "hall-wall" },
    h("div", { class: "hall" }, head.element, head.news, middle, shown, summary),
  );
  /** @type {Record<string, ReturnType<typeof createBoard>>} */
  const boards = {};

  function render() {
    const state = current();
    if (!state.style) return;
    const [over, cards] = [!running(state), spotlight(state, who)];
    head.element.hidden = head.news.hidden = over;
    side.hidden = over && state.evening.games === 0;
    summary.hidden = !over;
    shown.hidden = over || !cards;
    middle.hidden = over || !shown.hidden;
    if (over) {
      showSummary(...result(state, who, ""));
      return showSide(eveningTable(state, who, EVENING_ROWS));
    }
    boards[state.style] ??= createBoard(state);
    const board = boards[state.style];
    if (!board.element.isConnected) middle.replaceChildren(board.element);
    board.update(state);
    head.update(state, headline(state, who, ""));
    showCards(cards);
    showSide(prizeList(state, who), ...closest(state, who));
  }

  return { elements: [wall, side], render };
}
