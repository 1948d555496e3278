/** @import { Command } from "../types.js" */
import { api } from "../net/api.js";
import { rememberSeat } from "../storage.js";
import { failureText, gameTitle, t } from "../text/index.js";
import { button, fill, form, h } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { problemLine, toast } from "../ui/overlays.js";
import { readRoomCode } from "./code.js";
import { openCreateDialog } from "./create.js";
import { publicRooms, recentMatches } from "./lists.js";
import { bingoPoster, puyoPoster } from "./posters.js";

const AGAINST_A_BOT = [{ type: "add_bot", level: "hard" }, { type: "start" }];

/**
 * @param {HTMLElement} root
 * @param {(code: string, opening?: Command[]) => void} enterRoom
 */
export function showHome(root, enterRoom) {
  let creating = false;

  /**
   * @param {object} room
   * @param {Command[]} [opening]
   */
  async function create(room, opening) {
    if (creating) return "";
    creating = true;
    const { data, failure } = await api("api/rooms", room);
    creating = false;
    if (failure) return failureText(failure);
    rememberSeat(data.code, data.token);
    enterRoom(data.code, opening);
    return "";
  }

  /**
   * @param {string} game
   * @param {{poster: HTMLElement, pitch: string, action: string, opening?: Command[]}} tile
   */
  function gameTile(game, { poster, pitch, action, opening }) {
    async function play() {
      const problem = await create({ game }, opening);
      if (problem) toast(problem);
    }
    return h(
      "section",
      { class: `tile panel tile-${game}` },
      poster,
      h("div", {}, h("h2", {}, gameTitle(game)), h("p", {}, pitch)),
      button(action, play, { id: `play-${game}`, class: "button primary large" }),
    );
  }

  const bingo = gameTile("bingo", {
    poster: bingoPoster(),
    pitch: t("home.bingo_pitch"),
    action: t("home.play_now"),
    opening: AGAINST_A_BOT,
  });
  const puyo = gameTile("puyo", {
    poster: puyoPoster(),
    pitch: t("home.puyo_pitch"),
    action: t("home.open_puyo"),
  });
  const custom = button(t("home.create"), () => openCreateDialog(create), { id: "create" });
  fill(
    root,
    header(),
    h(
      "main",
      { class: "home" },
      h("h1", {}, t("home.headline")),
      bingo,
      puyo,
      h("div", { class: "friends" }, joinForm(), custom),
      publicRooms(),
      recentMatches(),
    ),
  );
}

function joinForm() {
  const problem = problemLine();
  const input = h("input", {
    id: "join-code",
    "aria-label": t("home.code"),
    placeholder: t("home.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  function join() {
    const code = readRoomCode(input.value);
    if (code) location.assign(new URL(`r/${code}`, document.baseURI));
    else problem.textContent = t("home.bad_code");
  }

  return form(join, { class: "row" }, input, h("button", { class: "button" }, t("home.join")), problem);
}
