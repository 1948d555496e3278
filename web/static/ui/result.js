/** @import { Member } from "../types.js" */
/** @import { Child } from "./dom.js" */
import { avatar } from "./avatar.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { prefersStillness } from "./motion.js";

/** @typedef {{member: Member, place: number, note?: string}} Placing `place` counts from 1, and may be shared */

const MOST_ON_PODIUM = 5;
const CONFETTI_PIECES = 60;
const CONFETTI_MS = 4500;

/** @param {Placing} placing */
function step({ member, place, note }) {
  return h(
    "li",
    { class: `podium-step place-${Math.min(place, 4)}` },
    place === 1 && icon("crown"),
    avatar(member, place === 1 ? "happy" : "calm"),
    h("bdi", { class: "name", title: member.name }, member.name),
    h("span", { class: "podium-block" }, h("b", {}, place), note && h("small", {}, note)),
  );
}

/**
 * The best five, with the winner in the middle. It is sized in em.
 * @param {Placing[]} placings
 */
export function podium(placings) {
  const best = [...placings].sort((a, b) => a.place - b.place).slice(0, MOST_ON_PODIUM);
  const steps = best.map(step);
  steps.forEach((element, rank) => {
    element.style.order = String(rank % 2 ? -rank : rank);
  });
  return h("ol", { class: "podium" }, ...steps);
}

/** Rains confetti over the window, once. Call it for a live result only, so that a reload does not celebrate again. */
export function confetti() {
  if (prefersStillness() || document.hidden) return;
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) =>
    h("i", {
      class: `candy-${index % 5}`,
      "--x": `${Math.random() * 100}%`,
      "--drift": `${Math.random() * 30 - 15}vw`,
      "--spin": `${Math.random() * 1400 - 700}deg`,
      "--delay": `${Math.random() * 1.2}s`,
      "--fall": `${2 + Math.random() * 1.2}s`,
    }),
  );
  const shower = h("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  document.body.append(shower);
  setTimeout(() => shower.remove(), CONFETTI_MS);
}

/**
 * How a match ended. It is sized in em, so one `font-size` fits it to its place.
 * @param {object} result
 * @param {Child} result.title who won
 * @param {Child} [result.detail]
 * @param {Placing[]} [result.placings]
 * @param {Child} [result.action] the one thing to do next
 * @param {Child[]} extras lesser links, such as the replay
 */
export function resultCard({ title, detail, placings = [], action }, ...extras) {
  const actions = [action, ...extras].filter(Boolean);
  return h(
    "section",
    { class: "result-card panel" },
    h("h2", { class: "result-title" }, title),
    detail && h("p", { class: "result-detail" }, detail),
    placings.length > 0 && podium(placings),
    actions.length > 0 && h("div", { class: "result-actions row" }, ...actions),
  );
}
