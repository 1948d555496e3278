import { button } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  back: "M7 5v14M18 6l-8 6 8 6z",
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  forward: "M17 5v14M6 6l8 6-8 6z",
  help: "M8 8.5a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 3.1M12 19.5v.1",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  robot: "M5 9h14v10H5zM12 9V4M9.5 13v2M14.5 13v2",
  send: "M12 19V5M6 11l6-6 6 6",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function iconButton(name, label, onclick, attributes) {
  const defaults = { class: "button round", "aria-label": label, title: label };
  return button(icon(name), onclick, { ...defaults, ...attributes });
}
