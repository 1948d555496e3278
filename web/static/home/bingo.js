import { presets } from "../bingo/options.js";
import { presetCommands, presetMode } from "../room/presets.js";
import { t } from "../text/index.js";
import { modeButton } from "../ui/modes.js";
import { ball } from "../ui/tokens.js";
import { quickMatchButton } from "./quick.js";
import { gameTile } from "./tile.js";

/** @param {import("./tile.js").Launcher} launcher */
export function bingoTile(launcher) {
  const poster = [7, 21, 13].map((number, shade) => ball(number, shade + 1));
  const modes = presets.map((preset) =>
    modeButton(`bingo-${preset.name}`, presetMode(preset), () =>
      launcher.play({ game: "bingo" }, [...presetCommands(preset), ...(preset.opening ?? [])]),
    ),
  );
  return gameTile("bingo", { poster, pitch: t("home.bingo_pitch") }, ...modes, quickMatchButton("bingo", launcher));
}
