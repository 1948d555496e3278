/** @import { Sprite } from "./art.js" */
/** @import { Cell, Fall, Field } from "./state.js" */
import { h } from "../ui/dom.js";
import { CELL, drawBurst, drawSprites, spritesOf } from "./art.js";
import { COLUMNS, ROWS } from "./state.js";

const HIDDEN_ROWS = 1;
/** The share of a pop spent flashing, and of a fall spent in the air. */
const FLASH = 0.55;
const FLIGHT = 0.7;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * One animated field on a canvas. It knows no rules: callers name what pops and what falls.
 * Each call replaces the one before, so a tab that slept shows the present at once.
 */
export function createBoard() {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(progress: number) => void} */
  let scene = () => {};
  let began = 0;
  let duration = 0;
  let frame = 0;

  function draw() {
    cancelAnimationFrame(frame);
    const progress = duration > 0 ? Math.min(1, (performance.now() - began) / duration) : 1;
    pen.setTransform(canvas.width / COLUMNS / CELL, 0, 0, canvas.height / ROWS / CELL, 0, 0);
    pen.clearRect(0, 0, COLUMNS * CELL, ROWS * CELL);
    scene(progress);
    if (progress < 1) frame = requestAnimationFrame(draw);
  }

  /**
   * @param {number} ms
   * @param {typeof scene} next
   */
  function play(ms, next) {
    scene = next;
    began = performance.now();
    duration = calm.matches ? 0 : ms;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }

  new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    draw();
  }).observe(canvas);

  return {
    canvas,

    /**
     * @param {Field} field
     * @param {Sprite[]} [extras] drawn with it, such as a falling pair
     */
    show(field, extras = []) {
      const sprites = [...spritesOf(field, HIDDEN_ROWS), ...extras];
      play(0, () => drawSprites(pen, sprites));
    },

    /**
     * @param {Field} field still holding the puyos that pop
     * @param {Cell[]} cells
     * @param {number} ms
     */
    pop(field, cells, ms) {
      const sprites = spritesOf(field, HIDDEN_ROWS);
      const doomed = sprites.filter((s) => cells.some(([row, column]) => s.row === row && s.column === column));
      const rest = sprites.filter((sprite) => !doomed.includes(sprite));
      play(ms, (progress) => {
        if (calm.matches || progress < FLASH) {
          const lit = calm.matches || progress > FLASH / 3;
          const scale = calm.matches ? 1 : 1 + 0.14 * (progress / FLASH) ** 2;
          drawSprites(pen, [...rest, ...doomed.map((sprite) => ({ ...sprite, lit, scale }))]);
          return;
        }
        drawSprites(pen, rest);
        for (const sprite of doomed) drawBurst(pen, sprite, (progress - FLASH) / (1 - FLASH));
      });
    },

    /**
     * @param {Field} field after the fall
     * @param {Fall[]} falls
     * @param {number} ms
     */
    fall(field, falls, ms) {
      const sprites = spritesOf(field, HIDDEN_ROWS);
      const longest = Math.max(...falls.map(([, from, to]) => to - from));

      /**
       * All fall with one acceleration, so a short drop lands first.
       * @param {Sprite} sprite
       * @param {number} progress
       */
      function moved(sprite, progress) {
        const from = falls.find(([column, , to]) => column === sprite.column && to === sprite.row)?.[1];
        if (from === undefined) return sprite;
        const landing = FLIGHT * Math.sqrt((sprite.row - from) / longest);
        if (progress < landing) return { ...sprite, loose: true, row: from + longest * (progress / FLIGHT) ** 2 };
        const bounce = Math.min(1, (progress - landing) / (1 - FLIGHT));
        return { ...sprite, squash: 0.16 * Math.sin(Math.PI * bounce) };
      }

      play(ms, (progress) =>
        drawSprites(
          pen,
          sprites.map((sprite) => moved(sprite, progress)),
        ),
      );
    },
  };
}
