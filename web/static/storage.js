/**
 * What this browser remembers. Where storage is blocked or full, it lasts as long as the page.
 * @typedef {{match: string, game: string, at: number, outcome: string, room?: string}} RecentMatch
 *   `room` is there until the match is seen to end
 * @typedef {{code: string, token: string, tab?: string}} Seat `tab` is the one that took it last
 * @typedef {object} Saved
 * @property {string} key sent with every join
 * @property {string} name
 * @property {string} avatar
 * @property {{code: string, name?: string, avatar?: string}} pendingDetails sent to that room, and not yet answered
 * @property {string} profile its id, once it has taken over this browser's seats
 * @property {string[]} unsynced the keys whose latest values the profile lacks
 * @property {import("./profile/session.js").RoomEntry[]} rooms the profile's, as last seen
 * @property {object} versus the controls
 * @property {import("./bingo/hall/preferences.js").Preferences} hall
 * @property {string} theme
 * @property {string} language
 * @property {boolean} muted
 * @property {string} voice the language that a projector reads bingo's calls in, or empty
 * @property {string[]} replayKeys
 * @property {{match: string, you: string, words: Record<string, string>}} draft topic bingo's cells that the server lacks
 * @property {number} closedNotice when the operator posted it
 * @property {string[]} puzzles the ids of those solved
 * @property {Seat[]} seats
 * @property {string} quick the code of the latest room that quick match gave
 * @property {RecentMatch[]} matches
 */

const MAX_SEATS = 100;

/** @type {Partial<Saved>} */
const unsaved = {};
/** @type {((key: string) => void)[]} */
const listeners = [];

/** Servers under different paths of one host keep separate records. @param {string} key */
const scoped = (key) => `popline:${new URL(document.baseURI).pathname}:${key}`;

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @returns {Saved[K] | undefined}
 */
export function recall(key) {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(scoped(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Saved} K
 * @param {K} key
 * @param {Saved[K]} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(scoped(key), JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  for (const listener of listeners) listener(key);
}

/** @param {(key: string) => void} listener */
export const onRemember = (listener) => listeners.push(listener);

/** Leaves nothing of one person for the next, but the language. The page reloads after it. */
export function forgetAll() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(scoped("")) && key !== scoped("language"));
    for (const key of own) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** @param {string} code */
export const recallSeat = (code) => recall("seats")?.find((seat) => seat.code === code);

/**
 * @param {string} code
 * @param {string | undefined} token undefined forgets the seat
 * @param {string} [tab]
 */
export function rememberSeat(code, token, tab) {
  const others = (recall("seats") ?? []).filter((seat) => seat.code !== code);
  remember("seats", token ? [{ code, token, tab }, ...others].slice(0, MAX_SEATS) : others);
}
