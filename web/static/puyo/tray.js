/** The row of icons that shows queued nuisance. */
import { fill, h, svg } from "../ui/dom.js";
import { nuisanceIcons } from "./nuisance.js";

const PLACES = 5;

const STONE = "M-17-37H17L38-16V19L18 40H-18L-38 19V-16z";
const DAZED = "M-22-9l13 13m0-13l-13 13M9-9l13 13m0-13l-13 13";

/** Each has an outline of its own, in a square of 100 units about 0,0. @type {Record<number, Record<string, string>>} */
const ICONS = {
  1: { fill: "#c9cbdc", body: "M-11-8H11L24 5V27L11 40H-11L-24 27V5z", face: "M-8 13v5M8 13v5" },
  6: { fill: "#c9cbdc", body: STONE, face: `${DAZED}M-8 20H8` },
  30: {
    fill: "#ff6b57",
    body: "M-24-38L4-28 26-41 43-8 36 12 42 40H-40L-35 10-44-10z",
    face: "M-25-10l17 9M25-10L8-1M-15 6v3M15 6v3M-12 25l8-5 8 5 8-5",
  },
  180: {
    fill: "#ffd43b",
    body: "M0-44L15-17 45-12 24 12 29 42 0 29-29 42-24 12-45-12-15-17z",
    face: "M-9-2v8M9-2v8",
  },
  360: { fill: "#8fe3ff", body: "M8-42A42 42 0 1 0 42 14 33 33 0 0 1 8-42z", face: "M-27 0q6 7 13 1M-10 22q7 5 14 1" },
  720: {
    fill: "#ffab2e",
    body: "M-36 38L-44-28-20-6 0-42 20-6 44-28 36 38z",
    face: "M-36 24H36M-12 4v7M12 4v7",
  },
};

/** @param {number} unit */
function icon(unit) {
  const { fill: colour, body, face } = ICONS[unit];
  const paths = [svg("path", { d: body, fill: colour }), svg("path", { class: "face", d: face })];
  return svg("svg", { viewBox: "-50 -50 100 100", class: `unit-${unit}` }, ...paths);
}

export function createTray() {
  const element = h("div", { class: "tray", role: "img" });
  let shown = 0;

  /**
   * @param {number} count
   * @param {string} label
   */
  function update(count, label) {
    element.setAttribute("aria-label", label);
    if (count === shown) return;
    shown = count;
    fill(element, h("span", {}, ...nuisanceIcons(count, PLACES).map(icon)), count > 0 && h("b", {}, count));
  }

  return { element, update };
}
