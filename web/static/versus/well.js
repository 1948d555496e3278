/** @import { Sprite } from "../puyo/art.js" */
/** @import { Cell, Fall, Field } from "../puyo/state.js" */
/** @import { Pose } from "./pair.js" */
import { drawSprites } from "../puyo/art.js";
import { createBoard } from "../puyo/board.js";
import { createLayer } from "../puyo/layer.js";
import { EMPTY, EMPTY_FIELD, ROWS } from "../puyo/state.js";
import { prefersStillness } from "../ui/motion.js";
import { FRAME_MS, FRAMES, restingCells } from "./pair.js";

/** @typedef {{pair: string, pose: Pose, yours: boolean}} Falling */

/** The time in which a drawn pair covers most of the way to its pose. Your own only eases its turns. */
const TURN_MS = 22;
const GLIDE_MS = 50;
/** The share of a landing that a half may spend falling on alone. */
const FLIGHT = 0.5;

/**
 * @param {Field} field
 * @param {Sprite[]} puyos
 */
function withPuyos(field, puyos) {
  const rows = field.map((row) => [...row]);
  for (const { kind, row, column } of puyos) rows[row][column] = kind;
  return rows.map((row) => row.join(""));
}

/**
 * The puyos that a move adds to a field. One that rests above the hidden row vanishes.
 * @param {Field} field
 * @param {string} pair
 * @param {{column: number, rotation: number}} move
 * @returns {Sprite[]}
 */
function arrivals(field, pair, move) {
  return restingCells(field, move)
    .map(([row, column], half) => ({ kind: pair[half], row, column, loose: true }))
    .filter(({ row }) => row >= 0);
}

/** A field on three canvases: what lies still, what pops or falls, and the pair. A frame draws only what moves. */
export function createWell() {
  const board = createBoard();
  const moving = createBoard();
  const overlay = createLayer(() => {
    drawn = "";
  });
  overlay.canvas.className = "falling";
  let field = EMPTY_FIELD;
  /** Where the pair was last drawn. Its `rotation` has a fraction. @type {Pose | undefined} */
  let eased;
  /** @type {{began: number, puyos: Sprite[], fallen: number} | undefined} */
  let landing;
  /** When fallen puyos join the still ones. */
  let settlesAt = Infinity;
  let drawnAt = 0;
  let drawn = "";

  /**
   * Shows a field, except for some cells. It returns a field of those alone.
   * @param {Field} next
   * @param {Cell[]} [cells]
   */
  function show(next, cells = []) {
    const movers = cells.map(([row, column]) => ({ kind: next[row][column], row, column }));
    const gaps = movers.map((puyo) => ({ ...puyo, kind: EMPTY }));
    field = next;
    landing = undefined;
    settlesAt = Infinity;
    board.show(withPuyos(next, gaps));
    moving.show(EMPTY_FIELD);
    moving.canvas.classList.toggle("blank", cells.length === 0);
    return withPuyos(EMPTY_FIELD, movers);
  }

  /**
   * @param {Falling} falling
   * @param {number} elapsed
   * @returns {Sprite[]}
   */
  function pairSprites({ pair, pose, yours }, elapsed) {
    const share = (/** @type {number} */ ms) => (prefersStillness() ? 1 : 1 - Math.exp(-elapsed / ms));
    const from = eased ?? pose;
    const moved = yours ? 1 : share(GLIDE_MS);
    const quarters = ((((pose.rotation - from.rotation) % 4) + 6) % 4) - 2;
    const row = from.row + (pose.row - from.row) * moved;
    const column = from.column + (pose.column - from.column) * moved;
    eased = { row, column, rotation: from.rotation + quarters * share(TURN_MS) };
    const angle = (eased.rotation * Math.PI) / 2;
    return [
      { kind: pair[0], row, column, loose: true },
      { kind: pair[1], row: row - Math.cos(angle), column: column + Math.sin(angle), loose: true },
    ];
  }

  /** @param {number} now */
  function landingSprites(now) {
    if (!landing) return [];
    const { began, puyos, fallen } = landing;
    const progress = prefersStillness() ? 1 : Math.max(0, Math.min(1, (now - began) / (FRAMES.landing * FRAME_MS)));
    // The board draws on the next frame, so these stay for this one.
    if (progress === 1) show(field);
    const upright = puyos[0]?.column === puyos[1]?.column;
    const lowest = Math.max(...puyos.map(({ row }) => row));
    return puyos.map((puyo) => {
      const height = Math.max(0, (upright ? lowest - 1 : puyo.row) - fallen);
      const flight = height > 0 ? FLIGHT : 0;
      if (progress < flight) return { ...puyo, row: puyo.row - height * (1 - (progress / flight) ** 2) };
      return { ...puyo, squash: 0.2 * Math.sin((Math.PI * (progress - flight)) / (1 - flight)) };
    });
  }

  /**
   * @param {Sprite[]} ghost
   * @param {Sprite[]} solid
   * @param {Sprite} [axis] gets a halo: it is what the pair turns about
   */
  function paint(ghost, solid, axis) {
    const picture = JSON.stringify([ghost, solid]);
    if (picture === drawn) return;
    drawn = picture;
    const { pen } = overlay;
    const cell = overlay.cellPixels();
    overlay.clear();
    overlay.canvas.classList.toggle("blank", ghost.length + solid.length === 0);
    pen.globalAlpha = 0.6;
    drawSprites(pen, ghost, cell);
    if (axis) {
      pen.fillStyle = "#b9a4ff";
      pen.beginPath();
      pen.arc((axis.column + 0.5) * cell, (axis.row + 0.5) * cell, 0.6 * cell, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
    drawSprites(pen, solid, cell);
  }

  return {
    canvases: [board.canvas, moving.canvas, overlay.canvas],
    show,

    /**
     * Lands a pair. Your own lands when it locks, and the server's word for the same then changes nothing.
     * @param {Field} before
     * @param {string} pair
     * @param {{column: number, rotation: number}} move
     */
    land(before, pair, move) {
      const puyos = arrivals(before, pair, move);
      const after = withPuyos(before, puyos);
      if (after.join() === field.join()) return;
      if (landing || settlesAt < Infinity || before.join() !== field.join()) show(before);
      field = after;
      landing = { began: performance.now(), puyos, fallen: Math.ceil(eased?.row ?? ROWS) };
      eased = undefined;
    },

    /**
     * @param {Field} next
     * @param {{cells: Cell[], chain: number}} step
     */
    pop(next, step) {
      moving.pop(show(next, step.cells), step, FRAMES.pop * FRAME_MS);
    },

    /**
     * @param {Field} next
     * @param {Fall[]} falls
     * @param {number} frames
     */
    fall(next, falls, frames) {
      const cells = falls.map(([column, , row]) => /** @type {Cell} */ ([row, column]));
      moving.fall(show(next, cells), falls, frames * FRAME_MS);
      settlesAt = performance.now() + frames * FRAME_MS;
    },

    /**
     * @param {number} now
     * @param {Falling} [falling]
     */
    draw(now, falling) {
      if (now >= settlesAt) show(field);
      if (!falling) eased = undefined;
      const pair = falling ? pairSprites(falling, now - drawnAt) : [];
      // The ghost shows where the halves land, and no more: what pops is for the server to say.
      const ghost = falling?.yours ? arrivals(field, falling.pair, falling.pose) : [];
      drawnAt = now;
      paint(
        ghost.map((puyo) => ({ ...puyo, scale: 0.55 })),
        [...landingSprites(now), ...pair],
        falling?.yours ? pair[0] : undefined,
      );
    },
  };
}
