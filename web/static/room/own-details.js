/** The name and the avatar that someone takes from room to room. */
/** @import { RoomContext } from "../types.js" */
import { recall, remember } from "../storage.js";

const COMMANDS = { name: "rename", avatar: "set_avatar" };

/** @typedef {keyof typeof COMMANDS} Detail */

/**
 * @param {Detail} detail
 * @param {string | undefined} value
 */
const notePending = (detail, value) => remember("pendingDetails", { ...recall("pendingDetails"), [detail]: value });

/**
 * Changes a detail in this room and, unless the room refuses it, keeps it for the next.
 * It is stored as pending meanwhile, since a reload would lose the answer.
 * @param {Pick<RoomContext, "request">} context
 * @param {Detail} detail
 * @param {string} value
 */
export async function changeDetail({ request }, detail, value) {
  notePending(detail, value);
  const failure = await request({ type: COMMANDS[detail], [detail]: value });
  if (!failure) remember(detail, value);
  if (recall("pendingDetails")?.[detail] === value) notePending(detail, undefined);
  return failure;
}

/**
 * Asks again for the changes whose answers an earlier page did not get.
 * @param {Pick<RoomContext, "request">} context
 */
export function resendPendingDetails(context) {
  const details = /** @type {Detail[]} */ (Object.keys(COMMANDS));
  const pending = recall("pendingDetails") ?? {};
  return Promise.all(details.map((detail) => pending[detail] && changeDetail(context, detail, pending[detail])));
}
