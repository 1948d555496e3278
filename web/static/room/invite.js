import { onlyThisMachine, publicBase } from "../net/address.js";
import { t } from "../text/index.js";
import { button, h, labelled } from "../ui/dom.js";
import { openDialog, toast } from "../ui/overlays.js";

/** @param {string} link */
async function copyInvite(link) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Plain HTTP has no clipboard API. If the old command fails too, the link stays on show.
    const input = h("input", { readonly: true, value: link });
    const dialog = openDialog(t("invite.copy"), labelled(t("invite.manual"), input));
    input.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  toast(onlyThisMachine(new URL(link)) ? t("invite.local") : t("invite.copied"));
}

/** @param {string} code */
export function inviteChip(code) {
  // Asked ahead, since a browser lets a page copy only straight after a click.
  const base = publicBase();
  const copy = async () => copyInvite(new URL(`r/${code}`, await base).href);
  return h(
    "div",
    { class: "invite" },
    h("b", { id: "code", title: t("invite.code") }, code),
    button(t("invite.copy"), copy, { id: "invite", class: "button small" }),
  );
}
