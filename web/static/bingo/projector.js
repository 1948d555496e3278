/** The projector's screen, for a whole room to watch. It shows no card before the end. */
/** @import { GameContext } from "../types.js" */
/** @import { Who } from "./commentary.js" */
/** @import { BingoEvent } from "./events.js" */
/** @import { Bingo } from "./state.js" */
import { failureText } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { createBanner } from "./banner.js";
import { createBoardSlot } from "./boards.js";
import { callsBoard } from "./calls.js";
import { headline, placings, suspense } from "./commentary.js";
import { createLastCall } from "./last-call.js";
import { createRace } from "./race.js";
import { resultPlan } from "./result.js";

/** As many rows as fit beside the show at a size that the back of a room can read. */
const RANKED_PLAYERS = 6;

/** Rows that start on round numbers are quick to search, and a wall is wider than it is high. @param {number} pool */
function boardColumns(pool) {
  if (pool <= 27) return Math.ceil(pool / Math.ceil(pool / 9));
  if (pool <= 50) return 10;
  return pool <= 105 ? 15 : 20;
}

/**
 * @param {GameContext<BingoEvent>} context
 * @param {() => Bingo} current
 * @param {Who} who
 * @returns {import("./index.js").Screen}
 */
export function createProjectorScreen({ now }, current, who) {
  const banner = createBanner(now);
  const lastCall = createLastCall(who);
  const slot = createBoardSlot();
  const race = createRace(who, RANKED_PLAYERS);
  const ticker = h("div", { class: "ticker", role: "status" });
  const showTicker = refiller(ticker);
  const show = h("div", { class: "show" }, banner.element, lastCall.element, slot.element, ticker);

  /** @type {((event?: BingoEvent) => void) | undefined} */
  let speakOf;
  import("./lesson/voice.js")
    .then(({ createVoice }) => createVoice(current))
    .then((voice) => {
      banner.element.append(voice.element);
      speakOf = voice.update;
    })
    .catch(() => toast(failureText({ code: "offline" })));

  /** A place is news until the next call. @param {Bingo} state */
  function news(state) {
    const { podium, called, winners } = state;
    if (winners) return "";
    const place = podium.at(-1)?.calls === called.length && placings(state, who).at(-1);
    return place || suspense(state, who);
  }

  /** @param {BingoEvent} [event] */
  function render(event) {
    const state = current();
    const { pool, words, winners, order, clue } = state;
    if (order.length === 0) return;
    const won = Boolean(winners?.length);
    const calls = { source: [pool, words], build: () => callsBoard(state, { columns: boardColumns(pool) }) };
    slot.show(won ? resultPlan(state, "", who, event?.type === "finished") : calls).update(state);
    show.dataset.board = won ? "result" : "calls";
    show.classList.toggle("asking", Boolean(clue));
    banner.element.classList.toggle("unseen", won);
    show.classList.toggle("with-words", Boolean(words));
    banner.update({
      headline: headline(state, { you: "" }, who),
      tone: state.stage === "claiming" ? "yours" : "",
      deadline: state.deadline,
      length: state.turn_ms,
    });
    lastCall.update(state);
    speakOf?.(event);
    race.update(state, "");
    const text = news(state);
    showTicker(text && h("p", {}, text));
  }

  return { elements: [show, race.element], render };
}
