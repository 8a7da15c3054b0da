/**
 * The address of a file in static/, with the version that lets a browser keep it.
 * @param {string} path
 */
export function staticUrl(path) {
  return new URL(`../${path}${new URL(import.meta.url).search}`, import.meta.url).href;
}
