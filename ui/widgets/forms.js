// A form that is drawn anew loses the focus, so it says where the focus goes.
const served = new WeakMap();

dicehall.afterDraw(() => {
  for (const element of document.querySelectorAll("[data-takes-focus]")) {
    if (served.get(element) === element.dataset.takesFocus) continue;
    served.set(element, element.dataset.takesFocus);
    element.focus({ preventScroll: true });
    const box = element.closest("[data-keep-in-view]") ?? element;
    box.scrollIntoView({ block: box.offsetHeight > innerHeight ? "start" : "nearest" });
  }
});
