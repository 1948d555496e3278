/** @import { Command, Failure, Message, RoomContext } from "../types.js" */
import { loadGame } from "../catalogue.js";
import { Connection } from "../net/connection.js";
import { keepPlace } from "../net/quick-match.js";
import { keepReplayKey } from "../net/replay-keys.js";
import { announceRating } from "../profile/news.js";
import { openSession } from "../profile/session.js";
import { recall, recallSeat, rememberSeat } from "../storage.js";
import { failureText, gameTitle, lookup, t } from "../text/index.js";
import { showAnnouncement } from "../ui/announcement.js";
import { setYourTurn } from "../ui/attention.js";
import { fill, h, refiller } from "../ui/dom.js";
import { crowdedHeader, pageTitle } from "../ui/header.js";
import { helpButton } from "../ui/help.js";
import { failureNotice, loadingNotice, toast } from "../ui/overlays.js";
import { playSound } from "../ui/sound.js";
import { keepAwake } from "../ui/wake-lock.js";
import { entryScreen } from "./entry.js";
import { browserKey, pageKey, takeOwnerToken } from "./identity.js";
import { inviteChip } from "./invite.js";
import { resendPendingDetails } from "./own-details.js";
import { createProjector } from "./projector.js";
import { noteMatch } from "./recent.js";
import { createScreen } from "./screen.js";
import { RoomState } from "./state.js";

/** Messages held while the game's code loads. Past this, a fresh welcome replaces them. */
const MAX_BACKLOG = 1000;
const PROFILE_WAIT_MS = 3000;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Command[]} [opening] commands to send on arrival
 */
export function showRoom(root, code, opening = []) {
  const room = new RoomState();
  const query = new URLSearchParams(location.search);
  const projecting = query.has("projector");
  const linkedToken = takeOwnerToken();
  const ownToken = recallSeat(code)?.token;
  if (linkedToken) rememberSeat(code, linkedToken, pageKey);
  const credentials = {
    role: query.has("watch") ? "spectator" : "player",
    token: recallSeat(code)?.token,
    password: /** @type {string | undefined} */ (undefined),
  };
  const banner = h("p", { id: "connection-status", role: "status" });
  const showStatus = refiller(banner);
  /** @type {Set<(message: Message) => void>} */
  const listeners = new Set();
  const main = h("main", { class: "fitted" }, loadingNotice());
  const invite = inviteChip(code);
  /** @type {ReturnType<typeof createScreen | typeof createProjector> | undefined} */
  let screen;
  /** @type {Message[]} */
  let backlog = [];
  let loading = false;
  /** Settles once the opening commands are answered. @type {Promise<unknown> | undefined} */
  let opened;
  /** The name that the server made up, for someone who has chosen none. @type {string | undefined} */
  let nickname;

  const connection = new Connection(code, {
    credentials() {
      const token = currentToken();
      // A second screen has a key of its own, or it would take over its person's connection.
      return projecting
        ? {
            role: "spectator",
            beside: token ?? "profile",
            key: token ? pageKey : browserKey(),
            password: credentials.password,
          }
        : { ...credentials, name: recall("name") ?? nickname, avatar: recall("avatar"), key: browserKey(), token };
    },
    superseded: () => !projecting && (recallSeat(code)?.tab ?? pageKey) !== pageKey,
    onMessage: receive,
    onStatus(status, cause) {
      main.toggleAttribute("data-paused", connection.paused);
      showStatus(cause?.reason ? failureText(cause) : status !== "online" && lookup(`status.${status}`, status));
    },
    onStop: showEntry,
  });

  /** @type {RoomContext} */
  const context = {
    table: room,
    code,
    token: () => credentials.token,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    now: () => connection.now(),
    request: (command) => connection.request(command),
    tell: (command) => connection.tell(command),
    async send(command) {
      const failure = await connection.request(command);
      if (!failure) return true;
      toast(failureText(failure));
      playSound("refuse");
      return false;
    },
  };

  /** @param {string | undefined} token */
  function holdSeat(token) {
    credentials.token = token;
    rememberSeat(code, token, pageKey);
  }

  /** Another tab may have taken a seat since this one last joined. */
  const currentToken = () => recallSeat(code)?.token ?? credentials.token;

  /** Joins because the person asked to, which makes this the tab that owns the seat. */
  function join() {
    if (!projecting) holdSeat(currentToken());
    connection.start();
  }

  async function leave() {
    // The owner's token still opens the room, and nothing else does.
    const kept = room.can("owner") && credentials.token;
    if (!(await context.send({ type: "leave" }))) return;
    connection.stop({ code: "left" });
    if (kept) holdSeat(kept);
    location.assign(document.baseURI);
  }

  /** Goes to quick match's next room. Back then leads home, not to this one. @param {string} next */
  function moveTo(next) {
    connection.stop({ code: "moved" });
    holdSeat(undefined);
    location.replace(new URL(`r/${next}`, document.baseURI));
  }

  /** @param {string} next */
  async function leaveFor(next) {
    if (await context.send({ type: "leave" })) moveTo(next);
  }

  /** @param {Message} message */
  function receive(message) {
    if (message.type === "moved") {
      keepPlace(message.code, message.token);
      return moveTo(message.code);
    }
    // A notice that was taken down while the page was away goes with the welcome. One that stands follows it.
    if (message.type === "welcome" || message.type === "notice") showAnnouncement(message.notice);
    if (message.type === "notice") return;
    if (message.replay_key) keepReplayKey(message.replay_key);
    if (message.token) holdSeat(message.token);
    if (screen) {
      show(message, screen);
    } else if (message.type === "welcome") {
      backlog = [message];
      if (!loading) loadScreen(message.room.game);
    } else if (backlog.push(message) > MAX_BACKLOG) {
      connection.start();
    }
    if (message.type === "welcome") opened ??= sendOpening();
  }

  function sendOpening() {
    return Promise.all([projecting || resendPendingDetails(context), ...opening.map(context.send)]);
  }

  /** @param {string} name */
  async function loadScreen(name) {
    loading = true;
    const game = await loadGame(name).catch(() => null);
    if (!game) return fill(main, failureNotice({ code: "offline" }));
    // A match that starts at once never shows its lobby.
    await opened;
    screen =
      projecting && game.hasProjector
        ? createProjector(room, game, context, code)
        : createScreen(room, game, context, { leave, leaveFor });
    invite.after(screen.drawerButton, helpButton(name));
    for (const message of backlog.splice(0)) show(message, screen);
  }

  /**
   * @param {Message} message
   * @param {NonNullable<typeof screen>} inside
   */
  function show(message, inside) {
    room.apply(/** @type {import("./events.js").RoomEvent} */ (message));
    if (!inside.element.isConnected && message.type === "welcome") {
      fill(main, pageTitle(t("room.title", { game: gameTitle(room.game), code })), inside.element);
    }
    inside.apply(message);
    keepAwake(projecting || (room.phase === "playing" && Boolean(room.match)));
    for (const listener of listeners) listener(message);
    if (projecting) return;
    if (message.type === "welcome" || message.type === "you") keepIdentity();
    noteMatch(room, message);
    if (message.type === "finished" && room.order.includes(room.you) && !room.unrated) announceRating(room.match);
  }

  /** A spectator has no token, so the next join and the address must say who is coming back. */
  function keepIdentity() {
    nickname ??= room.name;
    credentials.role = room.role;
    history.replaceState(null, "", `r/${code}${room.role === "spectator" ? "?watch" : ""}`);
  }

  /** @param {Failure} failure */
  function showEntry(failure) {
    backlog = [];
    if (failure.code === "moved") return fill(main, loadingNotice());
    if (failure.code === "bad_token" && linkedToken && currentToken() === linkedToken) {
      holdSeat(ownToken === linkedToken ? undefined : ownToken);
      failure = { code: "stale_link" };
    }
    if (!projecting && ["bad_token", "left", "no_room"].includes(failure.code)) holdSeat(undefined);
    if (failure.code === "bad_token") return connection.start();
    showStatus();
    invite.querySelector("button")?.toggleAttribute("hidden", failure.code === "no_room");
    setYourTurn(false);
    keepAwake(false);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const way = entryScreen(failure, (change) => {
      Object.assign(credentials, change);
      join();
    });
    fill(main, pageTitle(code), way);
    way.querySelector("input")?.focus();
  }

  fill(root, crowdedHeader(invite), banner, main);
  if (projecting) return join();
  // A first visit waits for its cookie, which only a socket that opens after it will carry.
  const session = openSession();
  if (recall("profile")) join();
  else Promise.race([session, new Promise((resolve) => setTimeout(resolve, PROFILE_WAIT_MS))]).then(join);
}
