// Small helpers for building pages. Text only ever goes in as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children.flatMap((child) => (child ? [child] : [])));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", frame, svg("use", { href: `#icon-${name}` }));
}

export function head() {
  return svg("svg", { class: "head", "aria-hidden": "true" }, svg("use", { href: "#head" }));
}

/** Words for screen readers only. @param {string} text */
export function spoken(text) {
  return html("span", { class: "spoken" }, text);
}

/** @param {HTMLElement} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Setting even the same value can disturb an open list. @param {{ value: string }} control @param {string} value */
export function setValue(control, value) {
  if (control.value !== value) control.value = value;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw a node only when its facts have changed, which spares focus and running animations.
 * @param {Element} node
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(node, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren();
  filled(node, {}, draw());
}

/**
 * Give a parent one child for each key, keeping the children that it has already.
 * @template {string | number} K
 * @param {HTMLElement} parent
 * @param {K[]} keys
 * @param {(key: K) => HTMLElement} create
 */
export function keyed(parent, keys, create) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const existing = new Map(children.map((child) => [child.dataset.key, child]));
  const wanted = keys.map((key) => existing.get(String(key)) ?? filled(create(key), { "data-key": key }, []));
  for (const child of children) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  return wanted;
}

/** Tab stops at only one of many buttons, and the arrow keys lead to the rest. @param {HTMLElement[]} buttons */
export function oneTabStop(buttons) {
  const stop = buttons.find((button) => button.getAttribute("tabindex") === "0") ?? buttons[0];
  for (const button of buttons) {
    button.tabIndex = button === stop ? 0 : -1;
    button.onfocus = () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    };
  }
}

/**
 * Handle clicks on whatever matches a selector, now or later.
 * @param {string} selector
 * @param {(target: HTMLElement, event: MouseEvent) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest(selector) : null;
    if (target instanceof HTMLElement && target.getAttribute("aria-disabled") !== "true")
      handle(target, event);
  });
}
