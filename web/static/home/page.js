/** @import { Command } from "../types.js" */
/** @import { Launcher } from "./tile.js" */
import { preloadGame } from "../catalogue.js";
import { api } from "../net/api.js";
import { findOpponent } from "../net/quick-match.js";
import { rememberSeat } from "../storage.js";
import { failureText } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { toast } from "../ui/overlays.js";
import { bingoTile } from "./bingo.js";
import { openCreateDialog } from "./create.js";
import { hero } from "./hero.js";
import { publicRooms, recentMatches } from "./lists.js";
import { puyoTile } from "./puyo.js";
import { versusTile } from "./versus.js";
import { profileLink, yourPanel } from "./you.js";

const TILES = [bingoTile, versusTile, puyoTile];
const SECTIONS = [publicRooms, recentMatches];

/**
 * @param {HTMLElement} root
 * @param {(code: string, opening?: Command[]) => void} enterRoom
 */
export function showHome(root, enterRoom) {
  let creating = false;

  /**
   * @param {string | undefined} game
   * @param {() => ReturnType<typeof api>} getRoom
   * @param {Command[]} [opening]
   */
  async function enter(game, getRoom, opening) {
    if (creating) return "";
    creating = true;
    const { data, failure } = await getRoom();
    creating = false;
    if (failure) return failureText(failure);
    preloadGame(game);
    if (data.token) rememberSeat(data.code, data.token);
    enterRoom(data.code, opening);
    return "";
  }

  /**
   * @param {{game?: string}} room
   * @param {Command[]} [opening]
   */
  const create = (room, opening) => enter(room.game, () => api("api/rooms", { ...room, auto_next: true }), opening);

  /** @param {string} problem */
  const report = (problem) => problem && toast(problem);
  /** @type {Launcher} */
  const launcher = {
    play: (room, opening) => create(room, opening).then(report),
    quick: (game) => enter(game, () => findOpponent(game)).then(report),
  };

  fill(
    root,
    header(profileLink()),
    h(
      "main",
      { class: "home" },
      hero(launcher, () => openCreateDialog(create)),
      yourPanel(),
      h("div", { class: "tiles" }, ...TILES.map((tile) => tile(launcher))),
      h("div", { class: "home-sections" }, ...SECTIONS.map((section) => section())),
    ),
  );
}
