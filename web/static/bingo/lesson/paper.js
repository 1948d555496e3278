/** Deals word cards for paper. */
/** @typedef {{word: string, clue?: string}} Entry */

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/**
 * Draws a round's words as the server would, in the order to call them, and deals cards from them.
 * @param {{words: Entry[], picked?: string[]}} list
 * @param {{pool: number, size: number, count: number}} deal `pool` is how many words a round has
 */
export function dealOnPaper({ words, picked = [] }, { pool, size, count }) {
  const ticked = new Set(picked);
  const first = words.filter(({ word }) => ticked.has(word));
  const rest = words.filter(({ word }) => !ticked.has(word));
  const calls = [...shuffled(first), ...shuffled(rest)].slice(0, pool);
  const card = () => shuffled(calls.map(({ word }) => word)).slice(0, size ** 2);
  return { calls, cards: Array.from({ length: count }, card) };
}
