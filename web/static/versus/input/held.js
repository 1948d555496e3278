/** @import { Action } from "./settings.js" */

/** What is held down on every device together, and the repeat of a held direction. */
export class Held {
  /** Oldest first, by the key, button or finger that holds it. @type {Map<string, {action: Action, frames: number}>} */
  #holds = new Map();
  #act;
  #repeat;

  /**
   * @param {(action: Action) => void} act runs at once on a press, and again for each repeat
   * @param {{delay: number, interval: number}} repeat in frames
   */
  constructor(act, repeat) {
    this.#act = act;
    this.#repeat = repeat;
  }

  /**
   * @param {string} source
   * @param {Action | undefined} action undefined lets go
   */
  set(source, action) {
    if (this.#holds.get(source)?.action === action) return;
    this.#holds.delete(source);
    if (!action) return;
    this.#holds.set(source, { action, frames: 0 });
    this.#act(action);
  }

  /** A press with no repeat. @param {Action} action */
  tap(action) {
    this.#act(action);
  }

  releaseAll() {
    this.#holds.clear();
  }

  get dropping() {
    return [...this.#holds.values()].some(({ action }) => action === "drop");
  }

  /** One frame. The newest direction repeats; older ones stay charged, and resume when it is let go. */
  tick() {
    const directions = [...this.#holds.values()].filter(({ action }) => action === "left" || action === "right");
    for (const hold of directions) hold.frames++;
    const newest = directions.at(-1);
    const { delay, interval } = this.#repeat;
    if (newest && newest.frames >= delay && (newest.frames - delay) % interval === 0) this.#act(newest.action);
  }
}
