/** Before a match: the topic, the rules, and the host's way to name the topic. */
/** @import { Setting } from "./switch.js" */
import { t } from "../../text/index.js";
import { button, form, h, labelled, refiller, submitButton } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";

const MAX_LENGTH = 60;
const IDEAS_SHOWN = 4;
const DEFAULT_WRITE_SECONDS = 180;

/**
 * A field for the topic, over a few ideas for one.
 * @param {string} id
 * @param {(topic: string) => void} [onchange]
 */
function topicField(id, onchange) {
  const input = h("input", { id, maxlength: MAX_LENGTH, required: true, autocomplete: "off", enterkeyhint: "done" });
  input.addEventListener("change", () => onchange?.(input.value.trim()));
  const ideas = t("topic.ideas").split(", ");
  /** @type {HTMLElement[]} */
  const chips = Array.from({ length: IDEAS_SHOWN }, (_, index) =>
    button("", () => choose(chips[index].textContent ?? ""), { class: "button small idea" }),
  );

  /** @param {string} idea */
  function choose(idea) {
    input.value = idea;
    onchange?.(idea);
  }

  function showNext() {
    const next = ideas.splice(0, IDEAS_SHOWN);
    ideas.push(...next);
    for (const [index, chip] of chips.entries()) chip.textContent = next[index];
  }

  showNext();
  const more = iconButton("shuffle", t("topic.more_ideas"), showNext, { "data-repeatable": true });
  return { input, elements: [labelled(t("option.topic"), input), h("div", { class: "row ideas" }, ...chips, more)] };
}

/** Names the next topic and starts on it. @param {Setting["context"]} context */
export function openNextTopic({ send }) {
  const { input, elements } = topicField("next-topic-name");
  async function submit() {
    if (!(await send({ type: "set_options", options: { topic: input.value.trim() } }))) return;
    dialog.close();
    send({ type: "start" });
  }
  const body = form(submit, { class: "stack" }, ...elements, submitButton(t("controls.start")));
  const dialog = openDialog(t("topic.next_topic"), body);
}

/**
 * @param {Setting} setting
 * @param {() => import("../../ui/dom.js").Child[]} hostTools
 */
export function createTopicBriefing({ context: { table, send } }, hostTools) {
  const { input, elements } = topicField("topic", (topic) => send({ type: "set_options", options: { topic } }));
  const naming = form(() => input.blur(), { class: "stack" }, ...elements);
  const [heading, rules, tools] = [h("h2", { class: "rules" }), h("p"), h("div", { class: "row" })];
  const [showHeading, showRules, showTools] = [heading, rules, tools].map(refiller);
  let saved = "";
  let pointedOut = false;

  function update() {
    const { topic = "", size, lines, write_seconds = DEFAULT_WRITE_SECONDS } = table.options;
    naming.hidden = !table.manages && table.host !== table.you;
    heading.hidden = !naming.hidden;
    if (topic !== saved && document.activeElement !== input) input.value = topic;
    saved = topic;
    showHeading(topic ? t("topic.named", { topic }) : t("topic.unnamed"));
    showRules(t("topic.how", { size, lines, seconds: write_seconds }));
    showTools(...hostTools());
    // No match starts without a topic, and on a phone its field is below the fold.
    if (pointedOut || topic || !naming.offsetParent) return;
    pointedOut = true;
    naming.scrollIntoView({ block: "nearest" });
  }

  return { element: h("div", { class: "briefing topic-briefing" }, heading, naming, rules, tools), update };
}
