/** @param {SVGSVGElement} picture With one path in it. @param {string[]} rows Of 0 and 1. */
export function drawQr(picture, rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  picture.setAttribute("viewBox", `-3 -3 ${rows.length + 6} ${rows.length + 6}`);
  picture.firstElementChild?.setAttribute("d", squares.join(""));
}
