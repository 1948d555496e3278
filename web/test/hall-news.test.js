import assert from "node:assert/strict";
import { test } from "node:test";
import { fromView } from "../static/bingo/hall/state.js";

// What the message tables ask of a page as they load.
Object.assign(globalThis, { history: {}, addEventListener() {}, document: { documentElement: {} } });
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
await (await import("../static/text/index.js")).loadMessages("hall");
const { headline } = await import("../static/bingo/hall/commentary.js");

const who = (id) => ({ id, name: id });
const news = (view, you = "") => headline(fromView({ style: "75", called: [1, 2], ...view }), who, you).text;

test("the pause for checking a paper card does not hide who has won", () => {
  const prizes = [{ pattern: "line", players: [], paper: ["51581"], calls: 2 }];
  assert.equal(news({ paused: true, prizes }), "Paused · One line: Card 51581 wins!");
  assert.equal(news({ paused: true, stage: "claiming", claims: ["Ann"] }), "Paused · Bingo for Ann! Anyone else?");
  assert.equal(news({ paused: true, prizes, called: [1, 2, 3] }), "Paused");
});

test("one of many who share a prize sees their own name", () => {
  const prizes = [{ pattern: "line", players: ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"], calls: 2 }];
  assert.match(news({ prizes }, "Flo"), /shared by Flo, Ann, Ben/);
});
