/** @import { Member, Message, RoomContext } from "../types.js" */
/** @import { Mood } from "../ui/avatar-art.js" */
/** @import { IconName } from "../ui/icons.js" */
import { recall } from "../storage.js";
import { lookup, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { button, fill, h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { playSound } from "../ui/sound.js";

/** A reaction is its sender's own face, in a mood and with a badge. @type {Map<string, [Mood, IconName, number]>} */
const REACTIONS = new Map([
  ["cheer", ["happy", "star", 1]],
  ["love", ["happy", "heart", 0]],
  ["fire", ["fierce", "flame", 5]],
  ["yikes", ["worried", "bolt", 3]],
  ["oops", ["lost", "close", 4]],
  ["good_game", ["calm", "trophy", 2]],
]);
const FLOAT_MS = 2600;
const MOST_AFLOAT = 12;
/** Reactions take these in turn, so that two in a row do not cover each other. */
const LANES = 4;

/**
 * @param {Pick<Member, "id" | "avatar">} sender
 * @param {string} reaction
 */
function reactionFace(sender, reaction) {
  const [mood, badge, shade] = REACTIONS.get(reaction) ?? ["calm", "smile", 1];
  const mark = h("span", { class: `reaction-badge candy-${shade}` }, icon(badge));
  return h("span", { class: "reaction-face" }, avatar(sender, mood), mark);
}

/** The layer that reactions float up, at the side of its positioned parent. It takes no clicks. */
export function createReactionLayer() {
  const element = h("div", { class: "reaction-layer", "aria-hidden": "true" });
  let shown = 0;

  /** @param {Message} message */
  function apply({ type, by, name, avatar: look, reaction }) {
    if (type !== "reaction" || document.hidden || element.childElementCount >= MOST_AFLOAT) return;
    const floating = h(
      "div",
      { class: "reaction", "--lane": String(shown++ % LANES), "--float": `${FLOAT_MS}ms` },
      reactionFace({ id: by, avatar: look }, reaction),
      h("bdi", { class: "name" }, name),
    );
    element.append(floating);
    setTimeout(() => floating.remove(), FLOAT_MS);
    playSound("react");
  }

  return { element, apply };
}

/**
 * The button that opens a tray of reactions.
 * @param {import("./state.js").RoomState} room
 * @param {RoomContext} context
 */
export function createReactionPicker(room, { send }) {
  const tray = h("div", { class: "reaction-tray panel", hidden: true });
  const opener = iconButton("smile", t("react.open"), () => setOpen(Boolean(tray.hidden)), {
    id: "react",
    "aria-expanded": "false",
  });
  const element = h("div", { class: "reaction-picker", "data-repeatable": true }, opener, tray);

  /** @param {string} reaction */
  function reactionButton(reaction) {
    const you = room.members.find(({ id }) => id === room.you) ?? { id: room.you, avatar: recall("avatar") };
    const label = lookup(`reaction.${reaction}`, reaction);
    const attributes = { id: `react-${reaction}`, class: false, "aria-label": label, title: label };
    return button(reactionFace(you, reaction), () => send({ type: "react", reaction }), attributes);
  }

  /** @param {boolean} open */
  function setOpen(open) {
    if (open) fill(tray, ...[...REACTIONS.keys()].map(reactionButton));
    tray.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  }

  element.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    opener.focus();
  });
  addEventListener("pointerdown", (event) => event.composedPath().includes(element) || setOpen(false));

  function render() {
    element.hidden = room.chat_off || (room.muted.includes(room.you) && !room.can("owner"));
  }

  return { element, render, close: () => setOpen(false) };
}
