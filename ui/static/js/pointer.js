// A tap on the board picks the nearest pawn, a hover shows a tooltip, and a button gives way.
const REACH = 0.09; // of the board's width

function nearestPawn(board, x, y) {
  let nearest = null;
  let shortest = board.clientWidth * REACH;
  for (const pawn of board.querySelectorAll("[data-pawn]")) {
    const box = pawn.getBoundingClientRect();
    const distance = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    if (distance < shortest) [nearest, shortest] = [pawn, distance];
  }
  return nearest;
}

addEventListener(
  "click",
  (event) => {
    const board = event.target.closest("[data-testid=board]");
    const pawn = board && event.isTrusted && nearestPawn(board, event.clientX, event.clientY);
    if (!pawn) return;
    event.stopPropagation();
    pawn.dispatchEvent(new MouseEvent("click"));
  },
  true,
);

const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true, role: "tooltip" });
document.body.append(tooltip);

addEventListener("pointerover", (event) => {
  const source = event.pointerType === "mouse" && event.target.closest(".screen [data-tip]");
  tooltip.hidden = !source;
  if (!source) return;
  tooltip.textContent = source.dataset.tip;
  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const left = Math.min(Math.max(6, box.x + (box.width - width) / 2), document.documentElement.clientWidth - width - 6);
  tooltip.style.translate = `${left}px ${box.top > height + 10 ? box.top - height - 4 : box.bottom + 4}px`;
});

for (const type of ["pointerdown", "keydown", "scroll"]) addEventListener(type, () => (tooltip.hidden = true));

// Phones hold back `:active` until they know that a touch is no scroll; this answers the finger at once.
addEventListener("pointerdown", (event) => event.target.closest(".button:not(:disabled)")?.setAttribute("data-pressed", ""));
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    const pressed = document.querySelectorAll("[data-pressed]");
    setTimeout(() => pressed.forEach((button) => button.removeAttribute("data-pressed")), 80);
  });
}
