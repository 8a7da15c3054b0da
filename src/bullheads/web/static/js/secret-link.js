// A private link keeps its secret after the "#", which browsers never send. The form carries it instead.

import { byId } from "./dom.js";

function readSecret() {
  byId("token", HTMLInputElement).value = location.hash.slice(1);
}

readSecret();
addEventListener("hashchange", readSecret);
