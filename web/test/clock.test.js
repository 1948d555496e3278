import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomClock } from "../static/net/clock.js";

test("a paused room's clock stands still, and then shows the server's time again", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const clock = new RoomClock();
  clock.set(50_000);
  t.mock.timers.tick(1000);
  clock.pause(true);
  t.mock.timers.tick(9000);
  clock.set(60_000);
  clock.pause(true);
  assert.equal(clock.now(), 51_000);
  clock.pause(false);
  assert.equal(clock.now(), 60_000);
});
