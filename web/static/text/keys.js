/**
 * Every message's key: those of the main table, then of each area in alphabetical order.
 * @typedef {(
 *   | keyof typeof import("./en.js").messages
 * )} Key
 */

export {};
