/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * A panel below the games.
 * @param {import("../ui/icons.js").IconName} iconName
 * @param {string} title
 * @param {Child[]} children
 */
export function section(iconName, title, ...children) {
  return h("section", { class: "home-section panel" }, h("h2", {}, icon(iconName), title), ...children);
}
