/** The words that a player has typed, kept in the browser until the server has them. */
import { recall, remember } from "../../storage.js";

/** A pause in typing this long sends the word, as does leaving its cell. */
const IDLE_MS = 700;
/** This near the deadline, each keystroke is sent. */
const LAST_MOMENT_MS = 3000;

/**
 * @param {Pick<import("../../types.js").GameContext, "table" | "send" | "now">} context
 * @param {string[]} saved the card as the server has it
 * @param {() => number | null} deadline
 */
export function createDraft({ table, send, now }, saved, deadline) {
  const { match = "", you } = table;
  const kept = recall("draft");
  /** By cell. @type {Record<string, string>} */
  const unsaved = kept?.match === match && kept.you === you ? kept.words : {};
  const words = saved.map((word, cell) => unsaved[cell] ?? word);
  let queue = Promise.resolve();
  let idle = 0;

  const keep = () => remember("draft", { match, you, words: unsaved });

  async function sendUnsaved() {
    const sent = { ...unsaved };
    if (Object.keys(sent).length === 0 || !(await send({ type: "write", match, words: sent }))) return;
    for (const [cell, word] of Object.entries(sent)) if (unsaved[cell] === word) delete unsaved[cell];
    keep();
  }

  /** Resolves once all that is typed has been answered. One command at a time, so that an outage cannot fill the outbox. */
  function save() {
    clearTimeout(idle);
    queue = queue.then(sendUnsaved);
    return queue;
  }

  /**
   * @param {number} cell
   * @param {string} word
   */
  function type(cell, word) {
    words[cell] = unsaved[cell] = word;
    keep();
    clearTimeout(idle);
    idle = setTimeout(save, (deadline() ?? Infinity) - now() < LAST_MOMENT_MS ? 0 : IDLE_MS);
  }

  /**
   * Takes in what the server has, which another device may have written.
   * @param {string[]} latest
   * @param {number} editing the cell to leave alone
   */
  function adopt(latest, editing) {
    latest.forEach((word, cell) => {
      if (cell !== editing && !(cell in unsaved)) words[cell] = word;
    });
  }

  save();
  return { words, type, save, adopt };
}
