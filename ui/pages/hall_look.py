"""The look of the pages that show no game."""

from ui.view.shapes import pips
from ui.view.tags import tag

GLASS = "rounded-3xl border border-white/15 bg-white/8 shadow-2xl shadow-black/40"
EMBLEM = tag("span", "emblem", pips(5))
