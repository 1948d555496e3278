import { onlyThisMachine, publicBase } from "../net/address.js";
import { t } from "../text/index.js";
import { button, h, labelled } from "../ui/dom.js";
import { openDialog, toast } from "../ui/overlays.js";

/**
 * Resolves to whether the text is on the clipboard. If not, it stays on show, to be copied by hand.
 * @param {string} title
 * @param {string} text
 */
export async function copyText(title, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API.
    const input = h("input", { readonly: true, value: text });
    const dialog = openDialog(title, labelled(t("invite.manual"), input));
    input.select();
    if (!document.execCommand("copy")) return false;
    dialog.close();
  }
  return true;
}

/** @type {Promise<string> | undefined} */
let base;

/** @param {string} code */
export async function inviteLink(code) {
  base ??= publicBase();
  return new URL(`r/${code}`, await base).href;
}

/** @param {string} code */
export async function copyInvite(code) {
  const link = await inviteLink(code);
  if (!(await copyText(t("invite.copy"), link))) return;
  toast(onlyThisMachine(new URL(link)) ? t("invite.local") : t("invite.copied"));
}

/** @param {string} code */
export function inviteChip(code) {
  // Asked ahead, since a browser lets a page copy only straight after a click.
  inviteLink(code);
  return h(
    "div",
    { class: "invite" },
    h("b", { id: "code", title: t("invite.code") }, code),
    button(t("invite.copy"), () => copyInvite(code), { id: "invite", class: "button small" }),
  );
}
