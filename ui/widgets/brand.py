"""A brand's logo, name and colours, on any game's screen."""

from collections.abc import Mapping
from functools import partial

from engine.brand.branding import Branding
from ui.view.tags import Tag, cached, flat, tag
from ui.widgets.colour import contrast, legible, mix
from ui.widgets.text import fitted, width_of


def logo_image(brand: Branding, prefix: str, classes: str) -> Tag | None:
    """logo.js finds out whether it needs the dark backing, unless the brand says."""
    if not brand.logo:
        return None
    look = f"max-w-full rounded-2xl bg-white object-contain px-3.5 py-2 data-light:bg-[#10151f] {classes}"
    backing = {"data_measure": brand.logo_on == "auto", "data_light": brand.logo_on == "dark"}
    return tag("img", look, src=f"{prefix}/logo?v={brand.logo.version}", alt=brand.brand, **backing)


@cached
def brand_mark(brand: Branding, prefix: str, classes: str) -> Tag:
    """`classes` give it a height."""
    beside_its_logo = {"max-width": f"{width_of(brand.brand):.1f}em"}
    look = "fit-box h-full min-w-0 grow text-[1.4em] font-extrabold text-urgent"
    name = tag("span", look, fitted(brand.brand), style=beside_its_logo)
    logo = logo_image(brand, prefix, "h-full !max-w-1/2 shrink-0 !rounded-xl !p-1.5")
    classes = f"flex shrink-0 items-center justify-center gap-2 text-center {classes}"
    return flat("div", classes, logo, name if brand.brand else None, translate="no", data_testid="brand")


@cached
def palette(brand: Branding, sheet: str) -> Mapping[str, str]:
    """Tokens for a theme whose panels have the colour `sheet`. They turn opaque, to be legible on any background."""
    tokens = {}
    if brand.background:
        edge = mix(brand.background, "black", 0.12)
        tokens["--background-image-page"] = f"radial-gradient(90rem 60rem at 35% 35%, {brand.background} 40%, {edge})"
        tokens |= {"--color-glass": sheet, "--color-behind-text": sheet}
    if brand.accent:
        is_lost = contrast(brand.accent, sheet) < 2  # a yellow that is legible on white is no yellow any more
        ink = legible(brand.accent, sheet)
        button = ink if is_lost and contrast(sheet, "white") > 2 else brand.accent
        tokens["--background-image-action"] = f"linear-gradient({button}, {button})"
        tokens["--color-on-action"] = max("#000", "#fff", key=partial(contrast, button))
        tokens["--color-highlight"] = ink
        tokens |= dict.fromkeys(
            ("--color-heading", "--color-urgent"), "var(--color-ink)" if is_lost and button != ink else ink
        )
    return tokens
