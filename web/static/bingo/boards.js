/** The place in the middle of the screen that holds one board at a time. */
/** @import { Advice } from "./coach.js" */
/** @import { Bingo } from "./state.js" */
import { fill, h } from "../ui/dom.js";

/**
 * A board is built once, and then updated call by call.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement[]} [tools] go under the board
 * @property {boolean} [enlargeable] its text may be too small to read
 * @property {(state: Bingo, advice?: Advice) => void} update
 */

/**
 * @typedef {object} Plan
 * @property {unknown} source what the board is made from: it is built again only when this changes
 * @property {() => Board} build
 */

export function createBoardSlot() {
  const element = h("div", { class: "middle", tabindex: -1 });
  const tools = h("div", { class: "row" });
  /** @type {Board} */
  let board;
  let builtFrom = "";

  /** @param {Plan} plan */
  function show({ source, build }) {
    const key = JSON.stringify(source);
    if (key !== builtFrom) {
      builtFrom = key;
      board = build();
      fill(element, board.element);
      fill(tools, ...(board.tools ?? []));
    }
    return board;
  }

  return { element, tools, show };
}
