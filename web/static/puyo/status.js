/** What is said beside the field: the score, the pairs to come, and what is going on. */
/** @import { Lab } from "./state.js" */
import { locale, t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { drawStill } from "./art.js";
import { kindName } from "./editor.js";
import { goalText } from "./goal.js";
import { describePose } from "./hand.js";
import { levelName } from "./play.js";
import { arithmetic } from "./playback.js";
import { createTray } from "./tray.js";

const SHOWN_PAIRS = 3;
/** A puzzle is planned with all of its pairs in sight. */
const SHOWN_PUZZLE_PAIRS = 10;

/** @param {string} pair */
function pairPicture([axis, child]) {
  const label = t("puyo.pair", { axis: kindName(axis), child: kindName(child) });
  return Object.assign(drawStill([child, axis], 64), { role: "img", ariaLabel: label });
}

/** @param {Lab} state */
function news({ auto, aim, hint, thinking, verdict, resolving, paused, chain, steps, pairs, played }) {
  const aiming = (/** @type {Lab["aim"]} */ { chains, score } = { chains: 0, score: 0 }) =>
    chains > 0 && t("puyo.aim", { chains, score: score.toLocaleString(locale) });
  const step = (resolving || paused) && steps[chain - 1];
  if (step) return [arithmetic(step), t("puyo.sends", { count: step.nuisance })];
  if (thinking) return [t("puyo.thinking")];
  if (hint) return [t("puyo.hinted", { pose: describePose(pairs[played], hint.move) }), aiming(hint)];
  if (verdict && !resolving)
    return [h("b", { class: verdict }, verdict === "solved" ? t("puyo.solved") : t("puyo.failed"))];
  return auto && auto !== "moves" ? [t("puyo.building", { level: levelName(auto) }), aiming(aim)] : [];
}

export function createStatus() {
  const figures = h("div", { class: "figures display", role: "status" });
  const tray = createTray();
  const tally = h("div", { class: "tally panel night" }, figures, tray.element);
  const queue = h("div", { class: "pair-queue panel", role: "group", "aria-label": t("puyo.next") });
  const words = h("div", { class: "lab-news", role: "status", tabindex: 0 });
  const [showTally, showQueue, showWords] = [figures, queue, words].map(refiller);

  /**
   * @param {Lab} state
   * @param {number} puzzleNumber
   */
  function update(state, puzzleNumber) {
    const { chain, score, pairs, played, goal, popped, locked, auto } = state;
    showTally(
      h("p", {}, h("small", {}, t("puyo.chain")), h("b", { id: "chain" }, chain)),
      h("p", {}, h("small", {}, t("puyo.score")), h("b", { id: "score" }, score.toLocaleString(locale))),
    );
    const sent = state.steps.slice(0, chain).reduce((sum, step) => sum + step.nuisance, 0);
    tray.update(sent, t("puyo.sends", { count: sent }));
    queue.hidden = pairs.length === 0;
    const coming = pairs.slice(played, played + (goal ? SHOWN_PUZZLE_PAIRS : SHOWN_PAIRS));
    showQueue(...coming.map(pairPicture), h("small", {}, t("puyo.pairs_left", { count: pairs.length - played })));
    // A bot changes its aim too often to be read out.
    words.ariaLive = auto ? "off" : "polite";
    const title = puzzleNumber > 0 && h("small", {}, t("puyo.puzzle", { number: puzzleNumber }));
    const total = popped && !state.resolving && t("puyo.popped", { count: popped });
    const lines = [title, goal && h("b", {}, goalText(goal)), total, ...news(state), locked && t("reason.locked")];
    showWords(...lines.map((line) => line && h("p", {}, line)));
  }

  return { tally, tray: tray.element, queue, words, update };
}
