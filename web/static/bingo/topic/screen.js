/** Topic bingo on one person's screen, a replay's included. */
/** @import { Plan } from "../boards.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Screen } from "../index.js" */
/** @import { Setting } from "./switch.js" */
import { lookup, t } from "../../text/index.js";
import { setYourTurn } from "../../ui/attention.js";
import { button, h, refiller } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { playSound } from "../../ui/sound.js";
import { createTopicBriefing, openNextTopic } from "./briefing.js";
import { asWordGame, galleryPlan, ownPlan, ownStanding } from "./cards.js";
import { callsPlan, lastCallState, topicNews } from "./news.js";
import { createOffers } from "./offers.js";
import { createTopicProjector } from "./projector.js";
import { writer } from "./writer.js";

const RANKED_PLAYERS = 64;

/**
 * @param {Setting} setting
 * @returns {Screen}
 */
export function createTopicScreen(setting) {
  const { parts, context, current, who } = setting;
  if (context.projector) return createTopicProjector(setting);
  const { table, send, now, ending } = context;
  let tab = "";

  const actions = parts.createActions(context, current, render);
  const offers = createOffers(setting);
  const briefing = createTopicBriefing(setting, botTools);
  const banner = parts.createBanner(now, () => mustAct() && playSound("tick"));
  const enlarge = iconButton("zoom", t("bingo.enlarge"), toggleEnlarged, { id: "enlarge", "aria-pressed": "false" });
  banner.element.append(enlarge);
  const slot = parts.createBoardSlot();
  const lastCall = parts.createLastCall(who);
  const race = parts.createRace(who, RANKED_PLAYERS);
  const tools = h("div", { class: "row" });
  const showTools = refiller(tools);
  const actionBar = h("div", { class: "action-bar row" }, slot.tools, tools);
  const panels = [banner.element, slot.element, actionBar, lastCall.element, race.element];
  const element = h("div", { class: "bingo topic with-words" }, ...panels);
  /** Holds the briefing after a match of another kind, when the room has no lobby any more. */
  const interval = h("div", { class: "topic-interval panel" });

  const hosting = () => Boolean(table.manages) || table.host === table.you;

  function toggleEnlarged() {
    enlarge.setAttribute("aria-pressed", String(element.classList.toggle("enlarged")));
  }

  function mustAct() {
    const { turn, stage, card, ready, paused } = current();
    if (paused) return false;
    return stage === "arranging" ? Boolean(card) && !ready.includes(table.you) : turn === table.you;
  }

  function botTools() {
    if (!table.manages || !table.members.some(({ bot }) => bot)) return [];
    const need = table.options.size ** 2;
    const short = current().list.words < need;
    return [
      short && h("p", { class: "note" }, t("reason.bots_need_words", { need })),
      button(t("topic.bot_words"), actions.editWords, { id: "words", class: "button small" }),
    ];
  }

  /** A press calls in your turn, and otherwise offers the word. @param {number} cell */
  function press(cell) {
    const { turn, card, own_words, called } = current();
    if (card?.[cell] || !own_words?.[cell]) return;
    if (turn === table.you) send({ type: "call", number: cell + 1, calls: called.length });
    else offers.open(cell);
  }

  /** The boards that this viewer can choose from, the usual one first. */
  function tabs() {
    const { card, winners, stage } = current();
    if (ending) return ["cards"];
    if (winners) return winners.length > 0 ? ["result", "cards"] : ["cards"];
    if (stage === "arranging") return [card ? "writing" : "calls"];
    return card ? ["card", "calls"] : ["calls"];
  }

  /**
   * @param {string} kind
   * @param {BingoEvent} [event]
   * @returns {Plan}
   */
  function planFor(kind, event) {
    if (kind === "writing") return { source: [kind, table.match], build: () => writer(setting) };
    if (kind === "card") return ownPlan(setting, press);
    if (kind === "cards") return galleryPlan(setting);
    if (kind === "result") return parts.resultPlan(asWordGame(current()), table.you, who, event?.type === "finished");
    return callsPlan(setting);
  }

  /** @param {string} kind */
  function tabButton(kind) {
    function choose() {
      tab = kind;
      render();
    }
    return button(lookup(`tab.${kind}`, kind), choose, { id: `tab-${kind}`, class: "button small" });
  }

  function hostTools() {
    const state = current();
    if (!hosting() || ending) return [];
    if (parts.running(state)) {
      const begin = button(t("topic.begin"), () => send({ type: "begin_calls" }), {
        id: "begin",
        class: "button small",
      });
      const othersWrite = state.stage === "arranging" && (!state.card || state.ready.includes(table.you));
      return [othersWrite && begin, ...actions.tools(state)];
    }
    if (!parts.playsTopic(table.options)) return actions.tools(state);
    const look = { id: "next-topic", class: "button small" };
    return [button(t("topic.next_topic"), () => openNextTopic(context), look), ...botTools()];
  }

  /** @param {BingoEvent} [event] */
  function renderMatch(event) {
    const state = current();
    const hadFocus = element.contains(document.activeElement);
    const offered = tabs();
    const kind = offered.includes(tab) ? tab : offered[0];
    const board = slot.show(planFor(kind, event));
    board.update(state);
    element.dataset.board = kind;
    element.classList.toggle("over", Boolean(state.winners) && !ending);
    banner.element.classList.toggle("unseen", kind === "result");
    enlarge.hidden = !board.enlargeable;
    const close = parts.racing(state, table.you) && ownStanding(setting).wanted.length > 0;
    banner.update({
      ...topicNews(setting),
      ...(close && { cue: t("bingo.one_away"), good: true }),
      tone: state.winners?.length ? "won" : mustAct() ? "yours" : "",
    });
    const replay = { id: "replay", class: "button small", href: `m/${table.match}`, target: "_blank" };
    showTools(
      ...offers.tools(),
      ...offered.filter((other) => other !== kind).map(tabButton),
      Boolean(state.winners && table.match) && h("a", replay, t("replay.link")),
      ...hostTools(),
    );
    element.classList.toggle("judging", Boolean(tools.querySelector(".verdict")));
    lastCall.element.hidden = kind === "writing";
    lastCall.update(lastCallState(state));
    race.update(state, table.you);
    if (hadFocus && !element.contains(document.activeElement)) slot.element.focus();
  }

  /** @param {BingoEvent} [event] */
  function render(event) {
    if (event?.type === "started" || event?.type === "finished") tab = "";
    const { topic, order } = current();
    offers.receive(event);
    setYourTurn(mustAct());
    element.hidden = !topic;
    interval.hidden = Boolean(topic);
    if (topic) return renderMatch(event);
    if (order.length > 0 && !interval.contains(briefing.element)) interval.append(briefing.element);
    briefing.update();
  }

  return { elements: [element, interval], briefing: briefing.element, render };
}
