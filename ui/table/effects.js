// What games build their moments from, and the moments that all games share.
// Places are in the board's 1000 units, and times in milliseconds at normal speed.
const SPARKS = 12;
const GOLD = "#ffc421";
const board = () => dicehall.find("board");
const inTurn = () => dicehall.placeOf([...board().querySelectorAll(".pawn")].at(-1));

Object.assign(dicehall, {
  move(element, keyframes, milliseconds, delay = 0, more = { fill: "backwards" }) {
    const { tempo } = board().dataset;
    return element.animate(keyframes, { duration: milliseconds * tempo, delay: delay * tempo, ...more });
  },

  // For an element that is there only while it moves.
  briefly(element, keyframes, milliseconds, delay = 0, easing = "linear") {
    element.style.opacity = 0;
    const remove = () => element.remove();
    dicehall.move(element, keyframes, milliseconds, delay, { easing }).finished.then(remove, remove);
  },

  placeOf(pawn) {
    const { e: x, f: y } = new DOMMatrix(pawn.style.transform);
    return { x, y };
  },

  untilDieSettles: () => (document.querySelector(".passing") ? 350 : 0),

  // It begins `size` times a pawn's width from its middle, so as not to hide what it celebrates.
  burst({ x, y }, colour, delay, size = 1) {
    const add = (classes) => {
      const piece = board().querySelector(".effects").appendChild(document.createElement("i"));
      piece.className = `absolute -translate-1/2 rounded-full ${classes}`;
      piece.style.cssText = `left:${x / 10}%;top:${y / 10}%;color:${colour}`;
      return piece;
    };
    const ring = { transform: [`scale(${0.35 * size})`, `scale(${size})`], opacity: [1, 0.9, 0] };
    dicehall.briefly(add("size-[30%] border-[1.6cqw]"), ring, 550, delay, "ease-out");
    for (let spark = 0; spark < SPARKS; spark++) {
      const way = (distance) => `rotate(${spark / SPARKS}turn) translate(${distance * size}%)`;
      const flight = { transform: [way(170), way(spark % 2 ? 330 : 460)], opacity: [1, 1, 0] };
      dicehall.briefly(add("h-[1.5%] w-[4.5%] bg-current"), flight, 600, delay, "ease-out");
    }
  },

  shake(element, delay) {
    dicehall.move(element, { translate: ["0 0", "0 1.6%", "-0.7% -0.8%", "0.5% 0.5%", "0 0"] }, 260, delay);
  },

  // In the half of the board in which `action` is not.
  callOut(name, edge, action, delay) {
    const layer = board().querySelector(".effects");
    layer.querySelector("b:not([hidden])")?.remove();
    const word = layer.appendChild(layer.querySelector(`[data-callout="${name}"]`).cloneNode(true));
    word.hidden = false;
    word.style.cssText = `top:${action.y < 500 ? 70 : 30}%;--edge:${edge}`;
    const transform = ["scale(0.3)", "scale(1.15) rotate(-6deg)", "rotate(-4deg)", "rotate(-4deg)", "scale(1.2)"];
    dicehall.briefly(word, { transform, opacity: [0, 1, 1, 1, 0], offset: [0, 0.12, 0.22, 0.82, 1] }, 950, delay);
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
    (7 * Math.min(its.width, its.height)) / boards.width,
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
  if (marker) dicehall.move(marker, { scale: [2.4, 0.9, 1], opacity: [0, 1, 1] }, 400);
});
