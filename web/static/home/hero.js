/** @import { Mood } from "../ui/avatar-art.js" */
import { t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { actionButton } from "../ui/icons.js";
import { ball } from "../ui/tokens.js";
import { joinForm } from "./code.js";

/** @type {(look: string, mood: Mood) => HTMLElement} */
const face = (look, mood) => avatar({ id: "", avatar: look }, mood);

/**
 * The top of the home page. It fits the smallest phone's first screen: play, join by code and create.
 * @param {import("./tile.js").Launcher} launcher
 * @param {() => void} create
 */
export function hero({ play }, create) {
  const playNow = () => play({ game: "bingo" }, [{ type: "add_bot", level: "hard" }, { type: "start" }]);
  const cast = [
    face("rabbit-0", "calm"),
    ball(7, 3),
    face("fox-5", "happy"),
    avatar({ id: "", bot: "expert" }, "fierce"),
    ball(21, 1),
    face("dragon-2", "happy"),
  ];
  return h(
    "section",
    { class: "hero panel night" },
    h("h1", {}, t("home.headline")),
    h("div", { class: "cast", "aria-hidden": "true" }, ...cast),
    h(
      "div",
      { class: "doors" },
      actionButton("play", t("home.play_now"), playNow, { id: "play-bingo", class: "button primary large" }),
      joinForm(),
      actionButton("plus", t("home.create"), create, { id: "create" }),
    ),
  );
}
