// Written for browsers of any age: a notice stays unless this one can run the page.
try {
  if (
    HTMLScriptElement.supports("importmap") &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))")
  ) {
    document.body.removeChild(document.getElementById("too-old"));
    document.getElementById("no-cookies").hidden = false;
    document.cookie = "dicehall-probe=1; Max-Age=5; SameSite=Lax";
    if (document.cookie.indexOf("dicehall-probe") >= 0 && sessionStorage)
      document.getElementById("no-cookies").hidden = true;
  }
} catch (unusable) {}
