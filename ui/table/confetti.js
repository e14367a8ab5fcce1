const COLOURS = ["#29d6c3", "#59a7ff", "#ffbf54", "#ff6b86", "#a78bfa", "#7ee081", "#ffffff"];
const PIECES = 90;
const between = (low, high) => low + Math.random() * (high - low);

dicehall.confetti = () => {
  if (dicehall.isStill()) return;
  const className = "confetti pointer-events-none fixed inset-0 z-40 block size-auto overflow-hidden bg-transparent";
  const sky = Object.assign(document.createElement("div"), { className, ariaHidden: "true" });
  sky.setAttribute("popover", "manual");
  document.body.append(sky);
  queueMicrotask(() => sky.showPopover?.()); // after the winner's dialog has opened, so as to lie above it

  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.className = "absolute -top-6 h-4 w-2.5 rounded-xs nth-[3n]:h-2.5 nth-[3n]:rounded-full";
    piece.style.cssText = `left:${between(0, 100)}%;background:${COLOURS[index % COLOURS.length]}`;
    const end = `translate(${between(-14, 14)}vw,108vh) rotate3d(1,${between(0, 2)},.6,${between(2, 6)}turn)`;
    const timing = { duration: between(2400, 4200), delay: between(0, 1600), easing: "cubic-bezier(.3,.3,.7,.9)" };
    return piece.animate({ transform: ["none", end] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
};
