import { drawStill } from "../puyo/art.js";
import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { gameTile } from "./tile.js";

/** @param {import("./tile.js").Play} play */
export function puyoTile(play) {
  const picture = drawStill([".G....P.", "RGG.YOPP", "RRBBYYBP"], 96);
  const poster = h("div", { class: "poster", "aria-hidden": "true" }, picture);
  const open = button(t("home.open_puyo"), () => play({ game: "puyo" }), {
    id: "play-puyo",
    class: "button primary large",
  });
  /**
   * @param {string} id
   * @param {string} label
   * @param {import("../types.js").Command} opening
   */
  const way = (id, label, opening) =>
    button(label, () => play({ game: "puyo" }, [opening]), { id, class: "button small" });
  const others = h(
    "div",
    { class: "presets row" },
    way("watch-bot", t("home.watch_bot"), { type: "build", level: "hard" }),
    way("learn-puyo", t("home.puzzles"), { type: "open_puzzle", puzzle: "first-pop" }),
  );
  return gameTile("puyo", { poster, pitch: t("home.puyo_pitch") }, open, others);
}
