/** Topic bingo on the wall: the topic while people write, and then the calls. */
/** @import { Setting } from "./switch.js" */
import { h, refiller } from "../../ui/dom.js";
import { asWordGame } from "./cards.js";
import { callsPlan, lastCallState, topicNews } from "./news.js";

const RANKED_PLAYERS = 6;

/**
 * @param {Setting} setting
 * @returns {import("../index.js").Screen}
 */
export function createTopicProjector(setting) {
  const { parts, context, current, who } = setting;
  const banner = parts.createBanner(context.now);
  const lastCall = parts.createLastCall(who);
  const slot = parts.createBoardSlot();
  const race = parts.createRace(who, RANKED_PLAYERS);
  const ticker = h("div", { class: "ticker", role: "status" });
  const showTicker = refiller(ticker);
  const show = h("div", { class: "show topic with-words" }, banner.element, lastCall.element, slot.element, ticker);

  /** @param {import("../events.js").BingoEvent} [event] */
  function render(event) {
    const state = current();
    const won = Boolean(state.winners?.length);
    const plan = won ? parts.resultPlan(asWordGame(state), "", who, event?.type === "finished") : callsPlan(setting);
    slot.show(plan).update(state);
    show.dataset.board = won ? "result" : "calls";
    show.classList.toggle("asking", !state.last);
    banner.element.classList.toggle("unseen", won);
    banner.update(topicNews(setting));
    lastCall.update(lastCallState(state));
    race.update(state, "");
    const news = parts.suspense(state, who);
    showTicker(news && h("p", {}, news));
  }

  return { elements: [show, race.element], render };
}
