/** @import { Admin, Overview, State } from "./types.js" */
import { api } from "../net/api.js";
import { failureText, loadMessages, t } from "../text/index.js";
import { button, fill, form, h, labelled, refiller, submitButton } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { loadingNotice, notice, problemLine, toast } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";
import { bansPanel } from "./bans.js";
import { matchesPanel } from "./matches.js";
import { noticePanel } from "./notice.js";
import { profilesPanel } from "./profiles.js";
import { reportsPanel } from "./reports.js";
import { roomsPanel } from "./rooms.js";
import { keepSecret, recallSecret } from "./secret.js";

const REFRESH_MS = 5000;

/** @param {HTMLElement} root */
export async function showAdmin(root) {
  await Promise.all([loadMessages("admin"), loadMessages("report"), loadStyle("static/admin/style.css")]);
  const main = h("main", { class: "admin" }, loadingNotice());
  const signOut = button(t("admin.sign_out"), leave, { id: "sign-out", class: "button small" });
  const title = pageTitle(t("admin.title"));
  fill(root, header(), main);

  /** @param {string} secret @returns {Promise<string>} what went wrong, if anything */
  async function signIn(secret) {
    // A header cannot carry other characters, and no secret has them.
    if (!/^[ -~]+$/.test(secret)) return t("admin.wrong_secret");
    const { failure } = await request(secret, "");
    if (failure) return failure.code === "bad_secret" ? t("admin.wrong_secret") : failureText(failure);
    keepSecret(secret);
    fill(main, title, h("div", { class: "row admin-bar" }, h("b", {}, t("admin.title")), signOut), ...panels(secret));
    return "";
  }

  const kept = recallSecret();
  const problem = kept ? await signIn(kept) : "";
  if (kept && !problem) return;
  fill(main, title, signInForm(signIn, problem));
  main.querySelector("input")?.focus();
}

function leave() {
  keepSecret("");
  location.reload();
}

/**
 * @param {string} secret
 * @param {string} path under the admin routes
 * @param {object} [body]
 */
const request = (secret, path, body) => api(`api/admin${path}`, body, { Authorization: `Bearer ${secret}` });

/**
 * @param {(secret: string) => Promise<string>} signIn
 * @param {string} earlierProblem
 */
function signInForm(signIn, earlierProblem) {
  const secret = h("input", { id: "secret", type: "password", required: true, autocomplete: "current-password" });
  const problem = problemLine();
  problem.textContent = earlierProblem;
  async function submit() {
    problem.textContent = await signIn(secret.value.trim());
  }
  const fields = [labelled(t("admin.secret"), secret), problem, submitButton(t("admin.sign_in"))];
  return notice(t("admin.title"), form(submit, { class: "stack" }, ...fields));
}

/** The parts of the page, which then keep themselves up to date. @param {string} secret */
function panels(secret) {
  const status = h("p", { class: "problem", role: "status" });
  const showStatus = refiller(status);
  let latest = 0;

  /** @type {Admin} */
  const admin = {
    async read(path) {
      const { data, failure } = await request(secret, path);
      if (failure) toast(failureText(failure));
      return data;
    },
    async change(path, body) {
      const answer = await request(secret, path, body);
      if (!answer.failure) refresh();
      return answer;
    },
  };
  const parts = [reportsPanel, roomsPanel, bansPanel, noticePanel, matchesPanel, profilesPanel].map((make) =>
    make(admin),
  );

  async function refresh() {
    const turn = ++latest;
    const [stored, live] = await Promise.all([request(secret, ""), request(secret, "/rooms")]);
    // An earlier answer that arrives late would undo a change on the page.
    if (turn !== latest) return;
    const failure = stored.failure ?? live.failure;
    if (failure?.code === "bad_secret") return leave();
    showStatus(failure && failureText(failure));
    if (failure) return;
    for (const part of parts) part.render?.(/** @type {State} */ (stored.data), /** @type {Overview} */ (live.data));
  }

  async function poll() {
    if (!document.hidden) await refresh();
    setTimeout(poll, REFRESH_MS);
  }

  poll();
  const [reports, rooms, ...rest] = parts.map((part) => part.element);
  return [status, h("div", { class: "admin-column" }, reports, rooms), h("div", { class: "admin-column" }, ...rest)];
}
