/** @import { Command, Failure, Message } from "../types.js" */
import { locale } from "../text/index.js";
import { api } from "./api.js";
import { RoomClock } from "./clock.js";
import { Outbox } from "./outbox.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const RESEND_MS = 1000;
const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6000;
const MAX_FRAME_BYTES = 64 * 1024 - 64;
const BACKED_UP_BYTES = 1024;
/** One failure beside working HTTP may only be a server that is starting. */
const FAILURES_TO_BLAME_PROXY = 2;

/** @type {Record<number, string>} */
const FINAL_CLOSES = { 4001: "replaced", 4002: "kicked" };
/** The refusals of a join that come with close 1013, "try again later". */
const PASSING_REFUSALS = ["unavailable", "rate_limited"];

/**
 * @typedef {"online" | "reconnecting" | "unavailable" | "down" | "limited" | "blocked"} Status
 * @typedef {object} Listener
 * @property {() => object} credentials the fields of the next `join`
 * @property {() => boolean} superseded whether another tab has taken the seat
 * @property {(message: Message) => void} onMessage
 * @property {(status: Status, cause?: Failure) => void} onStatus
 * @property {(failure: Failure) => void} onStop nothing more happens until `start`
 */

/** A room's socket, kept alive: it delivers events in order, or else a fresh welcome. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #outbox = new Outbox((command) => this.#joined && this.#write(command));
  #running = false;
  #joined = false;
  #everOpened = false;
  #serviceDown = false;
  #limited = false;
  #you = "";
  #attempts = 0;
  #blockedAttempts = 0;
  #seq = 0;
  #clock = new RoomClock();
  #retryTimer = 0;
  #resendTimer = 0;
  #silenceTimer = 0;
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_EVERY_MS);
    addEventListener("online", () => this.#wake());
    // A page that the browser keeps for Back must not keep its person online.
    addEventListener("pagehide", () => this.#discardSocket());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  start() {
    this.#running = true;
    this.#open();
  }

  /** @param {Failure} failure */
  stop(failure) {
    this.#running = false;
    this.#discardSocket();
    this.#outbox.abandon();
    this.#listener.onStop(failure);
  }

  /**
   * @param {Command} command
   * @returns {Promise<Failure | null>}
   */
  async request(command) {
    if (!this.#running) return { code: "offline" };
    // The server hangs up on an oversized frame, which would then be resent for ever.
    if (new Blob([JSON.stringify(command)]).size > MAX_FRAME_BYTES) return { code: "too_long" };
    return this.#outbox.add(command);
  }

  /** Sends what gets no answer, or drops it while the socket is down or backed up. @param {Command} command */
  tell(command) {
    if (this.#joined && this.#socket?.readyState === WebSocket.OPEN && this.#socket.bufferedAmount < BACKED_UP_BYTES) {
      this.#socket.send(JSON.stringify(command));
    }
  }

  /** Whether the server has paused the room, at a limit or in an outage. */
  get paused() {
    return this.#serviceDown || this.#limited;
  }

  now() {
    return this.#clock.now();
  }

  /** A tab that was offline never heard that it was replaced, and must not evict the one in use. */
  #reopen() {
    if (this.#listener.superseded()) this.stop({ code: "replaced" });
    else this.#open();
  }

  #open() {
    this.#discardSocket();
    const url = new URL(`ws/${this.#code}`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => {
      this.#everOpened = true;
      this.#write({ type: "join", language: locale, ...this.#listener.credentials() });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code in FINAL_CLOSES) this.stop({ code: FINAL_CLOSES[code] });
      else this.#retry();
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  #discardSocket() {
    for (const timer of [this.#retryTimer, this.#resendTimer, this.#silenceTimer]) clearTimeout(timer);
    this.#silenceTimer = 0;
    this.#joined = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #retry() {
    this.#discardSocket();
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#attempts++);
    // Jitter spreads a crowd's return after a restart.
    this.#retryTimer = setTimeout(() => this.#reopen(), delay * (0.5 + Math.random() / 2));
    if (this.#everOpened) this.#listener.onStatus("reconnecting");
    else this.#diagnose();
  }

  /** Tells a server that is down from a proxy that passes HTTP only. */
  async #diagnose() {
    const { failure } = await api(`api/rooms/${this.#code}`);
    if (this.#everOpened || !this.#running) return;
    if (failure?.code === "no_room") return this.stop(failure);
    this.#blockedAttempts = failure ? 0 : this.#blockedAttempts + 1;
    const blocked = this.#blockedAttempts >= FAILURES_TO_BLAME_PROXY;
    this.#listener.onStatus(blocked ? "blocked" : "reconnecting");
  }

  #wake() {
    if (this.#running && !this.#socket) this.#reopen();
    else this.#ping();
  }

  #ping() {
    if (this.#joined) this.#write({ type: "ping" });
  }

  /** @param {Command} command */
  #write(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(command));
    this.#expectAnswer();
  }

  /** Silence counts from a question, so a throttled tab that asks rarely is not taken for dead. */
  #expectAnswer() {
    this.#silenceTimer ||= setTimeout(() => this.#retry(), ANSWER_WITHIN_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
    if (message.now) this.#clock.set(message.now);
    if (message.type === "welcome") this.#welcomed(message);
    else if (message.type === "error") this.#refused(/** @type {any} */ (message));
    else if (message.type === "ack") this.#answered(message.id, null);
    else if (message.type === "service") this.#reportService(!message.available);
    else if (message.type === "limited") this.#reportLimited(message.limited);
    else if (message.seq !== undefined && message.seq !== ++this.#seq) this.#retry();
    else if (message.type !== "pong") this.#listener.onMessage(message);
  }

  /** @param {Message} welcome */
  #welcomed(welcome) {
    this.#joined = true;
    this.#attempts = 0;
    this.#seq = welcome.seq;
    // The server cannot tell which of them it has already taken from the earlier identity.
    if (this.#you && this.#you !== welcome.you) this.#outbox.abandon();
    this.#you = welcome.you;
    this.#outbox.resend(welcome.last_id);
    this.#limited = false;
    this.#reportService(false);
    this.#listener.onMessage(welcome);
  }

  /** @param {Failure & {id: number}} failure */
  #refused(failure) {
    if (!this.#joined) {
      if (!PASSING_REFUSALS.includes(failure.code)) return this.stop(failure);
      this.#retry();
    } else if (failure.code === "unavailable") {
      clearTimeout(this.#resendTimer);
      this.#resendTimer = setTimeout(() => this.#outbox.resend(), RESEND_MS);
    } else {
      return this.#answered(failure.id, failure);
    }
    this.#listener.onStatus("unavailable", failure);
  }

  /**
   * @param {number} id
   * @param {Failure | null} failure
   */
  #answered(id, failure) {
    this.#outbox.settle(id, failure);
    this.#reportService(this.#serviceDown);
  }

  /** @param {boolean} down */
  #reportService(down) {
    this.#serviceDown = down;
    this.#clock.pause(this.paused);
    this.#listener.onStatus(down ? "down" : this.#limited ? "limited" : "online");
  }

  /** @param {boolean} limited */
  #reportLimited(limited) {
    this.#limited = limited;
    this.#reportService(this.#serviceDown);
  }
}
