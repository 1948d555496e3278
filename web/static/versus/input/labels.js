/** Names keys as the player's own keyboard does. */
import { t } from "../../text/index.js";
import { isPad, saveSettings, settings } from "./settings.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @type {Map<string, string>} */
let layout = new Map();

/** Only some browsers tell the layout, and none over plain HTTP. The others teach it press by press. */
export async function readLayout() {
  layout = (await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => null)) ?? layout;
}

/** Reports whether the label was news. @param {KeyboardEvent} event */
export function learnKey({ code, key, shiftKey }) {
  if (shiftKey || !/^\S$/u.test(key) || settings.printed[code] === key) return false;
  saveSettings({ printed: { ...settings.printed, [code]: key } });
  return true;
}

/** @param {string} code */
export function labelOf(code) {
  if (isPad(code)) return t("versus.pad_button", { number: code.slice(3) });
  const printed = code.startsWith("Numpad") ? undefined : (settings.printed[code] ?? layout.get(code));
  return ARROWS[code] ?? printed?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
}
