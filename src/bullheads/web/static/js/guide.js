// Marks the chapter that is shown in the contents of How to play.

import { byId } from "./dom.js";

function mark() {
  const shown = [...document.querySelectorAll(".chapter")].find((chapter) => chapter.clientHeight);
  for (const link of byId("contents").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${shown?.id}` ? "true" : null;
  }
}

mark();
addEventListener("hashchange", mark);
