/** A lesson's field: what is built, the outline of what to build, the pair in hand, and the chain as it pops. */
/** @import { Move } from "../puyo/events.js" */
/** @import { Field } from "../puyo/state.js" */
/** @import { Snapshot } from "./types.js" */
import { createBoard } from "../puyo/board.js";
import { addChainEffects } from "../puyo/chain.js";
import { createHand } from "../puyo/hand.js";
import { EMPTY_FIELD, fromView } from "../puyo/state.js";
import { t } from "../text/index.js";
import { playSound } from "../ui/sound.js";
import { added } from "./fields.js";
import { fittedWell } from "./parts.js";

/** Slower than in a game, so that each step can be followed. */
const POP_MS = 600;
const FALL_MS = 350;
const GUIDE_SCALE = 0.55;

export function createLessonField() {
  const board = createBoard();
  const guide = createBoard();
  const hand = createHand();
  guide.canvas.className = "guide";
  const { well, pit } = fittedWell(board.canvas, guide.canvas, ...hand.layers);
  const effects = addChainEffects(well, (count) => t("puyo.callout", { count }));
  let timer = 0;

  /** @param {{field: Field, target?: Field, pair?: string, pose?: Move}} scene */
  function show({ field, target = field, pair, pose }) {
    clearTimeout(timer);
    effects.count();
    board.show(field);
    const missing = added(target, field).map((sprite) => ({ ...sprite, loose: true, scale: GUIDE_SCALE }));
    guide.show(EMPTY_FIELD, missing);
    hand.show(fromView({ field, pairs: pair ? [pair] : [] }), pose);
  }

  /**
   * Plays a chain, unless `show` cuts it short.
   * @param {Snapshot[]} snapshots
   * @param {() => void} onEnd
   */
  function play([snapshot, ...rest], onEnd) {
    if (!snapshot) return onEnd();
    const pops = snapshot.phase === "pop";
    if (pops) {
      board.pop(snapshot.field, snapshot, POP_MS);
      effects.count(snapshot);
      playSound("pop", snapshot.chain - 1);
    } else {
      board.fall(snapshot.field, snapshot.falls ?? [], FALL_MS);
    }
    timer = setTimeout(() => play(rest, onEnd), pops ? POP_MS : FALL_MS);
  }

  return { well, pit, show, play };
}
