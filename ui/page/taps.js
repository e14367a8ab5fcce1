// A control that has just appeared under a finger ignores it, so that a double tap has one effect.
// Between rolling and moving, the table's own timing sees to that.
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 20;
const CONTROLS = "button, a, label, select, summary, .toast, [data-testid=board], [data-testid=die]";
const PLAY = ".roll, .move, [data-testid=board], [data-testid=die]";
let tap = JSON.parse(sessionStorage.dicehallTap ?? "null"); // it may have opened this page
let onScreen = new Set();

const release = (control) => control.removeAttribute("data-under-finger");

function controlsUnder({ x, y }) {
  const scope = document.querySelector("dialog") ?? document;
  return [...scope.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x > left - FINGER_PX && x < right + FINGER_PX && y > top - FINGER_PX && y < bottom + FINGER_PX;
  });
}

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // by keyboard
    // A press that has reached a control is no second half, so nothing needs guarding from it any more.
    if (event.target.closest(CONTROLS)) document.querySelectorAll("[data-under-finger]").forEach(release);
    const isPlay = Boolean(event.target.closest(PLAY));
    tap = { x: event.clientX, y: event.clientY, until: Date.now() + DOUBLE_TAP_MS, isPlay };
    onScreen = new Set(controlsUnder(tap));
    sessionStorage.dicehallTap = JSON.stringify(tap);
  },
  true,
);

dicehall.afterDraw(() => {
  const left = tap ? tap.until - Date.now() : 0;
  if (left <= 0 || left > DOUBLE_TAP_MS) return;
  for (const control of controlsUnder(tap)) {
    if (onScreen.has(control) || (tap.isPlay && control.matches(PLAY))) continue;
    onScreen.add(control);
    control.setAttribute("data-under-finger", "");
    setTimeout(() => release(control), left);
  }
});
