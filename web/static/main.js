import { showHome } from "./home/page.js";
import { showReplay } from "./replay/page.js";
import { showRoom } from "./room/page.js";
import { polyfillAria } from "./ui/aria.js";
import { ignoreDoubleClicks } from "./ui/double-click.js";
import { applyTheme } from "./ui/header.js";
// Bingo shares these with another game. Unless they come with this script, each is one more request for the first card.
import "./bingo/round-size.js";
import "./ui/grid.js";
import "./ui/result.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * Enters a room without a page load, so a new token survives even where storage is blocked.
 * @param {string} code
 * @param {import("./types.js").Command[]} [opening] commands to send on arrival
 */
function enterRoom(code, opening) {
  history.pushState(null, "", `r/${code}`);
  showRoom(root, code, opening);
}

function showPage() {
  const [kind, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
  if (kind === "r" && id) showRoom(root, id.toUpperCase());
  else if (kind === "m" && id) showReplay(root, id);
  // Not awaited: a module that is loaded on demand waits for this one to finish.
  else if (kind === "p" && id) import("./puyo/link.js").then(({ showPosition }) => showPosition(root, id));
  else if (kind === "lists") import("./lists/page.js").then(({ showListsPage }) => showListsPage(root, id));
  else if (kind === "learn") import("./practice/index.js").then(({ showLessons }) => showLessons(root));
  else if (kind === "review" && id) {
    import("./practice/index.js").then(({ showReview }) => showReview(root, id, enterRoom));
  } else if (kind === "admin") import("./admin/page.js").then(({ showAdmin }) => showAdmin(root));
  else if (["me", "u", "leaderboards"].includes(kind)) {
    import("./profile/page.js").then(({ showProfilePage }) => showProfilePage(root, kind, id));
  } else showHome(root, enterRoom);
}

polyfillAria();
applyTheme();
ignoreDoubleClicks();
addEventListener("popstate", () => location.reload());

// css/too-old.css hides the message on the same condition.
if (CSS.supports("(container-type: size) and (height: 100dvh)")) {
  document.getElementById("too-old")?.remove();
  showPage();
}
