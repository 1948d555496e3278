import { presets } from "../bingo/options.js";
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { ball } from "../ui/tokens.js";
import { gameTile } from "./tile.js";

const AGAINST_A_BOT = [{ type: "add_bot", level: "hard" }, { type: "start" }];

/** @param {import("./tile.js").Play} play */
export function bingoTile(play) {
  const balls = [7, 21, 13, 4, 25].map((number, shade) => ball(number, shade));
  const poster = h("div", { class: "poster balls", "aria-hidden": "true" }, ...balls);
  const playNow = button(t("home.play_now"), () => play({ game: "bingo" }, [...AGAINST_A_BOT]), {
    id: "play-bingo",
    class: "button primary large",
  });
  const withFriends = presets.map(({ name, commands }) =>
    button(lookup(`preset.${name}`, name), () => play({ game: "bingo" }, [...commands]), {
      id: `bingo-${name}`,
      class: "button small",
    }),
  );
  const choices = h(
    "div",
    { class: "presets row", role: "group", "aria-label": t("home.bingo_presets") },
    ...withFriends,
  );
  return gameTile("bingo", { poster, pitch: t("home.bingo_pitch") }, playNow, choices);
}
