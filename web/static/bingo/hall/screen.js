/** One person's screen: a player's, a spectator's or a replay's. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Caller } from "./caller.js" */
/** @import { Who } from "./commentary.js" */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { setYourTurn } from "../../ui/attention.js";
import { button, h, refiller } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { createBoard } from "./board.js";
import { toGo } from "./card.js";
import { headline } from "./commentary.js";
import { createHand } from "./hand.js";
import { createHead } from "./head.js";
import { createHostTools } from "./host.js";
import { measure } from "./patterns.js";
import { prefer, preferences } from "./preferences.js";
import { eveningTable, result } from "./result.js";
import { createSetup } from "./setup.js";
import { spotlight } from "./spotlight.js";
import { openGoal, running } from "./state.js";

/**
 * Keeps a part until what it is built from changes.
 * @template {{element: HTMLElement}} Part
 * @param {HTMLElement} parent
 * @returns {(source: unknown, build: () => Part) => Part}
 */
function keeper(parent) {
  /** @type {{key: string, part: Part} | undefined} */
  let kept;
  return (source, build) => {
    const key = JSON.stringify(source);
    if (kept?.key !== key) {
      kept = { key, part: build() };
      parent.replaceChildren(kept.part.element);
    }
    return kept.part;
  };
}

/**
 * @param {GameContext<BingoEvent>} context
 * @param {() => Hall} current
 * @param {Who} who
 * @param {Caller} caller
 * @returns {import("./index.js").Screen}
 */
export function createPersonalScreen(context, current, who, caller) {
  const { table, send, now, ending } = context;
  const head = createHead(now);
  const host = createHostTools(context, current);
  const setup = createSetup(context);
  const [cards, board, shown] = [0, 1, 2].map(() => h("div", { class: "hall-middle" }));
  const summary = h("div", {
    class: "hall-result panel",
    tabindex: 0,
    role: "group",
    "aria-label": t("option.prizes"),
  });
  const [play, hosting, view] = [0, 1, 2].map(() => h("div", { class: "row" }));
  const [showCards, showSummary, showPlay, showHosting, showView] = [shown, summary, play, hosting, view].map(refiller);
  /** @type {ReturnType<typeof keeper<ReturnType<typeof createHand>>>} */
  const keepHand = keeper(cards);
  /** @type {ReturnType<typeof keeper<ReturnType<typeof createBoard>>>} */
  const keepBoard = keeper(board);
  const tools = h("div", { class: "hall-tools" }, play, hosting, view);
  const element = h("div", { class: "hall" }, head.element, head.news, cards, board, shown, summary, tools);
  /** Whether the viewer has turned from what is usually shown: their cards in a match, and the result after it. */
  let turned = false;

  const marksItself = () => preferences().auto ?? !current().claim;

  /** The marks that count towards a prize. */
  function counted() {
    const { claim, called, marks } = current();
    return claim && !marksItself() ? marks.filter((number) => called.includes(number)) : called;
  }

  /** @param {number} number */
  const mark = (number) => send({ type: "mark", number, on: !current().marks.includes(number) });

  /**
   * @param {import("../../ui/icons.js").IconName} iconName
   * @param {string} label
   * @param {{id: string, on: boolean, change: () => void}} toggle
   */
  function toggleButton(iconName, label, { id, on, change }) {
    function press() {
      change();
      render();
    }
    return iconButton(iconName, label, press, { id, "aria-pressed": String(on) });
  }

  /** @param {Hall} state */
  function viewTools(state) {
    const { large = false } = preferences();
    const [holds, live] = [state.hand.length > 0, running(state) && !ending];
    const auto = () => prefer({ auto: !marksItself() }) ?? render();
    const turn = { id: "turn", on: turned, change: () => (turned = !turned) };
    return [
      holds &&
        live &&
        button(t("hall.auto"), auto, { id: "auto", class: "button small", "aria-pressed": String(marksItself()) }),
      live &&
        toggleButton("zoom", t("hall.large"), { id: "large", on: large, change: () => prefer({ large: !large }) }),
      live && toggleButton("voice", t("hall.voice"), { id: "voice", on: caller.isOn(), change: caller.toggle }),
      live && iconButton("again", t("hall.again"), caller.again, { id: "again" }),
      (holds || !running(state)) && toggleButton("grid", live || !holds ? t("hall.board") : t("hall.your_cards"), turn),
    ];
  }

  /** @param {Hall} state */
  function playTools(state) {
    const claim = () => send({ type: "claim", auto: marksItself() });
    if (running(state)) {
      const mayClaim = state.claim && state.hand.length > 0 && !state.claims.includes(table.you);
      return [mayClaim && button(t("bingo.bingo"), claim, { id: "claim", class: "button primary" })];
    }
    const replay = { id: "replay", class: "button small", href: `m/${table.match}` };
    return [table.match && h("a", replay, t("replay.link")), ...setup.tools(state)];
  }

  /**
   * @param {Hall} state
   * @param {boolean} hasNews whether there is a card for all to see
   */
  function middleFor(state, hasNews) {
    const holds = state.hand.length > 0;
    if (!running(state)) return turned ? (holds ? cards : board) : summary;
    if (holds) return turned ? board : cards;
    return hasNews && !picks(state) ? shown : board;
  }

  /** @param {Hall} state */
  const picks = (state) => Boolean(table.manages) && state.caller === "host" && running(state);

  /** @param {Hall} state */
  function renderMiddle(state) {
    const { style, hand, marks, called } = state;
    const news = hand.length === 0 && spotlight(state, who);
    const middle = middleFor(state, Boolean(news));
    for (const part of [cards, board, shown, summary]) part.hidden = part !== middle;
    head.element.hidden = head.news.hidden = middle === summary;
    if (middle === shown) showCards(news);
    if (middle === summary) showSummary(...result(state, who, table.you, eveningTable(state, who)));
    if (middle === board) {
      keepBoard([style, picks(state)], () => createBoard(state, picks(state) ? host.pick : undefined)).update(state);
    }
    if (middle === cards) {
      const [byHand, large] = [running(state) && !marksItself(), Boolean(preferences().large)];
      const own = keepHand([hand, byHand, large], () => createHand(state, large, byHand ? mark : undefined));
      own.update(state, byHand ? marks : called, counted());
    }
  }

  /** @param {BingoEvent} [event] */
  function render(event) {
    const state = current();
    if (event) for (const part of [host, setup]) part.receive(event);
    if (event?.type === "started" || event?.type === "finished") turned = false;
    setup.update(state);
    if (!state.style) return;
    const away = Math.min(...state.hand.map((card) => measure(openGoal(state), card, counted()).away));
    element.classList.toggle("large", Boolean(preferences().large));
    head.update(
      ending ? { ...state, deadline: null } : state,
      headline(state, who, table.you),
      state.hand.length > 0 ? toGo(away) : "",
    );
    renderMiddle(state);
    showPlay(...playTools(state));
    showHosting(...(running(state) ? host.tools(state) : []));
    showView(...viewTools(state));
    setYourTurn(running(state) && Boolean(state.claim) && away === 0 && !state.claims.includes(table.you));
  }

  return { elements: [element], briefing: setup.briefing, render };
}
