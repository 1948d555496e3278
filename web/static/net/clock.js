/** The server's time as a room's countdowns read it. It stands still while the server has paused the room. */
export class RoomClock {
  #offset = 0;
  /** @type {number | null} */
  #pausedAt = null;

  now() {
    return this.#pausedAt ?? Date.now() + this.#offset;
  }

  /** @param {number} serverTime */
  set(serverTime) {
    this.#offset = serverTime - Date.now();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#pausedAt = paused ? this.now() : null;
  }
}
