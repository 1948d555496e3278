/** @import { Member, Options } from "../types.js" */
/** @import { RoomEvent } from "./events.js" */

/**
 * What every game with matches says, and what the room reads in a game's view.
 * @typedef {{type: "started", match: string, order: string[]} | {type: "entered", by: string}
 *   | ({type: "finished"} & Tally)} MatchEvent
 * @typedef {{order?: string[], gone?: string[]} & Tally} MatchView
 * @typedef {{wins?: Record<string, number>, matches_won?: Record<string, number>}} Tally
 *   `wins` counts matches, except in a game that has rounds
 */

/** How much of a room someone may change, as the server ranks it. Each level includes those below. */
export const AUTHORITY = { anyone: 0, standIn: 1, caretaker: 2, coHost: 3, owner: 4 };

/**
 * @param {string[]} ids
 * @param {string} id
 * @param {boolean} included
 */
const toggled = (ids, id, included) => [...ids.filter((other) => other !== id), ...(included ? [id] : [])];

/** What one person knows of a room, apart from its game. */
export class RoomState {
  you = "";
  name = "";
  role = "player";
  code = "";
  game = "";
  phase = "lobby";
  host = "";
  owner = "";
  /** @type {string[]} */
  co_hosts = [];
  /** @type {string[]} */
  muted = [];
  /** Whether the game cannot go on until its owner or a co-host returns. */
  awaitsOwner = false;
  password = false;
  /** Why matches here are unrated, if they are. */
  unrated = "";
  match = "";
  public = false;
  chat_off = false;
  private_replays = false;
  locked = false;
  quick = false;
  auto_next = false;
  /** Who plays the next match, in a game with a queue. @type {import("./events.js").UpNext} */
  up_next = { players: [] };
  seats = 0;
  spectators = 0;
  /** @type {Options} */
  options = {};
  /** @type {string[]} */
  bots = [];
  /** @type {Member[]} */
  members = [];
  /** Those who still hold a place in the latest match. @type {string[]} */
  order = [];
  /** Matches won. @type {Record<string, number>} */
  wins = {};

  /** @param {string} id */
  authorityOf(id) {
    if (id === this.owner) return AUTHORITY.owner;
    if (this.co_hosts.includes(id)) return AUTHORITY.coHost;
    if (id !== this.host) return AUTHORITY.anyone;
    return this.owner ? AUTHORITY.standIn : AUTHORITY.caretaker;
  }

  /** Whether this person has at least that authority. @param {keyof typeof AUTHORITY} level */
  can(level) {
    return this.authorityOf(this.you) >= AUTHORITY[level];
  }

  /** Whether this person may remove, mute and rename another. @param {string} id */
  moderates(id) {
    return id !== this.you && this.can(this.authorityOf(id) >= AUTHORITY.coHost ? "owner" : "caretaker");
  }

  get isHost() {
    return this.can("standIn");
  }

  get manages() {
    return this.can("coHost");
  }

  /** Whether this player waits here for quick match to bring a stranger. */
  get seeking() {
    return this.quick && this.phase === "lobby" && this.role === "player" && !this.locked && !this.password;
  }

  /** Those who sat down after the running match began. */
  get waiting() {
    // A bingo caller on its own deals nobody in.
    if (this.phase !== "playing" || !this.match || this.options.caller_only) return [];
    const playing = new Set(this.order);
    return this.members.filter(({ id }) => !playing.has(id));
  }

  /** Whether someone is in the running match. @param {string} id */
  plays(id) {
    return this.phase === "playing" && this.order.includes(id);
  }

  /** @param {RoomEvent | MatchEvent} message */
  apply(message) {
    switch (message.type) {
      case "welcome": {
        const { you, name, role } = message;
        const { waiting, ...room } = message.room;
        this.awaitsOwner = Boolean(waiting);
        Object.assign(this, { match: "", host: "", unrated: "", chat_off: false, locked: false }, room, {
          you,
          name,
          role,
        });
        this.private_replays = Boolean(room.private_replays);
        this.auto_next = Boolean(room.auto_next);
        this.members ??= [];
        this.bots ??= [];
        this.#readView(message.game);
        break;
      }
      case "view":
        this.#readView(message.game);
        break;
      case "you":
        this.name = message.name;
        this.role = message.role;
        break;
      case "joined":
        this.members = [...this.#without(message.member.id), message.member];
        break;
      case "left":
        this.members = this.#without(message.member);
        this.order = this.order.filter((id) => id !== message.member);
        break;
      case "renamed":
        this.#update(message.member, { name: message.name });
        if (message.member === this.you) this.name = message.name;
        break;
      case "avatar":
        this.#update(message.member, { avatar: message.avatar });
        break;
      case "presence":
        this.#update(message.member, { online: message.online });
        break;
      case "spectators":
        this.spectators = message.count;
        break;
      case "host":
        this.host = message.host;
        this.owner = message.owner ?? "";
        break;
      case "co_host":
        this.co_hosts = toggled(this.co_hosts, message.member, message.co_host);
        break;
      case "muted":
        this.muted = toggled(this.muted, message.member, message.muted);
        break;
      case "waiting":
        this.awaitsOwner = message.waiting;
        break;
      case "options":
        this.options = /** @type {Options} */ (message.options);
        this.public = message.public;
        this.password = Boolean(message.password);
        this.seats = message.seats;
        this.unrated = message.unrated ?? "";
        this.chat_off = Boolean(message.chat_off);
        this.private_replays = Boolean(message.private_replays);
        this.locked = Boolean(message.locked);
        this.auto_next = Boolean(message.auto_next);
        break;
      case "up_next":
        this.up_next = message;
        break;
      case "started":
        this.phase = "playing";
        this.match = message.match;
        this.order = message.order;
        break;
      case "entered":
        this.order = [...this.order, message.by];
        break;
      case "finished":
        this.phase = "finished";
        this.wins = message.matches_won ?? message.wins ?? this.wins;
        break;
    }
  }

  /** @param {unknown} view */
  #readView(view) {
    const { order, gone, wins, matches_won } = /** @type {MatchView} */ (view);
    this.order = (order ?? []).filter((id) => !gone?.includes(id));
    this.wins = matches_won ?? wins ?? {};
  }

  /** @param {string} id */
  #without(id) {
    return this.members.filter((member) => member.id !== id);
  }

  /**
   * @param {string} id
   * @param {Partial<Member>} change
   */
  #update(id, change) {
    this.members = this.members.map((member) => (member.id === id ? { ...member, ...change } : member));
  }
}
