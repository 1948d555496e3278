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
  return gameTile("puyo", { poster, pitch: t("home.puyo_pitch") }, open);
}
