/** The caller's voice on this device. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Who } from "./commentary.js" */
/** @import { Hall } from "./state.js" */
import { recall } from "../../storage.js";
import { locale, t } from "../../text/index.js";
import { toast } from "../../ui/overlays.js";
import { canSpeak, hush, speak } from "../../ui/speech.js";
import { prefer, preferences } from "./preferences.js";
import { callWords, prizeWords } from "./script.js";

/** At this pace or faster, a call at the usual rate would be cut off by the next. */
const QUICK_SECONDS = 2;
const QUICK_RATE = 1.4;

/**
 * The projector speaks, or else the host's device. A hall of phones stays quiet unless someone asks.
 * @param {GameContext<BingoEvent>} context
 * @param {() => Hall} current
 * @param {Who} who
 * @param {() => void} redraw
 */
export function createCaller({ table, projector, send }, current, who, redraw) {
  /** A projector in this browser tells the host's tab, so that the two do not speak over each other. */
  const channel = new BroadcastChannel(`projector:${location.pathname}`);
  let projectorOpen = false;
  channel.addEventListener("message", ({ data }) => {
    if (projector && data === "who") channel.postMessage("open");
    if (projector || data === "who") return;
    projectorOpen = data === "open";
    redraw();
  });
  channel.postMessage(projector ? "open" : "who");
  if (projector) addEventListener("pagehide", () => channel.postMessage("closed"));

  const language = () => current().language || locale;
  const isOn = () => projector || (!projectorOpen && (preferences().voice ?? table.you === table.host));

  /**
   * @param {string} words
   * @param {boolean} [queue]
   */
  function say(words, queue) {
    const { caller, call_seconds } = current();
    const rate = caller === "timer" && call_seconds <= QUICK_SECONDS ? QUICK_RATE : 1;
    speak(words, language(), { queue, rate, onBlocked: () => toast(t("hall.press_for_voice")) });
  }

  function sayLastCall() {
    const { called, style } = current();
    if (called.length > 0) say(callWords(language(), style, called[called.length - 1]));
  }

  /** For a person who has asked, and so should learn why there is silence. */
  function repeat() {
    if (canSpeak(language())) sayLastCall();
    else toast(t("hall.no_voice"));
  }

  /** The host's request is for the whole hall to hear. */
  function again() {
    if (!table.manages) return repeat();
    send({ type: "say_again" });
    if ((isOn() || projectorOpen) && !canSpeak(language())) toast(t("hall.no_voice"));
  }

  function toggle() {
    const voice = !isOn();
    projectorOpen = false;
    prefer({ voice });
    if (voice) repeat();
    else hush();
    redraw();
  }

  /** @param {BingoEvent} event */
  function hear(event) {
    if (!isOn() || recall("muted")) return;
    if (event.type === "called" || event.type === "say_again") sayLastCall();
    if (event.type === "prize")
      say(
        prizeWords(
          language(),
          event.players.map((id) => who(id).name),
        ),
        true,
      );
  }

  return { isOn, toggle, again, hear };
}

/** @typedef {ReturnType<typeof createCaller>} Caller */
