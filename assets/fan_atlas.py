#!/usr/bin/env python3
"""Writes fan_atlas.png: an arch above and two Ls below, all from one radial profile.

Opacity is the outline, with its clear tip. Green is the border, blue is the rim's border alone, and
red is the glass of the logo's window, which fills the arch. The game gives them their colours.
Lengths are in widths of the border unless they say texels. shaders/fan.frag has the same layout.

Usage: fan_atlas.py [OUTPUT]
"""

import math
import sys
from pathlib import Path

from png import png

SIZE_TEXELS: int = 512
BORDER_TEXELS: int = 8
ARCH_BASE_TEXELS: int = 248
L_BASE_TEXELS: int = 504

RADIUS: float = 30
L_OUTER_SIDE: float = 13  # From the middle of the atlas.
L_INNER_SIDE: float = 1
SOFTNESS: float = 0.4  # Of the border's two edges: a little over a pixel at its thinnest.
GLOW_END: float = 3
# An L meets the arch 30° from the side, at half the radius from it. Any nearer the tip than this,
# the side's glow would reach that join and show as a seam.
TIP_START: float = 2 * GLOW_END
TIP_END: float = 10

GLOW: float = 0.25

PANES: int = 7
BANDS: tuple[float, ...] = (0.28, 0.76)  # Shares of the radius. The ribs start at the first.
BAR_WIDTH: float = 0.2
BAR_SOFTNESS: float = 0.2
RIB_WIDENING: float = 3  # The game fits the half circle into 60°.
BEVEL_WIDTH: float = 1.4


def ramp(start: float, end: float, value: float) -> float:
    """Rises evenly from 0 to 1."""
    return min(max((value - start) / (end - start), 0.0), 1.0)


def ease(start: float, end: float, value: float) -> float:
    """Rises from 0 to 1 with no corner at either end."""
    t = ramp(start, end, value)
    return t * t * (3 - 2 * t)


def border(depth: float) -> float:
    """The strength of the border and its glow, at `depth` in from the outline."""
    line = 1 - ramp(1, 1 + SOFTNESS, depth)
    haze = 1 - ramp(1, GLOW_END, depth)
    return line + (1 - line) * GLOW * haze * haze


def glass(x: float, y: float) -> float:
    """How much light the window lets through: none at a bar, and most in the middle of a pane."""
    radius = math.hypot(x, y)
    pane, across = divmod(math.atan2(y, x) / math.pi * PANES, 1)
    from_rib = min(across, 1 - across) * math.pi / PANES * radius / RIB_WIDENING
    from_bands = [abs(radius - band * RADIUS) for band in BANDS]
    row = sum(radius > band * RADIUS for band in BANDS)
    from_bar = min(*from_bands, from_rib if row > 0 else math.inf)
    thickness = 0.1 * ((min(pane, PANES - 1 - pane) + row) % 2) if row > 0 else 0
    bevel = 0.74 + 0.26 * ease(0, BEVEL_WIDTH, from_bar)
    return ease(BAR_WIDTH / 2, BAR_WIDTH / 2 + BAR_SOFTNESS, from_bar) * (bevel - thickness)


def profile(radius: float, side_depth: float) -> tuple[float, float, float]:
    """The border, the rim and the outline, at `radius` from the tip and in from the nearer side."""
    rim_depth = RADIUS - radius
    lines = 1 - (1 - border(rim_depth)) * (1 - border(side_depth))
    outline = ramp(0, SOFTNESS, rim_depth) * ramp(0, SOFTNESS, side_depth)
    return lines, border(rim_depth), outline * ease(TIP_START, TIP_END, radius)


def texel(column: int, row: int) -> tuple[float, ...]:
    """The four channels at the centre of one texel."""
    x = abs(column + 0.5 - SIZE_TEXELS / 2) / BORDER_TEXELS
    if row < ARCH_BASE_TEXELS:
        y = (ARCH_BASE_TEXELS - row - 0.5) / BORDER_TEXELS
        return glass(x, y), *profile(math.hypot(x, y), math.inf)
    if x < L_INNER_SIDE:
        return 0, 0, 0, 0
    return 1, *profile((L_BASE_TEXELS - row - 0.5) / BORDER_TEXELS, L_OUTER_SIDE - x)


def atlas_png() -> bytes:
    """The whole file, as 8-bit RGBA."""
    rows = [bytearray() for _ in range(SIZE_TEXELS)]
    for row in range(SIZE_TEXELS):
        for column in range(SIZE_TEXELS):
            rows[row].extend(round(255 * channel) for channel in texel(column, row))
    return png(rows)


if __name__ == "__main__":
    output = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_suffix(".png")
    output.write_bytes(atlas_png())
