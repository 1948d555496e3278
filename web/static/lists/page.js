/** The page for preparing lists outside a room, and for one that someone has shared. */
/** @import { ChosenList } from "./editor.js" */
import { api } from "../net/api.js";
import { rememberSeat } from "../storage.js";
import { failureText, t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { failureNotice, loadingNotice, notice } from "../ui/overlays.js";
import { createEditor, prepareEditor } from "./editor.js";
import { roomWords } from "./room.js";

const USUAL_SIZE = 5;
const LINES = 3;

/**
 * @param {ChosenList} list
 * @param {number} size
 */
async function play(list, size) {
  const options = { words: true, size, lines: LINES };
  const { data: room, failure } = await api("api/rooms", { game: "bingo", options, auto_next: true });
  const refused = failure ?? (await roomWords(room.code, room.token, list)).failure;
  if (refused) return refused;
  rememberSeat(room.code, room.token);
  location.assign(new URL(`r/${room.code}`, document.baseURI));
}

/**
 * @param {HTMLElement} root
 * @param {string} [link] of a shared list
 */
export async function showListsPage(root, link) {
  const main = h("main", { class: "home" }, loadingNotice());
  fill(root, header(), main);
  const [shared] = await Promise.all([link ? api(`api/lists/${link}`) : undefined, prepareEditor()]);
  const failure = shared?.failure;
  if (failure) return fill(main, failure.code === "not_found" ? notice(failureText(failure)) : failureNotice(failure));

  const editor = createEditor({ label: t("lists.play"), size: () => USUAL_SIZE, send: play });
  if (shared) {
    editor.name(shared.data.name);
    editor.load(shared.data);
  }
  const title = shared?.data.name ?? t("lists.title");
  const panel = h("section", { class: "panel stack word-page" }, h("h2", {}, h("bdi", {}, title)), editor.element);
  fill(main, pageTitle(title), panel);
}
