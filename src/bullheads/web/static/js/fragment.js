import { reloadIfUpgraded } from "./upgrades.js";

/**
 * One element of a page as the server draws it now. It is null if that cannot be had just now, and "gone" if
 * the server refuses the page.
 * @param {string} url
 * @param {string} id
 */
export async function fetchPart(url, id) {
  try {
    const response = await fetch(url);
    if (reloadIfUpgraded(response)) return null;
    if ([400, 404].includes(response.status)) return "gone";
    return new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
  } catch {
    return null;
  }
}
