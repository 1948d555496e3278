/** The strokes drawn along a card's lines. */
/** @import { Shape } from "./shape.js" */
import { svg } from "../ui/dom.js";
import { positionOf } from "./shape.js";

/** How far a stroke runs past the centres of its end cells, in cells. */
const OVERHANG = { strike: 0.4, aim: 0 };

/**
 * A stroke and its outline. Its ends are percentages, so it follows a card of any proportions.
 * @param {Shape} shape
 * @param {number[]} line
 * @param {keyof typeof OVERHANG} kind
 */
function stroke(shape, line, kind) {
  const [from, to] = [line[0], line[line.length - 1]].map((cell) => positionOf(shape, cell));
  const across = Math.sign(to.column - from.column) * OVERHANG[kind];
  const down = Math.sign(to.row - from.row) * OVERHANG[kind];
  const x = (/** @type {number} */ column) => `${(100 * (column + 0.5)) / shape.columns}%`;
  const y = (/** @type {number} */ row) => `${(100 * (row + 0.5)) / shape.rows}%`;
  const ends = { x1: x(from.column - across), y1: y(from.row - down), x2: x(to.column + across), y2: y(to.row + down) };

  const parts = ["outline", "core"].map((part) => svg("line", { ...ends, class: part, pathLength: 1 }));
  return svg("svg", { class: kind, "aria-hidden": "true" }, ...parts);
}

/**
 * Keeps a card's strokes up to date. One that stays is left alone, so that it is drawn in only once.
 * @param {HTMLElement} face
 * @param {Shape} shape
 * @returns {(complete: number[][], aims: number[][]) => void}
 */
export function createStrokes(face, shape) {
  /** @type {Map<string, SVGElement>} */
  let drawn = new Map();

  return (complete, aims) => {
    /** @type {Map<string, SVGElement>} */
    const due = new Map();
    /**
     * @param {number[][]} lines
     * @param {keyof typeof OVERHANG} kind
     */
    function draw(lines, kind) {
      lines.forEach((line, turn) => {
        const key = `${kind} ${line}`;
        const element = drawn.get(key) ?? face.appendChild(stroke(shape, line, kind));
        element.style.setProperty("--turn", String(turn));
        due.set(key, element);
      });
    }
    draw(aims, "aim");
    draw(complete, "strike");
    for (const [key, element] of drawn) if (!due.has(key)) element.remove();
    drawn = due;
  };
}
