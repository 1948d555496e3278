const MAX_POOL = 200;

/**
 * How many words a match draws, as `sampleSize` in room/bingo/words.go has it.
 * @param {{words: number, picked?: number, sample?: number}} list
 * @param {number} size the card's side
 */
export function roundSize({ words, picked, sample }, size) {
  const [from, cells] = [picked || words, size ** 2];
  const wanted = sample || (from > MAX_POOL ? 2 * cells : from);
  return Math.min(words, Math.max(cells, Math.min(wanted, from)));
}
