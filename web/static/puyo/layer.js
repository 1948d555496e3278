import { h } from "../ui/dom.js";
import { COLUMNS } from "./state.js";
import { penOf } from "./tiles.js";

/** Past this, more pixels cost time and add nothing that the eye can see. */
const MAX_PIXEL_RATIO = 2;

/**
 * A canvas that covers a field, and keeps its pixels in step with its size on the page.
 * @param {() => void} onResize the canvas is blank by then
 */
export function createLayer(onResize) {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const pen = penOf(canvas);

  new ResizeObserver(() => {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    canvas.width = Math.round(canvas.clientWidth * ratio);
    canvas.height = Math.round(canvas.clientHeight * ratio);
    onResize();
  }).observe(canvas);

  return {
    canvas,
    pen,
    cellPixels: () => canvas.width / COLUMNS,
    clear: () => pen.clearRect(0, 0, canvas.width, canvas.height),
  };
}
