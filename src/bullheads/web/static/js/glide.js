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

/** @typedef {{ from?: Element, to?: Element }} Way Where new cards come from, and where those that leave go. */

/** @param {() => void} draw @param {number} ms @param {Way} [way] */
export function glide(draw, ms, { from, to } = {}) {
  if (!ms || stillness.matches) return draw();
  const [before, source] = [measure(), from?.getBoundingClientRect()];
  draw();
  const after = measure();
  let entering = 0;
  for (const [key, { node, box }] of after) {
    const old = before.get(key)?.box;
    if (!old?.width) {
      const frames = source
        ? [
            { transform: onto(box, source, 0.5), opacity: 0, zIndex: 15 },
            { opacity: 1, offset: 0.15 },
            { zIndex: 15 },
          ]
        : [{ transform: "perspective(20rem) rotateY(90deg)" }, { transform: "perspective(20rem)" }];
      flourish(node, frames, ms * (source ? 0.85 : 0.7), Math.min(entering++ * 25, ms * 0.5));
    } else if (box.width && Math.abs(old.x - box.x) + Math.abs(old.y - box.y) > 1) {
      const start = { transform: onto(box, old, old.width / box.width), zIndex: 15 };
      flourish(node, [start, { transform: "none", zIndex: 15 }], ms);
    }
  }
  if (!to) return;
  [...before]
    .filter(([key]) => key?.startsWith("card") && !after.has(key))
    .forEach(([, { node, box }], order) => {
      sweep(/** @type {HTMLElement} */ (node.cloneNode(true)), box, to, ms, order);
    });
}

/**
 * Fly a card that is no part of the page from a place to an element, where it vanishes.
 * @param {HTMLElement} ghost @param {DOMRect} box @param {Element} to @param {number} ms @param {number} order
 */
export function sweep(ghost, { left, top, width }, to, ms, order) {
  if (!ms || stillness.matches) return;
  delete ghost.dataset.glide;
  ghost.classList.add("ghost");
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.cssText = `left: ${left}px; top: ${top}px; --card: ${width}px`;
  document.body.append(ghost);
  const way = onto(ghost.getBoundingClientRect(), to.getBoundingClientRect(), 0.4);
  const frames = [{}, { opacity: 1, offset: 0.85 }, { transform: `${way} rotate(-25deg)`, opacity: 0 }];
  ghost.animate(frames, { duration: ms, delay: order * ms * 0.08, easing: EASING }).onfinish = () =>
    ghost.remove();
}
