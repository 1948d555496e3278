/** The lists saved under the profile, and the starter packs: opening, saving, copying, sharing and deleting. */
/** @import { Entry } from "./text.js" */
import { publicBase } from "../net/address.js";
import { api, send } from "../net/api.js";
import { openSession } from "../profile/session.js";
import { confirmThen } from "../room/dialogs.js";
import { copyText } from "../room/invite.js";
import { failureText, lookup, t } from "../text/index.js";
import { button, fill, h, labelled } from "../ui/dom.js";
import { openPack, PACKS } from "./packs.js";

/** @typedef {{id: string, name: string, count: number, version: number, link?: string}} Saved */

const MAX_NAME = 80;

// randomUUID needs HTTPS, which a classroom's server may not have.
const newID = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * @param {object} editor
 * @param {() => Entry[]} editor.words those that can be saved now
 * @param {(list: {words: Entry[]}) => void} editor.open
 * @param {(text: string, format: Record<string, string>) => void} editor.openTable
 */
export function createLibrary(editor) {
  const select = h("select", { id: "open-list" });
  const name = h("input", {
    name: "list-name",
    maxlength: MAX_NAME,
    placeholder: t("lists.name"),
    "aria-label": t("lists.name"),
  });
  const actions = h("div", { class: "row" });
  const [opening, status] = [
    h("p", { class: "problem", role: "alert" }),
    h("p", { id: "list-status", role: "status" }),
  ];
  const saver = h("div", { class: "stack saver" }, h("div", { class: "row" }, name, actions), status);
  /** @type {Saved[]} */
  let lists = [];
  /** The saved list that is being edited. @type {Saved | undefined} */
  let current;
  /** The next new list's. It stays until that is saved, so that a second try saves no second list. */
  let freshID = newID();

  function showChoices(value = current?.id ?? "") {
    const saved = lists.map((list) => h("option", { value: list.id }, `${list.name} (${list.count})`));
    const packs = Object.keys(PACKS).map((pack) =>
      h("option", { value: `pack:${pack}` }, lookup(`pack.${pack}`, pack)),
    );
    fill(
      select,
      h("option", { value: "" }, t("lists.choose")),
      saved.length > 0 && h("optgroup", { label: t("lists.title") }, ...saved),
      h("optgroup", { label: t("lists.packs") }, ...packs),
    );
    select.value = value;
  }

  async function refresh() {
    // Without a profile there are still the packs, and saving says what is wrong.
    if (!(await openSession()).profile) return;
    const { data, failure } = await api("api/me/lists");
    opening.textContent = failure ? failureText(failure) : "";
    lists = data?.lists ?? lists;
    showChoices(current?.id ?? select.value);
  }

  /** @param {string} title */
  function startNew(title, value = "") {
    current = undefined;
    if (title) name.value = title.slice(0, MAX_NAME);
    status.textContent = "";
    showChoices(value);
  }

  async function open() {
    const { value } = select;
    const pack = value.split("pack:")[1];
    if (pack) {
      startNew(lookup(`pack.${pack}`, pack), value);
      editor.openTable(...openPack(pack));
    } else if (value) {
      const { data, failure } = await api(`api/me/lists/${value}`);
      if (select.value !== value) return;
      opening.textContent = failure ? failureText(failure) : "";
      if (failure) return;
      [current, name.value, status.textContent] = [data, data.name, ""];
      editor.open(data);
    }
  }

  /**
   * Changes a saved list, and resolves to whether that worked.
   * @param {string} method
   * @param {string} path
   * @param {string} done
   * @param {object} [body]
   */
  async function change(method, path, done, body) {
    const { data, failure } = await send(method, `api/me/lists/${path}`, body);
    status.textContent = failure ? failureText(failure) : done;
    status.classList.toggle("problem", Boolean(failure));
    if (failure) return false;
    current = data.id ? data : undefined;
    if (current?.id === freshID) freshID = newID();
    if (!current) showChoices();
    update();
    await refresh();
    return true;
  }

  /** @param {Saved} [over] */
  function save(over) {
    const words = editor.words();
    if (words.length === 0) return;
    if (!over && name.value === current?.name)
      name.value = t("lists.copy_name", { name: name.value }).slice(0, MAX_NAME);
    change("PUT", over?.id ?? freshID, t("lists.saved"), { name: name.value, words, version: over?.version });
  }

  /** @param {Saved} list */
  async function share(list) {
    if (!(await change("PUT", `${list.id}/link`, ""))) return;
    const link = new URL(`lists/${current?.link}`, await publicBase()).href;
    const field = h("input", { id: "list-link", readonly: true, value: link, "aria-label": t("lists.share") });
    fill(status, t("lists.shared"), field);
    if (await copyText(t("lists.share"), link)) status.prepend(`${t("lists.copied")} `);
  }

  function update() {
    const list = current;
    /** @type {(id: string, label: string, act: () => unknown, disabled?: boolean) => HTMLElement} */
    const action = (id, label, act, disabled) => button(label, act, { id, class: "button small", disabled });
    const unsavable = editor.words().length === 0;
    const remove = () => change("DELETE", `${list?.id}`, t("lists.deleted"));
    fill(
      actions,
      action("save-list", t("lists.save"), () => save(list), unsavable),
      list && action("copy-list", t("lists.copy"), () => save(), unsavable),
      list && action("share-list", t("lists.share"), () => share(list)),
      list?.link &&
        action("unshare-list", t("lists.unshare"), () => change("DELETE", `${list.id}/link`, t("lists.unshared"))),
      list &&
        action("delete-list", t("lists.delete"), () =>
          confirmThen(t("lists.delete"), t("lists.delete_warning", { name: list.name }), remove),
        ),
    );
  }

  select.addEventListener("change", open);
  showChoices();
  refresh();
  return { chooser: h("div", {}, labelled(t("lists.open"), select), opening), saver, startNew, update };
}
