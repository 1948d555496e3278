/** The seats of a match, from one to four, and what flies between them. */
/** @import { VersusEvent } from "./events.js" */
import { h } from "../ui/dom.js";
import { createSeat } from "./seat.js";

export function createArena() {
  const seats = [createSeat(0)];
  const element = h("div", { class: "versus" }, seats[0].element);

  return {
    element,
    /** From left to right. The first is never replaced, so touch controls can stay bound to it. */
    seats,

    /** @param {number} count */
    resize(count) {
      while (seats.length > count) seats.pop()?.element.remove();
      while (seats.length < count) {
        const seat = createSeat(seats.length);
        seats[seats.length - 1].element.after(seat.element);
        seats.push(seat);
      }
      element.dataset.fields = String(count);
      element.classList.toggle("crowd", count > 2);
    },

    /**
     * Where a chain step's nuisance goes: to its own tray while it cancels, and to every other once it sends.
     * @param {VersusEvent} event
     * @param {number} side
     */
    traysHitBy(event, side) {
      const attack = event.type === "snapshot" && event.attack;
      if (!attack) return [];
      return seats.filter((_, i) => (i === side ? attack.cancelled : attack.sent) > 0).map(({ tray }) => tray);
    },
  };
}
