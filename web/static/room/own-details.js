/** The name and the avatar that someone takes from room to room. */
/** @import { RoomContext } from "../types.js" */
import { recall, remember } from "../storage.js";

const COMMANDS = { name: "rename", avatar: "set_avatar" };

/**
 * @typedef {keyof typeof COMMANDS} Detail
 * @typedef {Pick<RoomContext, "request" | "code">} Room
 */

/** Only the room that was asked may answer, since another might accept what it refuses. @param {string} code */
function pendingIn(code) {
  const pending = recall("pendingDetails");
  return pending?.code === code ? pending : { code };
}

/**
 * Changes a detail in this room and, unless the room refuses it, keeps it for the next.
 * It is stored as pending meanwhile, since a reload would lose the answer.
 * @param {Room} room
 * @param {Detail} detail
 * @param {string} value
 */
export async function changeDetail({ request, code }, detail, value) {
  remember("pendingDetails", { ...pendingIn(code), [detail]: value });
  const failure = await request({ type: COMMANDS[detail], [detail]: value });
  if (!failure) remember(detail, value);
  if (pendingIn(code)[detail] === value) remember("pendingDetails", { ...pendingIn(code), [detail]: undefined });
  return failure;
}

/**
 * Asks again for the changes whose answers an earlier page did not get.
 * @param {Room} room
 */
export function resendPendingDetails(room) {
  const details = /** @type {Detail[]} */ (Object.keys(COMMANDS));
  const pending = pendingIn(room.code);
  return Promise.all(details.map((detail) => pending[detail] && changeDetail(room, detail, pending[detail])));
}
