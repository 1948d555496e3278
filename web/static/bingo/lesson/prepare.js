import { loadMessages } from "../../text/index.js";
import { loadStyle } from "../../ui/style.js";

export const prepareLesson = () => Promise.all([loadMessages("lesson"), loadStyle("static/bingo/lesson/style.css")]);
