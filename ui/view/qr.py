"""QR codes."""

import segno

from ui.view.tags import Tag, cached, flat, tag

_QUIET_ZONE = 3


@cached
def qr_code(content: str, label: str) -> Tag:
    rows = segno.make_qr(content, error="m").matrix
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    size = len(rows) + 2 * _QUIET_ZONE
    return flat(
        "svg",
        "qr",
        tag("path", d=squares, fill="#0b1322", shape_rendering="crispEdges"),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}",
        role="img",
        aria_label=label,
    )
