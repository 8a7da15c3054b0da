// The list of languages is the last thing on its page or in its menu, so it would unfold out of sight.

for (const list of document.querySelectorAll(".languages details")) {
  list.addEventListener("toggle", () => list.scrollIntoView({ block: "nearest" }));
}
