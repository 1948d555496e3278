import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomState } from "../static/room/state.js";

const member = (id) => ({ id, name: id.toUpperCase(), online: true });
const ids = (members) => members.map(({ id }) => id);

function welcome(room = {}, game = {}) {
  const lobby = { code: "ABCDEF", phase: "lobby", host: "ann", members: [member("ann"), member("ben")] };
  return { type: "welcome", you: "ben", name: "BEN", role: "player", room: { ...lobby, ...room }, game };
}

function after(...messages) {
  const state = new RoomState();
  for (const message of [welcome(), ...messages]) state.apply(message);
  return state;
}

test("a second welcome clears what it leaves out", () => {
  const before = welcome({ match: "m1", locked: true, chat_off: true }, { order: ["ann"], wins: { ann: 2 } });
  const { match, locked, chat_off, order, wins, members, bots } = after(before, welcome({ members: null, bots: null }));
  assert.deepEqual([match, locked, chat_off, order, wins, members, bots], ["", false, false, [], {}, [], []]);
});

test("the host's role follows the host event", () => {
  assert.equal(after().isHost, false);
  assert.equal(after({ type: "host", host: "ben" }).isHost, true);
});

test("a member who joins twice is listed once", () => {
  const joined = { type: "joined", member: member("cy") };
  assert.deepEqual(ids(after(joined, joined).members), ["ann", "ben", "cy"]);
});

test("a rename or a change of presence touches one member", () => {
  const state = after(
    { type: "renamed", member: "ann", name: "Anna" },
    { type: "presence", member: "ben", online: false },
  );
  assert.deepEqual(state.members, [
    { ...member("ann"), name: "Anna" },
    { ...member("ben"), online: false },
  ]);
  assert.equal(state.name, "BEN");
  assert.equal(after({ type: "renamed", member: "ben", name: "Benji" }).name, "Benji");
});

test("whoever sits down during a match waits until it ends, even if they began in it", () => {
  const state = after(
    { type: "started", match: "m1", order: ["ann", "ben"] },
    { type: "joined", member: member("cy") },
    { type: "left", member: "ann" },
    { type: "joined", member: member("ann") },
  );
  assert.deepEqual(ids(state.waiting), ["cy", "ann"]);
  state.apply({ type: "finished", wins: { ben: 1 } });
  assert.deepEqual([state.phase, state.waiting, state.wins], ["finished", [], { ben: 1 }]);
});

test("a reload agrees about who has left the match", () => {
  const state = after(welcome({ phase: "playing", match: "m1" }, { order: ["ann", "ben"], gone: ["ann"] }));
  assert.deepEqual(ids(state.waiting), ["ann"]);
});

test("nobody waits in a game without matches", () => {
  assert.deepEqual(after(welcome({ phase: "playing" })).waiting, []);
});

test("a finish without wins keeps the count", () => {
  assert.deepEqual(after({ type: "view", game: { wins: { ann: 3 } } }, { type: "finished" }).wins, { ann: 3 });
});

test("options turn off the switches that they leave out", () => {
  const state = after(welcome({ locked: true, chat_off: true }), {
    type: "options",
    options: { size: 3 },
    public: true,
  });
  assert.deepEqual([state.options, state.public, state.locked, state.chat_off], [{ size: 3 }, true, false, false]);
});

test("only those in a running match are playing", () => {
  const running = after(welcome({ phase: "playing" }, { order: ["ann"] }));
  const over = after(welcome({ phase: "finished" }, { order: ["ann"] }));
  assert.deepEqual([running.plays("ann"), running.plays("ben"), over.plays("ann")], [true, false, false]);
});

test("a latecomer who has been dealt in is not waiting", () => {
  const room = Object.assign(new RoomState(), { members: [{ id: "a" }, { id: "late" }] });
  room.apply({ type: "started", match: "m", order: ["a"] });
  assert.equal(room.waiting.length, 1);
  room.apply({ type: "entered", by: "late" });
  assert.deepEqual(room.waiting, []);
});
