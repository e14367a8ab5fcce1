// In a class, a key clicks the control that names it. A presenter's clicker sends Page Down or an arrow.
const SIGNS = { "+": "Plus", "=": "Plus", "-": "-", ".": "." };

addEventListener("keydown", (event) => {
  const room = dicehall.find("class");
  if (!room || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog") || (event.target.matches("input") && event.key !== "PageDown")) return;
  const key = SIGNS[event.key] ?? (event.key.length > 1 ? event.key : dicehall.keyOf(event)?.toUpperCase());
  const control = [...room.querySelectorAll("button")].find((each) => each.ariaKeyShortcuts?.split(" ").includes(key));
  if (!control) return;
  event.preventDefault();
  control.click();
});
