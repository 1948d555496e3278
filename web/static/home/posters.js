/** The pictures on the home page's two game tiles. */
import { drawStill } from "../puyo/art.js";
import { h } from "../ui/dom.js";
import { ball } from "../ui/tokens.js";

export function bingoPoster() {
  const balls = [7, 21, 13, 4, 25].map((number, shade) => ball(number, shade));
  return h("div", { class: "poster balls", "aria-hidden": "true" }, ...balls);
}

export function puyoPoster() {
  const picture = drawStill([".G....P.", "RGG.YOPP", "RRBBYYBP"], 96);
  return h("div", { class: "poster", "aria-hidden": "true" }, picture);
}
