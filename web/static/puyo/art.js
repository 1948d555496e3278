/** Draws puyos. Callers scale the canvas so that a cell is CELL units across. */
import { h } from "../ui/dom.js";
import { LOOKS } from "./faces.js";
import { EMPTY, NUISANCE } from "./state.js";

export const CELL = 100;

const INK = "#261a4a";
const GLOSS = new Path2D("M-27-17Q-23-24-15-26");
const NECK_DOWN = new Path2D("M-30 10Q-15 50-30 90H30Q15 50 30 10z");
const NECK_RIGHT = new Path2D("M10-26Q50-12 90-26V36Q50 20 10 36z");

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
 * A sprite's body, with a neck to each like neighbour on its right and below.
 * @param {Sprite} sprite
 * @param {Map<string, string>} joinable kinds by place
 */
function silhouette({ kind, row, column, loose }, joinable) {
  const parts = [LOOKS[kind].body];
  if (loose || kind === NUISANCE) return parts;
  if (joinable.get(`${row},${column + 1}`) === kind) parts.push(NECK_RIGHT);
  if (joinable.get(`${row + 1},${column}`) === kind) parts.push(NECK_DOWN);
  return parts;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite[]} sprites
 */
export function drawSprites(pen, sprites) {
  const joinable = new Map(sprites.filter(({ loose }) => !loose).map((s) => [`${s.row},${s.column}`, s.kind]));

  /** @param {(sprite: Sprite, look: import("./faces.js").Look) => void} draw */
  function layer(draw) {
    for (const sprite of sprites) {
      const { row, column, squash = 0, scale = 1 } = sprite;
      pen.save();
      pen.translate((column + 0.5) * CELL, (row + 0.5 + squash * 0.45) * CELL);
      pen.scale(scale * (1 + squash), scale * (1 - squash));
      draw(sprite, LOOKS[sprite.kind]);
      pen.restore();
    }
  }

  pen.lineJoin = pen.lineCap = "round";
  // All edges go under all fills, so that a group has one outline.
  layer((sprite, { edge }) => {
    pen.strokeStyle = edge;
    pen.lineWidth = 9;
    for (const part of silhouette(sprite, joinable)) pen.stroke(part);
  });
  layer((sprite, { fill }) => {
    pen.fillStyle = sprite.lit ? "#fff" : fill;
    for (const part of silhouette(sprite, joinable)) pen.fill(part);
  });
  layer((_, { whites, darks, strokes }) => {
    pen.lineWidth = 5;
    pen.strokeStyle = "#fff9";
    pen.stroke(GLOSS);
    pen.fillStyle = "#fff";
    pen.fill(whites);
    pen.fillStyle = pen.strokeStyle = INK;
    pen.fill(darks);
    pen.stroke(strokes);
  });
}

/**
 * The ring and droplets that a popped puyo leaves.
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite} sprite
 * @param {number} progress from 0 to 1
 */
export function drawBurst(pen, { kind, row, column }, progress) {
  const droplets = 7;
  const reach = 30 + 65 * Math.sqrt(progress);
  pen.save();
  pen.translate((column + 0.5) * CELL, (row + 0.5) * CELL);
  pen.fillStyle = pen.strokeStyle = LOOKS[kind].fill;
  pen.globalAlpha = 1 - progress ** 3;
  pen.lineWidth = 12 * (1 - progress);
  pen.stroke(circle(0, reach * 0.6));
  pen.rotate(row + column * 2);
  for (let i = 0; i < droplets; i++) {
    pen.rotate((2 * Math.PI) / droplets);
    pen.fill(circle(reach, 13 * (1 - progress)));
  }
  pen.restore();
}

/**
 * @param {number} x
 * @param {number} radius
 */
function circle(x, radius) {
  const path = new Path2D();
  path.arc(x, 0, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * A picture of some rows, for a swatch, a thumbnail or a poster.
 * @param {string[]} rows
 * @param {number} cellPixels
 * @param {number} [hiddenRows]
 */
export function drawStill(rows, cellPixels, hiddenRows) {
  const canvas = h("canvas", { width: rows[0].length * cellPixels, height: rows.length * cellPixels });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(cellPixels / CELL, cellPixels / CELL);
  drawSprites(pen, spritesOf(rows, hiddenRows));
  return canvas;
}
