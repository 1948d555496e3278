/** One side of a review: a move on its field, with the pair ringed, and what came of it. */
/** @import { Child } from "../ui/dom.js" */
/** @import { Field } from "../puyo/state.js" */
/** @import { Placement } from "./types.js" */
import { createBoard } from "../puyo/board.js";
import { describePose } from "../puyo/hand.js";
import { t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { added } from "./fields.js";
import { fittedWell } from "./parts.js";

/** @param {Placement} placement */
const outcome = ({ chains, potential }) =>
  chains > 0 ? t("review.fires", { count: chains, potential }) : t("review.leaves", { potential });

/** @param {string} id */
export function createSide(id) {
  const board = createBoard();
  const rings = h("div");
  const { well, pit } = fittedWell(board.canvas, rings);
  const title = h("h2", { class: "name" });
  const caption = h("p");
  well.setAttribute("role", "img");

  /**
   * @param {string} name
   * @param {{field: Field, pair: string, placement?: Placement}} turn
   * @param {Child} [waiting] shown until there is a placement
   */
  function show(name, { field, pair, placement }, waiting) {
    const landed = placement?.landed ?? field;
    title.textContent = name;
    board.show(landed);
    fill(rings, ...added(landed, field).map(({ row, column }) => h("i", { "--row": row, "--column": column })));
    well.setAttribute("aria-label", placement ? describePose(pair, placement) : name);
    fill(caption, placement ? outcome(placement) : waiting);
  }

  return { element: h("section", { id, class: "review-side" }, title, pit, caption), show };
}
