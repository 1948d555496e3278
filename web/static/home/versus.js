import { drawStill } from "../puyo/art.js";
import { t } from "../text/index.js";
import { botButton, botLevel } from "../ui/bots.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { modeButton } from "../ui/modes.js";
import { quickMatchButton } from "./quick.js";
import { soloButtons } from "./solo.js";
import { gameTile } from "./tile.js";

const LEVELS = ["easy", "normal", "hard", "expert"];
const START = { type: "start" };

/** @param {string} level */
const addBot = (level) => ({ type: "add_bot", level });

/** @param {import("./tile.js").Launcher} launcher */
export function versusTile(launcher) {
  const { play } = launcher;
  const rivals = LEVELS.map((level) =>
    botButton(level, () => play({ game: "versus" }, [addBot(level), START]), {
      id: `play-versus-${level}`,
      "aria-label": t("home.versus_level", { level: botLevel(level) }),
    }),
  );
  const exhibition = () => [{ type: "set_role", role: "spectator" }, addBot("expert"), addBot("hard"), START];
  return gameTile(
    "versus",
    { poster: [drawStill(["Y..O", "RG.O", "RRGP"], 64)], pitch: t("home.versus_pitch") },
    h("div", { class: "bot-row", role: "group", "aria-label": t("home.versus_pick") }, ...rivals),
    soloButtons(launcher),
    modeButton(
      "play-versus",
      { picture: icon("people"), shade: 2, title: t("home.versus_friend"), line: t("home.versus_friend_line") },
      () => play({ game: "versus" }),
    ),
    quickMatchButton("versus", launcher),
    modeButton(
      "watch-versus",
      { picture: icon("watch"), shade: 4, title: t("home.versus_watch"), line: t("home.versus_watch_line") },
      () => play({ game: "versus", public: true }, exhibition()),
    ),
  );
}
