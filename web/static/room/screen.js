/** @import { GameModule, Message, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { playSound } from "../ui/sound.js";
import { createChat } from "./chat.js";
import { createControls } from "./controls.js";
import { createLobby } from "./lobby.js";
import { createNameOffer } from "./name-offer.js";
import { createReactionLayer, createReactionPicker } from "./reactions.js";
import { createRoster } from "./roster.js";

/**
 * The inside of a room: the lobby or the game, its controls, the roster and the chat.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {{leave: () => void, leaveFor: (code: string) => Promise<void>}} visit
 */
export function createScreen(room, game, context, { leave, leaveFor }) {
  const stage = h("div", { class: "stage", tabindex: -1, "data-repeatable": room.game !== "bingo" });
  const mounted = game.mount(stage, context);
  const lobby = createLobby(room, game, context, mounted.briefing);
  const nameOffer = createNameOffer(room, context);
  const controls = createControls(room, game, context, leaveFor);
  const picker = createReactionPicker(room, context);
  const reactions = createReactionLayer();
  const roster = createRoster(room, context, leave);
  const chat = createChat(room, context, () => racing() && bringGameForward());
  const side = h("div", { class: "side" }, roster.element, chat.element);
  const view = h("div", { class: "view" }, nameOffer.element, lobby.element, stage);
  const bar = h("div", { class: "bar" }, controls.element, picker.element);
  const play = h("div", { class: "play" }, view, bar, controls.announcer, reactions.element);
  const element = h("div", { class: "room" }, play, side);
  /** The latest match that this screen has shown in play. */
  let shownMatch = "";

  // On a narrow screen the roster and the chat are a drawer over the game.
  const drawerButton = iconButton("chat", t("room.drawer"), () => setDrawer(!element.matches(".drawer-open")), {
    id: "drawer",
    "aria-expanded": "false",
  });

  /** @param {boolean} open */
  function setDrawer(open) {
    element.classList.toggle("drawer-open", open);
    drawerButton.setAttribute("aria-expanded", String(open));
    if (open) drawerButton.classList.remove("unread");
  }

  const racing = () => game.realTime && room.phase === "playing" && room.order.includes(room.you);

  /** Clears the way to the game. One that does not wait also takes the keys; a half-typed line stays in the chat. */
  function bringGameForward() {
    setDrawer(false);
    if (!racing()) return;
    picker.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    stage.focus({ preventScroll: true });
  }

  // A game may cancel a press on its field, and the browser then leaves the focus in the chat.
  stage.addEventListener("pointerdown", () => side.contains(document.activeElement) && stage.focus(), true);

  /** A bar with no controls gives its height to the game, and its reactions to the header. */
  function placeBar() {
    const empty = !controls.element.hasChildNodes();
    if (empty === bar.hidden) return;
    bar.hidden = empty;
    if (empty) drawerButton.before(picker.element);
    else bar.append(picker.element);
  }

  /** @param {Message} message */
  function announce({ type, by }) {
    if (type === "chat" && !side.offsetParent) drawerButton.classList.add("unread");
    if (type === "chat" && by !== room.you) playSound("chat");
    if (type === "joined") playSound("join");
    if (type === "left") playSound("leave");
  }

  /** @param {Message} message */
  function apply(message) {
    const inLobby = game.hasMatches && room.phase === "lobby";
    lobby.element.hidden = !inLobby;
    stage.hidden = inLobby;
    if (message.type === "welcome" || message.type === "view") mounted.reset(message.game);
    else mounted.apply(message);
    if (inLobby) lobby.render();
    nameOffer.render();
    chat.apply(message);
    side.classList.toggle("without-chat", room.chat_off);
    roster.render();
    controls.render(mounted.tools?.() ?? []);
    picker.render();
    placeBar();
    reactions.apply(message);
    announce(message);

    // A match that began while the page was offline arrives as a welcome.
    const newMatch = room.phase === "playing" && room.match !== shownMatch;
    if (newMatch) shownMatch = room.match;
    if (newMatch || (message.type === "countdown" && racing())) bringGameForward();
  }

  return { element, drawerButton, apply };
}
