/**
 * Makes a list let go of the keyboard once something has been picked from it, since the arrow keys are for the game.
 * Someone who steps through the closed list by key is still choosing, and keeps it.
 * @param {HTMLSelectElement} select
 */
export function releaseKeysAfterChoice(select) {
  let stepping = false;
  select.addEventListener("keydown", ({ key, altKey }) => {
    // Enter, Space and Alt+Down open the list. A step changes it within the same task as its key press.
    stepping = !altKey && key !== "Enter" && key !== " ";
    setTimeout(() => {
      stepping = false;
    });
  });
  select.addEventListener("change", () => {
    if (!stepping) select.blur();
  });
}
