// Tells the server of a tap on a cell, or a drag between two. What that means is the server's to say.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let origin = null;

const canvas = () => dicehall.find("canvas");
const squares = () => [...canvas().querySelectorAll("[data-square]")];
const under = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-square]");

function send(first, last) {
  const detail = { first: first?.dataset.square, last: last?.dataset.square };
  canvas().dispatchEvent(new CustomEvent("stroke", { detail }));
}

function placeOf(square) {
  const index = squares().indexOf(square);
  return [index % 10, Math.floor(index / 10)];
}

function stretchBand(to) {
  const held = canvas().querySelector("[data-held]")?.dataset.held;
  const from = origin ?? canvas().querySelector(`[data-square="${held}"]`);
  const points = from && to ? [from, to].map((square) => placeOf(square).map((place) => 100 * place + 50)) : [];
  canvas()
    .querySelector(".band")
    .setAttribute("d", points.length ? `M${points.join("L")}` : "");
}

function focus(square) {
  const jumps = canvas().querySelectorAll(`[data-ends~="${square.dataset.square}"]`);
  square.setAttribute("aria-description", [...jumps].map((jump) => jump.textContent).join(". "));
  for (const each of squares()) each.tabIndex = each === square ? 0 : -1;
  square.focus();
}

addEventListener("pointerdown", (event) => {
  if (canvas() && event.isPrimary && !event.button) origin = event.target.closest("[data-square]");
});
addEventListener("pointermove", (event) => canvas() && event.isPrimary && stretchBand(under(event)));

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!origin || !event.isPrimary) return;
    const last = type === "pointerup" && under(event);
    if (last) [send(origin, last), focus(last)];
    origin = null;
    stretchBand(null);
  });
}

// A screen reader clicks without a pointer.
addEventListener("click", ({ target, detail }) => !detail && target.dataset?.square && send(target, target));

addEventListener("keydown", (event) => {
  if (!canvas() || document.querySelector("dialog")) return;
  const { key, target } = event;
  const square = target.closest("[data-square]");
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && dicehall.keyOf(event);
  if (key === "Escape" || (key === "Enter" && target.name === "note")) {
    if (key === "Escape") send();
    canvas().querySelector("[tabindex='0']").focus();
    stretchBand(null);
  } else if (target.matches("input[type=text]")) return;
  else if (shortcut === "z" || shortcut === "y")
    dicehall.find(shortcut === "y" || event.shiftKey ? "redo" : "undo").click();
  else if (key === "Delete" || key === "Backspace") dicehall.find("delete-jump")?.click();
  else if (square && (key === "Enter" || key === " ")) {
    if (!event.repeat) send(square, square);
    stretchBand(null);
  } else if (square && key in ARROWS) {
    const [column, row] = placeOf(square).map((place, axis) => Math.max(0, Math.min(9, place + ARROWS[key][axis])));
    focus(squares()[10 * row + column]);
    stretchBand(document.activeElement);
  } else return;
  event.preventDefault();
});
