/** @import { RoomContext } from "../types.js" */
import { failureText, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { changeDetail } from "./own-details.js";

/** Spaces, controls and the fillers that draw as nothing. */
const UNSEEN = /[\p{Z}\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** @param {Record<string, any>} attributes */
export const nameInput = (attributes) =>
  h("input", { name: "name", maxlength: 48, autocomplete: "nickname", ...attributes });

/** Why a name will not do, or nothing. @param {string} name */
export const nameProblem = (name) => (name.replace(UNSEEN, "") ? "" : t("rename.blank"));

/**
 * Takes a name in this room, and keeps it for the next.
 * @param {Pick<RoomContext, "request" | "code">} context
 * @param {string} name
 * @returns {Promise<string>} what went wrong, if anything
 */
export async function takeName(context, name) {
  if (nameProblem(name)) return nameProblem(name);
  const failure = await changeDetail(context, "name", name);
  return failure ? failureText(failure) : "";
}
