import { gameTitle, lookup, t } from "../text/index.js";
import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { openDialog } from "./overlays.js";
import { ball } from "./tokens.js";

/** Opens a game's rules in brief: one step for each line of its message. @param {string} game */
export function helpButton(game) {
  const title = t("help.title", { game: gameTitle(game) });
  function open() {
    const steps = lookup(`help.${game}`, "").split("\n");
    const items = steps.map((step, index) => h("li", {}, ball(index + 1, index), step));
    openDialog(title, h("ol", { class: "how-to stack" }, ...items));
  }
  return iconButton("help", title, open, { id: `help-${game}` });
}
