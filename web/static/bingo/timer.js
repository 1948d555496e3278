import { t } from "../text/index.js";
import { h } from "../ui/dom.js";

const URGENT_MS = 5000;
const REDRAW_MS = 200;

/**
 * A dial that empties as the turn runs out.
 * @param {() => number} now
 * @param {() => void} [onUrgentSecond] called as each of the last seconds begins
 */
export function createTimer(now, onUrgentSecond) {
  const seconds = h("b");
  const element = h("span", { class: "timer", role: "timer", "aria-label": t("bingo.timer") }, seconds);
  let redraw = 0;

  /**
   * @param {number | null} deadline
   * @param {number | null} length
   */
  function run(deadline, length) {
    clearTimeout(redraw);
    element.hidden = !deadline;
    if (!deadline || !length) return;
    const left = Math.max(0, Math.min(length, deadline - now()));
    const shown = String(Math.ceil(left / 1000));
    // A clock that is short to begin with would be urgent all the time.
    const urgent = left < Math.min(URGENT_MS, length / 2);
    if (urgent && left > 0 && shown !== seconds.textContent) onUrgentSecond?.();
    seconds.textContent = shown;
    element.style.setProperty("--left", String(left / length));
    element.classList.toggle("urgent", urgent);
    if (left > 0) redraw = setTimeout(() => run(deadline, length), REDRAW_MS);
  }

  return { element, run };
}
