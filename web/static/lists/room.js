/** A room's list, which goes over HTTP since it may be too large for a message. */
import { send } from "../net/api.js";

/**
 * Fetches a room's list, or replaces it.
 * @param {string} code
 * @param {string | undefined} token without one, the profile's cookie says who is asking
 * @param {import("./editor.js").ChosenList} [list]
 */
export const roomWords = (code, token, list) =>
  send(list ? "PUT" : "GET", `api/rooms/${code}/words`, list, token ? { Authorization: `Bearer ${token}` } : {});
