/** The tab's title, which calls a player back while the tab is hidden. */
import { t } from "../text/index.js";

let title = document.title;
let yourTurn = false;

function render() {
  document.title = yourTurn && document.hidden ? t("app.your_turn", { title }) : title;
}

document.addEventListener("visibilitychange", render);

/** @param {string} text */
export function setTitle(text) {
  title = text;
  render();
}

/** @param {boolean} yours */
export function setYourTurn(yours) {
  if (yours === yourTurn) return;
  yourTurn = yours;
  render();
}
