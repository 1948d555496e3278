/** A list as text that can be edited on any keyboard, and read back exactly. */

/** @typedef {{word: string, clue?: string}} Entry */

/** How `asText` is to be read. */
export const TEXT_FORMAT = { separator: "bar", header: "keep", word: "1", clue: "2", markers: "keep" };

/** @param {Entry} entry */
function asLine({ word, clue }) {
  const cells = clue ? [word, clue] : [word];
  if (!cells.some((cell) => /["|]/.test(cell))) return cells.join(" | ");
  return cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join("|");
}

/** @param {Entry[]} entries */
export const asText = (entries) => entries.map(asLine).join("\n");

/**
 * Whether a text is an edit of another, and so keeps the choices made for it.
 * @param {string} text
 * @param {string} before
 */
export function isEditOf(text, before) {
  const [now, earlier] = [text, before].map((whole) => whole.trim().split("\n"));
  return earlier.length > 1 && (now[0] === earlier[0] || now.at(-1) === earlier.at(-1));
}
