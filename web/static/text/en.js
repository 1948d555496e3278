/** Every word on the page. `{name}` is a slot; an object holds plural forms, chosen by `count`. */
import { app } from "./en/app.js";
import { bingo } from "./en/bingo.js";
import { puyo } from "./en/puyo.js";
import { room } from "./en/room.js";
import { versus } from "./en/versus.js";

export const messages = { ...app, ...room, ...bingo, ...puyo, ...versus };
