/** Speaks through the browser's own voices. Whatever is spoken must also be on the screen, since a device may have none. */

/** Browsers load their voices on the first request, and have them by the time that there is something to say. */
const voices = () => window.speechSynthesis?.getVoices() ?? [];
voices();

/**
 * The best voice for a language: one on the device, which needs no network, before any other.
 * @param {string} language such as "ko"
 */
function voiceFor(language) {
  // Android writes its tags as ko_KR.
  const fitting = voices().filter(({ lang }) => lang.split(/[-_]/)[0] === language);
  return fitting.find((voice) => voice.default) ?? fitting.find((voice) => voice.localService) ?? fitting.at(0);
}

/** @param {string} language */
export const canSpeak = (language) => Boolean(voiceFor(language));

/**
 * Says something in place of whatever is being said, so that speech never falls behind the game.
 * @param {string} text
 * @param {string} language
 * @param {{queue?: boolean, rate?: number, onBlocked?: () => void}} [manner] `queue` waits for what is being said.
 *   `onBlocked` is called if the browser wants a press on the page first
 */
export function speak(text, language, { queue = false, rate = 1, onBlocked } = {}) {
  const voice = voiceFor(language);
  if (!voice) return;
  if (!queue) hush();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  utterance.addEventListener("error", ({ error }) => error === "not-allowed" && onBlocked?.());
  speechSynthesis.speak(utterance);
}

export const hush = () => window.speechSynthesis?.cancel();
