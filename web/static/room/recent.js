/** @import { Message } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { recall, remember } from "../storage.js";

const MAX_MATCHES = 20;

/**
 * Keeps the home page's list of matches. One is noted while it runs, since the tab may be closed by its end.
 * @param {RoomState} room
 * @param {Message} message
 */
export function noteMatch({ code, match, game, phase, order, you }, message) {
  if (!match || !["welcome", "started", "finished"].includes(message.type)) return;
  const matches = recall("matches") ?? [];
  const noted = matches.find((recent) => recent.match === match);
  if (phase === "playing" && !noted) {
    matches.unshift({ match, game, at: Date.now(), outcome: order.includes(you) ? "played" : "watched", room: code });
  } else if (phase === "finished" && noted) {
    noted.room = undefined;
    if ((message.type === "welcome" ? message.game : message).winners?.includes(you)) noted.outcome = "won";
  }
  remember("matches", matches.slice(0, MAX_MATCHES));
}
