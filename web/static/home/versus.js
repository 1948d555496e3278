import { drawStill } from "../puyo/art.js";
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { gameTile } from "./tile.js";

const LEVELS = ["easy", "normal", "hard", "expert"];
const START = { type: "start" };

/** @param {string} level */
const addBot = (level) => ({ type: "add_bot", level });

/** @param {import("./tile.js").Play} play */
export function versusTile(play) {
  const sides = [
    ["Y..", "RG.", "RRG"],
    ["..O", ".OO", "BBP"],
  ].map((rows) => drawStill(rows, 96));
  const poster = h("div", { class: "poster", "aria-hidden": "true" }, ...sides);

  const levels = LEVELS.map((level) => {
    const name = lookup(`rival.${level}`, level);
    return button(name, () => play({ game: "versus" }, [addBot(level), START]), {
      id: `play-versus-${level}`,
      class: "button primary",
      "aria-label": t("home.versus_level", { level: name }),
    });
  });
  const bots = h("div", { class: "levels", role: "group", "aria-label": t("home.versus_pick") }, ...levels);

  const show = [{ type: "set_role", role: "spectator" }, addBot("expert"), addBot("hard"), START];
  const small = "button small";
  const others = h(
    "div",
    { class: "row" },
    button(t("home.versus_friend"), () => play({ game: "versus" }), { id: "play-versus", class: small }),
    button(t("home.versus_watch"), () => play({ game: "versus", public: true }, [...show]), {
      id: "watch-versus",
      class: small,
    }),
  );
  return gameTile("versus", { poster, pitch: t("home.versus_pitch") }, bots, others);
}
