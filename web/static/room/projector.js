/** @import { GameContext, GameModule, Member, Message } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { onlyThisMachine, publicBase } from "../net/address.js";
import { t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { fill, form, h, labelled, refiller, submitButton } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { createReactionLayer } from "./reactions.js";

/** With more, no name could be read from the back of a hall. The latest to arrive are shown. */
const MAX_FACES = 64;

/**
 * The server's address as phones reach it, or null. A bare host keeps this page's port and path.
 * @param {string} typed
 */
function reachableBase(typed) {
  const here = new URL(document.baseURI);
  const whole = typed.includes("://");
  try {
    const base = new URL(whole ? typed : `http://${typed}`);
    if (!whole) base.port ||= here.port;
    base.pathname = base.pathname === "/" ? here.pathname : base.pathname.replace(/\/?$/, "/");
    return onlyThisMachine(base) || !base.protocol.startsWith("http") ? null : base;
  } catch {
    return null;
  }
}

/** @param {string} code */
function invitation(code) {
  const element = h("div", { class: "invitation" });

  /** @param {string} typed */
  function show(typed) {
    const base = reachableBase(typed);
    const input = h("input", { id: "address", value: base?.href, placeholder: "192.168.0.5", required: true });
    function submit() {
      history.replaceState(null, "", `r/${code}?projector=${encodeURIComponent(input.value.trim())}`);
      show(input.value.trim());
    }
    const ask = form(
      submit,
      { class: "stack" },
      labelled(t("projector.address"), input),
      submitButton(t("dialog.save")),
    );
    const large = h("b", { class: "large-code" }, code);
    if (!base) return fill(element, large, h("p", { role: "alert" }, t("projector.local")), ask);
    const link = new URL(`r/${code}`, base).href;
    fill(
      element,
      h("img", { src: `api/qr?${new URLSearchParams({ link })}`, alt: t("projector.qr") }),
      large,
      h("p", { class: "address" }, link),
      h("details", {}, h("summary", {}, t("projector.change")), ask),
    );
  }

  const given = new URLSearchParams(location.search).get("projector");
  if (given) show(given);
  else publicBase().then(show);
  return element;
}

/**
 * Keeps a face for each member. One that stays is left alone, so that only a newcomer pops in.
 * @param {HTMLElement} list
 * @returns {(members: Member[]) => void}
 */
function arrivalList(list) {
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  return (members) => {
    /** @param {Member} member */
    const face = (member) => h("li", {}, avatar(member, "happy"), h("bdi", { class: "name" }, member.name));
    /** @type {typeof drawn} */
    const due = new Map();
    for (const member of members) {
      const key = JSON.stringify([member.id, member.name, member.avatar]);
      due.set(key, drawn.get(key) ?? list.appendChild(face(member)));
    }
    for (const [key, item] of drawn) if (!due.has(key)) item.remove();
    drawn = due;
    list.style.setProperty("--across", String(Math.max(3, Math.ceil(Math.sqrt(members.length)))));
  };
}

/**
 * A room for the wall: the way in, who has come, and the game without anyone's secrets.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {GameContext} context
 * @param {string} code
 */
export function createProjector(room, game, context, code) {
  const stage = h("div", { class: "stage" });
  const mounted = game.mount(stage, { ...context, projector: true });
  const heading = h("h2");
  const arrivals = h("ul", { class: "arrivals", tabindex: 0 });
  const count = h("h2", { "aria-live": "polite" });
  const [showHeading, showCount] = [heading, count].map(refiller);
  const showArrivals = arrivalList(arrivals);
  const crowd = h("section", { class: "crowd" }, count, arrivals);
  const door = h("section", { class: "door panel" }, heading, invitation(code));
  const reactions = createReactionLayer();
  const element = h("div", { class: "projector" }, door, stage, crowd, reactions.element);
  document.documentElement.classList.add("on-wall");

  /** @param {Message} message */
  function apply(message) {
    if (message.type === "welcome" || message.type === "view") mounted.reset(message.game);
    else mounted.apply(message);
    stage.hidden = element.classList.toggle("gathering", room.phase === "lobby");
    crowd.hidden = !stage.hidden;
    showHeading(room.locked ? t("projector.locked") : t("projector.scan"));
    const players = room.members.length;
    const gathered = players > 0 ? t("room.players", { count: players }) : t("projector.empty");
    showCount(room.awaitsOwner ? t("room.awaits_owner") : gathered);
    if (message.type === "joined" && room.phase === "lobby") playSound("join");
    showArrivals(room.members.slice(-MAX_FACES));
    reactions.apply(message);
  }

  return { element, drawerButton: "", apply };
}
