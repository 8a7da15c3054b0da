// A page that is left open must not go on with old code once its server has been upgraded.

const { code, answersForm } = document.documentElement.dataset;
/** @type {Set<HTMLInputElement>} */
const typedIn = new Set();

/** @param {Response} response From the page's own server. */
export function isUpgraded(response) {
  return (response.headers.get("Bullheads-Code") ?? code) !== code;
}

/** Not if that would lose what someone has typed, or send a form again. @param {Response} response */
export function reloadIfUpgraded(response) {
  const typed = [...typedIn].some((box) => box.isConnected && box.value !== box.defaultValue);
  const reloading = isUpgraded(response) && !typed && answersForm === undefined;
  if (reloading) location.reload();
  return reloading;
}

async function look() {
  if (document.hidden) return;
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response) reloadIfUpgraded(response);
}

addEventListener("input", ({ target }) => target instanceof HTMLInputElement && typedIn.add(target));
document.addEventListener("visibilitychange", look);
