// Evaluated in a page by layout.py.

(smallest) => {
  const faults = [], root = document.documentElement;
  const top = document.querySelector("dialog:modal") ?? document.body;
  // Not `innerWidth`, which on a phone grows with the page.
  for (const node of [root, top, ...top.querySelectorAll("main")]) {
    const over = node.scrollWidth - node.clientWidth;
    if (over > 1) faults.push(`${node.localName} scrolls sideways by ${over}`);
  }

  // What is left of a box inside all that clips it. It is null if nothing is.
  const clipped = (box, parent) => {
    let {left, top, right, bottom} = box;
    for (let node = parent; node !== document.body; node = node.parentElement) {
      const style = getComputedStyle(node), outer = node.getBoundingClientRect();
      if (style.opacity === "0" || style.clipPath === "inset(50%)") return null;
      if (["inline", "contents"].includes(style.display)) continue;
      if (style.overflowX !== "visible") [left, right] = [Math.max(left, outer.left), Math.min(right, outer.right)];
      if (style.overflowY !== "visible") [top, bottom] = [Math.max(top, outer.top), Math.min(bottom, outer.bottom)];
      if (style.position === "fixed") break;
    }
    return right - left > 1 && bottom - top > 1 ? {left, top, right, bottom} : null;
  };
  const drawnSize = (node) => {
    const matrix = node instanceof SVGGraphicsElement && node.getScreenCTM();
    return parseFloat(getComputedStyle(node).fontSize) * (matrix ? Math.hypot(matrix.c, matrix.d) : 1);
  };

  const lines = [], range = new Range(), walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, text = node.data.trim(), parent = node.parentElement;
    if (!text || parent.closest("select, noscript, svg title")) continue;
    if (!parent.checkVisibility({visibilityProperty: true})) continue;
    range.selectNode(node);
    const size = drawnSize(parent), before = lines.length;
    for (const {left, right, top, bottom} of range.getClientRects()) {
      // A line's box is taller than its letters, so the boxes of close lines overlap though the letters do not.
      const middle = (top + bottom) / 2, half = right - left > 0 ? Math.max(size * 0.36, (bottom - top) * 0.3) : 0;
      const box = clipped({left, right, top: middle - half, bottom: middle + half}, parent);
      if (box) lines.push({...box, node, parent, text});
    }
    if (lines.length > before && size < smallest - 0.05) faults.push(`"${text}" is ${size.toFixed(1)} px`);
  }
  for (const node of top.querySelectorAll("*")) {
    if (!node.checkVisibility({visibilityProperty: true}) || !clipped(node.getBoundingClientRect(), node)) continue;
    const parts = ["::before", "::after"].map((part) => getComputedStyle(node, part));
    const worded = parts.filter(({content, display}) => display !== "none" && /^".*[\p{L}\d].*"/u.test(content));
    for (const style of [...worded, ...(node.matches("select, input") ? [getComputedStyle(node)] : [])]) {
      if (parseFloat(style.fontSize) < smallest - 0.05) faults.push(`${node.cloneNode().outerHTML} is ${style.fontSize}`);
    }
  }

  // A sheet or a toast with a ground of its own hides what lies under it, and a reader sees only the one text.
  const hides = (upper, lower, x, y) => {
    for (let node = upper; !node.contains(lower); node = node.parentElement) {
      const {backgroundColor} = getComputedStyle(node), box = node.getBoundingClientRect();
      const opaque = !/^rgba|\//.test(backgroundColor);
      if (opaque && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom) return true;
    }
    return false;
  };
  const lifted = (node, other) => {
    for (; !node.contains(other); node = node.parentElement) {
      if (["sticky", "fixed"].includes(getComputedStyle(node).position) || node.matches("[role=status], dialog")) return true;
    }
    return false;
  };
  lines.sort((a, b) => a.top - b.top);
  lines.forEach((one, at) => {
    for (const other of lines.slice(at + 1)) {
      if (other.top >= one.bottom - 1) break;
      const left = Math.max(one.left, other.left), right = Math.min(one.right, other.right);
      if (one.node === other.node || right - left <= 1) continue;
      const [x, y] = [(left + right) / 2, other.top + 0.5];
      const covers = (a, b) => lifted(a.parent, b.parent) && hides(a.parent, b.parent, x, y);
      if (!covers(one, other) && !covers(other, one)) faults.push(`"${one.text}" overlaps "${other.text}"`);
    }
  });
  return [...new Set(faults)];
};
