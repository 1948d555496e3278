/** What else moves when the host changes an option or tries a preset. */
/** @import { OptionField, Options, Preset } from "../types.js" */

/**
 * Remembers which values the host chose, so that passing through a size that they do not fit loses none.
 * @param {OptionField[]} fields
 * @param {Options} values at the start
 */
export function createFollowing(fields, values) {
  const followers = fields.filter(({ follows }) => follows);
  /** @type {Options} */
  const chosen = {};

  /**
   * Notes values that were loaded, or set by a preset. One that differs from the usual was chosen.
   * @param {Options} changes
   * @param {Options} all with the changes made
   */
  function note(changes, all) {
    for (const { name, initial } of followers.filter(({ name }) => name in changes)) {
      chosen[name] = all[name] === initial(all) ? undefined : all[name];
    }
  }

  /**
   * What else changes once the host has edited one option.
   * @param {string} edited
   * @param {Options} all with the edit made
   * @returns {Options}
   */
  function edit(edited, all) {
    chosen[edited] = all[edited];
    const moved = followers.filter(({ follows }) => follows === edited);
    return Object.fromEntries(
      moved.map(({ name, initial, range }) => {
        const [min, max] = range?.(all) ?? [-Infinity, Infinity];
        return [name, chosen[name] === undefined ? initial(all) : Math.min(Math.max(chosen[name], min), max)];
      }),
    );
  }

  note(values, values);
  return { note, edit };
}

/**
 * The changes from one preset to the next. They take back what the first named, unless the next keeps it.
 * @param {Preset | undefined} before
 * @param {Preset | undefined} next
 * @param {Options} saved
 * @returns {Options}
 */
export function switchPreset(before, next, saved) {
  const undone = Object.keys(before?.options ?? {}).filter((name) => !next?.keeps?.includes(name) || saved[name]);
  return { ...Object.fromEntries(undone.map((name) => [name, saved[name]])), ...next?.options };
}
