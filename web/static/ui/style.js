import { h } from "./dom.js";

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/**
 * Adds a style sheet to the page, once. One that fails to load is fetched again at the next call.
 * @param {string} href written out in full at the call, in double quotes, where the server puts the bundle's address
 */
export function loadStyle(href) {
  sheets[href] ??= new Promise((onload, reject) => {
    /** @param {Event} failure */
    function onerror(failure) {
      delete sheets[href];
      link.remove();
      reject(failure);
    }
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  return sheets[href];
}
