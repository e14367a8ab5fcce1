// What games build their moments from, and the moments that all games share.
// Places are in the board's 1000 units, and times in milliseconds at normal speed.
const GOLD = "#ffc421";
const actors = [];
const board = () => dicehall.find("board");
const inTurn = () => dicehall.placeOf([...board().querySelectorAll(".pawn")].at(-1));

function copyOf(selector) {
  const layer = board().querySelector(".effects");
  return Object.assign(layer.appendChild(layer.querySelector(selector).cloneNode(true)), { hidden: false });
}

// What only decorates stands still during a moment, which leaves a slow phone its time for the moment.
function hush() {
  for (const each of document.querySelectorAll(".ambient")) each.style.animationPlayState = actors[0] ? "paused" : "";
}

// All at once, when nothing moves any more, since each removal costs such a phone a frame.
function clearUp() {
  if (actors.some(({ element, animation }) => element.isConnected && animation.playState !== "finished")) return;
  for (const { element, undo } of actors.splice(0)) {
    element.remove();
    undo();
  }
  hush();
}

Object.assign(dicehall, {
  move(element, keyframes, milliseconds, delay = 0, more = { fill: "backwards" }) {
    const { tempo } = board().dataset;
    return element.animate(keyframes, { duration: milliseconds * tempo, delay: delay * tempo, ...more });
  },

  // For an element that is there only for its moment. It keeps its last look until that is over.
  briefly(element, keyframes, milliseconds, delay = 0, easing = "linear", undo = () => {}) {
    element.style.opacity = 0;
    const animation = dicehall.move(element, keyframes, milliseconds, delay, { easing, fill: "forwards" });
    actors.push({ element, animation, undo });
    animation.onfinish = clearUp;
    hush();
  },

  endMoment: () => actors.forEach(({ animation }) => animation.finish()),

  placeOf(pawn) {
    const { e: x, f: y } = new DOMMatrix(pawn.style.transform);
    return { x, y };
  },

  untilDieSettles: () => (document.querySelector(".passing") ? 350 : 0),

  // A ring of rays, `size` times as wide as one around a pawn. It begins outside what it celebrates.
  burst({ x, y }, colour, delay, size = 1) {
    const ring = copyOf(".burst");
    const side = 38 * size;
    ring.style.cssText = `left:${x / 10 - side / 2}%;top:${y / 10 - side / 2}%;width:${side}%;color:${colour}`;
    dicehall.briefly(ring, { transform: ["scale(0.5)", "none"], opacity: [1, 1, 0] }, 550, delay, "ease-out");
  },

  jolt(delay) {
    const transform = ["none", "translateY(1.6%)", "translate(-0.7%,-0.8%)", "translate(0.5%,0.5%)", "none"];
    dicehall.move(board().querySelector(".pawn").parentElement, { transform }, 260, delay);
  },

  // In the half of the board in which `action` is not.
  callOut(name, edge, action, delay) {
    if (!board().querySelector("[data-callout]")) return;
    board().querySelector("[data-callout]:not([hidden])")?.remove();
    const word = copyOf(`[data-callout="${name}"]`);
    word.style.cssText = `top:${action.y < 500 ? 78 : 22}%;--edge:${edge}`;
    const transform = ["scale(0.3)", "scale(1.15) rotate(-6deg)", "rotate(-4deg)", "rotate(-4deg)", "scale(1.2)"];
    dicehall.briefly(word, { transform, opacity: [0, 1, 1, 1, 0], offset: [0, 0.12, 0.22, 0.82, 1] }, 850, delay);
  },
});

addEventListener("dicehall:face", () => {
  dicehall.move(dicehall.find("die"), { scale: ["1.25", "1.08 0.9", "0.97 1.05", "1"] }, 260);
});

addEventListener("dicehall:six", () => {
  const [die, delay] = [dicehall.find("die"), dicehall.untilDieSettles()];
  if (!die?.offsetWidth) return; // a kiosk's demo shows none
  const [its, boards] = [die.getBoundingClientRect(), board().getBoundingClientRect()];
  const [x, y] = [its.x + its.width / 2 - boards.x, its.y + its.height / 2 - boards.y];
  dicehall.move(die, { scale: [1, 1.4, 1.3, 1], rotate: ["0deg", "-10deg", "8deg", "0deg"] }, 600, delay);
  dicehall.burst(
    { x: (1000 * x) / boards.width, y: (1000 * y) / boards.width },
    GOLD,
    delay,
    (6 * Math.min(its.width, its.height)) / boards.width,
  );
  dicehall.callOut("six", "#b86e00", inTurn(), delay);
});

addEventListener("dicehall:place", () => {
  dicehall.callOut("place", "#b86e00", inTurn(), 0);
  dicehall.confetti();
});

addEventListener("dicehall:turn", () => {
  const [line, marker] = [dicehall.find("turn"), board().querySelector(".pawn:last-child .marker")];
  if (line) dicehall.move(line, { scale: [1, 1.07, 1] }, 350);
  if (marker) dicehall.move(marker, { transform: ["scale(2.4)", "scale(0.9)", "none"], opacity: [0, 1, 1] }, 400);
});
