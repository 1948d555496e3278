/** @import { Message, MountedGame } from "../types.js" */
import { t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

/** Between turns, a long think is no wait and bots can be followed. A real-time game keeps its own pace. */
const SHORTEST_GAP_MS = 600;
const LONGEST_GAP_MS = 1500;
const LONGEST_REAL_GAP_MS = 10_000;

/**
 * Play, pause, step and scrub. Going back resets the game and applies the events again.
 * @param {MountedGame} game
 * @param {unknown} view
 * @param {Message[]} events
 * @param {boolean} [realTime]
 */
export function createPlaybackControls(game, view, events, realTime) {
  let position = 0;
  let timer = 0;
  const scrubber = h("input", {
    id: "scrubber",
    type: "range",
    max: events.length,
    "aria-label": t("replay.position"),
  });
  const counter = h("span", { id: "position" });
  const toggle = h("span");
  const showToggle = refiller(toggle);

  /**
   * @param {number} target how many events have happened
   * @param {boolean} [playOn]
   */
  function seek(target, playOn = false) {
    if (target < position) {
      game.reset(view);
      position = 0;
    }
    while (position < Math.min(target, events.length)) game.apply(events[position++]);
    clearTimeout(timer);
    const playing = playOn && position < events.length;
    if (playing) timer = setTimeout(() => seek(position + 1, true), gapToNext());
    render(playing);
  }

  /** @param {Event} event */
  function keepPlace({ target }) {
    if (!(target instanceof Element) || target.closest(".playback-controls")) return;
    history.replaceState({ position }, "");
    if (target.closest(".study")) seek(position);
  }

  function gapToNext() {
    const gap = events[position].at_ms - (events[position - 1]?.at_ms ?? 0);
    if (realTime) return Math.min(LONGEST_REAL_GAP_MS, gap);
    return Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_GAP_MS, gap));
  }

  /** @param {boolean} playing */
  function render(playing) {
    const attributes = { id: "toggle", class: "button round primary" };
    const play = () => seek(position < events.length ? position : 0, true);
    showToggle(
      playing
        ? iconButton("pause", t("replay.pause"), () => seek(position), attributes)
        : iconButton("play", t("replay.play"), play, attributes),
    );
    scrubber.value = String(position);
    counter.textContent = t("replay.counter", { position, total: events.length });
  }

  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  // A click may leave the page, as "Study this" does, and Back then returns to the same moment.
  addEventListener("click", keepPlace, true);
  game.reset(view);
  seek(history.state?.position ?? 0);
  return h(
    "div",
    { class: "playback-controls panel row" },
    iconButton("back", t("replay.back"), () => seek(position - 1), { id: "back" }),
    toggle,
    iconButton("forward", t("replay.forward"), () => seek(position + 1), { id: "forward" }),
    scrubber,
    counter,
  );
}
