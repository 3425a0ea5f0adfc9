// What an eye would find wrong with the page. The tests add this to it.

const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".for-screen-readers");

// Each line of text, without the empty space that a font keeps above and below its letters.
function lines() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement, text = walker.currentNode.data.trim();
    if (!text || !isSeen(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      found.push({ element, text, left, right, top: top + 0.18 * height, bottom: bottom - 0.18 * height });
    }
  }
  return found;
}

function plates() {
  const selector = ".lane, .face, .cup, .button, #records li, #history, #story, #goal, #highlights, #notice:not(:empty)";
  return [...document.querySelectorAll(selector)].filter(isSeen).map((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return { element, text: element.id || element.className || element.textContent, left, right, top, bottom };
  });
}

// The evening's names are the only long runs of Latin capitals.
function brokenNames() {
  const nodes = [...document.querySelectorAll("body *")].filter(isSeen).flatMap((element) => [...element.childNodes]);
  return nodes.flatMap((node) => [...(node.data ?? "").matchAll(/[A-Z]{8,}/g)].filter(({ 0: name, index }) => {
    const range = document.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + name.length);
    return range.getClientRects().length > 1;
  }));
}

const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const holds = (outer, inner) => inner.left > outer.left - 1.5 && inner.right < outer.right + 1.5 && inner.top > outer.top - 1.5 && inner.bottom < outer.bottom + 1.5;

// A tall screen scrolls, but must show the scores without it unless `crowded`.
window.overlaps = (crowded) => {
  const parts = [...plates(), ...lines()], faults = brokenNames().map((name) => `${name} is broken over two lines`);
  parts.forEach((part, index) => {
    const mayScroll = innerHeight > innerWidth && (crowded || !part.element.closest("#scores"));
    if (!holds({ left: 0, top: 0, right: innerWidth, bottom: mayScroll ? Infinity : innerHeight }, part)) faults.push(`${part.text} is off the screen`);
    for (let frame = part.element; frame !== document.body; frame = frame.parentElement) {
      if (getComputedStyle(frame).overflowX === "hidden" && !holds(frame.getBoundingClientRect(), part)) faults.push(`${part.text} is cut off`);
    }
    for (const other of parts.slice(0, index)) {
      const isInside = other.element.contains(part.element) && holds(other, part);
      if (meet(part, other) && !isInside) faults.push(`${part.text} overlaps ${other.text}`);
    }
  });
  return faults;
};

// Each line of text with its box, its colour, and how opaque it is.
window.inks = () => {
  const marks = plates().filter(({ element }) => element.matches('[data-look="waiting"] .face'));
  return [...lines(), ...marks.map((mark) => ({ ...mark, pseudo: "::after" }))].map(({ element, pseudo, text, left, top, right, bottom }) => {
    let [red, green, blue, opacity = 1] = getComputedStyle(element, pseudo).color.match(/[\d.]+/g).map(Number);
    for (let layer = element; layer; layer = layer.parentElement) opacity *= getComputedStyle(layer).opacity;
    const inset = pseudo ? (right - left) / 4 : 0;
    return { text, box: [left + inset, top + inset, right - inset, bottom - inset], colour: [red, green, blue], opacity };
  });
};

// All that the page shows or tells a screen reader.
window.allWords = () => {
  const labels = [...document.querySelectorAll("[aria-label]")].map((element) => element.getAttribute("aria-label"));
  return [document.title, document.body.innerHTML.replace(/<[^>]*>|&nbsp;/g, " "), ...labels].join(" ");
};

// The page's own policy allows no style element, but does allow this.
const withoutText = new CSSStyleSheet();
withoutText.replaceSync("*, ::after { -webkit-text-fill-color: transparent !important; }");
window.hideText = (hidden) => (document.adoptedStyleSheets = hidden ? [withoutText] : []);

// The test hands the page its views, so that it need not play each game again for each screen.
window.WebSocket = class {
  constructor() {
    window.show = (view) => this.onmessage({ data: JSON.stringify(view) });
  }
  close() {}
};
