/** The ring and droplets that popped puyos leave on a canvas. */
/** @import { Sprite } from "./art.js" */
import { LOOKS } from "./faces.js";

/** However many puyos pop, a frame draws no more droplets than this. */
const MAX_DROPLETS = 60;
/** A burst stops growing at this step of a chain. */
const FULL_POWER = 10;
/** How far a droplet sinks, in cells. */
const GRAVITY = 1.1;
/** Spreads any number of directions evenly. */
const GOLDEN_ANGLE = 2.4;

/**
 * Later steps of a chain throw more droplets, and further.
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite[]} popped
 * @param {{progress: number, chain: number, cellPixels: number}} moment `progress` runs from 0 to 1
 */
export function drawBurst(pen, popped, { progress, chain, cellPixels }) {
  if (progress >= 1) return;
  const power = Math.min(chain, FULL_POWER) / FULL_POWER;
  const droplets = Math.min(5 + 10 * power, MAX_DROPLETS / popped.length);
  const spread = 1 - (1 - progress) ** 3;
  const radius = (0.15 + 0.07 * power) * (1 - progress ** 2);

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} r
   */
  function circle(x, y, r) {
    pen.beginPath();
    pen.arc(x * cellPixels, y * cellPixels, r * cellPixels, 0, 2 * Math.PI);
  }

  pen.lineWidth = 0.14 * cellPixels * (1 - progress);
  for (const { kind, row, column } of popped) {
    const [x, y] = [column + 0.5, row + 0.5];
    pen.fillStyle = pen.strokeStyle = LOOKS[kind].fill;
    circle(x, y, 0.25 + 0.45 * spread);
    pen.stroke();
    for (let i = 0; i < droplets; i++) {
      const angle = i * GOLDEN_ANGLE + row + 2 * column;
      const pace = 1 - (i % 3) / 4;
      const distance = (1.2 + 2.2 * power) * pace * spread;
      circle(x + distance * Math.cos(angle), y + distance * Math.sin(angle) + GRAVITY * progress ** 2, radius * pace);
      pen.fill();
    }
  }
}
