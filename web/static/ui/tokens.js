import { h } from "./dom.js";

export { avatar } from "./avatar.js";

const CANDY_COLOURS = 5;

/**
 * @param {string | number} label
 * @param {number} shade any whole number; equal ones give equal colours
 */
export function ball(label, shade) {
  return h("span", { class: `ball candy-${shade % CANDY_COLOURS}` }, h("b", {}, label));
}
