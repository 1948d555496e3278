/**
 * Makes a grid of buttons one tab stop, with arrow keys to move inside it.
 * @param {HTMLElement[]} cells row by row
 * @param {number} columns
 * @param {number} [first] the cell that Tab reaches at first
 */
export function arrowKeys(cells, columns, first = 0) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  let stop = cells[first];
  cells.forEach((cell, index) => {
    cell.tabIndex = cell === stop ? 0 : -1;
    cell.addEventListener("focus", () => {
      stop.tabIndex = -1;
      stop = cell;
      stop.tabIndex = 0;
    });
    cell.addEventListener("keydown", (event) => {
      if (!(event.key in steps)) return;
      event.preventDefault();
      cells[index + steps[event.key]]?.focus();
    });
  });
}
