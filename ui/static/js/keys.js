// Each key clicks the control that it stands for, so it can do nothing that a pointer could not.
const CONTROLS = {
  " ": "roll",
  1: "move-0",
  2: "move-1",
  3: "move-2",
  4: "move-3",
  u: "take-back",
  p: "key-position",
  "?": "key-keys",
};
let spaceWasOurs = false;

addEventListener("keydown", (event) => {
  const target = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  if (event.repeat && (event.key === " " || event.key === "Enter")) return event.preventDefault();
  if (event.repeat || document.querySelector("dialog") || !dicehall.find("board")) return;

  const testid = CONTROLS[event.key.toLowerCase()];
  // Space belongs to a control that the keyboard has reached, but not to one that was last clicked.
  if (!testid || (event.key === " " && target.matches("button:not(.roll)") && !target.dataset.clicked)) return;
  event.preventDefault();
  spaceWasOurs = event.key === " ";
  (dicehall.find(testid) ?? (spaceWasOurs ? dicehall.find("replay-toggle") : null))?.click();
});

addEventListener("keyup", (event) => {
  if (event.key === " " && spaceWasOurs) event.preventDefault();
  spaceWasOurs = false;
  if (event.key === "Tab") delete event.target.dataset?.clicked;
});

addEventListener("pointerdown", (event) => {
  const button = event.target.closest("button");
  if (button) button.dataset.clicked = "true";
});
