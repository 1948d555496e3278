/** The largest type in which a text fits a box, worked out in CSS so that it follows the box's size. */

const LINE_HEIGHT = 1.12;
const MOST_LINES = 12;
/** Longer words are cut into even parts, where a browser would leave one letter hanging. */
const LONGEST_UNCUT = 10;
/** Japanese has no spaces, and breaks between any two characters but before its small kana and punctuation. */
const JAPANESE_BREAK = /(?=[\u3041-\u9FFF])(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョー・])/;
/** A Japanese word this short stays on one line. */
const LONGEST_WHOLE = 5;
/** Below this size, words are broken anywhere sooner than shrunk. */
const SMALL_TYPE = "12px";

/** In ems, erring on the wide side. Hangul, kana, kanji and emoji are square. @param {string} letter */
function letterWidth(letter) {
  if (letter > "\u1100") return 1.02;
  if (/[ iljI.,:;'!|]/.test(letter)) return 0.33;
  if (/[frt()-]/.test(letter)) return 0.45;
  if (/[mwMW@%]/.test(letter)) return 0.96;
  return /[A-ZÀ-ÞЀ-Я]/.test(letter) ? 0.76 : 0.63;
}

/** @param {string} text */
export const textWidth = (text) => [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

/** Marks where a long word may be cut. @param {string} text */
export function hyphenated(text) {
  return text.replace(/[A-Za-zÀ-ӿ]+/g, (word) => {
    const part = Math.ceil(word.length / Math.ceil(word.length / LONGEST_UNCUT));
    return word.replace(new RegExp(`.{${part}}(?=.)`, "g"), "$&\u00AD");
  });
}

/**
 * How many lines these pieces take, when none can be broken.
 * @param {number[]} pieces their widths
 * @param {number} width
 */
function lineCount(pieces, width) {
  let lines = 1;
  let used = 0;
  for (const piece of pieces) {
    if (used + piece > width) {
      lines++;
      used = 0;
    }
    used += piece;
  }
  return lines;
}

/**
 * A CSS length: the best of the sizes that one line, two lines and so on would allow.
 * @param {string[]} pieces
 */
function largestSize(pieces) {
  const widths = pieces.map(textWidth);
  const sizes = [];
  let fewest = MOST_LINES + 1;
  for (let width = Math.max(1, ...widths); fewest > 1; width *= 1.05) {
    const lines = lineCount(widths, width);
    if (lines >= fewest) continue;
    fewest = lines;
    sizes.push(
      `min(var(--text-width) / ${width.toFixed(2)}, var(--text-height) / ${(lines * LINE_HEIGHT).toFixed(2)})`,
    );
  }
  return `max(${sizes})`;
}

/**
 * The font size for a text, in a box that its style gives as `--text-width` and `--text-height`.
 * @param {string} text
 */
export function fittedSize(text) {
  const words = text.match(/[^ \u00AD-]+[ \u00AD-]*/g) ?? [text];
  const pieces = words.flatMap((word) => (word.length > LONGEST_WHOLE ? word.split(JAPANESE_BREAK) : word));
  return `max(${largestSize(pieces)}, min(${SMALL_TYPE}, 0.88 * ${largestSize([...text])}))`;
}
