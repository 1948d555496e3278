/** Hall bingo has screens of its own, which are fetched only in a room that plays it. */
/** @import { GameContext, GameModule, MountedGame } from "../types.js" */
/** @import { BingoEvent } from "./events.js" */
import { loadMessages } from "../text/index.js";
import { h } from "../ui/dom.js";
import { failureNotice, loadingNotice } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";

/** @typedef {GameModule<BingoEvent>["mount"]} Mount */

/**
 * Mounts a game apart from the page.
 * @param {Mount} mount
 * @param {GameContext<BingoEvent>} context
 * @returns {MountedGame<BingoEvent> & {screen: HTMLElement}}
 */
function mountAside(mount, context) {
  const screen = h("div", { class: "contents" });
  return { ...mount(screen, context), screen };
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} child
 */
function showOnly(parent, child) {
  if (parent.firstChild !== child) parent.replaceChildren(child);
}

/**
 * The stage shows the game of the latest match, and the lobby that of the next.
 * @param {Mount} mountUsual
 * @returns {Mount}
 */
export const withHall = (mountUsual) => (root, context) => {
  const usual = mountAside(mountUsual, context);
  const briefing = h("div", { class: "contents" });
  const between = h("div", { class: "between panel" });
  const pending = h("div", { class: "contents" }, loadingNotice());
  /** @type {ReturnType<typeof mountAside> | undefined} */
  let hall;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  /** The latest view and the events since, for a hall that has yet to load. @type {any} */
  let view = {};
  /** @type {BingoEvent[]} */
  let missed = [];
  let [played, running] = [false, false];

  async function load() {
    const style = loadStyle("static/bingo/hall/style.css");
    const [{ mount }] = await Promise.all([import("./hall/index.js"), loadMessages("hall"), style]);
    hall = mountAside(mount, context);
    hall.reset(view);
    for (const event of missed.splice(0)) hall.apply(event);
    arrange();
  }

  function arrange() {
    const [latest, next] = [view.style, context.table.options.style].map((style) => (style ? hall : usual));
    if (view.style || context.table.options.style) {
      loading ??= load().catch(() => pending.replaceChildren(failureNotice({ code: "offline" })));
    }
    // After a match, a change of game puts the new one's briefing on the stage, where the host finds its tools.
    const briefs = latest !== next && played && !running && !context.projector;
    showOnly(briefs ? between : briefing, next?.briefing ?? pending);
    showOnly(root, briefs ? between : (latest?.screen ?? pending));
  }

  return {
    briefing,
    reset(fresh) {
      [view, missed] = [fresh, []];
      played = Boolean(fresh.style || fresh.order?.length);
      running = played && !fresh.winners;
      arrange();
      usual.reset(fresh.style ? { list: fresh.list ?? { words: 0, clues: 0 } } : fresh);
      hall?.reset(fresh);
    },
    apply(event) {
      const inHall = running && view.style;
      if (event.type === "finished") running = false;
      arrange();
      if (!inHall) usual.apply(event);
      if (hall) hall.apply(event);
      // Until a hall is wanted, only a new view could matter to it.
      else if (loading) missed.push(event);
    },
  };
};
