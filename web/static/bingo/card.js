import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { completeLines } from "./state.js";

/**
 * A stroke through the centres of a line's cells, measured in cells.
 * @param {number[]} line
 * @param {number} size
 */
function strike(line, size) {
  const [[x, y], [endX, endY]] = [line[0], line[size - 1]].map((cell) => [cell % size, Math.floor(cell / size)]);
  return h("i", {
    class: "strike",
    "--x": x,
    "--y": y,
    "--length": Math.hypot(endX - x, endY - y),
    "--angle": `${Math.atan2(endY - y, endX - x)}rad`,
  });
}

/**
 * @param {number[]} numbers row by row
 * @param {string} label
 * @param {(number: number) => void} [call] makes the cells buttons
 */
export function createCard(numbers, label, call) {
  const size = Math.sqrt(numbers.length);
  const cells = numbers.map((number) =>
    call ? button(number, () => call(number), { class: "cell" }) : h("span", { class: "cell", role: "img" }, number),
  );
  if (call) arrowKeys(cells, size);
  const face = h("div", { class: "card-face" }, ...cells);
  const element = h("div", { class: "card", role: "group", "aria-label": label, "--size": size }, face);
  /** @type {Map<string, HTMLElement>} */
  const strikes = new Map();

  /**
   * @param {number[]} called
   * @param {boolean} [canCall]
   */
  function update(called, canCall = false) {
    const lines = new Map(completeLines(numbers, called).map((line) => [line.join(), line]));
    const struck = [...lines.values()].flat();
    element.classList.toggle("live", canCall);
    cells.forEach((cell, index) => {
      const number = numbers[index];
      const marked = called.includes(number);
      cell.classList.toggle("marked", marked);
      cell.classList.toggle("struck", struck.includes(index));
      cell.classList.toggle("latest", number === called.at(-1));
      cell.ariaLabel = marked ? t("bingo.marked", { number }) : String(number);
      // Not `disabled`, which would throw the keyboard's focus off the card after every call.
      if (call) cell.ariaDisabled = String(marked || !canCall);
    });
    for (const [key, stroke] of strikes) if (!lines.has(key) && strikes.delete(key)) stroke.remove();
    for (const [key, line] of lines) if (!strikes.has(key)) strikes.set(key, face.appendChild(strike(line, size)));
  }

  return { element, update };
}
