/** Names for physical keys, on a keyboard whose layout is only partly known. */

/** @param {string} code */
const qwertyName = (code) => code.replace(/^(Key|Digit)/, "");

/**
 * Adds what a key was seen to type. Another key that typed the same did so under an earlier layout, and is forgotten.
 * @param {Record<string, string>} known by code
 * @param {string} code
 * @param {string} key
 */
export function withKey(known, code, key) {
  const others = Object.entries(known).filter(([, typed]) => typed.toUpperCase() !== key.toUpperCase());
  return { ...Object.fromEntries(others), [code]: key };
}

/**
 * An unknown key has its QWERTY name, unless another key is known to type that. Then the two are taken to have changed
 * places, as W and Z have on AZERTY, so no two keys share a name.
 * @param {Record<string, string>} known what each key types, by code
 * @param {string} code
 */
export function keyName(known, code) {
  if (known[code]) return known[code].toUpperCase();
  const typists = new Map(Object.entries(known).map(([other, typed]) => [typed.toUpperCase(), other]));
  let name = qwertyName(code);
  for (let other = typists.get(name); other; other = typists.get(name)) {
    typists.delete(name);
    name = qwertyName(other);
  }
  return name;
}
