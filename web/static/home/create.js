import { gameNames } from "../catalogue.js";
import { drawStill } from "../puyo/art.js";
import { gameTitle, lookup, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { modeCards } from "../ui/modes.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { ball } from "../ui/tokens.js";

/** @type {Record<string, () => Element>} */
const PICTURES = {
  bingo: () => ball(7, 1),
  puyo: () => drawStill([".G.", "RGY"], 48),
  versus: () => icon("flame"),
};

/** @param {(room: object) => Promise<string>} create resolves to what went wrong, if anything */
export function openCreateDialog(create) {
  let game = gameNames[0];
  const games = modeCards(
    { name: "game", label: t("create.game"), chosen: game, onchange: (value) => (game = value) },
    gameNames.map((value) => ({
      value,
      picture: PICTURES[value](),
      title: gameTitle(value),
      line: lookup(`game_line.${value}`, ""),
    })),
  );
  const listed = h("input", { type: "checkbox", name: "public" });
  const password = h("input", { name: "password", maxlength: 64, autocomplete: "off" });
  const problem = problemLine();

  async function submit() {
    const room = { game, public: listed.checked, password: password.value, private_replays: password.value !== "" };
    problem.textContent = await create(room);
    if (!problem.textContent) dialog.close();
  }

  const dialog = openDialog(
    t("home.create"),
    form(
      submit,
      { class: "stack" },
      games,
      labelled(t("create.password"), password),
      labelled(t("settings.public"), listed),
      problem,
      submitButton(t("create.submit")),
    ),
  );
  dialog.classList.add("wide");
}
