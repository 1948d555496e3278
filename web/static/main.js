import { showHome } from "./home/page.js";
import { showPosition } from "./puyo/link.js";
import { showReplay } from "./replay/page.js";
import { showRoom } from "./room/page.js";
import { applyTheme } from "./ui/header.js";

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

applyTheme();
addEventListener("popstate", () => location.reload());

const [kind, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
if (kind === "r" && id) showRoom(root, id.toUpperCase());
else if (kind === "m" && id) showReplay(root, id);
else if (kind === "p" && id) showPosition(root, id);
else showHome(root, enterRoom);
