/** The profile page's panels for its devices and its data. */
/** @import { Profile } from "./session.js" */
import { section } from "../home/section.js";
import { publicBase } from "../net/address.js";
import { api, send } from "../net/api.js";
import { confirmThen } from "../room/dialogs.js";
import { copyText } from "../room/invite.js";
import { failureText, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { actionButton } from "../ui/icons.js";
import { openDialog, toast } from "../ui/overlays.js";
import { deleteProfile, enterCode, startAfresh } from "./switch.js";

const SMALL = "button small";

/**
 * @param {string} title
 * @param {string} code
 * @param {string} copied what the button copies
 * @param {import("../ui/dom.js").Child[]} children
 */
function showCode(title, code, copied, ...children) {
  const status = h("small", { role: "status" });
  async function copy() {
    if (await copyText(title, copied)) status.textContent = t("devices.copied");
  }
  const actions = h("div", { class: "row" }, actionButton("copy", t("devices.copy"), copy, { class: SMALL }), status);
  return openDialog(title, h("div", { class: "stack" }, ...children, h("code", { id: "secret-code" }, code), actions));
}

/** @param {() => void} changed */
async function addDevice(changed) {
  const { data, failure } = await api("api/me/link", { base: await publicBase() });
  if (failure) return toast(failureText(failure));
  const help = h("p", {}, t("devices.link_help", { minutes: data.life_ms / 60_000 }));
  const picture = h("img", { class: "qr", src: data.qr, alt: t("devices.qr") });
  showCode(t("devices.add"), data.code, data.link, help, picture).addEventListener("close", changed);
}

/** @param {() => void} changed */
async function makeRecovery(changed) {
  const { data, failure } = await api("api/me/recovery", {});
  if (failure) return toast(failureText(failure));
  const help = h("p", {}, t("devices.recovery_help"));
  showCode(t("devices.recovery"), data.code, data.code, help).addEventListener("close", changed);
}

/**
 * @param {Profile} profile
 * @param {() => void} changed
 */
export function devicesPanel(profile, changed) {
  const recover = () => makeRecovery(changed);
  const replace = () => confirmThen(t("devices.new_recovery"), t("devices.replace_warning"), recover);
  async function signOutOthers() {
    const { failure } = await send("DELETE", "api/me/devices");
    if (failure) toast(failureText(failure));
    changed();
  }
  const askFirst = () => confirmThen(t("devices.sign_out"), t("devices.sign_out_warning"), signOutOthers);
  return section(
    "screen",
    t("devices.title"),
    h("p", { id: "device-count" }, t("devices.count", { count: profile.devices })),
    !profile.has_recovery && h("p", {}, t("devices.no_recovery")),
    h(
      "div",
      { class: "row" },
      button(t("devices.add"), () => addDevice(changed), { id: "add-device", class: SMALL }),
      profile.has_recovery
        ? button(t("devices.new_recovery"), replace, { id: "recovery", class: SMALL })
        : button(t("devices.recovery"), recover, { id: "recovery", class: SMALL }),
      button(t("devices.have_code"), () => enterCode(profile), { id: "have-code", class: SMALL }),
      profile.devices > 1 && button(t("devices.sign_out"), askFirst, { id: "sign-out-others", class: SMALL }),
      button(t("you.not_you"), () => startAfresh(profile), { id: "not-you", class: SMALL }),
    ),
  );
}

/** @param {Profile} profile */
export function privacyPanel({ id }) {
  return section(
    "lock",
    t("privacy.title"),
    h("p", {}, t("privacy.help")),
    h(
      "div",
      { class: "row" },
      h("a", { id: "public-page", class: SMALL, href: `u/${id}` }, t("privacy.public")),
      h("a", { id: "download", class: SMALL, href: "api/me/download", download: true }, t("privacy.download")),
      button(t("privacy.delete"), deleteProfile, { id: "delete-profile", class: SMALL }),
    ),
  );
}
