/** @import { GameContext, Message } from "../types.js" */
/** @import { ChatLine } from "./events.js" */
/** @import { RoomState } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { fill, form, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

const MAX_LINES = 200;
const NEAR_BOTTOM_PX = 40;
/** The key code of any key that an input method has consumed. */
const IME_KEY = 229;

/** @param {ChatLine} line */
const spoken = ({ name, text }) => h("p", {}, h("bdi", { class: "speaker" }, name), " ", h("bdi", {}, text));

/**
 * @param {RoomState} room
 * @param {Message} message
 */
function happening(room, message) {
  if (message.type === "joined") return t("chat.joined", { name: message.member.name });
  if (message.type === "left") return lookup(`left.${message.reason}`, "", { name: message.name });
  const host = message.type === "host" && room.members.find(({ id }) => id === message.host);
  return host ? t("chat.host", { name: host.name }) : "";
}

/**
 * @param {RoomState} room
 * @param {GameContext["send"]} send
 */
export function createChat(room, send) {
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
    if (!(await send({ type: "chat", text }))) input.value ||= text;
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
    const news = happening(room, message);
    if (news) append(h("p", { class: "news" }, news));
  }

  const entry = form(submit, { class: "row" }, input, iconButton("send", t("chat.send"), submit));
  const element = h("section", { class: "chat panel" }, h("h2", {}, t("chat.title")), log, entry);
  return { element, apply };
}
