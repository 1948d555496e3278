import { recall, remember } from "../storage.js";
import { failureText, lookup, t } from "../text/index.js";
import { ANIMAL_NAMES, avatar, lookOf, SHADES } from "../ui/avatar.js";
import { fill, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { changeDetail } from "./own-details.js";
import { nameInput, takeName } from "./own-name.js";

/**
 * A radio button that shows a picture.
 * @param {{name: string, value: string, checked: boolean, "aria-label": string, onchange: () => void}} radio
 * @param {HTMLElement} picture
 */
const choice = (radio, picture) =>
  h("label", { class: "choice" }, h("input", { type: "radio", class: "cover", ...radio }), picture);

/**
 * Lets someone choose their name, their animal and its colour.
 * @param {Pick<import("./state.js").RoomState, "members" | "you" | "name">} room
 * @param {Pick<import("../types.js").RoomContext, "request" | "code">} context
 */
export function openAppearanceDialog(room, context) {
  const member = room.members.find(({ id }) => id === room.you) ?? { id: room.you, avatar: recall("avatar") };
  const look = lookOf(member);
  const written = (animal = look.animal) => `${animal}-${look.shade}`;
  const before = written();
  const input = nameInput({ value: room.name });
  const preview = h("div", { class: "own-face" });
  const faces = ANIMAL_NAMES.map(() => h("span", { class: "choice-face" }));
  const problem = problemLine();

  /** @param {Partial<typeof look>} change */
  function choose(change) {
    Object.assign(look, change);
    fill(preview, avatar({ id: "", avatar: written() }, "happy"));
    for (const [index, animal] of ANIMAL_NAMES.entries())
      fill(faces[index], avatar({ id: "", avatar: written(animal) }));
  }

  async function takeAvatar() {
    if (written() === before) {
      remember("avatar", before);
      return "";
    }
    const failure = await changeDetail(context, "avatar", written());
    return failure ? failureText(failure) : "";
  }

  async function submit() {
    // Both at once, so that a reload finds both pending.
    const problems = await Promise.all([takeAvatar(), input.value === room.name ? "" : takeName(context, input.value)]);
    problem.textContent = problems.find(Boolean) ?? "";
    if (!problem.textContent) dialog.close();
  }

  const animals = ANIMAL_NAMES.map((animal, index) =>
    choice(
      {
        name: "animal",
        value: animal,
        checked: animal === look.animal,
        "aria-label": lookup(`animal.${animal}`, animal),
        onchange: () => choose({ animal }),
      },
      faces[index],
    ),
  );
  const shades = Array.from({ length: SHADES }, (_, shade) =>
    choice(
      {
        name: "shade",
        value: String(shade),
        checked: shade === look.shade,
        "aria-label": t("appearance.shade", { number: shade + 1 }),
        onchange: () => choose({ shade }),
      },
      h("span", { class: `choice-shade candy-${shade}` }),
    ),
  );

  choose({});
  const dialog = openDialog(
    t("appearance.title"),
    form(
      submit,
      { class: "stack" },
      h("div", { class: "own-name" }, preview, labelled(t("rename.label"), input)),
      h("div", { class: "choices", role: "radiogroup", "aria-label": t("appearance.animal") }, ...animals),
      h("div", { class: "choices shades", role: "radiogroup", "aria-label": t("appearance.colour") }, ...shades),
      problem,
      submitButton(t("dialog.save")),
    ),
  );
  input.select();
  return dialog;
}
