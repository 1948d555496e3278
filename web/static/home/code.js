import { t } from "../text/index.js";
import { form, h } from "../ui/dom.js";
import { problemLine } from "../ui/overlays.js";

/**
 * Finds the room code in what someone typed or pasted: a code or an invite link.
 * @param {string} text
 */
function readRoomCode(text) {
  const plain = text.normalize("NFKC").toUpperCase();
  const code = plain.match(/\/R\/([A-Z0-9]+)/)?.[1] ?? plain.replace(/[\s-]/g, "");
  return /^[A-Z0-9]{6}$/.test(code) ? code : null;
}

export function joinForm() {
  const problem = problemLine();
  const input = h("input", {
    id: "join-code",
    "aria-label": t("home.code"),
    placeholder: t("home.code_short"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  function join() {
    const code = readRoomCode(input.value);
    if (code) location.assign(new URL(`r/${code}`, document.baseURI));
    else problem.textContent = t("home.bad_code");
  }

  return form(join, { class: "row" }, input, h("button", { class: "button" }, t("home.join")), problem);
}
