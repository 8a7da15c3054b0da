// A private link keeps its secret after the "#", which browsers never send. This hands it to the page.

import "./copy.js";

function readSecret() {
  const field = document.getElementById("token");
  if (field instanceof HTMLInputElement) field.value = location.hash.slice(1);
  document.getElementById("with-secret")?.toggleAttribute("hidden", !location.hash);
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-secret-after]")
  )) {
    const link = node.dataset.secretAfter + location.hash;
    if (node instanceof HTMLButtonElement) node.dataset.copy = link;
    else node.textContent = link;
  }
}

readSecret();
addEventListener("hashchange", readSecret);
