import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { problemsIn, problemsUnder } from "./floor.js";

test("the client uses nothing that the oldest browsers lack", () => {
  assert.deepEqual(problemsUnder(fileURLToPath(new URL("../../web/static", import.meta.url))), []);
});

test("what is too new is found", () => {
  const tooNew = {
    "a.css": [
      "a:has(b) { top: 0 }",
      "a { b { &:has(c) { top: 0 } } }",
      "a { .b:has(c) { top: 0 } }",
      "a { b:has(c) { top: 0 } }",
      "a { > b:has(c) { top: 0 } }",
      "a { @media (width > 0) { b:has(c) { top: 0 } } }",
      "a { --b: color-mix(in srgb, red, blue) }",
      "a { height: 2lh }",
      "a { grid-template: subgrid / 1fr }",
      "a { field-sizing: content }",
      "@starting-style { a { top: 0 } }",
    ],
    "a.js": [
      "/(?<=a)b/",
      "a.toSorted()",
      "a.showPopover()",
      "a.ariaBusy = 1",
      "Object.groupBy(a, b)",
      "AbortSignal.any(a)",
      "new Intl.Segmenter()",
      "new OffscreenCanvas(1, 1)",
      "requestIdleCallback(a)",
    ],
  };
  for (const [file, sources] of Object.entries(tooNew)) {
    for (const source of sources) assert.equal(problemsIn(file, source).length, 1, source);
  }
});
