/** The pair that this person is about to drop. Where it may land is for the server to say. */
/** @import { Sprite } from "./art.js" */
/** @import { Move } from "./events.js" */
/** @import { Field, Lab } from "./state.js" */
import { t } from "../text/index.js";
import { spritesOf } from "./art.js";
import { createBoard } from "./board.js";
import { kindName } from "./editor.js";
import { COLUMNS, EMPTY, EMPTY_FIELD, ROWS } from "./state.js";

/** Where the child is from the axis, by rotation. */
const ACROSS = [0, 1, 0, -1];
const DOWN = [-1, 0, 1, 0];

/** @type {Move} */
export const SPAWN = { column: 2, rotation: 0 };

/**
 * A pose with the child kept between the walls.
 * @param {number} column
 * @param {number} turns
 * @returns {Move}
 */
export function poseAt(column, turns) {
  const rotation = (turns + 4) % 4;
  const across = ACROSS[rotation];
  return { column: Math.max(0, -across, Math.min(column, COLUMNS - 1, COLUMNS - 1 - across)), rotation };
}

/**
 * @param {string} pair
 * @param {Move} pose
 */
export function describePose(pair, { column, rotation }) {
  const [axis, child] = [...pair].map(kindName);
  if (ACROSS[rotation])
    return t("puyo.pose", { axis, child, column: column + 1, other: column + 1 + ACROSS[rotation] });
  const [top, bottom] = rotation === 0 ? [child, axis] : [axis, child];
  return t("puyo.pose_upright", { top, bottom, column: column + 1 });
}

/**
 * The pair at the top of the field.
 * @param {string} pair
 * @param {Move} pose
 * @returns {Sprite[]}
 */
function held([axis, child], { column, rotation }) {
  const row = rotation === 2 ? 0 : 1;
  return [
    { kind: axis, row, column, loose: true },
    { kind: child, row: row + DOWN[rotation], column: column + ACROSS[rotation], loose: true },
  ];
}

/**
 * @param {Sprite[]} sprites
 * @param {Field} field
 * @param {Sprite[]} earlier what has landed on the field already
 */
function landed(sprites, field, earlier) {
  return sprites.map((sprite) => {
    const below = sprites.filter(({ row, column }) => column === sprite.column && row > sprite.row).length;
    const height = field.filter((text) => text[sprite.column] !== EMPTY).length;
    const stacked = earlier.filter(({ column }) => column === sprite.column).length;
    return { ...sprite, row: ROWS - 1 - height - stacked - below, scale: 0.85 };
  });
}

/** Two layers over the field: the pair in hand, and the ghost of where it lands and of a hint's trigger. */
export function createHand() {
  const pairLayer = createBoard();
  const ghostLayer = createBoard();
  ghostLayer.canvas.className = "ghost";

  /**
   * @param {Lab} state
   * @param {Move} [pose] none if this person holds no pair
   * @param {(Move & {piece: number})[]} [dropped] their drops that the field does not show yet
   */
  function show({ field, pairs, played, hint, resolving }, pose, dropped = []) {
    const aimed = pose ?? hint?.move;
    const inHand = pairs[played + dropped.length];
    const pair = aimed && inHand ? held(inHand, aimed) : [];
    /** @type {Sprite[]} */
    const ghosts = [];
    const falling = [...dropped.map((move) => held(pairs[move.piece], move)), pair];
    for (const sprites of resolving ? [] : falling) ghosts.push(...landed(sprites, field, ghosts));
    const inTrigger = (/** @type {Sprite} */ s) => hint?.trigger?.some(([r, c]) => r === s.row && c === s.column);
    const trigger = spritesOf(hint?.field ?? []).filter(inTrigger);
    pairLayer.show(EMPTY_FIELD, pair);
    ghostLayer.show(EMPTY_FIELD, [...ghosts, ...trigger.map((s) => ({ ...s, loose: true, scale: 0.6 }))]);
  }

  return { layers: [ghostLayer.canvas, pairLayer.canvas], show };
}
