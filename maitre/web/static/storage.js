export const ROOT = new URL("../", import.meta.url);

/** What this browser keeps under a name. Where storage is blocked, nothing outlasts the page. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(key(name));
    else localStorage.setItem(key(name), JSON.stringify(value));
  } catch {
    // As above.
  }
}

function key(name) {
  return `maitre:${ROOT}api/${name}`;
}
