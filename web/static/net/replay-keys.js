/** A room gives its members the key to its private replays. */
import { recall, remember } from "../storage.js";
import { api } from "./api.js";

const MAX_KEYS = 200;

/** @param {string} key */
export function keepReplayKey(key) {
  const others = (recall("replayKeys") ?? []).filter((other) => other !== key);
  remember("replayKeys", [key, ...others].slice(0, MAX_KEYS));
}

/**
 * Reads one of a match's routes. If the match is private, it tries again with the key that the refusal names.
 * @param {string} path
 */
export async function readMatch(path) {
  const answer = await api(path);
  const id = answer.failure?.details?.key_id;
  const key = id && recall("replayKeys")?.find((kept) => kept.startsWith(String(id)));
  return key ? api(path, undefined, { Authorization: `Bearer ${key}` }) : answer;
}
