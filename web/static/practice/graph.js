/** The graph of a board's potential, move by move. The slider that lies over it picks a move. */
/** @import { Board } from "./types.js" */
import { t } from "../text/index.js";
import { fill, h, svg } from "../ui/dom.js";

/** The least chain at the top of the scale, so that a small one looks small. */
const LEAST_TOP = 4;

/** @param {(turn: number) => void} onPick */
export function createGraph(onPick) {
  const plot = h("div", { class: "plot", "aria-hidden": "true" });
  const slider = h("input", { id: "turn", type: "range", min: 0, "aria-label": t("replay.position") });
  slider.addEventListener("input", () => onPick(slider.valueAsNumber));
  const legend = h("small", {}, t("review.legend"));
  const element = h("div", { class: "review-graph panel" }, legend, h("div", {}, plot, slider));
  /** @type {Board | undefined} */
  let drawn;

  /** @param {Board} board */
  function draw({ turns, drops }) {
    const top = Math.max(LEAST_TOP, ...turns.flatMap(({ before, after, played }) => [before, after, played.chains]));
    const x = (/** @type {number} */ turn) => (100 * turn) / Math.max(turns.length - 1, 1);
    const y = (/** @type {number} */ chains) => 100 - (100 * chains) / top;
    const points = turns.map(({ after }, turn) => `${x(turn)},${y(after)}`).join(" ");
    /** @type {(kind: string, turn: number, chains: number, label: string) => HTMLElement} */
    const mark = (kind, turn, chains, label) =>
      h("b", { class: kind, "--x": `${x(turn)}%`, "--y": `${y(chains)}%` }, label);
    const fired = turns.flatMap(({ played: { chains } }, turn) =>
      chains > 1 ? [mark("fired", turn, chains, `${chains}`)] : [],
    );
    fill(
      plot,
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("polygon", { points: `0,100 ${points} ${x(turns.length - 1)},100` }),
        svg("polyline", { points }),
      ),
      h("small", { class: "scale" }, top),
      h("small", { class: "scale zero" }, 0),
      ...fired,
      ...drops.map(({ turn }) => mark("drop", turn, turns[turn].after, "▼")),
    );
    slider.max = String(turns.length - 1);
  }

  /**
   * @param {Board} board
   * @param {number} turn
   */
  function show(board, turn) {
    if (board !== drawn) draw(board);
    drawn = board;
    slider.value = String(turn);
    slider.setAttribute("aria-valuetext", t("review.reading", { number: turn + 1, count: board.turns[turn].after }));
  }

  return { element, show };
}
