// What a device remembers by itself. A browser may forbid storage, and play goes on without it.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`pouchtown:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value null forgets it
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(`pouchtown:${name}`);
    else localStorage.setItem(`pouchtown:${name}`, value);
  } catch {
    // Then it is only not remembered.
  }
}
