// A capture, and a pawn that leaves home or reaches the goal.
const POINTS = 20;

// The arc bows towards the top of the screen, and the pawn grows as it rises.
function flyHome(victim, from) {
  const to = dicehall.placeOf(victim);
  const height = Math.min(260, Math.max(0, (from.y + to.y) / 2 - 60));
  const arc = Array.from({ length: POINTS + 1 }, (_, index) => {
    const share = index / POINTS;
    const rise = 4 * share * (1 - share);
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - height * rise];
    return { transform: `translate(${x}px,${y}px) scale(${1 + 1.8 * rise}) rotate(${2 * share}turn)` };
  });
  dicehall.move(victim, arc, 650, 110);
}

function land(pawn, size, milliseconds) {
  const transform = [`translateY(-14px) scale(${size})`, "scale(1.4,0.7)", "scale(0.95,1.15)", "none"];
  dicehall.move(pawn.querySelector(".figure"), { transform, offset: [0, 0.28, 0.6, 1] }, milliseconds);
}

addEventListener("dicehall:hit", ({ detail: { board, pawns } }) => {
  const [taker, victim] = pawns;
  const place = dicehall.placeOf(taker);
  land(taker, 2.4, 400);
  flyHome(victim, place);
  dicehall.burst(place, "#ff6b86", 110);
  dicehall.shake(board, 110);
  dicehall.callOut("hit", "#b3123c", { y: place.y - 150 }, 110);
});

for (const [name, colour, edge] of [
  ["enter", "#6ffbff", "#0a86c9"],
  ["goal", "#ffd166", "#0f9a4a"],
]) {
  addEventListener(`dicehall:${name}`, ({ detail: { pawns } }) => {
    const place = dicehall.placeOf(pawns[0]);
    land(pawns[0], 2.2, 500);
    dicehall.burst(place, colour, 140);
    dicehall.callOut(name, edge, place, 0);
  });
}
