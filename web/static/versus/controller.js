/** @import { GameContext } from "../types.js" */
/** @import { Action } from "./input/buttons.js" */
/** @import { Pose } from "./pair.js" */
/** @import { Board } from "./state.js" */
import { settings } from "./input/buttons.js";
import { FRAME_MS, FRAMES, Pair } from "./pair.js";
import { EMPTY_BOARD } from "./state.js";

const POSE_EVERY_FRAMES = 4;
/** A press this few frames before the pair appears was meant for it. */
const EARLY_FRAMES = 5;
/** A stall or a hidden tab costs no more than this, so the pair is never thrown down unseen. */
const LONGEST_CATCH_UP_MS = 250;

/** What is held down on every device together, and the repeat of a held direction. */
export class Held {
  /** Oldest first, by the key, button or finger that holds it. @type {Map<string, {action: Action, frames: number}>} */
  #holds = new Map();
  #act;
  #repeat;

  /**
   * @param {(action: Action) => void} act runs at once on a press, and again for each repeat
   * @param {{delay: number, interval: number}} repeat in frames
   */
  constructor(act, repeat) {
    this.#act = act;
    this.#repeat = repeat;
  }

  /**
   * @param {string} source
   * @param {Action | undefined} action undefined lets go
   */
  set(source, action) {
    if (this.#holds.get(source)?.action === action) return;
    this.#holds.delete(source);
    if (!action) return;
    this.#holds.set(source, { action, frames: 0 });
    this.#act(action);
  }

  /** A press with no repeat. @param {Action} action */
  tap(action) {
    this.#act(action);
  }

  releaseAll() {
    this.#holds.clear();
  }

  get dropping() {
    return [...this.#holds.values()].some(({ action }) => action === "drop");
  }

  /** One frame. The newest direction repeats; older ones stay charged, and resume when it is let go. */
  tick() {
    const directions = [...this.#holds.values()].filter(({ action }) => action === "left" || action === "right");
    for (const hold of directions) hold.frames++;
    const newest = directions.at(-1);
    const { delay, interval } = this.#repeat;
    if (newest && newest.frames >= delay && (newest.frames - delay) % interval === 0) this.#act(newest.action);
  }
}

/** Your own falling pair. It moves at 60 frames a second of elapsed time, and never waits for the network. */
export class PairController {
  held = new Held((action) => this.#act(action), settings);
  /** The placement that has been sent, unless it was refused. @type {{piece: number, pose: Pose} | null} */
  sent = null;
  /** @type {Pair | null} */
  #pair = null;
  #board = EMPTY_BOARD;
  /** Frames of landing and entrance still to show. */
  #wait = FRAMES.entrance;
  /** @type {Set<Action>} */
  #early = new Set();
  #frame = 0;
  #clock = 0;
  #context;
  #listener;

  /**
   * @param {GameContext} context
   * @param {{onLock: (pose: Pose) => void, onSteer: (how: "move" | "rotate") => void, onRefusal: () => void}} listener
   */
  constructor(context, listener) {
    this.#context = context;
    this.#listener = listener;
  }

  /** Whether the pair in play has yet to leave the preview. */
  get entering() {
    return this.#pair !== null && this.#wait > 0;
  }

  get pose() {
    return this.#wait > 0 ? undefined : this.#pair?.shown;
  }

  /**
   * Takes the server's word for which pair is in play. A pair that still is stays where it was steered.
   * @param {Board} board an empty one when you are not playing
   * @param {number} [fallFrames] your handicap's
   */
  follow(board, fallFrames) {
    const yours = board.state === "falling" && !board.held && board.piece !== this.sent?.piece;
    if (this.#pair && (!yours || board.piece !== this.#board.piece)) this.#release();
    this.#board = board;
    if (yours) this.#pair ??= new Pair(board.field, fallFrames);
    if (this.#stalled) this.#wait = FRAMES.entrance;
  }

  /** @param {number} now in milliseconds */
  runUntil(now) {
    this.#clock = Math.max(this.#clock, now - LONGEST_CATCH_UP_MS);
    // Half a frame of slack keeps a 60 Hz screen at one step a frame, whatever its jitter.
    for (; this.#clock + FRAME_MS / 2 <= now; this.#clock += FRAME_MS) this.#tick();
  }

  /** After a quiet landing the entrance runs from your own lock, which hides the round trip. */
  get #stalled() {
    return this.#board.state !== "falling" && this.#board.state !== "landed";
  }

  #tick() {
    if (this.#wait > 0 && !this.#stalled) this.#wait--;
    const pair = this.#wait === 0 && this.#pair;
    if (this.#wait === 0) {
      for (const action of this.#early) this.#act(action);
      this.#early.clear();
    }
    this.held.tick();
    if (!pair) return;
    if (pair.tick(this.held.dropping)) {
      this.#lock(pair.pose);
    } else if (this.#frame++ % POSE_EVERY_FRAMES === 0) {
      this.#context.tell?.({ type: "pose", piece: this.#board.piece, ...pair.shown });
    }
  }

  /** @param {Action} action */
  #act(action) {
    if (this.#wait > EARLY_FRAMES) return;
    if (this.#wait > 0) this.#early.add(action);
    else if (this.#pair) this.#steer(this.#pair, action);
  }

  /**
   * @param {Pair} pair
   * @param {Action} action
   */
  #steer(pair, action) {
    const { column, rotation } = pair.pose;
    if (action === "left" || action === "right") pair.shift(action === "left" ? -1 : 1);
    else if (action !== "drop") pair.turn(action === "turn_left" ? -1 : 1);
    if (pair.pose.rotation !== rotation) this.#listener.onSteer("rotate");
    else if (pair.pose.column !== column) this.#listener.onSteer("move");
  }

  #release() {
    this.#pair = null;
    this.#wait = FRAMES.entrance;
    this.#early.clear();
  }

  /** @param {Pose} pose */
  async #lock(pose) {
    const { piece } = this.#board;
    this.#release();
    this.sent = { piece, pose };
    this.#listener.onLock(pose);
    const failure = await this.#context.request({ type: "place", piece, column: pose.column, rotation: pose.rotation });
    if (!failure || this.sent?.piece !== piece) return;
    this.sent = null;
    this.#listener.onRefusal();
  }
}
