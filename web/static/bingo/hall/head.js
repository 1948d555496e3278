/** The top of every hall screen: the ball, the last calls, the pattern in play and the news. */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { h, refiller } from "../../ui/dom.js";
import { ball } from "../../ui/tokens.js";
import { numberBall, patternName, patternPicture } from "./pictures.js";
import { openGoal } from "./state.js";

const EARLIER_CALLS = 5;

/** @param {() => number} now */
export function createHead(now) {
  const latest = h("div", { class: "hall-latest", "aria-live": "assertive" });
  const earlier = h("div", { class: "hall-earlier", role: "group", "aria-label": t("hall.earlier") });
  const goal = h("div", { class: "hall-goal" });
  const clock = h("div", { class: "hall-clock" });
  const news = h("p", { class: "hall-news", role: "status" });
  const [showLatest, showEarlier, showGoal, showNews] = [latest, earlier, goal, news].map(refiller);
  const element = h("div", { class: "hall-head panel" }, latest, earlier, goal, clock);
  /** @type {number | null} */
  let shownDeadline = null;

  /** @param {number | null} deadline */
  function runClock(deadline) {
    if (deadline === shownDeadline) return;
    shownDeadline = deadline;
    clock.replaceChildren(deadline ? h("i", { "--left": `${Math.max(0, deadline - now())}ms` }) : "");
  }

  /**
   * @param {Hall} state
   * @param {import("./commentary.js").News} headline
   * @param {string} [standing] how near the viewer is
   */
  function update(state, { text, tone }, standing) {
    const { style, called, goals, prizes } = state;
    const [last, ...before] = called.slice(-1 - EARLIER_CALLS).reverse();
    showLatest(last ? numberBall(style, last) : ball("", 1));
    showEarlier(...before.map((number) => numberBall(style, number)));
    const prize = t("hall.prize_of", { number: Math.min(prizes.length + 1, goals.length), total: goals.length });
    const words = [
      h("small", {}, prize),
      h("h2", { id: "goal" }, patternName(openGoal(state).pattern)),
      standing && h("b", { id: "standing" }, standing),
    ];
    showGoal(patternPicture(style, openGoal(state), called.length), h("div", {}, ...words));
    news.dataset.tone = tone;
    showNews(h("span", {}, text));
    runClock(state.deadline);
  }

  return { element, news, update };
}
