// A private link keeps its secret after the "#", which browsers never send. This hands it to the page.

import "./copy.js";
import { byId } from "./dom.js";
import { drawQr } from "./qr.js";

async function readSecret() {
  const token = location.hash.slice(1);
  const field = document.getElementById("token");
  if (field instanceof HTMLInputElement && token) field.value = token;
  const shown = document.getElementById("with-secret");
  if (!shown) return;
  shown.hidden = true;
  if (!token) return;
  // Back and the history lead to secrets that have been replaced since.
  const asked = { method: "POST", body: new URLSearchParams({ token }) };
  const { link, qr } = await (await fetch(shown.dataset.check ?? "", asked)).json();
  if (!link) return;
  byId("secret-text").textContent = byId("secret-copy").dataset.copy = link;
  drawQr(byId("secret-qr", SVGSVGElement), qr);
  shown.hidden = false;
}

addEventListener("pageshow", readSecret);
addEventListener("hashchange", readSecret);
