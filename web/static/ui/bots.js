import { lookup } from "../text/index.js";
import { avatar, botLine } from "./avatar.js";
import { h } from "./dom.js";

/** A bot's level, in a plain word. @param {string} level */
export const botLevel = (level) => lookup(`rival.${level}`, level);

/**
 * A bot's face over its level. Put several in an element of the class `bot-row`.
 * @param {string} level
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function botButton(level, onclick, attributes) {
  const defaults = { type: "button", class: "button bot-button", title: botLine(level), onclick };
  return h("button", { ...defaults, ...attributes }, avatar({ id: "", bot: level }), botLevel(level));
}
