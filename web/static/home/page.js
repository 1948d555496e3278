/** @import { Command } from "../types.js" */
/** @import { Play } from "./tile.js" */
import { api } from "../net/api.js";
import { rememberSeat } from "../storage.js";
import { failureText, t } from "../text/index.js";
import { button, fill, form, h } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { problemLine, toast } from "../ui/overlays.js";
import { bingoTile } from "./bingo.js";
import { readRoomCode } from "./code.js";
import { openCreateDialog } from "./create.js";
import { publicRooms, recentMatches } from "./lists.js";
import { puyoTile } from "./puyo.js";
import { versusTile } from "./versus.js";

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

  /** @type {Play} */
  async function play(room, opening) {
    const problem = await create(room, opening);
    if (problem) toast(problem);
  }

  const custom = button(t("home.create"), () => openCreateDialog(create), { id: "create" });
  fill(
    root,
    header(),
    h(
      "main",
      { class: "home" },
      h("h1", {}, t("home.headline")),
      h("div", { class: "tiles" }, bingoTile(play), versusTile(play), puyoTile(play)),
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
