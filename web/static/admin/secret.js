/** The secret lasts as long as the tab. Where storage is blocked, a reload asks for it again. */
const KEY = `popline:${new URL(document.baseURI).pathname}:admin`;

export function recallSecret() {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} secret empty to forget it */
export function keepSecret(secret) {
  try {
    sessionStorage.setItem(KEY, secret);
  } catch {
    // The open page has its own copy.
  }
}
