import { recall } from "../storage.js";
import { t } from "../text/index.js";
import { form, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { problemLine } from "../ui/overlays.js";
import { nameInput, takeName } from "./own-name.js";

/**
 * Asks someone who came by a link for their name, without keeping them out of the room.
 * @param {import("./state.js").RoomState} room
 * @param {import("../types.js").RoomContext} context
 */
export function createNameOffer(room, context) {
  let declined = false;
  const input = nameInput({ id: "offered-name", "aria-label": t("rename.label"), placeholder: t("rename.ask") });
  const problem = problemLine();
  const element = form(
    submit,
    { class: "name-offer row panel" },
    input,
    h("button", { class: "button" }, t("dialog.save")),
    iconButton("close", t("rename.later"), decline, { class: "button round quiet" }),
    problem,
  );

  async function submit() {
    problem.textContent = await takeName(context, input.value);
    render();
  }

  function decline() {
    declined = true;
    render();
  }

  function render() {
    // Once play has begun, the game needs the room.
    if (room.order.includes(room.you)) declined = true;
    element.hidden = declined || room.role !== "player" || room.can("owner") || Boolean(recall("name"));
  }

  return { element, render };
}
