// The first page is one form with three buttons. Once a code is typed, Enter should mean "Join".

import { byId } from "./dom.js";

const code = byId("code", HTMLInputElement);

code.form?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (code.value.trim()) byId("join").click();
  else if (event.target !== code) code.form?.querySelector("button")?.focus();
});
