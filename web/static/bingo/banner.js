/** The strip above the board: what is happening, a cue, and the clock. */
import { h, refiller } from "../ui/dom.js";
import { createTimer } from "./timer.js";

/**
 * @typedef {object} News
 * @property {string} headline
 * @property {string} [cue] a second, smaller line
 * @property {boolean} [good] the cue is in the viewer's favour
 * @property {"" | "yours" | "won"} [tone]
 * @property {number | null} deadline
 * @property {number | null} length of the whole wait, in milliseconds
 */

/**
 * @param {() => number} now
 * @param {() => void} [onUrgentSecond]
 */
export function createBanner(now, onUrgentSecond) {
  const title = h("h2", { id: "headline", "aria-live": "polite" });
  const aside = h("div", { role: "status" });
  const [showTitle, showAside] = [title, aside].map(refiller);
  const timer = createTimer(now, onUrgentSecond);
  const element = h("div", { class: "banner panel" }, h("div", { class: "banner-text" }, title, aside), timer.element);

  /** @param {News} news */
  function update({ headline, cue, good, tone, deadline, length }) {
    element.classList.toggle("yours", tone === "yours");
    element.classList.toggle("won", tone === "won");
    element.classList.toggle("cued", Boolean(cue));
    showTitle(headline);
    showAside(cue && h("p", { class: good ? "cue good" : "cue" }, cue));
    timer.run(deadline, length);
  }

  return { element, update };
}
