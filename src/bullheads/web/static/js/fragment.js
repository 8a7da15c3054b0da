/**
 * One element of a page as the server draws it now, or null if that cannot be had.
 * @param {string} url
 * @param {string} id
 */
export async function fetchPart(url, id) {
  try {
    const response = await fetch(url);
    return new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
  } catch {
    return null;
  }
}
