/** How a chain builds on a field: the counter, the shake, the nuisance that flies off, and the all-clear burst. */
/** @import { Cell } from "./state.js" */
import { fill, h } from "../ui/dom.js";
import { SWELL } from "./board.js";
import { effect, playOnce } from "./motion.js";
import { COLUMNS, ROWS } from "./state.js";

/** @typedef {{chain: number, cells: Cell[]}} Pop */

const FIRST_SHAKE = 5;
/** The counter and the shake stop growing at this step. */
const LARGEST = 12;
/** The steps at which the counter takes a hotter colour. */
const HEATS = [3, FIRST_SHAKE, 8, 11];
const SHAKE_MS = 320;
const FLIGHT_MS = 520;
const ALL_CLEAR_MS = 1400;
const ALL_CLEAR_STARS = 18;
const STAR_COLOURS = 5;

/**
 * The row at which the counter hides nothing that pops.
 * @param {Cell[]} cells
 */
function rowClearOf(cells) {
  const rows = cells.map(([row]) => row);
  const above = Math.min(...rows) - 3;
  return above > 0 ? above : Math.min(Math.max(...rows) + 1.5, ROWS - 3);
}

/**
 * "5 chain!", with the number set apart so that it can grow.
 * @param {Pop} pop
 * @param {string} words
 */
function counter({ chain, cells }, words) {
  const [before, after] = words.split(String(chain));
  const attributes = {
    class: `heat-${HEATS.filter((step) => chain >= step).length}`,
    "--row": rowClearOf(cells),
    "--chain": Math.min(chain, LARGEST),
  };
  return h("b", attributes, before, h("span", {}, chain), after);
}

/**
 * The middle of some cells, in the window.
 * @param {HTMLElement} well
 * @param {Cell[]} cells
 */
function middleOf(well, cells) {
  const { left, top, width } = well.getBoundingClientRect();
  const mean = (/** @type {0 | 1} */ axis) => cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / cells.length;
  return { x: left + (mean(1) * width) / COLUMNS, y: top + (mean(0) * width) / COLUMNS };
}

/**
 * @param {HTMLElement} well
 * @param {number} strength from 0 to 1
 * @param {number} delay
 */
function shake(well, strength, delay) {
  const reach = 1.5 + 3 * strength;
  const keyframes = [0, -1, 0.9, -0.7, 0.5, -0.25, 0].map((swing) => ({
    transform: `translate(${swing * reach}%, ${Math.abs(swing) * reach * 0.2}%)`,
  }));
  well.animate(keyframes, { id: "shake", duration: SHAKE_MS, delay });
}

/**
 * Throws a spark in an arc.
 * @param {{x: number, y: number}} from
 * @param {DOMRect} to
 * @param {number} size in pixels
 */
function throwSpark(from, to, size) {
  const [x, y] = [to.left + to.width / 2, to.top + to.height / 2];
  const bow = Math.min(Math.hypot(x - from.x, y - from.y) / 4, y);
  const keyframes = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => {
    const lift = Math.sin(Math.PI * share);
    const place = `${from.x + (x - from.x) * share}px, ${from.y + (y - from.y) * share - bow * lift}px`;
    return { transform: `translate(${place}) rotate(${share}turn) scale(${0.5 + 0.7 * lift})` };
  });
  const spark = h("i", { class: "spark", "--size": `${size}px` });
  playOnce(document.body, spark, keyframes, { duration: FLIGHT_MS, easing: "ease-in-out" });
}

/** @param {HTMLElement} layer */
function burstStars(layer) {
  const timing = { duration: ALL_CLEAR_MS, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" };
  const spin = [
    { transform: "scale(0.2)", opacity: 1 },
    { opacity: 0.9, offset: 0.8 },
    { transform: "scale(1.5) rotate(50deg)", opacity: 0 },
  ];
  playOnce(layer, h("i", { class: "rays" }), spin, timing);
  for (let i = 0; i < ALL_CLEAR_STARS; i++) {
    const heading = `rotate(${i / ALL_CLEAR_STARS}turn)`;
    const flight = [
      { transform: `${heading} translateY(0) scale(0.3)`, opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: `${heading} translateY(${350 + 150 * (i % 3)}%) rotate(1turn)`, opacity: 0 },
    ];
    playOnce(layer, h("i", { class: `star star-${i % STAR_COLOURS}` }), flight, timing);
  }
}

/**
 * Adds the effects to a well. Under reduced motion only the counter is left, and it stands still.
 * @param {HTMLElement} well
 * @param {(chain: number) => string} wordsFor
 */
export function addChainEffects(well, wordsFor) {
  const callout = h("div", { class: "chain-callout display", "aria-hidden": "true" });
  const burst = h("div", { class: "all-clear-burst", "aria-hidden": "true" });
  well.append(burst, callout);

  return {
    /** Shows a step's number, or with none takes the counter away. @param {Pop} [pop] */
    count: (pop) => fill(callout, pop && counter(pop, wordsFor(pop.chain))),

    /** Sets off a step that takes `ms`, and sends its nuisance to some trays. */
    pop: effect((/** @type {Pop} */ { chain, cells }, /** @type {number} */ ms, /** @type {Element[]} */ trays) => {
      const strength = Math.min(chain, LARGEST) / LARGEST;
      const size = (well.clientWidth / COLUMNS) * (1.1 + strength);
      const from = middleOf(well, cells);
      const targets = trays.map((tray) => tray.getBoundingClientRect()).filter(({ width }) => width > 0);
      if (size > 0) for (const target of targets) throwSpark(from, target, size);
      if (chain >= FIRST_SHAKE) shake(well, strength, SWELL * ms);
    }),

    /** The thud of heavy nuisance, which lands in `ms`. */
    thud: effect((/** @type {number} */ ms) => shake(well, 0, ms)),

    allClear: effect(() => burstStars(burst)),
  };
}
