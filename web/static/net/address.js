import { api } from "./api.js";

/** @param {URL | Location} url */
export const onlyThisMachine = ({ hostname }) =>
  /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/**
 * The server's address for an invitation. On localhost that is its address on the network, if it has one.
 * @returns {Promise<string>}
 */
export async function publicBase() {
  const home = onlyThisMachine(location) && (await api("api/home")).data?.urls[0];
  return home || document.baseURI;
}
