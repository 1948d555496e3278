/** One person's screen: a player's, a spectator's or a replay's. */
/** @import { GameContext } from "../types.js" */
/** @import { Plan } from "./boards.js" */
/** @import { Advice } from "./coach.js" */
/** @import { Who } from "./commentary.js" */
/** @import { BingoEvent } from "./events.js" */
/** @import { Bingo } from "./state.js" */
import { readMatch } from "../net/replay-keys.js";
import { lookup, t } from "../text/index.js";
import { setYourTurn } from "../ui/attention.js";
import { button, h, refiller } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { playSound } from "../ui/sound.js";
import { createActions } from "./actions.js";
import { arranger } from "./arrange.js";
import { createBanner } from "./banner.js";
import { createBoardSlot } from "./boards.js";
import { createBriefing } from "./briefing.js";
import { callsBoard } from "./calls.js";
import { coaching } from "./coach.js";
import { glance, headline, holderOf, placings, reasons, suspense } from "./commentary.js";
import { gallery } from "./gallery.js";
import { createLastCall } from "./last-call.js";
import { ownCard } from "./own-card.js";
import { createRace } from "./race.js";
import { resultPlan } from "./result.js";
import { cardHolders, oneCallAway, racing, ranking, running, together } from "./state.js";

const RANKED_PLAYERS = 64;

/**
 * @param {GameContext<BingoEvent>} context
 * @param {() => Bingo} current
 * @param {Who} who
 * @returns {import("./index.js").Screen}
 */
export function createPersonalScreen(context, current, who) {
  const { table, send, now, ending } = context;
  /** The board that the viewer has asked for, where there is a choice. */
  let tab = "";
  /** In a replay, the coach's note on each call. @type {(Advice | null)[]} */
  let notes = [];

  const actions = createActions(context, current, render);
  const banner = createBanner(now, () => mustAct() && playSound("tick"));
  const enlarge = iconButton("zoom", t("bingo.enlarge"), toggleEnlarged, { id: "enlarge", "aria-pressed": "false" });
  banner.element.append(enlarge);
  const briefing = createBriefing(table);
  const slot = createBoardSlot();
  const lastCall = createLastCall(who);
  const race = createRace(who, RANKED_PLAYERS);
  const remarks = h("div", { class: "remarks", role: "status" });
  const tools = h("div", { class: "row" });
  const actionBar = h("div", { class: "action-bar row" }, remarks, slot.tools, tools);
  const spoken = [0, 1].map(() => h("p", { class: "unseen", role: "status" }));
  const [showRemarks, showTools, ...speak] = [remarks, tools, ...spoken].map(refiller);
  const element = h(
    "div",
    { class: "bingo" },
    banner.element,
    slot.element,
    actionBar,
    lastCall.element,
    race.element,
    ...spoken,
  );

  function mustAct() {
    const state = current();
    const { turn, stage, card, ready } = state;
    if (stage === "arranging") return Boolean(card) && !ready.includes(table.you);
    return stage === "claiming" ? racing(state, table.you) : turn === table.you;
  }

  /** The boards that this viewer can choose from, the usual one first. */
  function tabs() {
    const { card, cards, winners, claim, stage } = current();
    if (ending) return ["cards"];
    if (winners) return winners.length > 0 ? ["result", "cards"] : ["cards"];
    if (card && stage === "arranging") return ["card"];
    const offered = new Set();
    if (card) offered.add("card");
    if (actions.hostCalls()) offered.add("calls");
    if (cards) offered.add("cards");
    if (claim || offered.size === 0) offered.add("calls");
    return [...offered];
  }

  /** @returns {Plan} */
  function galleryPlan() {
    const state = current();
    const cards = ending?.cards ?? state.cards ?? {};
    // No card moves during a match or a replay.
    const yoursFirst = [...cardHolders(state, table.you)].sort(
      (a, b) => Number(b === table.you) - Number(a === table.you),
    );
    const players = (state.winners && !ending ? ranking(state, table.you) : yoursFirst).map(holderOf(who));
    const source = [cards, state.words, players.map((player) => ({ ...player, online: true }))];
    return { source, build: () => gallery(players, cards, state) };
  }

  /**
   * @param {string} kind
   * @param {BingoEvent} [event]
   * @returns {Plan}
   */
  function planFor(kind, event) {
    const state = current();
    const { card, pool, words } = state;
    if (kind === "cards") return galleryPlan();
    if (kind === "result") return resultPlan(state, table.you, who, event?.type === "finished");
    if (kind === "calls" || !card) {
      const pick = actions.hostCalls() ? actions.pick : undefined;
      return { source: [pool, words, Boolean(pick)], build: () => callsBoard(state, { pick }) };
    }
    if (state.stage === "arranging" && mustAct()) {
      const finish = (/** @type {number[]} */ layout) => send({ type: "arrange", card: layout });
      const keep = (/** @type {number[]} */ layout) => context.request({ type: "arrange", card: layout, draft: true });
      // A fresh view brings an earlier draft, which must not replace the work since.
      return { source: { arranging: table.match }, build: () => arranger(card, state, { keep, ready: finish }) };
    }
    return { source: [card, words], build: () => ownCard(card, state, table.you, actions.press) };
  }

  /** @param {Advice | undefined} advice */
  function remarksNow(advice) {
    const state = current();
    if (state.winners) return reasons(state, who);
    if (advice) return [coaching(state, advice, who(state.last?.by ?? "").name)];
    if (notes.some(Boolean) && !state.last) return [t("coach.intro")];
    return [];
  }

  /** The one thing besides the headline that is worth a player's glance. */
  function cue() {
    const state = current();
    if (!running(state)) return {};
    if (oneCallAway(state, table.you)) return { cue: t("bingo.one_away"), good: true };
    const rivals = { ...state, order: state.order.filter((id) => !together(state, id, table.you)) };
    const latestPlace = state.podium.at(-1)?.calls === state.called.length && placings(state, who).at(-1);
    return { cue: latestPlace || suspense(rivals, who) };
  }

  /** @param {string} kind */
  function tabButton(kind) {
    function open() {
      tab = kind;
      render();
    }
    return button(lookup(`tab.${kind}`, kind), open, { id: `tab-${kind}`, class: "button small" });
  }

  function toggleEnlarged() {
    enlarge.setAttribute("aria-pressed", String(element.classList.toggle("enlarged")));
  }

  /** The result has no room for a larger card, so this opens all the cards, enlarged. */
  function zoomButton() {
    function zoom() {
      tab = "cards";
      if (!element.classList.contains("enlarged")) toggleEnlarged();
      render();
    }
    return button(t("bingo.enlarge"), zoom, { id: "enlarge-result", class: "button small" });
  }

  /** @param {string[]} otherTabs */
  function renderTools(otherTabs) {
    const state = current();
    const replay = { id: "replay", class: "button small", href: `m/${table.match}`, target: "_blank" };
    showTools(
      state.words && otherTabs.includes("cards") && state.winners && zoomButton(),
      ...otherTabs.map(tabButton),
      Boolean(state.winners && table.match) && h("a", replay, t("replay.link")),
      ...actions.tools(state),
    );
    actionBar.hidden = !notes.some(Boolean) && !actionBar.querySelector(".button, .note");
  }

  /** @param {BingoEvent} [event] */
  function render(event) {
    if (event?.type === "started" || event?.type === "finished") tab = "";
    const state = current();
    if (state.order.length === 0) return briefing.update(state, actions.tools(state));
    const hadFocus = element.contains(document.activeElement);
    const offered = tabs();
    const kind = offered.includes(tab) ? tab : offered[0];
    const advice = state.winners ? undefined : (notes[state.called.length - 1] ?? undefined);
    const board = slot.show(planFor(kind, event));
    board.update(state, advice);

    element.dataset.board = kind;
    element.classList.toggle("coached", notes.some(Boolean));
    banner.element.classList.toggle("unseen", kind === "result");
    element.classList.toggle("over", Boolean(state.winners) && !ending);
    element.classList.toggle("with-words", Boolean(state.words));
    setYourTurn(mustAct());
    banner.update({
      headline: headline(state, table, who),
      ...cue(),
      tone: state.winners?.length ? "won" : mustAct() ? "yours" : "",
      deadline: ending ? null : state.deadline,
      length: state.turn_ms,
    });
    showRemarks(...(kind === "result" ? [] : remarksNow(advice)).map((text) => h("p", { class: "note" }, text)));
    renderTools(offered.filter((other) => other !== kind));
    enlarge.hidden = !board.enlargeable;
    lastCall.update(state);
    race.update(state, table.you);
    for (const [index, line] of glance(state, table.you).entries()) speak[index](line);
    // The focused control has gone. Tab goes on from the board, and a second Enter calls nothing.
    if (hadFocus && !element.contains(document.activeElement)) slot.element.focus();
  }

  if (ending && !table.options.style) {
    readMatch(`api/matches/${ending.match}/coach`).then(({ data }) => {
      notes = data?.calls ?? [];
      render();
    });
  }

  return { elements: [element], briefing: briefing.element, render };
}
