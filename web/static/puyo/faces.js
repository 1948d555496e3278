/**
 * Each kind of puyo has its own outline and face, so that none is known by colour alone.
 * Paths are SVG path data in a 100-unit cell whose centre is 0,0.
 * @typedef {object} Look
 * @property {string} fill
 * @property {string} edge
 * @property {Path2D} body
 * @property {Path2D} whites
 * @property {Path2D} darks
 * @property {Path2D} strokes
 */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/**
 * @param {string} fill
 * @param {string} edge
 * @param {{body: string, whites?: string, darks?: string, strokes?: string}} paths
 * @returns {Look}
 */
function look(fill, edge, { body, whites, darks, strokes }) {
  const [bodyPath, whitePath, darkPath, strokePath] = [body, whites, darks, strokes].map((data) => new Path2D(data));
  return { fill, edge, body: bodyPath, whites: whitePath, darks: darkPath, strokes: strokePath };
}

/** @type {Record<string, Look>} */
export const LOOKS = {
  // Horns and a scowl.
  R: look("#ff5c72", "#8f1233", {
    body: "M-36-44L-17-34Q0-40 17-34L36-44Q40-30 36-19C54 16 32 44 0 44S-54 16-36-19Q-40-30-36-44z",
    whites: "M-29-10L-5 0A12.5 12.5 0 1 1-29-10zM29-10L5 0A12.5 12.5 0 1 0 29-10z",
    darks: disc(-15, 3, 5.5) + disc(15, 3, 5.5),
    strokes: "M-31-12L-5-1M31-12L5-1M-8 27Q0 21 8 27",
  }),
  // A sprout and a laugh.
  G: look("#4fd675", "#126b38", {
    body: "M-4-33Q-20-34-22-47Q-6-49 0-39Q6-49 22-47Q20-34 4-33C56-30 58 44 0 44S-56-30-4-33z",
    darks: "M-14 13H14A14 15 0 0 1-14 13z",
    strokes: "M-27 1Q-18-14-9 1M9 1Q18-14 27 1",
  }),
  // A sleepy drop.
  B: look("#55a8ff", "#16449c", {
    body: "M4-47C12-30 43-24 43 8S22 44 0 44S-43 38-43 8S-14-28 4-47z",
    whites: "M-29 2H-5A12 13 0 0 1-29 2zM5 2H29A12 13 0 0 1 5 2z",
    darks: `M-23 2H-11A6 8 0 0 1-23 2zM11 2H23A6 8 0 0 1 11 2z${disc(0, 27, 4.5)}`,
    strokes: "M-30 2H-4M4 2H30",
  }),
  // A plump star.
  Y: look("#ffd43b", "#96600a", {
    body: "M0-45Q10-45 19-28Q43-26 45-14Q46-6 36 9Q39 36 29 42Q20 46 0 38Q-20 46-29 42Q-39 36-36 9Q-46-6-45-14Q-43-26-19-28Q-10-45 0-45z",
    darks: disc(-15, -2, 6.5) + disc(15, -2, 6.5),
    strokes: "M-12 14Q-6 23 0 14Q6 23 12 14",
  }),
  // One eye and two fangs.
  P: look("#b983ff", "#54239e", {
    body: "M-42 0A42 42 0 0 1 42 0V34Q36 50 21 39Q10 49 0 40Q-10 49-21 39Q-36 50-42 34z",
    whites: `${disc(0, -7, 19)}M-13 22h10l-5 10zM3 22h10l-5 10z`,
    darks: disc(0, -6, 9),
    strokes: "M-17 22H17",
  }),
  // A dazed stone.
  O: look("#c9cbdc", "#565873", {
    body: "M-17-37H17L38-16V19L18 40H-18L-38 19V-16z",
    strokes: "M-22-9l13 13m0-13l-13 13M9-9l13 13m0-13l-13 13M-8 20H8",
  }),
};
