// Defines layoutFaults(), which lists what is wrong with the layout of the page as it stands.
{
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  /** Rounding and the like may move an edge by this many pixels. */
  const SLACK = 2;
  const SMALLEST_CONTROL = 16;
  const SMALLEST_CARD_TEXT = 11;

  const nameOf = (element) => {
    const label = element.id ? `#${element.id}` : [element.localName, ...element.classList].slice(0, 2).join(".");
    return element.id || element.className ? label : `${nameOf(element.parentElement)} ${label}`;
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, [inert], option, textarea *");
  const ancestry = (element) =>
    element && element !== document.body ? [element, ...ancestry(element.parentElement)] : [];
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const centre = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

  const AXES = [
    { overflow: "overflowX", start: "left", end: "right" },
    { overflow: "overflowY", start: "top", end: "bottom" },
  ];

  /** The part of a box that shows now, and what cuts off a part that no scrolling brings back. */
  function clip(box, parent) {
    const visible = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    let cutBy;
    for (const { overflow, start, end } of AXES) {
      let excused = false;
      const exceeds = (frame) => box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
      for (const ancestor of ancestry(parent)) {
        const style = getComputedStyle(ancestor);
        if (style[overflow] !== "visible" && style.display !== "contents") {
          const frame = ancestor.getBoundingClientRect();
          const shortened = (start === "left" && style.textOverflow === "ellipsis") || style.webkitLineClamp !== "none";
          excused ||= shortened || /auto|scroll/.test(style[overflow]);
          if (!excused && exceeds(frame)) cutBy ??= nameOf(ancestor);
          visible[start] = Math.max(visible[start], frame[start]);
          visible[end] = Math.min(visible[end], frame[end]);
        }
        if (style.position === "fixed") break;
      }
      const page = {
        left: 0,
        right: innerWidth,
        top: -scrollY,
        bottom: document.documentElement.scrollHeight - scrollY,
      };
      if (!excused && exceeds(page)) cutBy ??= "the window";
    }
    return { visible, cutBy };
  }

  /** Each line of text, as tall as its letters: a font's own box is taller. */
  function linesOfText(root) {
    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !isShown(element) || element.closest("[aria-hidden=true]")) continue;
      if (!element.checkVisibility({ opacityProperty: true })) continue;
      // Words kept for screen readers have a box of one pixel.
      if (ancestry(element).some(({ offsetWidth }) => offsetWidth === 1)) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        lines.push({ element, ...clip(box, element) });
      }
    }
    return lines;
  }

  /** Whether a panel lies over an element on purpose, as a result does over a field. */
  function isBehindPanel(element, point) {
    const stack = document.elementsFromPoint(...point);
    const above = stack.slice(0, stack.indexOf(element));
    return above.some((cover) => cover.matches(".panel, .result") && !cover.contains(element));
  }

  function* pageFaults() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth) yield "the page scrolls sideways";
    if (document.querySelector("main.fitted") && scrollHeight > innerHeight) yield "the page scrolls";
    const inHeader = [...document.querySelectorAll(".top > *")].filter(isShown).map((e) => e.getBoundingClientRect());
    if (inHeader.some(({ top }) => top >= inHeader[0].bottom)) yield "the header wraps";
  }

  function* textFaults(root) {
    const lines = linesOfText(root);
    const enlargeable = [...root.querySelectorAll("[id^=enlarge]")].some(isShown);
    for (const [index, { element, visible, cutBy }] of lines.entries()) {
      if (cutBy) yield `the text of ${nameOf(element)} is cut off by ${cutBy}`;
      if (!hasArea(visible)) continue;
      const control = element.closest("button, .button")?.getBoundingClientRect();
      if (
        control &&
        AXES.some(({ start, end }) => visible[start] < control[start] - SLACK || visible[end] > control[end] + SLACK)
      ) {
        yield `the text of ${nameOf(element)} spills out of its button`;
      }
      if (
        element.closest(".cell") &&
        !enlargeable &&
        Number.parseFloat(getComputedStyle(element).fontSize) < SMALLEST_CARD_TEXT
      ) {
        yield "a card's text is too small, and cannot be enlarged";
      }
      for (const other of lines.slice(0, index)) {
        const shared = intersection(visible, other.visible);
        if (other.element === element || !hasArea(shared)) continue;
        if ([element, other.element].some((text) => isBehindPanel(text, centre(shared)))) continue;
        yield `the text of ${nameOf(element)} overlaps that of ${nameOf(other.element)}`;
      }
    }
  }

  function* controlFaults(root) {
    for (const control of root.querySelectorAll(CONTROLS)) {
      if (!isShown(control) || control.matches(":disabled, [aria-disabled=true]")) continue;
      const target = control.closest("label") ?? control;
      const { cutBy } = clip(target.getBoundingClientRect(), target.parentElement);
      if (cutBy) {
        yield `${nameOf(control)} is cut off by ${cutBy}`;
        continue;
      }
      target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const box = target.getClientRects()[0];
      if (Math.min(box.width, box.height) < SMALLEST_CONTROL) yield `${nameOf(control)} is too small to hit`;
      // The middle, and a point towards each side that is inside even a round button.
      for (const [x, y] of [
        [0.5, 0.5],
        [0.2, 0.5],
        [0.8, 0.5],
        [0.5, 0.2],
        [0.5, 0.8],
      ]) {
        const hit = document.elementFromPoint(box.left + x * box.width, box.top + y * box.height);
        if (!target.contains(hit)) yield `${nameOf(control)} is covered by ${hit ? nameOf(hit) : "the window's edge"}`;
      }
    }
  }

  window.layoutFaults = () => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    for (const element of document.querySelectorAll("*"))
      if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
    return [...new Set([...pageFaults(), ...textFaults(root), ...controlFaults(root)])];
  };
}
