/** @import { GameContext, GameModule, Message } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { lookup, nameList, t } from "../text/index.js";
import { button, h, refiller } from "../ui/dom.js";
import { confirmThen, openSettingsDialog } from "./dialogs.js";

const OFFER_BOT_AFTER_MS = 10_000;

/**
 * The bar under the game: what the host can do next, or what the others are waiting for.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {GameContext} context
 * @param {boolean} quick whether the first match starts by itself
 */
export function createControls(room, game, { send, request }, quick) {
  const element = h("div", { class: "controls row" });
  const announcer = h("p", { class: "unseen", role: "status" });
  const [show, announce] = [element, announcer].map(refiller);
  const small = "button small";
  const primary = "button primary";
  const seeking = () => quick && room.phase === "lobby" && room.role === "player" && room.isHost;
  let starting = false;
  let botOffered = false;
  if (quick) {
    setTimeout(() => {
      botOffered = true;
      render();
    }, OFFER_BOT_AFTER_MS);
  }

  /** @param {string} text */
  const hint = (text) => h("p", { class: "hint" }, text);

  /** @param {import("../ui/dom.js").Child[]} children */
  const callout = (...children) => h("div", { class: "callout row" }, ...children);

  function betweenMatches() {
    const bots = room.bots.map((level) =>
      button(lookup(`add_bot.${level}`, level), () => send({ type: "add_bot", level }), {
        id: `add-${level}`,
        class: small,
        disabled: room.members.length >= room.seats,
      }),
    );
    const alone = room.members.length < 2;
    if (alone && seeking()) return botOffered ? [hint(t("quick.offer")), ...bots] : [hint(t("quick.waiting"))];
    const label = room.phase === "finished" ? t("controls.rematch") : t("controls.start");
    const start = button(label, () => send({ type: "start" }), { id: "start", class: primary, disabled: alone });
    return [alone && hint(t("controls.alone")), start, ...bots];
  }

  function duringMatch() {
    const names = room.waiting.map(({ name }) => name);
    const end = () => confirmThen(t("controls.end"), t("controls.end_warning"), () => send({ type: "end" }));
    return [
      names.length > 0 &&
        callout(
          hint(t("controls.waiting", { names: nameList(names), count: names.length })),
          button(t("controls.restart"), () => send({ type: "restart" }), { id: "restart", class: `${primary} small` }),
        ),
      button(t("controls.end"), end, { id: "end", class: small }),
    ];
  }

  function forHost() {
    const settings = () => openSettingsDialog(room, game, { send, request });
    const projector = { id: "projector", class: small, href: `${location.pathname}?projector`, target: "_blank" };
    const next = room.phase === "playing" ? duringMatch : betweenMatches;
    return [
      ...(game.hasMatches ? next() : []),
      room.can("caretaker") && button(t("settings.title"), settings, { id: "settings", class: small }),
      game.hasProjector && h("a", projector, t("projector.open")),
    ];
  }

  function forGuest() {
    if (room.awaitsOwner) return [hint(t("room.awaits_owner"))];
    if (room.waiting.some(({ id }) => id === room.you)) return [callout(hint(t("controls.late")))];
    if (room.role === "spectator") {
      const sit = () => send({ type: "set_role", role: "player" });
      return [hint(t("controls.watching")), button(t("roster.sit"), sit, { id: "sit", class: small })];
    }
    return room.phase === "playing" ? [] : [hint(t("controls.host_starts"))];
  }

  function render() {
    element.classList.toggle("steady", game.hasMatches && room.phase === "playing");
    show(...(room.isHost ? forHost() : forGuest()));
    const news = element.querySelector(".callout, .hint");
    // A game may hide a callout that does not apply to it.
    const hidden = news?.matches(".callout") && getComputedStyle(news).display === "none";
    announce(!hidden && element.querySelector(".hint")?.textContent);
  }

  /** @param {Message} message */
  async function apply({ type }) {
    render();
    if (starting || !seeking() || room.members.length < 2 || !["welcome", "joined", "host"].includes(type)) return;
    starting = true;
    await send({ type: "start" });
    starting = false;
  }

  return { element, announcer, apply };
}
