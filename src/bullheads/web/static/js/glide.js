// Animation from the difference between two drawings: whatever has `data-glide` moves from old place to new.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

function measure() {
  const nodes = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-glide]"));
  return new Map([...nodes].map((node) => [node.dataset.glide, { node, box: node.getBoundingClientRect() }]));
}

/** The transform that lays one box over another. @param {DOMRect} box @param {DOMRect} other @param {number} scale */
function onto(box, other, scale) {
  const x = other.left + other.width / 2 - (box.left + box.width / 2);
  const y = other.top + other.height / 2 - (box.top + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {Element} node @param {Keyframe[]} frames @param {number} ms @param {number} [delay] */
export function flourish(node, frames, ms, delay = 0) {
  if (ms && !stillness.matches)
    node.animate(frames, { duration: ms, delay, easing: EASING, fill: "backwards" });
}

/**
 * @param {() => void} draw
 * @param {number} ms
 * @param {Element | null} [taker] Where cards that leave the table are swept to.
 */
export function glide(draw, ms, taker) {
  if (!ms || stillness.matches) return draw();
  const before = measure();
  draw();
  const after = measure();
  let entering = 0;
  for (const [key, { node, box }] of after) {
    const old = before.get(key)?.box;
    if (!old?.width) {
      const turned = [
        { transform: "perspective(20rem) rotateY(90deg)" },
        { transform: "perspective(20rem)" },
      ];
      flourish(node, turned, ms * 0.7, Math.min(entering++ * 25, ms * 0.5));
    } else if (box.width && Math.abs(old.x - box.x) + Math.abs(old.y - box.y) > 1) {
      const from = { transform: onto(box, old, old.height / box.height), zIndex: 15 };
      flourish(node, [from, { transform: "none", zIndex: 15 }], ms);
    }
  }
  if (!taker) return;
  [...before]
    .filter(([key]) => key?.startsWith("card") && !after.has(key))
    .forEach(([, { node, box }], index) => {
      sweep(node, box, taker, ms, index * ms * 0.08);
    });
}

/** @param {HTMLElement} node @param {DOMRect} box @param {Element} taker @param {number} ms @param {number} delay */
function sweep(node, box, taker, ms, delay) {
  const ghost = /** @type {HTMLElement} */ (node.cloneNode(true));
  delete ghost.dataset.glide;
  ghost.className = "ghost";
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.cssText = `left: ${box.left}px; top: ${box.top}px; --card: ${box.width}px`;
  document.body.append(ghost);
  const end = { transform: `${onto(box, taker.getBoundingClientRect(), 0.4)} rotate(-25deg)`, opacity: 0 };
  const flight = ghost.animate([{}, { opacity: 1, offset: 0.85 }, end], {
    duration: ms,
    delay,
    easing: EASING,
  });
  flight.onfinish = () => ghost.remove();
}
