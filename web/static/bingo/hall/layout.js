/** What a card takes besides its cells, in pixels: its frame, its label and the gap to the next. */
const MARGIN = { width: 16, height: 36 };
/** A finger needs this much of a cell, and large print this much. Cards scroll rather than go below it. */
const LEAST = { usual: 26, large: 58 };
const LARGEST = 120;
/** How far from square a cell may be. */
const STRETCH = 1.5;

/**
 * How many cards go side by side, and their cells' size.
 * @param {{width: number, height: number}} space
 * @param {number} count
 * @param {{columns: number, rows: number}} shape
 * @param {boolean} large
 */
export function bestLayout(space, count, shape, large) {
  // Even in large print, one whole card stays in view.
  const whole = (space.height - MARGIN.height) / shape.rows;
  const least = large ? Math.max(LEAST.usual, Math.min(LEAST.large, whole)) : LEAST.usual;
  const layouts = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const width = (space.width / across - MARGIN.width) / shape.columns;
    const height = (space.height / Math.ceil(count / across) - MARGIN.height) / shape.rows;
    return { across, width, height, size: Math.min(width, height) };
  });
  const wideEnough = layouts.filter(({ across, width }) => across === 1 || width >= (large ? LEAST.large : least));
  const { across, width, height } = wideEnough.reduce((best, next) => (next.size > best.size ? next : best));
  const tall = Math.max(least, Math.min(height, width * (large ? STRETCH : 1.15), LARGEST));
  return { across, width: Math.floor(Math.min(width, tall * (large ? 2 : STRETCH))), height: Math.floor(tall) };
}
