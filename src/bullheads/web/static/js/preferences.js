// Choices that belong to this browser, not to the table.

/** @type {Record<string, number>} */
const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

export const preferences = { speed: "normal", muted: false };

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem("bullheads") ?? "{}"));
} catch {
  // Storage can be switched off, and then choices last as long as the page.
}

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem("bullheads", JSON.stringify(preferences));
  } catch {
    // As above.
  }
}

/** What the server's animation times are multiplied by. */
export function slowness() {
  return SLOWNESS[preferences.speed] ?? 1;
}
