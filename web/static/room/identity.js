import { recall, remember } from "../storage.js";

const OWNER_FRAGMENT = "#owner=";

const randomKey = () =>
  [...crypto.getRandomValues(new Uint32Array(5))].map((part) => part.toString(36).padStart(7, "0")).join("");

/** Tells this page from the browser's other tabs. */
export const pageKey = randomKey();

/** Gives the same identity on every visit, also to a spectator, who has no token. It differs from room to room. */
export function browserKey() {
  const key = recall("key") ?? randomKey();
  remember("key", key);
  return key;
}

/**
 * The token is in the fragment, which reaches no server's log and no link preview.
 * @param {string} roomLink
 * @param {string} token
 */
export const ownerLink = (roomLink, token) => roomLink + OWNER_FRAGMENT + token;

/** Reads the token of an owner's link, and clears it from the address bar, where it would be copied as an invite. */
export function takeOwnerToken() {
  if (!location.hash.startsWith(OWNER_FRAGMENT)) return undefined;
  const token = location.hash.slice(OWNER_FRAGMENT.length);
  history.replaceState(null, "", location.pathname + location.search);
  return token;
}
