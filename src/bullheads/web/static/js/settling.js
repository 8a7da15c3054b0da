// A tap that lands on a control just as it appears, moves or is uncovered was meant for what was there before.
// So for a moment such a control lets taps pass through. Keys and screen readers are not held up.

const SETTLE_MS = 750;
const LONGEST_MS = 2000; // as someone whose tap did nothing taps again
const LEAST_MOVE = 8; // pixels
// All but those that only open or close something.
const COMMITTING = ":is(button, .button):not(.bar *, .dialog-top *, [data-open], #open-coach, #coach *)";

/** @typedef {{ x: number, y: number, layer: Element | null }} Place */

/** @type {Map<HTMLElement, Place>} */
let places = new Map();
/** @type {Map<HTMLElement, { since: number, timer: number }>} */
const settling = new Map();
// Of the latest run of taps in quick succession.
const taps = { first: 0, last: -Infinity };

new MutationObserver(review).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open", "class"],
});
addEventListener("resize", review);
// Scrolling is the player's own doing.
addEventListener("scroll", measure, { capture: true, passive: true });
addEventListener("pointerdown", keepWaiting, { capture: true });

function measure() {
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("#talk.open");
  const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(COMMITTING));
  const showing = [...controls].filter(
    (control) => control.offsetParent && getComputedStyle(control).visibility === "visible",
  );
  places = new Map(showing.map((control) => [control, { ...laidOutAt(control), layer }]));
}

/** Where the layout puts it, whatever is being animated. @param {Element | null} node */
function laidOutAt(node) {
  const place = { x: 0, y: 0 };
  for (let outer = node; outer instanceof HTMLElement; outer = outer.offsetParent) {
    place.x += outer.offsetLeft;
    place.y += outer.offsetTop;
  }
  return place;
}

function review() {
  const before = places;
  measure();
  for (const [control, { x, y, layer }] of places) {
    const old = before.get(control);
    // The hand closes up after every turn, and the first tap on a card only selects it.
    const moved = old && Math.hypot(x - old.x, y - old.y) > LEAST_MOVE && !control.matches("#hand *");
    if (!old || moved || layer !== old.layer) hold(control, performance.now());
  }
}

/** @param {HTMLElement} control @param {number} since */
function hold(control, since) {
  clearTimeout(settling.get(control)?.timer);
  const wait = Math.min(SETTLE_MS, since + LONGEST_MS - performance.now());
  const timer = setTimeout(() => {
    settling.delete(control);
    delete control.dataset.settling;
  }, wait);
  settling.set(control, { since, timer });
  control.dataset.settling = "";
}

/** Someone who was already drumming on this spot has not seen the control yet. @param {PointerEvent} tap */
function keepWaiting({ clientX: x, clientY: y }) {
  const now = performance.now();
  if (now - taps.last > SETTLE_MS) taps.first = now;
  taps.last = now;
  for (const [control, { since }] of settling) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (taps.first <= since && x >= left && x <= right && y >= top && y <= bottom) hold(control, since);
  }
}
