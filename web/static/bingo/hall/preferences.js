/** How this person likes to play in a hall. What they have not chosen is left to the game. */
import { recall, remember } from "../../storage.js";

/** @typedef {{auto?: boolean, large?: boolean, voice?: boolean}} Preferences */

/** @returns {Preferences} */
export const preferences = () => recall("hall") ?? {};

/** @param {Preferences} change */
export const prefer = (change) => remember("hall", { ...preferences(), ...change });
