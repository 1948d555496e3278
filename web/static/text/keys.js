/**
 * Every message's key: those of the main table, then of each area in alphabetical order.
 * @typedef {(
 *   | keyof typeof import("./en.js").messages
 *   | keyof typeof import("./en/admin.js").messages
 *   | keyof typeof import("./en/bingo.js").messages
 *   | keyof typeof import("./en/dialogs.js").messages
 *   | keyof typeof import("./en/hall.js").messages
 *   | keyof typeof import("./en/lesson.js").messages
 *   | keyof typeof import("./en/lists.js").messages
 *   | keyof typeof import("./en/moderation.js").messages
 *   | keyof typeof import("./en/practice.js").messages
 *   | keyof typeof import("./en/profile.js").messages
 *   | keyof typeof import("./en/puyo.js").messages
 *   | keyof typeof import("./en/report.js").messages
 *   | keyof typeof import("./en/topic.js").messages
 *   | keyof typeof import("./en/versus.js").messages
 * )} Key
 */

export {};
