/** @import { Command, Failure } from "../types.js" */

/** Unanswered commands kept. Fewer than the server's burst, so that resending all is safe. */
const MAX_PENDING = 32;

/** Numbers commands and keeps each until its answer, so that it can be sent again unchanged. */
export class Outbox {
  /** @type {Map<number, {command: Command, settle: (failure: Failure | null) => void}>} */
  #pending = new Map();
  #lastId = 0;
  #transmit;

  /** @param {(command: Command) => void} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Failure | null>}
   */
  add(command) {
    if (this.#pending.size >= MAX_PENDING) return Promise.resolve({ code: "offline" });
    const id = ++this.#lastId;
    const numbered = { ...command, id };
    return new Promise((settle) => {
      this.#pending.set(id, { command: numbered, settle });
      this.#transmit(numbered);
    });
  }

  /**
   * @param {number} id
   * @param {Failure | null} failure
   */
  settle(id, failure) {
    this.#pending.get(id)?.settle(failure);
    this.#pending.delete(id);
  }

  /** @param {number} [lastId] the highest id that the server has accepted */
  resend(lastId = 0) {
    this.#lastId = Math.max(this.#lastId, lastId);
    for (const { command } of this.#pending.values()) this.#transmit(command);
  }

  abandon() {
    for (const id of this.#pending.keys()) this.settle(id, { code: "offline" });
  }
}
