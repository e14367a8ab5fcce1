// Written for browsers of any age: the notice stays unless this one can run the page.
try {
  if (
    HTMLScriptElement.supports("importmap") &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))")
  ) {
    document.body.removeChild(document.getElementById("too-old"));
  }
} catch (tooOld) {}
