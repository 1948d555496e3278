/** Draws puyos on a canvas. */
/** @import { Side } from "./tiles.js" */
import { h } from "../ui/dom.js";
import { EMPTY, NUISANCE } from "./state.js";
import { penOf, SIDES, tileSet } from "./tiles.js";

/**
 * @typedef {object} Sprite
 * @property {string} kind
 * @property {number} row may be fractional
 * @property {number} column
 * @property {boolean} [loose] joins nothing: it is hidden or moving
 * @property {number} [squash] above 0 flattens it on its base
 * @property {number} [scale]
 * @property {boolean} [lit] flashing, about to burst
 */

/**
 * @param {string[]} rows
 * @param {number} [hiddenRows]
 * @returns {Sprite[]}
 */
export function spritesOf(rows, hiddenRows = 0) {
  return rows
    .flatMap((text, row) => [...text].map((kind, column) => ({ kind, row, column, loose: row < hiddenRows })))
    .filter(({ kind }) => kind !== EMPTY);
}

/**
 * The sides on which each sprite touches a like one.
 * @param {Sprite[]} sprites
 * @returns {Side[][]}
 */
function joinsOf(sprites) {
  const joins = (/** @type {Sprite} */ { kind, loose }) => !loose && kind !== NUISANCE;
  const kinds = new Map(sprites.filter(joins).map(({ kind, row, column }) => [`${row},${column}`, kind]));
  return sprites.map((sprite) => {
    const { kind, row, column } = sprite;
    return joins(sprite)
      ? SIDES.filter(({ down, across }) => kinds.get(`${row + down},${column + across}`) === kind)
      : [];
  });
}

/**
 * @param {CanvasRenderingContext2D} pen with no transform
 * @param {Sprite[]} sprites
 * @param {number} cellPixels
 */
export function drawSprites(pen, sprites, cellPixels) {
  if (cellPixels < 1 || sprites.length === 0) return;
  const tileOf = tileSet(Math.round(cellPixels));
  const joins = joinsOf(sprites);
  for (const [i, sprite] of sprites.entries()) {
    const { row, column, squash = 0, scale = 1 } = sprite;
    const tile = tileOf(sprite, joins[i]);
    const width = tile.width * scale * (1 + squash);
    const height = tile.height * scale * (1 - squash);
    const left = (column + 0.5) * cellPixels - width / 2;
    const top = (row + 0.5 + squash * 0.45) * cellPixels - height / 2;
    pen.drawImage(tile, Math.round(left), Math.round(top), width, height);
  }
}

/**
 * A picture of some rows, for a swatch, a thumbnail or a poster.
 * @param {string[]} rows
 * @param {number} cellPixels
 * @param {number} [hiddenRows]
 */
export function drawStill(rows, cellPixels, hiddenRows) {
  const canvas = h("canvas", { width: rows[0].length * cellPixels, height: rows.length * cellPixels });
  drawSprites(penOf(canvas), spritesOf(rows, hiddenRows), cellPixels);
  return canvas;
}
