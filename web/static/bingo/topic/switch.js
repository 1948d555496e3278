/** Shows topic bingo's screen in place of the usual one where it applies, and fetches it when first needed. */
/** @import { GameContext } from "../../types.js" */
/** @import { Who } from "../commentary.js" */
/** @import { Screen } from "../index.js" */
/** @import { Bingo } from "../state.js" */
import { loadMessages } from "../../text/index.js";
import { fill, h } from "../../ui/dom.js";
import { failureNotice, loadingNotice } from "../../ui/overlays.js";
import { loadStyle } from "../../ui/style.js";
import { createActions } from "../actions.js";
import { createBanner } from "../banner.js";
import { createBoardSlot } from "../boards.js";
import { callsBoard } from "../calls.js";
import { cardFrame, createCard, inscribe } from "../card.js";
import { headline, suspense } from "../commentary.js";
import { gallery } from "../gallery.js";
import { createLastCall } from "../last-call.js";
import { createRace } from "../race.js";
import { resultPlan } from "../result.js";
import { winningCalls } from "../shape.js";
import { racing, ranking, running } from "../state.js";
import { playsTopic } from "./state.js";

/** These are handed over, since importing them from a second script would cost the first card a request. */
const parts = {
  ...{ createActions, createBanner, createBoardSlot, createLastCall, createRace },
  ...{ callsBoard, cardFrame, createCard, gallery, inscribe, resultPlan, winningCalls },
  ...{ headline, suspense, playsTopic, racing, ranking, running },
};

/**
 * What each piece of topic bingo's screen is built with.
 * @typedef {{parts: typeof parts, context: GameContext, current: () => Bingo, who: Who}} Setting
 */

/**
 * @param {HTMLElement} root
 * @param {Omit<Setting, "parts">} setting
 * @param {() => Screen} createUsual
 * @returns {Omit<Screen, "elements">}
 */
export function switchToTopic(root, setting, createUsual) {
  const { context, current } = setting;
  const briefing = h("div");
  /** @type {Screen | undefined} */
  let usual;
  /** @type {Screen | undefined} */
  let topical;
  /** @type {Screen | undefined} */
  let shown;

  /** @param {() => HTMLElement} notice */
  const placeholder = (notice) => ({ elements: [notice()], briefing: notice(), render() {} });

  function load() {
    const style = loadStyle("static/bingo/topic/style.css");
    Promise.all([import("./screen.js"), loadMessages("topic"), style])
      .then(
        ([module]) => (topical = module.createTopicScreen({ ...setting, parts })),
        () => (topical = placeholder(() => failureNotice({ code: "offline" }))),
      )
      .then(() => render());
    return placeholder(loadingNotice);
  }

  /** @type {Screen["render"]} */
  function render(event) {
    const state = current();
    const next = !running(state) && !context.projector && playsTopic(context.table.options);
    if (state.topic || next) topical ??= load();
    else usual ??= createUsual();
    const screen = state.topic || next ? topical : usual;
    if (screen && screen !== shown) {
      shown = screen;
      fill(root, ...screen.elements);
      fill(briefing, screen.briefing);
    }
    screen?.render(event);
  }

  return { briefing, render };
}
