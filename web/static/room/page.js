/** @import { Command, Failure, GameContext, Message } from "../types.js" */
import { loadGame } from "../catalogue.js";
import { Connection } from "../net/connection.js";
import { recall, rememberMatch, rememberSeat, seatToken } from "../storage.js";
import { failureText, gameTitle, lookup, t } from "../text/index.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { notice, toast } from "../ui/overlays.js";
import { gate } from "./gate.js";
import { inviteChip } from "./invite.js";
import { createProjector } from "./projector.js";
import { createScreen } from "./screen.js";
import { RoomState } from "./state.js";

/** Messages held while the game's code loads. Past this, a fresh welcome replaces them. */
const MAX_BACKLOG = 1000;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Command[]} [opening] commands to send on arrival
 */
export function showRoom(root, code, opening = []) {
  const room = new RoomState();
  const query = new URLSearchParams(location.search);
  const projecting = query.has("projector");
  const credentials = {
    name: recall("name"),
    role: query.has("watch") ? "spectator" : "player",
    token: seatToken(code),
    password: /** @type {string | undefined} */ (undefined),
  };
  const banner = h("p", { id: "link-status", role: "status" });
  const showStatus = refiller(banner);
  const main = h("main", { class: "fitted" }, h("p", { class: "loading" }, t("app.loading")));
  const invite = inviteChip(code);
  /** @type {ReturnType<typeof createScreen | typeof createProjector> | undefined} */
  let screen;
  /** @type {Message[]} */
  let backlog = [];
  let loading = false;

  const connection = new Connection(code, {
    credentials() {
      // Another tab may have taken a seat since this one last joined.
      const token = credentials.token ?? seatToken(code);
      return projecting
        ? { role: "spectator", beside: token, password: credentials.password }
        : { ...credentials, token };
    },
    onMessage: receive,
    onStatus: (status) => showStatus(status !== "online" && lookup(`status.${status}`, status)),
    onStop: showGate,
  });

  /** @type {GameContext} */
  const context = {
    table: room,
    now: () => connection.now(),
    request: (command) => connection.request(command),
    tell: (command) => connection.tell(command),
    async send(command) {
      const failure = await connection.request(command);
      if (failure) toast(failureText(failure));
      return !failure;
    },
  };

  /** @param {string | undefined} token */
  function holdSeat(token) {
    credentials.token = token;
    rememberSeat(code, token);
  }

  async function leave() {
    if (!(await context.send({ type: "leave" }))) return;
    connection.stop({ code: "left" });
    location.assign(document.baseURI);
  }

  /** @param {Message} message */
  function receive(message) {
    if (message.token) holdSeat(message.token);
    if (screen) {
      show(message, screen);
    } else if (message.type === "welcome") {
      backlog = [message];
      if (!loading) loadScreen(message.room.game);
    } else if (backlog.push(message) > MAX_BACKLOG) {
      connection.start();
    }
    if (message.type === "welcome") for (const command of opening.splice(0)) context.send(command);
  }

  /** @param {string} name */
  async function loadScreen(name) {
    loading = true;
    const game = await loadGame(name).catch(() => null);
    if (!game) {
      fill(
        main,
        notice(
          t("error.offline"),
          button(t("gate.retry"), () => location.reload()),
        ),
      );
      return;
    }
    screen =
      projecting && game.hasProjector
        ? createProjector(room, game, context, code)
        : createScreen(room, game, context, leave);
    invite.after(screen.drawerButton);
    for (const message of backlog.splice(0)) show(message, screen);
  }

  /**
   * @param {Message} message
   * @param {NonNullable<typeof screen>} inside
   */
  function show(message, inside) {
    room.apply(message);
    if (!inside.element.isConnected && message.type === "welcome") {
      fill(main, pageTitle(t("room.title", { game: gameTitle(room.game), code })), inside.element);
    }
    inside.apply(message);
    if (projecting) return;
    if (message.type === "welcome" || message.type === "you") keepIdentity();
    if (message.type === "finished") noteMatch(room, message.winners);
    if (message.type === "welcome" && room.phase === "finished") noteMatch(room, message.game.winners);
  }

  /** A spectator has no token, so the next join and the address must say who is coming back. */
  function keepIdentity() {
    credentials.name = room.name;
    credentials.role = room.role;
    history.replaceState(null, "", `r/${code}${room.role === "spectator" ? "?watch" : ""}`);
  }

  /** @param {Failure} failure */
  function showGate(failure) {
    backlog = [];
    if (!projecting && ["bad_token", "kicked", "left", "no_room"].includes(failure.code)) holdSeat(undefined);
    if (failure.code === "bad_token") return connection.start();
    showStatus();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const way = gate(failure, (change) => {
      Object.assign(credentials, change);
      connection.start();
    });
    fill(main, pageTitle(code), way);
    way.querySelector("input")?.focus();
  }

  fill(root, header(invite), banner, main);
  connection.start();
}

/**
 * Adds the match that has just ended to the home page's list.
 * @param {RoomState} room
 * @param {string[] | null} winners
 */
function noteMatch({ match, game, order, you }, winners) {
  let outcome = "watched";
  if (order.includes(you)) outcome = winners?.includes(you) ? "won" : "played";
  rememberMatch({ match, game, at: Date.now(), outcome });
}
