/** @import { Sprite } from "./art.js" */
/** @import { Cell, Fall, Field } from "./state.js" */
import { prefersStillness } from "../ui/motion.js";
import { drawSprites, spritesOf } from "./art.js";
import { createLayer } from "./layer.js";
import { drawBurst } from "./particles.js";

const HIDDEN_ROWS = 1;
/** The share of a pop spent swelling, and of a fall spent in the air. */
export const SWELL = 0.45;
export const FLIGHT = 0.7;
/** A swell grows by only a few pixels, so it is drawn this many times and not at every frame. */
const SWELL_PICTURES = 6;

/** @param {number} progress of a pop */
const popPicture = (progress) =>
  progress < SWELL ? (Math.floor((progress / SWELL) * SWELL_PICTURES) * SWELL) / SWELL_PICTURES : progress;

/**
 * Where a falling puyo is. All fall with one acceleration, so a short drop lands first.
 * @param {Sprite} sprite at rest
 * @param {{from: number, longest: number, progress: number}} fall `longest` is the most rows that any puyo falls
 * @returns {Sprite}
 */
function midFall(sprite, { from, longest, progress }) {
  const landing = FLIGHT * Math.sqrt((sprite.row - from) / longest);
  if (progress < landing) return { ...sprite, loose: true, row: from + longest * (progress / FLIGHT) ** 2 };
  const bounce = Math.min(1, (progress - landing) / (1 - FLIGHT));
  return bounce < 1 ? { ...sprite, squash: 0.16 * Math.sin(Math.PI * bounce) } : sprite;
}

/**
 * One animated field on a canvas. It knows no rules: callers name what pops and what falls.
 * Each call replaces the one before, so a tab that slept shows the present at once.
 */
export function createBoard() {
  const { canvas, pen, cellPixels, clear } = createLayer(() => {
    drawn = undefined;
    draw();
  });
  /** @type {(progress: number) => void} */
  let scene = () => {};
  /** Rounds progress to the nearest that looks different. @type {(progress: number) => number} */
  let pictureAt = (progress) => progress;
  /** @type {number | undefined} */
  let drawn;
  let began = 0;
  let duration = 0;
  let frame = 0;

  /** @param {Sprite[]} sprites */
  const paint = (sprites) => drawSprites(pen, sprites, cellPixels());

  function draw() {
    cancelAnimationFrame(frame);
    const progress = duration > 0 ? Math.min(1, (performance.now() - began) / duration) : 1;
    if (progress < 1) frame = requestAnimationFrame(draw);
    // A canvas that is touched is copied whole to the screen.
    if (pictureAt(progress) === drawn) return;
    drawn = pictureAt(progress);
    clear();
    scene(drawn);
  }

  /**
   * @param {number} ms
   * @param {typeof scene} next
   * @param {typeof pictureAt} [rounding]
   */
  function play(ms, next, rounding = (progress) => progress) {
    scene = next;
    pictureAt = rounding;
    drawn = undefined;
    began = performance.now();
    duration = ms > 0 && prefersStillness() ? 0 : ms;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }

  return {
    canvas,

    /**
     * @param {Field} field
     * @param {Sprite[]} [extras] drawn with it, such as a falling pair
     */
    show(field, extras = []) {
      const sprites = [...spritesOf(field, HIDDEN_ROWS), ...extras];
      play(0, () => paint(sprites));
    },

    /**
     * @param {Field} field still holding the puyos that pop
     * @param {{cells: Cell[], chain: number}} step
     * @param {number} ms
     */
    pop(field, { cells, chain }, ms) {
      const sprites = spritesOf(field, HIDDEN_ROWS);
      const popping = sprites.filter((s) => cells.some(([row, column]) => s.row === row && s.column === column));
      const rest = sprites.filter((sprite) => !popping.includes(sprite));
      const still = prefersStillness();
      /** @param {number} progress */
      const drawPop = (progress) => {
        if (still) {
          // They stay pale for the whole step, which marks them without a flash.
          paint([...rest, ...popping.map((sprite) => ({ ...sprite, lit: true }))]);
        } else if (progress < SWELL) {
          const swollen = { lit: progress > SWELL / 4, scale: 1 + 0.2 * (progress / SWELL) ** 2 };
          paint([...rest, ...popping.map((sprite) => ({ ...sprite, ...swollen }))]);
        } else {
          paint(rest);
          drawBurst(pen, popping, { progress: (progress - SWELL) / (1 - SWELL), chain, cellPixels: cellPixels() });
        }
      };
      play(ms, drawPop, popPicture);
    },

    /**
     * @param {Field} field after the fall
     * @param {Fall[]} falls
     * @param {number} ms
     */
    fall(field, falls, ms) {
      const sprites = spritesOf(field, HIDDEN_ROWS);
      const longest = Math.max(...falls.map(([, from, to]) => to - from));
      const origins = sprites.map((s) => falls.find(([column, , to]) => column === s.column && to === s.row)?.[1]);
      play(ms, (progress) => {
        const moved = sprites.map((sprite, i) => {
          const from = origins[i];
          return from === undefined ? sprite : midFall(sprite, { from, longest, progress });
        });
        paint(moved);
      });
    },
  };
}
