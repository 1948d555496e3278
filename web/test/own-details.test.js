import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { changeDetail, resendPendingDetails } from "../static/room/own-details.js";
import { recall } from "../static/storage.js";

const stored = new Map();
Object.assign(globalThis, {
  document: { baseURI: "http://localhost/" },
  localStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
});
beforeEach(() => stored.clear());

const silent = { code: "ABCDEF", request: () => new Promise(() => {}) };

function answering(failure) {
  const sent = [];
  async function request(command) {
    sent.push(command);
    return failure;
  }
  return { code: "ABCDEF", sent, request };
}

test("changes without an answer are sent by the next page, once, and then kept", async () => {
  changeDetail(silent, "name", "Bob");
  changeDetail(silent, "avatar", "fox-4");
  assert.equal(recall("name"), undefined);

  const room = answering(null);
  await resendPendingDetails(room);
  await resendPendingDetails(room);
  assert.deepEqual(room.sent, [
    { type: "rename", name: "Bob" },
    { type: "set_avatar", avatar: "fox-4" },
  ]);
  assert.deepEqual([recall("name"), recall("avatar")], ["Bob", "fox-4"]);
});

test("a refused name is neither kept nor sent again", async () => {
  await changeDetail(answering(null), "name", "Bob");
  const room = answering({ code: "rude_name" });
  assert.deepEqual(await changeDetail(room, "name", "Rude"), { code: "rude_name" });
  await resendPendingDetails(room);
  assert.equal(room.sent.length, 1);
  assert.equal(recall("name"), "Bob");
});

test("another room is not asked for what one has yet to answer", async () => {
  changeDetail(silent, "name", "Rude");
  const other = { ...answering(null), code: "UVWXYZ" };
  await resendPendingDetails(other);
  assert.deepEqual(other.sent, []);
  assert.equal(recall("name"), undefined);
});

test("the answer to one name leaves a later one pending", async () => {
  const first = changeDetail(answering(null), "name", "Bo");
  changeDetail(silent, "name", "Bob");
  await first;
  await resendPendingDetails(answering(null));
  assert.equal(recall("name"), "Bob");
});
