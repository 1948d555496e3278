/** @import { Member } from "../types.js" */
/** @import { Mood } from "./avatar-art.js" */
import { lookup } from "../text/index.js";
import { ANIMALS, EXPRESSIONS, ROBOTS } from "./avatar-art.js";
import { h, svg } from "./dom.js";

export const ANIMAL_NAMES = Object.keys(ANIMALS);
export const SHADES = 7;

/**
 * The animal and colour that a person picked, written like "fox-3", or else ones that follow from their id.
 * @param {Pick<Member, "id" | "avatar">} member
 */
export function lookOf({ id, avatar = "" }) {
  const [animal, shade] = avatar.split("-");
  if (ANIMAL_NAMES.includes(animal) && /^\d$/.test(shade)) return { animal, shade: Number(shade) % SHADES };
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return { animal: ANIMAL_NAMES[hash % ANIMAL_NAMES.length], shade: hash % SHADES };
}

/** @param {Pick<Member, "id" | "avatar" | "bot">} member */
function drawingOf(member) {
  if (member.bot) return ROBOTS[member.bot] ?? ROBOTS.normal;
  const { animal, shade } = lookOf(member);
  return { shade, shapes: ANIMALS[animal] };
}

/**
 * A face, as wide as the CSS variable `--ball`. It is decoration: put the name beside it.
 * @param {Pick<Member, "id" | "avatar" | "bot">} member
 * @param {Mood} [mood]
 */
export function avatar(member, mood = "calm") {
  const { shade, shapes } = drawingOf(member);
  const paths = [...shapes, ...EXPRESSIONS[mood]].map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
  const attributes = { class: `avatar candy-${shade}`, "data-mood": mood, "aria-hidden": "true" };
  return h("span", attributes, svg("svg", { viewBox: "0 0 64 64" }, ...paths));
}

/** What a bot of this level says for itself. @param {string} level */
export const botLine = (level) => lookup(`bot_line.${level}`, "");
