/** The projector's voice, and its switch. */
/** @import { BingoEvent } from "../events.js" */
/** @import { Bingo } from "../state.js" */
import { recall, remember } from "../../storage.js";
import { locale, t } from "../../text/index.js";
import { button, h, refiller } from "../../ui/dom.js";
import { toast } from "../../ui/overlays.js";
import { canSpeak, hush, speak } from "../../ui/speech.js";
import { prepareLesson } from "./prepare.js";
import { languageOf, lineToSay } from "./script.js";

/** Those that schools commonly teach. Only the ones that the device has a voice for are offered. */
const LANGUAGES = ["en", "ko", "ja", "zh", "es", "fr", "de", "it", "pt", "ru", "vi", "id", "th", "ar", "hi"];
const RATE = 0.9;

/** @param {() => Bingo} current */
export async function createVoice(current) {
  await prepareLesson();
  const element = h("div", { class: "voice row" });
  const show = refiller(element);
  const names = new Intl.DisplayNames(locale, { type: "language" });
  /** Empty while the voice is off. */
  let language = recall("voice") ?? "";

  function say() {
    const state = current();
    const text = state.winners ? "" : lineToSay(state);
    if (!language || !text) return;
    const spoken = languageOf(text, language);
    if (!canSpeak(spoken)) toast(t("lesson.no_voice", { language: names.of(spoken) ?? spoken }));
    speak(text, spoken, { rate: RATE, onBlocked: () => toast(t("lesson.voice_blocked")) });
  }

  /** @param {string} next */
  function choose(next) {
    language = next;
    remember("voice", language);
    hush();
    render();
    say();
  }

  function render() {
    const offered = LANGUAGES.filter((code) => code === language || canSpeak(code));
    const choices = offered.map((value) => h("option", { value, selected: value === language }, names.of(value)));
    const select = h("select", { id: "voice-language", "aria-label": t("lesson.voice_language") }, ...choices);
    select.addEventListener("change", () => choose(select.value));
    const look = { id: "voice", class: "button small", "aria-pressed": String(Boolean(language)) };
    show(
      button(t("lesson.speak"), () => choose(language ? "" : locale), look),
      language && offered.length > 1 && select,
      language && button(t("lesson.say_again"), say, { id: "say-again", class: "button small" }),
    );
  }

  /** @param {BingoEvent} [event] */
  function update(event) {
    // Voices may have arrived since the last time.
    render();
    if (event?.type === "clue" || event?.type === "called") say();
  }

  render();
  return { element, update };
}
