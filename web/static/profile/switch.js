/** Changing whose browser this is. */
/** @import { Profile } from "./session.js" */
import { api, send } from "../net/api.js";
import { forgetAll } from "../storage.js";
import { failureText, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

/**
 * A dialog whose one action takes this browser away from its profile.
 * @param {string} title
 * @param {string} destination
 * @param {() => ReturnType<typeof api>} act
 * @param {import("../ui/dom.js").Child[]} children
 */
function openSwitchDialog(title, destination, act, ...children) {
  const problem = problemLine();
  const confirm = submitButton(title);
  async function submit() {
    confirm.disabled = true;
    const { failure } = await act();
    confirm.disabled = !failure;
    if (failure) return problem.replaceChildren(failureText(failure));
    forgetAll();
    location.assign(new URL(destination, document.baseURI));
  }
  openDialog(title, form(submit, { class: "stack" }, ...children, problem, confirm));
}

/** Warns when this device is the only way into the profile that it is about to leave. @param {Profile} [profile] */
function lossWarning(profile) {
  const onlyWayIn = profile && profile.devices === 1 && !profile.has_recovery;
  return onlyWayIn && (profile.name || profile.rooms.length > 0) && h("p", { class: "problem" }, t("switch.loss"));
}

/** @param {Profile} [profile] */
export function startAfresh(profile) {
  const signOut = () => send("DELETE", "api/me/device");
  openSwitchDialog(t("switch.afresh"), "./", signOut, h("p", {}, t("switch.afresh_help")), lossWarning(profile));
}

export function deleteProfile() {
  const sure = h("input", { id: "sure", type: "checkbox", required: true });
  const warning = h("p", {}, t("privacy.delete_warning"));
  const agreement = h("label", { class: "row tick" }, sure, t("privacy.sure"));
  openSwitchDialog(t("privacy.delete"), "./", () => send("DELETE", "api/me"), warning, agreement);
}

/**
 * @param {Profile} [profile] the one that this browser has now
 * @param {string} [linked] the code of a link that was followed
 */
export async function enterCode(profile, linked) {
  const id = linked?.replaceAll("-", "").slice(0, 10);
  if (id && id === profile?.id) return;
  const name = id && (await api(`api/profiles/${encodeURIComponent(id)}`)).data?.name;
  const input = h("input", {
    id: "profile-code",
    value: linked,
    required: true,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A whole link may be pasted.
  const redeem = () => api("api/me/devices", { code: input.value.split("#code=").at(-1) });
  const intro = h("p", {}, name ? t("switch.named", { name }) : t("switch.code_help"));
  openSwitchDialog(t("switch.use"), "me", redeem, intro, labelled(t("switch.code"), input), lossWarning(profile));
}
