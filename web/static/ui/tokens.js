/** The round things that every screen shares: balls and avatars. */
import { h } from "./dom.js";
import { icon } from "./icons.js";

const CANDY_COLOURS = 5;

/**
 * @param {string | number} label
 * @param {number} shade any whole number; equal ones give equal colours
 */
export function ball(label, shade) {
  return h("span", { class: `ball candy-${shade % CANDY_COLOURS}` }, h("b", {}, label));
}

/** @param {import("../types.js").Member} member */
export function avatar({ id, name, bot }) {
  const shade = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CANDY_COLOURS;
  const face = bot ? icon("robot") : [...name][0]?.toUpperCase();
  return h("span", { class: `avatar candy-${shade}`, "aria-hidden": "true" }, face);
}
