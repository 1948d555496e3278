/** Gives this browser a profile, and keeps what it remembers in step with it. */
/** @import { Failure } from "../types.js" */
import { api, send } from "../net/api.js";
import { onRemember, recall, remember } from "../storage.js";
import { lookOf } from "../ui/avatar.js";

/**
 * @typedef {{code: string, game: string, owner?: boolean, at: number}} RoomEntry
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {string} [avatar]
 * @property {boolean} listed
 * @property {Record<string, any>} [preferences]
 * @property {string[]} [puzzles]
 * @property {number} devices
 * @property {boolean} has_recovery
 * @property {RoomEntry[]} rooms
 * @property {Record<string, Record<string, number>>} [best] solo scores, by game and mode
 * @typedef {{profile?: Profile, failure?: Failure}} Session
 */

const DETAILS = /** @type {const} */ (["name", "avatar", "puzzles"]);
const PREFERENCES = /** @type {const} */ (["theme", "language", "muted", "versus"]);
/** @type {readonly string[]} */
const SYNCED = [...DETAILS, ...PREFERENCES];
const SAVE_AFTER_MS = 300;

/** @type {Promise<Session> | undefined} */
let session;
let adopting = false;
let saveTimer = 0;

/** @param {readonly string[]} keys */
function changeOf(keys) {
  /** @param {readonly (keyof import("../storage.js").Saved)[]} group */
  const pick = (group) =>
    Object.fromEntries(group.filter((key) => keys.includes(key)).map((key) => [key, recall(key)]));
  return { ...pick(DETAILS), preferences: pick(PREFERENCES) };
}

/** What has changed here stays marked until the server has it, so neither a reload nor an outage undoes it. */
export async function saveChanges() {
  clearTimeout(saveTimer);
  const keys = recall("unsynced") ?? [];
  if (keys.length === 0 || !recall("profile")) return;
  const change = JSON.stringify(changeOf(keys));
  const { failure } = await send("PATCH", "api/me", JSON.parse(change));
  const settled = !failure || failure.code === "bad_message";
  if (settled && change === JSON.stringify(changeOf(recall("unsynced") ?? []))) remember("unsynced", []);
}

onRemember((key) => {
  if (adopting || !SYNCED.includes(key)) return;
  remember("unsynced", [...new Set([...(recall("unsynced") ?? []), key])]);
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveChanges, SAVE_AFTER_MS);
});

/** @param {Partial<Profile>} profile */
function adopt({ name, avatar, preferences = {}, puzzles = [] }) {
  const unsynced = recall("unsynced") ?? [];
  const kept = { ...preferences, name, avatar };
  adopting = true;
  for (const key of /** @type {const} */ (["name", "avatar", ...PREFERENCES])) {
    const value = /** @type {any} */ (kept)[key];
    if (value !== undefined && value !== "" && !unsynced.includes(key)) remember(key, value);
  }
  remember("puzzles", [...new Set([...puzzles, ...(recall("puzzles") ?? [])])]);
  adopting = false;
}

/** @returns {Promise<Session>} */
async function open() {
  if (!navigator.cookieEnabled) return { failure: { code: "bad_profile", reason: "no_profile" } };
  if (!recall("avatar")) {
    // Otherwise each room would give them another face. A profile that has one already puts it back.
    const { animal, shade } = lookOf({ id: String(Math.random()) });
    adopt({ avatar: `${animal}-${shade}` });
  }
  let { data: profile, failure } = await api("api/me", changeOf(SYNCED));
  // Storage that a user has edited must not cost them a profile.
  if (failure?.code === "bad_message") ({ data: profile, failure } = await api("api/me", {}));
  if (failure) return { failure };
  const seats = recall("profile") === profile.id ? [] : (recall("seats") ?? []);
  adopt(profile);
  if (seats.length === 0 || !(await api("api/me/seats", { seats })).failure) remember("profile", profile.id);
  if (seats.length > 0) profile = (await api("api/me")).data ?? profile;
  remember("rooms", profile.rooms);
  saveChanges();
  return { profile };
}

/** Fetches the profile once for the page, and makes it on a first visit. */
export function openSession() {
  session ??= open();
  return session;
}
