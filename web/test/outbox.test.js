import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../static/net/outbox.js";

function open() {
  const sent = [];
  return { sent, outbox: new Outbox((command) => sent.push(command)) };
}

test("each command is numbered and gets its own answer, in any order", async () => {
  const { sent, outbox } = open();
  const answers = [outbox.add({ type: "start" }), outbox.add({ type: "call", number: 7 })];
  assert.deepEqual(sent, [
    { type: "start", id: 1 },
    { type: "call", number: 7, id: 2 },
  ]);
  outbox.settle(2, { code: "not_your_turn" });
  outbox.settle(99, { code: "stray" });
  outbox.settle(1, null);
  assert.deepEqual(await Promise.all(answers), [null, { code: "not_your_turn" }]);
});

test("only unanswered commands are resent, unchanged and in order", () => {
  const { sent, outbox } = open();
  for (const text of ["a", "b", "c"]) outbox.add({ type: "chat", text });
  outbox.settle(2, null);
  const [first, , third] = sent.splice(0);
  outbox.resend();
  assert.deepEqual(sent, [first, third]);
});

test("ids continue past the server's last, and never go back", () => {
  const { sent, outbox } = open();
  for (const lastId of [40, 3]) {
    outbox.resend(lastId);
    outbox.add({ type: "start" });
    outbox.settle(sent.at(-1).id, null);
  }
  assert.deepEqual(
    sent.map(({ id }) => id),
    [41, 42],
  );
});

test("a full outbox refuses at once, until an answer makes room", async () => {
  const { sent, outbox } = open();
  for (let i = 0; i < 32; i++) outbox.add({ type: "chat" });
  assert.deepEqual(await outbox.add({ type: "chat" }), { code: "offline" });
  assert.equal(sent.length, 32);
  outbox.settle(1, null);
  outbox.add({ type: "chat" });
  assert.equal(sent.at(-1).id, 33);
});

test("abandoned commands fail and are not resent", async () => {
  const { sent, outbox } = open();
  const answers = [outbox.add({ type: "start" }), outbox.add({ type: "end" })];
  outbox.abandon();
  outbox.resend();
  assert.deepEqual(await Promise.all(answers), [{ code: "offline" }, { code: "offline" }]);
  assert.equal(sent.length, 2);
});
