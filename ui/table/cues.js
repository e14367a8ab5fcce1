// Sound, confetti and vibration follow the board's attributes, so they cost the server no message.
let action = null;
let heard = new Set();
let walker = "";
let wasOwnTurn = false;

dicehall.afterDraw(() => {
  const board = dicehall.find("board");
  if (!board) return;
  const { table, actions, cue } = board.dataset;
  const isFirstDraw = action === null;
  if (action !== `${table}/${actions}`) [action, heard] = [`${table}/${actions}`, new Set()];
  if (cue && !heard.has(cue)) {
    heard.add(cue);
    if (!isFirstDraw) dicehall.play(cue);
    if (!isFirstDraw && cue === "win") dicehall.confetti();
  }

  const position = board.querySelector(".pawn.walking")?.dataset.position ?? "";
  if (position && position !== walker) dicehall.play("step");
  walker = position;

  const isOwnTurn = Boolean(document.querySelector(".own-turn"));
  if (isOwnTurn && !wasOwnTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
  wasOwnTurn = isOwnTurn;
});
