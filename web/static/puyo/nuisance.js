/** How an amount of nuisance is written in icons. */

/** What each icon stands for: a crown, a moon, a star, a rock, a large stone and a small one. */
export const NUISANCE_UNITS = [720, 360, 180, 30, 6, 1];

/**
 * The largest icons first. What does not fit is the least that matters, and is left out.
 * @param {number} count
 * @param {number} places
 */
export function nuisanceIcons(count, places) {
  const icons = [];
  let left = count;
  for (const unit of NUISANCE_UNITS) {
    while (left >= unit && icons.length < places) {
      icons.push(unit);
      left -= unit;
    }
  }
  return icons;
}
