/** How a falling pair moves. The server passes the same cases, in movement.json. */
/** @import { Cell, Field } from "../puyo/state.js" */
import { EMPTY, ROWS } from "../puyo/state.js";

/** @typedef {{row: number, column: number, rotation: number}} Pose the axis, and where the child is */

export const FRAME_MS = 1000 / 60;
/** How long things take, in frames. `fall` and `drop` are for one row. */
export const FRAMES = { fall: 16, drop: 2, lock: 32, landing: 16, entrance: 28, pop: 50, nuisance: 32 };

/** @type {Pose} */
const SPAWN = { row: 1, column: 2, rotation: 0 };

const MAX_LIFTS = 8;
/** Rows and columns from the axis to the child, by rotation. */
const CHILD = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/**
 * Where the axis and the child come to rest, each on its own column. A row below 0 is off the field.
 * @param {Field} field
 * @param {{column: number, rotation: number}} move
 * @returns {Cell[]}
 */
export function restingCells(field, { column, rotation }) {
  const [down, across] = CHILD[rotation];
  const top = (/** @type {number} */ x) => field.findLastIndex((row) => row[x] === EMPTY);
  return [
    [top(column) - Math.max(down, 0), column],
    [top(column + across) + Math.min(down, 0), column + across],
  ];
}

/**
 * The axis's row when the pair first touches down.
 * @param {Field} field
 * @param {{column: number, rotation: number}} move
 */
function restingRow(field, move) {
  const [[axis], [child]] = restingCells(field, move);
  return Math.min(axis, child - CHILD[move.rotation][0]);
}

export class Pair {
  pose = SPAWN;
  #field;
  #fallFrames;
  /** Frames of natural fall since it entered its row. */
  #sunk = 0;
  #rested = 0;
  #lifts = 0;
  /** Between two walls, and one turn has been pressed. */
  #wedged = false;

  /**
   * @param {Field} field
   * @param {number} [fallFrames] for one row, under a handicap
   */
  constructor(field, fallFrames = FRAMES.fall) {
    this.#field = field;
    this.#fallFrames = fallFrames;
  }

  /** The pose with the part of a row that it has sunk. */
  get shown() {
    return { ...this.pose, row: this.pose.row + (this.#resting ? 0 : this.#sunk / this.#fallFrames) };
  }

  /** @param {number} way -1 for left, 1 for right */
  shift(way) {
    this.#take({ column: this.pose.column + way });
  }

  down() {
    this.#take({ row: this.pose.row + 1 });
  }

  /** @param {number} way 1 for clockwise, -1 for anticlockwise */
  turn(way) {
    const rotation = (this.pose.rotation + way + 4) % 4;
    const [down, across] = CHILD[rotation];
    if (this.#take({ rotation })) this.#wedged = false;
    else if (down) this.#lift();
    else if (this.#take({ rotation, column: this.pose.column - across })) this.#wedged = false;
    else this.#wedged = !(this.#wedged && this.#swap());
  }

  /**
   * One frame of gravity. It reports whether the pair locks.
   * @param {boolean} dropping
   */
  tick(dropping) {
    if (this.#resting) {
      this.#sunk = 0;
      return dropping || ++this.#rested >= FRAMES.lock;
    }
    this.#sunk += dropping ? this.#fallFrames / FRAMES.drop : 1;
    if (this.#sunk >= this.#fallFrames) {
      this.#sunk = 0;
      this.down();
    }
    return false;
  }

  get #resting() {
    return !this.#fits({ ...this.pose, row: this.pose.row + 1 });
  }

  #lift() {
    if (this.#lifts === MAX_LIFTS || !this.#take({ rotation: 2, row: this.pose.row - 1 })) return;
    this.#lifts++;
    this.#wedged = false;
  }

  #swap() {
    const { row, rotation } = this.pose;
    return this.#take({ rotation: (rotation + 2) % 4, row: row + CHILD[rotation][0] });
  }

  /** @param {Partial<Pose>} change */
  #take(change) {
    const pose = { ...this.pose, ...change };
    const fits = this.#fits(pose);
    if (fits) this.pose = pose;
    return fits;
  }

  /** @param {Pose} pose */
  #fits({ row, column, rotation }) {
    const [down, across] = CHILD[rotation];
    return row >= 0 && this.#free(row, column) && this.#free(row + down, column + across);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #free(row, column) {
    return row < ROWS && (row < 0 ? this.#field[0][column] !== undefined : this.#field[row][column] === EMPTY);
  }
}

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
