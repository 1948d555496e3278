/** @import { Failure } from "../types.js" */

const TIMEOUT_MS = 10_000;
/** A large body gets time for a slow network. */
const SLOW_BYTES_PER_MS = 50;

/**
 * Calls an HTTP route: a POST if there is a body. It never throws.
 * @param {string} path relative to the base
 * @param {object} [body] a Blob goes as it is, and anything else as JSON
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{data?: any, failure?: Failure}>}
 */
export const api = (path, body, headers) => send(body ? "POST" : "GET", path, body, headers);

/**
 * As `api`, with any method.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{data?: any, failure?: Failure}>}
 */
export async function send(method, path, body, headers = {}) {
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const size = sent instanceof Blob ? sent.size : (sent?.length ?? 0);
  try {
    const response = await fetch(path, {
      method,
      headers: body && !(body instanceof Blob) ? { ...headers, "Content-Type": "application/json" } : headers,
      body: sent,
      signal: AbortSignal.timeout(TIMEOUT_MS + Math.round(size / SLOW_BYTES_PER_MS)),
    });
    const data = await response.json();
    return response.ok ? { data } : { failure: data };
  } catch {
    return { failure: { code: "offline" } };
  }
}
