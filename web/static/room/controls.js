/** @import { GameModule, RoomContext, Tool } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { findOpponent } from "../net/quick-match.js";
import { failureText, nameList, t } from "../text/index.js";
import { button, h, refiller } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/overlays.js";
import { confirmThen } from "./dialogs.js";
import { openBotPicker, openSettings } from "./on-demand.js";

const OFFER_BOT_AFTER_MS = 10_000;

/**
 * A lesser control. On a phone it shows only its icon.
 * @param {import("../ui/icons.js").IconName} iconName
 * @param {string} label
 * @param {Record<string, any>} attributes with an `href`, it is a link
 */
function tool(iconName, label, attributes) {
  const look = { class: "button small tool", title: label };
  return h(attributes.href ? "a" : "button", { ...look, ...attributes }, icon(iconName), h("span", {}, label));
}

/**
 * The bar under the game: what the host can do next, or what the others are waiting for.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {(code: string) => Promise<void>} leaveFor gives up the seat, and goes to another room
 */
export function createControls(room, game, context, leaveFor) {
  const { send, now } = context;
  const element = h("div", { class: "controls row" });
  const announcer = h("p", { class: "unseen", role: "status" });
  const [show, announce] = [element, announcer].map(refiller);
  const small = "button small";
  const primary = "button primary";
  let botOffered = false;
  let offerTimer = 0;
  let countdownTimer = 0;
  let finding = false;
  /** @type {Tool[]} */
  let gameTools = [];

  /** @param {string} text */
  const hint = (text) => h("p", { class: "hint" }, text);

  /** @param {import("../ui/dom.js").Child[]} children */
  const callout = (...children) => h("div", { class: "callout row" }, ...children);

  /** Bingo plays on after the only opponent has left. */
  const deserted = () => room.phase === "playing" && room.members.length < 2;
  const offersAnother = () => room.quick && room.role === "player" && (room.phase === "finished" || deserted());

  /** The next match's players, in a game that has a queue and enough of them. */
  function pairing() {
    const count = room.up_next.players.length;
    if (count > 2) return t("room.players", { count });
    const [first, second] = room.up_next.players.map((id) => room.members.find((member) => member.id === id)?.name);
    return first && second ? t("controls.pairing", { first, second }) : "";
  }

  function startLabel() {
    const again = room.phase === "finished" && room.up_next.players.every((id) => room.order.includes(id));
    if (again && room.up_next.players.length === 1) return t("controls.play_again");
    const action = again ? t("controls.rematch") : t("controls.start");
    return pairing() ? t("controls.start_pairing", { action, pairing: pairing() }) : action;
  }

  /** Asks before it leaves, so that a refusal costs no seat. */
  async function findAnother() {
    if (finding) return;
    finding = true;
    const { data, failure } = await findOpponent(room.game);
    if (data) await leaveFor(data.code);
    finding = false;
    if (failure) toast(failureText(failure));
  }

  function anotherOpponent() {
    const style = room.members.length < 2 || !room.isHost ? `${primary} small` : small;
    return offersAnother() && button(t("quick.another"), findAnother, { id: "find-another", class: style });
  }

  function betweenMatches() {
    const addBot = tool("robot", t("controls.add_bot"), {
      id: "add-bot",
      disabled: room.members.length >= room.seats,
      onclick: () => openBotPicker(room, context),
    });
    if (room.seeking) return botOffered ? [hint(t("quick.offer")), addBot] : [hint(t("quick.waiting"))];
    const fewest = game.fewestPlayers?.(room.options) ?? 2;
    const alone = room.members.length < fewest;
    const absent = !alone && game.hasQueue && room.up_next.players.length < fewest;
    const start = button(h("span", {}, startLabel()), () => send({ type: "start" }), {
      id: "start",
      class: alone && offersAnother() ? small : primary,
      disabled: alone || absent,
    });
    const hold = () => send({ type: "hold_next" });
    return [
      alone && hint(t("controls.alone")),
      absent && hint(t("controls.absent")),
      start,
      Boolean(room.up_next.starts_at) && button(h("span", { id: "countdown" }), hold, { id: "hold", class: small }),
      anotherOpponent(),
      // The lobby has seats for bots, and a game for one needs none.
      room.phase !== "lobby" && fewest !== 1 && addBot,
    ];
  }

  function duringMatch() {
    const names = room.waiting.map(({ name }) => name);
    const end = () => confirmThen(t("controls.end"), t("controls.end_warning"), () => send({ type: "end" }));
    const restart = () =>
      confirmThen(t("controls.restart"), t("controls.end_warning"), () => send({ type: "restart" }));
    return [
      names.length > 0 &&
        callout(
          hint(t("controls.waiting", { names: nameList(names), count: names.length })),
          button(t("controls.restart"), restart, { id: "restart", class: `${primary} small` }),
        ),
      anotherOpponent(),
      button(t("controls.end"), end, { id: "end", class: small }),
    ];
  }

  function forHost() {
    const settings = () => openSettings(room, game, context);
    const projector = { id: "projector", href: `${location.pathname}?projector`, target: "_blank" };
    const next = room.phase === "playing" ? duringMatch : betweenMatches;
    return [
      ...(game.hasMatches ? next() : []),
      room.can("caretaker") && tool("settings", t("settings.title"), { id: "settings", onclick: settings }),
      game.hasProjector && tool("screen", t("projector.open"), projector),
    ];
  }

  function forGuest() {
    if (room.awaitsOwner) return [hint(t("room.awaits_owner"))];
    if (room.waiting.some(({ id }) => id === room.you)) return [callout(hint(t("controls.late")))];
    const countdown = room.up_next.starts_at && h("b", { id: "countdown", role: "timer" });
    if (room.role === "spectator") {
      const sit = () => send({ type: "set_role", role: "player" });
      return [countdown || hint(t("controls.watching")), button(t("roster.sit"), sit, { id: "sit", class: small })];
    }
    if (room.phase === "playing") return [anotherOpponent()];
    if (room.seeking) return [hint(t("quick.waiting"))];
    return [countdown || hint(t("controls.host_starts")), anotherOpponent()];
  }

  /** Changes only the text, since a button that was replaced every second would miss clicks. */
  function showCountdown() {
    clearTimeout(countdownTimer);
    const text = element.querySelector("#countdown");
    if (!text || !room.up_next.starts_at) return;
    const left = room.up_next.starts_at - now();
    const count = Math.max(1, Math.ceil(left / 1000));
    text.textContent = room.isHost ? t("controls.hold", { count }) : t("controls.starts_in", { count });
    if (count > 1) countdownTimer = setTimeout(showCountdown, left % 1000);
  }

  function offerBotLater() {
    if (offerTimer || !room.seeking) return;
    offerTimer = setTimeout(() => {
      botOffered = true;
      render();
    }, OFFER_BOT_AFTER_MS);
  }

  function render(tools = gameTools) {
    gameTools = tools;
    element.classList.toggle("steady", game.hasMatches && room.phase === "playing");
    const own = tools.map(({ id, icon, label, onclick }) => tool(icon, label, { id, onclick }));
    show(...(room.isHost ? forHost() : forGuest()), ...own);
    showCountdown();
    offerBotLater();
    const news = element.querySelector(".callout, .hint");
    // A game may hide a callout that does not apply to it.
    const hidden = news?.matches(".callout") && getComputedStyle(news).display === "none";
    announce(!hidden && element.querySelector(".hint")?.textContent);
  }

  return { element, announcer, render };
}
