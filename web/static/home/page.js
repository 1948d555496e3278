/** @import { Command } from "../types.js" */
/** @import { Play } from "./tile.js" */
import { api } from "../net/api.js";
import { rememberSeat } from "../storage.js";
import { failureText, gameTitle, t } from "../text/index.js";
import { button, fill, h } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { toast } from "../ui/overlays.js";
import { bingoTile } from "./bingo.js";
import { joinForm } from "./code.js";
import { openCreateDialog } from "./create.js";
import { publicRooms, recentMatches } from "./lists.js";
import { puyoTile } from "./puyo.js";
import { versusTile } from "./versus.js";

const QUICK_GAMES = ["bingo", "versus"];

/**
 * @param {HTMLElement} root
 * @param {(code: string, opening?: Command[], query?: string) => void} enterRoom
 */
export function showHome(root, enterRoom) {
  let creating = false;

  /**
   * @param {object} room
   * @param {Command[]} [opening]
   * @param {boolean} [quick] asks for a stranger's room, or for one to wait in
   */
  async function create(room, opening, quick) {
    if (creating) return "";
    creating = true;
    const { data, failure } = await api(quick ? "api/quick" : "api/rooms", room);
    creating = false;
    if (failure) return failureText(failure);
    if (data.token) rememberSeat(data.code, data.token);
    enterRoom(data.code, opening, quick ? "?quick" : "");
    return "";
  }

  /** @param {string} problem */
  const report = (problem) => problem && toast(problem);
  /** @type {Play} */
  const play = (room, opening) => create(room, opening).then(report);

  const quick = h(
    "div",
    { class: "row", role: "group", "aria-labelledby": "quick" },
    h("b", { id: "quick" }, t("home.quick")),
    ...QUICK_GAMES.map((game) =>
      button(gameTitle(game), () => create({ game }, [], true).then(report), { id: `quick-${game}` }),
    ),
  );
  const custom = button(t("home.create"), () => openCreateDialog(create), { id: "create" });
  fill(
    root,
    header(),
    h(
      "main",
      { class: "home" },
      h("h1", {}, t("home.headline")),
      h("div", { class: "tiles" }, bingoTile(play), versusTile(play), puyoTile(play)),
      h("div", { class: "friends" }, quick, joinForm(), custom),
      publicRooms(),
      recentMatches(),
    ),
  );
}
