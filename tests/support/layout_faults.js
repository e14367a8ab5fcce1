// Lists what is wrong with the layout of the page, or of its open dialog.
({ fingers }) => {
  const faults = [];
  const scope = document.querySelector("dialog") ?? document.querySelector(".page");
  const say = (fault, element) => faults.push(`${fault}: ${element.dataset.testid ?? element.textContent.slice(0, 40)}`);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .trophy, select, [hidden]");
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !isShown(parent) || parent.closest(".poster-picture")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (parent instanceof SVGElement) {
      if (!parent.closest(".badge") && size * Math.hypot(parent.getScreenCTM().a, parent.getScreenCTM().b) < 8) say("under 8 px", parent);
      continue;
    }
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      // The ink of a line is about its font size, which is less than its box.
      const middle = (box.top + box.bottom) / 2;
      const line = { left: box.left, right: box.right, top: middle - size * 0.4, bottom: middle + size * 0.4, parent };
      let scrolls = false;
      for (let frame = parent; frame !== scope.parentElement; frame = frame.parentElement) {
        const style = getComputedStyle(frame);
        const edge = frame.getBoundingClientRect();
        if (style.display === "inline" || style.display === "contents") continue;
        if (line.left < edge.left - 1.5 || line.right > edge.right + 1.5) say("sticks out sideways", parent);
        const isBeyond = line.top < edge.top - 1.5 || line.bottom > edge.bottom + 1.5;
        scrolls ||= style.overflowY === "auto";
        if (isBeyond && style.overflowY === "auto") line.isOutOfSight = true;
        if (isBeyond && !scrolls && !parent.closest(".own-turn-badge")) say("sticks out below", parent);
      }
      if (!line.isOutOfSight && !parent.closest(".banner, .toast")) lines.push(line);
    }
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(0, index)) {
      const overlap = (from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1.5;
      if (overlap("left", "right") && overlap("top", "bottom")) say(`overlaps "${b.parent.textContent.slice(0, 20)}"`, a.parent);
    }
  });

  for (const control of fingers ? scope.querySelectorAll("button, a, select, summary, label.button, input:not(.unseen)") : []) {
    const { width, height } = control.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) say("under 44 px", control);
  }

  const mustFit = ".stand .panel, .stand-card > *, .screen .board, .die, .roll, .move, .replay-controls";
  for (const part of scope.querySelectorAll(mustFit)) {
    const { top, bottom } = part.getBoundingClientRect();
    if (isShown(part) && (top + scrollY < -0.5 || bottom + scrollY > innerHeight + 0.5)) say("needs scrolling", part);
  }
  return [...new Set(faults)];
};
