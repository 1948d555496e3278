/** What both practice pages are built from. */
import { drawStill } from "../puyo/art.js";
import { kindName } from "../puyo/editor.js";
import { t } from "../text/index.js";
import { h } from "../ui/dom.js";

/**
 * A field that takes all the space that it is given.
 * @param {HTMLElement[]} layers
 */
export function fittedWell(...layers) {
  const well = h("div", { class: "well night" }, h("span", { class: "hidden-row" }), ...layers);
  return { well, pit: h("div", { class: "practice-pit" }, well) };
}

/** @param {string[]} pairs */
export function pairRow(pairs) {
  const names = pairs.map((pair) => [...pair].map(kindName).join(" + ")).join(", ");
  const attributes = { class: "practice-pairs night", role: "img", "aria-label": t("practice.pairs", { names }) };
  return pairs.length > 0 && h("div", attributes, ...pairs.map(([axis, child]) => drawStill([child, axis], 48)));
}

/**
 * Gives a page its keys for as long as it is shown. A key is known by its place, or by the letter that it types.
 * @param {HTMLElement} page
 * @param {Record<string, (event: KeyboardEvent) => unknown>} keys
 */
export function listenForKeys(page, keys) {
  document.addEventListener("keydown", (event) => {
    const act = keys[event.code] ?? keys[`Key${event.key?.toUpperCase()}`];
    const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!act || !page.isConnected || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(event);
  });
}

/** What the address holds after its `#`. */
export const recallPlace = () => new URLSearchParams(location.hash.slice(1));

/**
 * Keeps a page's place in its address, for a reload, the Back button or a friend.
 * @param {Record<string, string>} place
 */
export function keepPlace(place) {
  history.replaceState(null, "", `${location.pathname}#${new URLSearchParams(place)}`);
}
