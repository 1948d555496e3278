/** @import { Field } from "../puyo/state.js" */
/** @import { Pose } from "./pair.js" */
import { FRAME_MS, FRAMES, restingRow, SPAWN } from "./pair.js";

/** However slow the pace, a pair is steered in this time, and then falls. */
const LONGEST_STEERING_MS = 400;

/** @param {number} share */
const clamp = (share) => Math.max(0, Math.min(1, share));

/** Somebody else's falling pair: it follows a person's poses, or acts out a move that is known ahead. */
export class Glide {
  #entersAt = 0;
  /** @type {(now: number) => Pose} */
  #path = () => SPAWN;

  /** @param {number} [inMs] */
  enter(inMs = FRAMES.landing * FRAME_MS) {
    this.#entersAt = performance.now() + inMs;
    this.#path = () => SPAWN;
  }

  /** @param {Pose} pose */
  follow({ row, column, rotation }) {
    this.#path = () => ({ row, column, rotation });
  }

  /**
   * Turns and shifts, falls, and at last drops, to touch down in `ms`.
   * @param {Field} field
   * @param {{column: number, rotation: number}} move
   * @param {number} ms
   */
  aim(field, move, ms) {
    const rows = restingRow(field, move) - SPAWN.row;
    const began = Math.max(performance.now(), this.#entersAt);
    const landed = performance.now() + ms;
    const dropMs = Math.max(1, rows) * FRAMES.drop * FRAME_MS;
    const steerMs = Math.max(1, Math.min(LONGEST_STEERING_MS, landed - dropMs - began));
    const turns = move.rotation === 3 ? -1 : move.rotation;
    this.#path = (now) => {
      const steered = clamp((now - began) / steerMs);
      const fallen = Math.max(0, now - began - steerMs) / (FRAMES.fall * FRAME_MS);
      const dropped = steered * rows * clamp(1 - (landed - now) / dropMs);
      return {
        row: SPAWN.row + Math.min(rows, Math.max(fallen, dropped)),
        column: SPAWN.column + Math.round((move.column - SPAWN.column) * steered),
        rotation: (Math.round(turns * steered) + 4) % 4,
      };
    };
  }

  /** Undefined until the pair has left the preview. @param {number} now */
  poseAt(now) {
    return now < this.#entersAt ? undefined : this.#path(now);
  }
}
