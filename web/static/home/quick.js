import { t } from "../text/index.js";
import { icon } from "../ui/icons.js";
import { modeButton } from "../ui/modes.js";

/**
 * @param {string} game
 * @param {import("./tile.js").Launcher} launcher
 */
export function quickMatchButton(game, { quick }) {
  const mode = { picture: icon("bolt"), shade: 5, title: t("home.quick"), line: t("home.quick_line") };
  return modeButton(`quick-${game}`, mode, () => quick(game));
}
