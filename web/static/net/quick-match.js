/** @import { Failure } from "../types.js" */
import { recall, recallSeat, remember, rememberSeat } from "../storage.js";
import { api } from "./api.js";

/**
 * Keeps the room that quick match has sent this browser to.
 * @param {string} code
 * @param {string} [token]
 */
export function keepPlace(code, token) {
  // A seat that is there already is another tab's, which must not become the opponent.
  if (token && !recallSeat(code)) rememberSeat(code, token);
  remember("quick", code);
}

/**
 * Finds a stranger's room, or one to wait in. A second tab gets the room that the first is waiting in.
 * @param {string} game
 * @returns {Promise<{data?: {code: string}, failure?: Failure}>}
 */
export async function findOpponent(game) {
  const code = recall("quick");
  if (code && recallSeat(code)) {
    const { data } = await api(`api/rooms/${code}`);
    if (data?.seeking && data.game === game) return { data };
  }
  const answer = await api("api/quick", { game, auto_start: true });
  if (answer.data) keepPlace(answer.data.code, answer.data.token);
  return answer;
}
