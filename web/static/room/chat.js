/** @import { Message, RoomContext } from "../types.js" */
/** @import { ChatLine } from "./events.js" */
/** @import { RoomState } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { button, fill, form, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { moderate } from "./dialogs.js";

const MAX_LINES = 200;
const NEAR_BOTTOM_PX = 40;
/** The key code of any key that an input method has consumed. */
const IME_KEY = 229;

/**
 * What the log says of an event, and whom it names.
 * @param {RoomState} room
 * @param {Message} message
 * @returns {{about: string, text: string} | undefined}
 */
function happening(room, message) {
  const { type, member, name, reason } = message;
  if (type === "joined") return { about: member.id, text: t("chat.joined", { name: member.name }) };
  if (type === "left") return { about: member, text: lookup(`left.${reason}`, "", { name }) };
  const host = type === "host" && room.members.find(({ id }) => id === message.host);
  return host ? { about: host.id, text: t("chat.host", { name: host.name }) } : undefined;
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 * @param {() => void} onSend
 */
export function createChat(room, context, onSend) {
  const { send } = context;
  const log = h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("chat.title") });
  const input = h("input", {
    id: "chat-input",
    maxlength: 500,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("chat.prompt"),
    placeholder: t("chat.prompt"),
  });

  // An Enter that belongs to the input method sends nothing. Korean input follows it with a plain
  // Enter, which sends the whole line once; Japanese input does not, so the word is only confirmed.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.keyCode !== IME_KEY) submit();
  });

  // A log that was hidden in the drawer, or squeezed by a keyboard, opens at its newest line.
  new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);

  async function submit() {
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    onSend();
    if (!(await send({ type: "chat", text }))) input.value ||= text;
  }

  /** A speaker's name is the host's way to a spectator, or to someone who has gone. @param {ChatLine} line */
  function spoken({ by, name, text }) {
    const speaker = h("bdi", { class: "speaker" }, name);
    const open = () =>
      moderate((dialogs) => dialogs.openPersonDialog(room, context, { id: by, name: speaker.textContent ?? "" }));
    const who = room.moderates(by) ? button(speaker, open, { class: "plain", tabindex: -1 }) : speaker;
    const member = room.members.find(({ id }) => id === by);
    return h("p", { "data-member": by }, member && avatar(member), who, " ", h("bdi", {}, text));
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  function replaceName(id, name) {
    for (const line of log.querySelectorAll(`[data-member="${CSS.escape(id)}"]`)) {
      const speaker = line.querySelector(".speaker");
      if (speaker) speaker.textContent = name;
      else line.remove();
    }
  }

  /** @param {HTMLElement} line */
  function append(line) {
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM_PX;
    log.append(line);
    if (log.childElementCount > MAX_LINES) log.firstElementChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
  }

  /** @param {Message} message */
  function apply(message) {
    if (message.type === "welcome") {
      fill(log, ...(message.room.chat ?? []).map(spoken));
      log.scrollTop = log.scrollHeight;
    }
    element.hidden = room.chat_off;
    if (message.type === "chat") append(spoken(/** @type {any} */ (message)));
    if (message.type === "renamed" && message.by_host) replaceName(message.member, message.name);
    const news = happening(room, message);
    if (news?.text) append(h("p", { class: "news", "data-member": news.about }, news.text));
    input.disabled = room.muted.includes(room.you) && !room.can("owner");
    input.placeholder = input.disabled ? t("reason.muted") : t("chat.prompt");
  }

  const entry = form(submit, { class: "row" }, input, iconButton("send", t("chat.send"), submit));
  const element = h("section", { class: "chat panel" }, h("h2", {}, t("chat.title")), log, entry);
  return { element, apply };
}
