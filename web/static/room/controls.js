/** @import { GameContext, GameModule } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { lookup, nameList, t } from "../text/index.js";
import { button, h, refiller } from "../ui/dom.js";
import { confirmThen, openSettingsDialog } from "./dialogs.js";

/**
 * The bar under the game: what the host can do next, or what the others are waiting for.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {GameContext} context
 */
export function createControls(room, game, { send, request }) {
  const element = h("div", { class: "controls row" });
  const show = refiller(element);
  const small = "button small";
  const primary = "button primary";

  /** @param {string} text */
  const hint = (text) => h("p", { class: "hint", role: "status" }, text);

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
          button(t("controls.restart"), () => send({ type: "restart" }), { id: "restart", class: primary }),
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
      button(t("settings.title"), settings, { id: "settings", class: small }),
      game.hasProjector && h("a", projector, t("projector.open")),
    ];
  }

  function forGuest() {
    if (room.waiting.some(({ id }) => id === room.you)) return [callout(hint(t("controls.late")))];
    if (room.role === "spectator") {
      const sit = () => send({ type: "set_role", role: "player" });
      return [hint(t("controls.watching")), button(t("roster.sit"), sit, { id: "sit", class: small })];
    }
    return room.phase === "playing" ? [] : [hint(t("controls.host_starts"))];
  }

  return { element, render: () => show(...(room.isHost ? forHost() : forGuest())) };
}
