/** @import { Command } from "../types.js" */
import { drawStill } from "../puyo/art.js";
import { t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { icon } from "../ui/icons.js";
import { modeButton } from "../ui/modes.js";
import { gameTile } from "./tile.js";

/** @param {import("./tile.js").Launcher} launcher */
export function puyoTile({ play }) {
  /** @param {Command[]} opening */
  const open = (opening) => () => play({ game: "puyo" }, opening);
  return gameTile(
    "puyo",
    { poster: [drawStill([".G..", "RGGY", "RRBB"], 64)], pitch: t("home.puyo_pitch") },
    modeButton(
      "play-puyo",
      { picture: icon("edit"), shade: 3, title: t("home.open_puyo"), line: t("home.open_puyo_line") },
      open([]),
    ),
    modeButton(
      "learn-puyo",
      { picture: icon("star"), shade: 1, title: t("home.puzzles"), line: t("home.puzzles_line") },
      open([{ type: "open_puzzle", puzzle: "first-pop" }]),
    ),
    modeButton(
      "puyo-lessons",
      { picture: icon("bolt"), shade: 2, title: t("home.lessons"), line: t("home.lessons_line") },
      () => location.assign(new URL("learn", document.baseURI)),
    ),
    modeButton(
      "watch-bot",
      {
        picture: avatar({ id: "", bot: "hard" }),
        shade: 6,
        title: t("home.watch_bot"),
        line: t("home.watch_bot_line"),
      },
      open([{ type: "build", level: "hard" }]),
    ),
  );
}
