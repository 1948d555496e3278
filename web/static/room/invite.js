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
  toast(t("invite.copied"));
}

/** @param {string} code */
export function inviteChip(code) {
  const link = new URL(`r/${code}`, document.baseURI).href;
  return h(
    "div",
    { class: "invite" },
    h("b", { id: "code", title: t("invite.code") }, code),
    button(t("invite.copy"), () => copyInvite(link), { id: "invite", class: "button small" }),
  );
}
