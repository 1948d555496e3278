/** @import { Message } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { api } from "../net/api.js";
import { recall, remember } from "../storage.js";

const MAX_MATCHES = 20;
/** How many unfinished matches one visit to the home page asks about. */
const MAX_CHECKED = 5;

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

/** Asks the server which matches have ended since this browser last saw them. */
export async function noteEndedMatches() {
  const unfinished = (recall("matches") ?? []).filter(({ room }) => room).slice(0, MAX_CHECKED);
  const answers = await Promise.all(unfinished.map(({ match }) => api(`api/matches/${match}/status`)));
  const ended = unfinished.filter((_, index) => answers[index].data?.finished).map(({ match }) => match);
  if (ended.length === 0) return;
  // Read again, as another tab may have added to the list meanwhile.
  const matches = recall("matches") ?? [];
  for (const recent of matches) if (ended.includes(recent.match)) recent.room = undefined;
  remember("matches", matches);
}
