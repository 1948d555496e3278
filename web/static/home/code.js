/**
 * Finds the room code in what someone typed or pasted: a code or an invite link.
 * @param {string} text
 */
export function readRoomCode(text) {
  const plain = text.normalize("NFKC").toUpperCase();
  const code = plain.match(/\/R\/([A-Z0-9]+)/)?.[1] ?? plain.replace(/[\s-]/g, "");
  return /^[A-Z0-9]{6}$/.test(code) ? code : null;
}
