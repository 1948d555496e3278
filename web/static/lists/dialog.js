/** The host's dialog for a room's word list. */
/** @import { RoomContext } from "../types.js" */
import { failureText, t } from "../text/index.js";
import { openDialog, toast } from "../ui/overlays.js";
import { createEditor, prepareEditor } from "./editor.js";
import { roomWords } from "./room.js";

/**
 * The last editor, and the room's list as it then was. Closing the dialog loses
 * no work, unless the room's list has changed since.
 * @type {{editor: ReturnType<typeof createEditor>, list: string} | undefined}
 */
let draft;

/** @param {RoomContext} context */
export async function openWordsDialog({ table, token, request }) {
  const code = String(table.code);
  const [{ data, failure }] = await Promise.all([roomWords(code, token()), prepareEditor()]);
  if (failure) return toast(failureText(failure));
  // A second click may have come while the first was loading.
  if (document.querySelector("dialog[open]")) return;

  const list = JSON.stringify([code, data]);
  if (draft?.list !== list) {
    const editor = createEditor({
      label: t("words.use"),
      size: () => +table.options.size,
      async send(chosen, size) {
        const resized = size === +table.options.size ? {} : { size };
        const refused = await request({ type: "set_options", options: { words: true, ...resized } });
        const failed = refused ?? (await roomWords(code, token(), chosen)).failure;
        if (!failed) editor.element.closest("dialog")?.close();
        return failed;
      },
    });
    editor.load(data);
    draft = { editor, list };
  }
  draft.editor.update();
  openDialog(t("words.title"), draft.editor.element).classList.add("word-dialog");
}
