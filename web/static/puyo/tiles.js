/** Small pictures of single puyos. Copying one costs a fraction of tracing its outline at every frame. */
import { h } from "../ui/dom.js";
import { LOOKS } from "./faces.js";

/** The width of a cell in the units of the paths. */
const CELL = 100;
const INK = "#261a4a";
const GLOSS = new Path2D("M-27-17Q-23-24-15-26");

/** @typedef {{name: string, down: number, across: number, neck: Path2D}} Side */

/** @type {Side[]} */
export const SIDES = [
  { name: "up", down: -1, across: 0, neck: new Path2D("M-30-90Q-15-50-30-10H30Q15-50 30-90z") },
  { name: "right", down: 0, across: 1, neck: new Path2D("M10-26Q50-12 90-26V36Q50 20 10 36z") },
  { name: "down", down: 1, across: 0, neck: new Path2D("M-30 10Q-15 50-30 90H30Q15 50 30 10z") },
  { name: "left", down: 0, across: -1, neck: new Path2D("M-90-26Q-50-12-10-26V36Q-50 20-90 36z") },
];

/** @typedef {{kind: string, lit?: boolean}} Puyo */

/** How far an outline may reach past its cell, in cells. */
const BLEED = 0.06;
/** A page shows a few sizes at once. Resizing the window passes through many more, and the oldest are dropped. */
const SIZES_KEPT = 8;

/** By pixels to a cell, then by what is on the tile. @type {Map<number, Map<string, HTMLCanvasElement>>} */
const tilesBySize = new Map();

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {number} size */
function tilesOfSize(size) {
  const tiles = tilesBySize.get(size) ?? new Map();
  tilesBySize.delete(size);
  tilesBySize.set(size, tiles);
  if (tilesBySize.size > SIZES_KEPT) tilesBySize.delete([...tilesBySize.keys()][0]);
  return tiles;
}

/**
 * A picture of one puyo. Its necks run to the edge, where they overlap its neighbours'.
 * @param {Puyo} puyo
 * @param {Side[]} sides
 * @param {number} size pixels to a cell
 */
function drawTile(puyo, sides, size) {
  const width = size + 2 * Math.ceil(size * BLEED);
  const tile = h("canvas", { width, height: width });
  const pen = penOf(tile);
  pen.setTransform(size / CELL, 0, 0, size / CELL, width / 2, width / 2);
  drawPuyo(pen, puyo, sides);

  // One pixel of overlap hides the seam. More would cover the neighbour's face.
  pen.resetTransform();
  const spare = (width - size) / 2 - 1;
  for (const { down, across } of sides) {
    pen.clearRect(across * (width - spare), down * (width - spare), width, width);
  }
  return tile;
}

/**
 * Draws one puyo about the origin, with a neck to each of some sides.
 * @param {CanvasRenderingContext2D} pen
 * @param {Puyo} puyo
 * @param {Side[]} sides
 */
function drawPuyo(pen, { kind, lit }, sides) {
  const { fill, edge, body, whites, darks, strokes } = LOOKS[kind];
  const parts = [body, ...sides.map(({ neck }) => neck)];
  pen.lineJoin = pen.lineCap = "round";

  // All edges go under all fills, so that a group has one outline.
  pen.strokeStyle = edge;
  pen.lineWidth = 9;
  for (const part of parts) pen.stroke(part);
  pen.fillStyle = lit ? "#fff" : fill;
  for (const part of parts) pen.fill(part);

  pen.lineWidth = 5;
  pen.strokeStyle = "#fff9";
  pen.stroke(GLOSS);
  pen.fillStyle = "#fff";
  pen.fill(whites);
  pen.fillStyle = pen.strokeStyle = INK;
  pen.fill(darks);
  pen.stroke(strokes);
}

/**
 * Gives the tiles of one size, drawing each when it is first asked for.
 * @param {number} size whole pixels to a cell
 * @returns {(puyo: Puyo, sides: Side[]) => HTMLCanvasElement}
 */
export function tileSet(size) {
  const tiles = tilesOfSize(size);
  return (puyo, sides) => {
    const key = `${puyo.kind} ${Boolean(puyo.lit)} ${sides.map(({ name }) => name)}`;
    const tile = tiles.get(key) ?? drawTile(puyo, sides, size);
    tiles.set(key, tile);
    return tile;
  };
}
