import { gameNames } from "../catalogue.js";
import { gameTitle, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

/** @param {(room: object) => Promise<string>} create resolves to what went wrong, if anything */
export function openCreateDialog(create) {
  const choices = gameNames.map((value) => h("option", { value }, gameTitle(value)));
  const game = h("select", { name: "game" }, ...choices);
  const listed = h("input", { type: "checkbox", name: "public" });
  const password = h("input", { name: "password", maxlength: 64, autocomplete: "off" });
  const problem = problemLine();

  async function submit() {
    const room = { game: game.value, public: listed.checked, password: password.value };
    problem.textContent = await create(room);
    if (!problem.textContent) dialog.close();
  }

  const dialog = openDialog(
    t("home.create"),
    form(
      submit,
      { class: "stack" },
      labelled(t("create.game"), game),
      labelled(t("create.password"), password),
      labelled(t("settings.public"), listed),
      problem,
      submitButton(t("create.submit")),
    ),
  );
}
