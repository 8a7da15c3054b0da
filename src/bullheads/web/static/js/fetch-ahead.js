// Fetches a table's files while the first page is being drawn, so that a game starts sooner.

import { staticUrl } from "./static-url.js";

const felt = document.querySelector("script[data-felt-name]")?.getAttribute("data-felt-name");
for (const path of [
  "js/connection.js",
  "css/table-page.css",
  "js/table.js",
  `js/games/${felt}/index.js`,
  `css/games/${felt}.css`,
]) {
  fetch(staticUrl(path), { priority: "low", keepalive: true }) // so that a tap does not cut it off
    .then((response) => response.blob())
    .catch(() => {});
}
