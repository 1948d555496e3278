import { api } from "../net/api.js";
import { showRoom } from "../room/page.js";
import { rememberSeat } from "../storage.js";
import { failureText, loadMessages, t } from "../text/index.js";
import { button, fill, h } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { notice } from "../ui/overlays.js";

/**
 * Opens the position that a link holds, in a new room. The room takes the link's place in the history.
 * @param {HTMLElement} root
 * @param {string} code
 */
export async function showPosition(root, code) {
  const text = new URL(`p/${code}`, document.baseURI).href;
  const read = await api("api/puyo/resolve", new Blob([text]));
  const { data, failure } = read.failure ? read : await api("api/rooms", { game: "puyo" });
  if (failure) {
    await loadMessages("puyo");
    const retry = failure.code !== "bad_field" && button(t("entry.retry"), () => location.reload());
    fill(root, header(), h("main", { class: "fitted" }, notice(failureText(failure), retry)));
    return;
  }
  rememberSeat(data.code, data.token);
  showRoom(root, data.code, [{ type: "set_field", text }]);
}
