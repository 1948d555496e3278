/** @import { Admin, Notice, Panel } from "./types.js" */
import { failureText, languages, t } from "../text/index.js";
import { form, h, labelled, refiller, submitButton } from "../ui/dom.js";
import { problemLine } from "../ui/overlays.js";
import { action, changeOrTell, durationSelect, emptyItem, ending, facts, item, list, panel } from "./parts.js";

const MAX_LENGTH = 200;

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function noticePanel(admin) {
  const current = list();
  const show = refiller(current);
  const text = h("input", { name: "text", required: true, maxlength: MAX_LENGTH, autocomplete: "off" });
  const translated = Object.keys(languages).map((lang) => h("input", { name: lang, lang, maxlength: MAX_LENGTH }));
  const minutes = durationSelect();
  const problem = problemLine();

  async function submit() {
    const translations = Object.fromEntries(translated.map(({ name, value }) => [name, value]));
    const notice = { text: text.value, translations, minutes: Number(minutes.value) };
    const { failure } = await admin.change("/notice", notice);
    problem.textContent = failure ? failureText(failure) : "";
    if (!failure) draft.reset();
  }

  const draft = form(
    submit,
    { class: "stack" },
    labelled(t("admin.notice_text"), text),
    h(
      "details",
      {},
      h("summary", {}, t("admin.translations")),
      ...translated.map((input) => labelled(languages[input.name].name, input)),
    ),
    labelled(t("admin.duration"), minutes),
    problem,
    submitButton(t("admin.post")),
  );

  /** @param {Notice} notice */
  const entry = (notice) =>
    item(
      [h("b", {}, notice.text), facts(ending(notice), ...Object.values(notice.translations ?? {}))],
      action("take-down", t("admin.take_down"), () => changeOrTell(admin, "/notice", { text: "" })),
    );

  return {
    element: panel("admin-notice", t("admin.notice"), current, draft),
    render: ({ notice }) => show(notice ? entry(notice) : emptyItem(t("admin.no_notice"))),
  };
}
