/**
 * The drawings of avatars, on a square of 64 units.
 * @typedef {"skin" | "pale" | "white" | "beak" | "blush" | "ink" | "shine" | "line" | "water"} Paint a class in avatar.css
 * @typedef {[Paint, string]} Shape a paint and a path
 * @typedef {"calm" | "happy" | "worried" | "lost" | "fierce"} Mood
 */

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** Two ovals, each `dx` from the middle. @type {typeof oval} */
const pair = (dx, y, rx, ry) => oval(32 - dx, y, rx, ry) + oval(32 + dx, y, rx, ry);

/** @type {Shape} */
const HEAD = ["skin", "M32 16c16 0 27 10 27 24c0 14-11 21-27 21S5 54 5 40c0-14 11-24 27-24z"];
/** @type {Shape} */
const CHEEKS = ["blush", pair(18, 45, 4.5, 3)];
/** @type {Shape} */
const MUZZLE = ["pale", oval(32, 48, 11, 9)];
/** @type {Shape} */
const NOSE = ["ink", oval(32, 42.5, 2.6, 1.8)];

/** @type {Record<string, Shape[]>} */
export const ANIMALS = {
  cat: [
    ["skin", "M8 32L8 6l20 12zM56 32V6L36 18z"],
    HEAD,
    CHEEKS,
    ["line", "M26 18v6M32 17v8M38 18v6M2 41l8 1M3 49l7-2M62 41l-8 1M61 49l-7-2"],
  ],
  bear: [["skin", pair(19, 18, 10)], ["pale", pair(19, 18, 5)], HEAD, MUZZLE, NOSE],
  rabbit: [["skin", pair(11, 16, 7, 14.5)], ["pale", pair(11, 14, 2.8, 8)], HEAD, CHEEKS, NOSE],
  fox: [
    ["skin", "M6 36L11 3l19 15zM58 36L53 3L34 18z"],
    ["ink", "M9.6 12L11 3l8 6.3zM54.4 12L53 3l-8 6.3z"],
    HEAD,
    ["pale", "M6.5 40q17-2 25.5 4q8.5-6 25.5-4q0 19.5-25.5 19.5T6.5 40z"],
    NOSE,
  ],
  chick: [["skin", "M30 18q-12-6-8-12q7 0 9 8q0-12 8-11q3 7-4 15z"], HEAD, CHEEKS, ["beak", "M27 41q5-5 10 0l-5 4z"]],
  pig: [
    ["skin", "M10 28Q3 16 6 10q12-1 19 8zM54 28q7-12 4-18q-12-1-19 8z"],
    HEAD,
    CHEEKS,
    ["white", oval(32, 40.5, 6, 4.2)],
    ["ink", pair(2.2, 40.5, 1, 1.6)],
  ],
  koala: [["skin", pair(20, 23, 11)], ["pale", pair(21, 23, 6)], HEAD, CHEEKS, ["ink", oval(32, 39, 3.8, 5.2)]],
  penguin: [
    HEAD,
    ["pale", "M32 31c-7-12-22-6-22 10c0 13 9 18 22 18s22-5 22-18c0-16-15-22-22-10z"],
    CHEEKS,
    ["beak", "M27.5 41q4.5-4 9 0l-4.5 3.5z"],
  ],
  dog: [
    HEAD,
    MUZZLE,
    ["white", "M20 17C6 14 0 30 3 43c10 2 12-14 17-26zM44 17c14-3 20 13 17 26c-10 2-12-14-17-26z"],
    NOSE,
  ],
  owl: [["skin", "M8 32L5 10l21 8zM56 32l3-22l-21 8z"], HEAD, ["pale", pair(11, 37, 10.5)], ["beak", "M29 40h6l-3 5z"]],
  dragon: [
    ["white", "M13 25Q7 14 12 5q4 9 12 13zM51 25q6-11 1-20q-4 9-12 13z"],
    ["beak", "M26 18l6-10l6 10z"],
    HEAD,
    CHEEKS,
    ["ink", pair(3, 42, 1.1)],
  ],
  alien: [["line", "M24 18L18 8M40 18l6-10"], ["white", pair(15, 7, 4.5)], HEAD, CHEEKS, ["pale", pair(5, 23, 2.4)]],
};

/** @type {Shape[]} */
const ROBOT = [
  ["white", "M2 34h8v14H2zM54 34h8v14h-8z"],
  ["skin", "M18 19h28q11 0 11 11v20q0 11-11 11H18Q7 61 7 50V30q0-11 11-11z"],
  ["white", "M20 26h24q8 0 8 8v14q0 8-8 8H20q-8 0-8-8V34q0-8 8-8z"],
];

/** A bot's headgear tells its level, as its colour does. @type {Record<string, {shade: number, shapes: Shape[]}>} */
export const ROBOTS = {
  easy: {
    shade: 2,
    shapes: [["skin", "M32 19v-6C22 15 18 10 18 5c8-1 13 2 14 8c1-7 7-10 15-9c0 7-6 11-15 9z"], ...ROBOT, CHEEKS],
  },
  normal: { shade: 3, shapes: [["line", "M32 19v-8"], ["beak", oval(32, 8, 5)], ...ROBOT] },
  hard: { shade: 0, shapes: [["beak", "M11 24L6 4l19 15zM53 24l5-20l-19 15z"], ...ROBOT] },
  expert: { shade: 4, shapes: [["beak", "M18 20L14 5l11 7l7-10l7 10l11-7l-4 15z"], ...ROBOT] },
};

/** @type {Shape[]} */
const OPEN_EYES = [
  ["ink", pair(10.5, 37, 3.4, 4.2)],
  ["shine", oval(22.6, 35.4, 1.3) + oval(43.6, 35.4, 1.3)],
];

/** @type {Record<Mood, Shape[]>} */
export const EXPRESSIONS = {
  calm: [...OPEN_EYES, ["line", "M27 48q5 4.5 10 0"]],
  happy: [
    ["line", "M17 38q4.5-7 9 0M38 38q4.5-7 9 0"],
    ["ink", "M25 46.5h14q0 9-7 9t-7-9z"],
    ["blush", oval(32, 53, 3.6, 2)],
  ],
  worried: [
    ...OPEN_EYES,
    ["line", "M17 31l8-3M47 31l-8-3M25 51q2.3-3 4.7 0t4.6 0t4.7 0"],
    ["water", "M54 17q9 12 0 13q-9-1 0-13z"],
  ],
  lost: [
    ["line", "M18 33l7 7M25 33l-7 7M39 33l7 7M46 33l-7 7M27 52q5-5 10 0"],
    ["water", "M15 42q7 10 0 11q-7-1 0-11z"],
  ],
  fierce: [...OPEN_EYES, ["line", "M16 29l10 4M48 29l-10 4"], ["white", "M25 47h14q-1 6-7 6t-7-6z"]],
};
