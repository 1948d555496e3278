import { showReplay } from "./replay/page.js";
import { showRoom } from "./room/page.js";
import { ignoreDoubleClicks } from "./ui/double-click.js";
import { applyTheme } from "./ui/header.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * Enters a room without a page load, so a new token survives even where storage is blocked.
 * @param {string} code
 * @param {import("./types.js").Command[]} [opening] commands to send on arrival
 * @param {string} [query]
 */
function enterRoom(code, opening, query = "") {
  history.pushState(null, "", `r/${code}${query}`);
  showRoom(root, code, opening);
}

applyTheme();
ignoreDoubleClicks();
addEventListener("popstate", () => location.reload());

const [kind, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
if (kind === "r" && id) showRoom(root, id.toUpperCase());
else if (kind === "m" && id) showReplay(root, id);
else if (kind === "p" && id) (await import("./puyo/link.js")).showPosition(root, id);
else if (kind === "admin") (await import("./admin/page.js")).showAdmin(root);
else (await import("./home/page.js")).showHome(root, enterRoom);
