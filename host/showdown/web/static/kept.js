// What this phone remembers. A browser that forbids storage remembers until the page is closed.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`showdown.${name}`) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`showdown.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

/** @param {number} bytes */
export function randomHex(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** The secret that holds this phone's seat. Its tabs share it. */
export function secret() {
  if (!/^[0-9a-f]{32}$/.test(recall("secret"))) keep("secret", randomHex(16));
  return recall("secret");
}
