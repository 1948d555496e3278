import { h } from "./dom.js";

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/**
 * Adds a style sheet to the page, once.
 * @param {string} href written out in full at the call, in double quotes, where the server puts the bundle's address
 */
export function loadStyle(href) {
  sheets[href] ??= new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  return sheets[href];
}
