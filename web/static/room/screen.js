/** @import { GameModule, Message, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { createChat } from "./chat.js";
import { createControls } from "./controls.js";
import { createRoster } from "./roster.js";

/**
 * The inside of a room: the game, its controls, the roster and the chat.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {{leave: () => void, leaveFor: (code: string) => Promise<void>}} visit
 */
export function createScreen(room, game, context, { leave, leaveFor }) {
  const stage = h("div", { class: "stage", "data-repeatable": room.game !== "bingo" });
  const mounted = game.mount(stage, context);
  const controls = createControls(room, game, context, leaveFor);
  const roster = createRoster(room, context, leave);
  const chat = createChat(room, context);
  const side = h("div", { class: "side" }, roster.element, chat.element);
  const play = h("div", { class: "play" }, stage, controls.element, controls.announcer);
  const element = h("div", { class: "room" }, play, side);

  // On a narrow screen the roster and the chat are a drawer over the game.
  const drawerButton = iconButton("chat", t("room.drawer"), toggleDrawer, { id: "drawer", "aria-expanded": "false" });

  function toggleDrawer() {
    drawerButton.ariaExpanded = String(element.classList.toggle("drawer-open"));
    drawerButton.classList.remove("unread");
  }

  /** @param {Message} message */
  function apply(message) {
    if (message.type === "welcome" || message.type === "view") mounted.reset(message.game);
    else mounted.apply(message);
    if (message.type === "chat" && !side.offsetParent) drawerButton.classList.add("unread");
    chat.apply(message);
    roster.render();
    controls.render();
  }

  return { element, drawerButton, apply };
}
