/** The part of reporting that every page carries. The dialog is fetched when someone asks for it. */
/** @import { ChatLine } from "../room/events.js" */
import { t } from "../text/index.js";
import { toast } from "../ui/overlays.js";

const MAX_SPEAKERS = 50;

/**
 * @param {{room: string} | {match: string}} subject
 * @param {{id: string, name: string}[]} [people]
 */
export async function openReport(subject, people = []) {
  const dialog = await import("./dialog.js").catch(() => toast(t("error.offline")));
  dialog?.openReportDialog(subject, people);
}

/**
 * Returns what opens a room's report. It follows the chat, where a spectator or someone who has gone is still known.
 * @param {import("../room/state.js").RoomState} room
 * @param {Pick<import("../types.js").RoomContext, "subscribe">} context
 */
export function roomReporter(room, { subscribe }) {
  /** @type {ChatLine[]} */
  let lines = [];
  subscribe((message) => {
    if (message.type === "welcome") lines = message.room.chat ?? [];
    if (message.type === "chat") lines = [...lines, /** @type {any} */ (message)].slice(-MAX_SPEAKERS);
    if (message.type === "renamed" && message.by_host) {
      lines = lines.map((line) => (line.by === message.member ? { ...line, name: message.name } : line));
    }
  });
  return () => {
    const names = new Map(lines.map(({ by, name }) => [by, name]));
    for (const { id, name, bot } of room.members) if (!bot) names.set(id, name);
    names.delete(room.you);
    const people = [...names].map(([id, name]) => ({ id, name }));
    openReport({ room: room.code }, people);
  };
}
