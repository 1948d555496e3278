import { api } from "../net/api.js";
import { recall } from "../storage.js";
import { t } from "../text/index.js";
import { toast } from "../ui/overlays.js";

/** The server counts a result within about a second, and is given a few. */
const ASK_AFTER_MS = [1500, 3500];

/** Tells a player what a match that has just ended did to their rating. @param {string} id */
export async function announceRating(id) {
  if (!recall("profile")) return;
  for (const delay of ASK_AFTER_MS) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    /** @type {{data?: import("./record.js").History}} */
    const { data } = await api("api/me/matches");
    const counted = data?.matches.find(({ match }) => match === id);
    if (!counted) continue;
    const { rating, change = 0 } = counted;
    if (rating) toast(t("you.rating", { rating, change: change < 0 ? `−${-change}` : `+${change}` }));
    return;
  }
}
