"""Paints flat stencils as lit reliefs, for landmarks.py.

A picture runs from -100 to 100 each way, with y down. Light comes from the upper left.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Self

SIZE: int = (
    240  # Texels across a picture, as in landmark.c. The haze shows no more of one 18 tiles high.
)
SAMPLES: int = 3  # Along each side of a texel.
TEXELS_IN_UNIT: float = SIZE / 200
FINE_SIZE: int = SIZE * SAMPLES
FAINTEST: float = 0.02  # A lower opacity is left out.
DARKEST: float = 0.085  # Nothing so far off is black.

Point = tuple[float, float]
Grid = list[list[float]]
Rgb = tuple[float, float, float]


def toward(centre: Point, degrees: float, rx: float, ry: float | None = None) -> Point:
    turn = math.radians(degrees)
    return (
        centre[0] + rx * math.cos(turn),
        centre[1] + (rx if ry is None else ry) * math.sin(turn),
    )


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2]))


def curve(*numbers: float) -> list[Point]:
    """A Catmull-Rom spline through the points x, y, x, y and so on."""
    knots = pairs(numbers)
    knots = [knots[0], *knots, knots[-1]]

    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    return [
        (blend(a[0], b[0], c[0], d[0], i / 6), blend(a[1], b[1], c[1], d[1], i / 6))
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:])
        for i in range(6)
    ] + [knots[-1]]


def arc(centre: Point, rx: float, ry: float, start: float = 0, end: float = 360) -> list[Point]:
    steps = int(8 + max(rx, ry) * abs(end - start) / 360)
    return [toward(centre, start + (end - start) * i / steps, rx, ry) for i in range(steps + 1)]


def placed(
    points: Sequence[Point], origin: Point, degrees: float = 0, scale: float = 1
) -> list[Point]:
    cos, sin = toward((0, 0), degrees, scale)
    return [(origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points]


def mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


class Stencil:
    """An outline, built up by filling. Within `cut`, the same calls take away."""

    def __init__(self) -> None:
        self.rows: list[bytearray] = [bytearray(FINE_SIZE) for _ in range(FINE_SIZE)]
        self.ink: bytes = b"\1"

    def cut(self) -> Self:
        self.ink = b"\0"
        return self

    def add(self) -> Self:
        self.ink = b"\1"
        return self

    def fill(self, points: Sequence[Point]) -> Self:
        fine = [((x + 100) * FINE_SIZE / 200, (y + 100) * FINE_SIZE / 200) for x, y in points]
        crossings: dict[int, list[int]] = {}
        for (x0, y0), (x1, y1) in zip(fine, fine[1:] + fine[:1]):
            for y in range(max(0, math.ceil(min(y0, y1))), min(FINE_SIZE, math.ceil(max(y0, y1)))):
                x = round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
                crossings.setdefault(y, []).append(min(FINE_SIZE, max(0, x)))
        for y, xs in crossings.items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2]):
                self.rows[y][left:right] = self.ink * (right - left)
        return self

    def box(self, left: float, top: float, right: float, bottom: float) -> Self:
        return self.fill([(left, top), (right, top), (right, bottom), (left, bottom)])

    def oval(self, centre: Point, rx: float, ry: float | None = None, degrees: float = 0) -> Self:
        return self.fill(placed(arc((0, 0), rx, rx if ry is None else ry), centre, degrees))

    def line(self, points: Sequence[Point], width: float, end_width: float | None = None) -> Self:
        """Round at the ends, and tapering to `end_width`."""
        taper = 0 if end_width is None else (end_width - width) / (len(points) - 1)
        for i, (a, b) in enumerate(zip(points, points[1:])):
            across = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) + 90
            ra, rb = (width + taper * i) / 2, (width + taper * (i + 1)) / 2
            self.fill(
                [
                    toward(a, across, ra),
                    toward(b, across, rb),
                    toward(b, across, -rb),
                    toward(a, across, -ra),
                ]
            )
            self.oval(b, rb)
        return self.oval(points[0], width / 2)

    def ring(self, centre: Point, radius: float, width: float) -> Self:
        return self.fill(
            arc(centre, radius + width / 2, radius + width / 2)
            + arc(centre, radius - width / 2, radius - width / 2)
        )

    def spokes(
        self, centre: Point, inner: float, outer: float, count: int, width: float, turn: float = 0
    ) -> Self:
        for i in range(count):
            bar = pairs([inner, -width / 2, outer, -width / 2, outer, width / 2, inner, width / 2])
            self.fill(placed(bar, centre, turn + 360 * i / count))
        return self

    def cover(self) -> Grid:
        grid = []
        for y in range(0, FINE_SIZE, SAMPLES):
            samples = [
                row[x::SAMPLES] for row in self.rows[y : y + SAMPLES] for x in range(SAMPLES)
            ]
            # No count passes 255, so whole rows can be added as long numbers.
            counts = sum(int.from_bytes(row, "big") for row in samples).to_bytes(SIZE, "big")
            grid.append([count / SAMPLES**2 for count in counts])
        return grid


def blurred(grid: Grid, units: float) -> Grid:
    """Two box blurs along each axis."""
    reach = max(1, round(units * TEXELS_IN_UNIT / 2))
    width = 2 * reach + 1

    def smear(row: Sequence[float]) -> list[float]:
        if not any(row):
            return list(row)
        sums = list(accumulate([0.0] * (reach + 1) + list(row) + [0.0] * reach))
        return [(last - first) / width for first, last in zip(sums, sums[width:])]

    return [smear(smear(row)) for row in zip(*(smear(smear(column)) for column in zip(*grid)))]


def texels(grid: Grid) -> Iterator[tuple[int, int, float]]:
    """The x, y and value of each that is not empty."""
    return (
        (x, y, value) for y, row in enumerate(grid) for x, value in enumerate(row) if value > 0.002
    )


def at(grid: Grid, x: int, y: int) -> float:
    return grid[y][x] if 0 <= x < SIZE and 0 <= y < SIZE else 0


def mottle() -> Grid:
    random = Random(1)
    noise = [[random.uniform(-1, 1) for _ in range(SIZE)] for _ in range(SIZE)]
    return [
        [0.5 * fine + 1.6 * broad for fine, broad in zip(*rows)]
        for rows in zip(blurred(noise, 1), blurred(noise, 7))
    ]


MOTTLE: Grid = mottle()


class Plate:
    """One piece of a landmark. It is grey, for the game to tint, unless it is a light of some
    colour."""

    def __init__(self, light: Rgb | None = None) -> None:
        self.light: Rgb | None = light
        self.value: Grid = [[0.0] * SIZE for _ in range(SIZE)]  # With the opacity multiplied in.
        self.opacity: Grid = [[0.0] * SIZE for _ in range(SIZE)]

    def lay(self, x: int, y: int, value: float, opacity: float) -> None:
        self.value[y][x] += (min(1, max(0, value)) - self.value[y][x]) * opacity
        self.opacity[y][x] += (1 - self.opacity[y][x]) * opacity

    def wash(self, stencil: Stencil, value: float, opacity: float = 1, blur: float = 0) -> Self:
        for x, y, cover in texels(blurred(stencil.cover(), blur) if blur else stencil.cover()):
            self.lay(x, y, value, cover * opacity)
        return self

    def etch(self, stencil: Stencil, value: float, opacity: float = 1, blur: float = 0) -> Self:
        """A wash that marks only what is already painted."""
        for x, y, cover in texels(blurred(stencil.cover(), blur) if blur else stencil.cover()):
            self.value[y][x] += (value * self.opacity[y][x] - self.value[y][x]) * cover * opacity
        return self

    def shine(self, stencil: Stencil, core: float, bloom: float, blur: float) -> Self:
        return self.wash(stencil, 1, bloom, blur).wash(stencil, 1, core)

    def carve(
        self,
        stencil: Stencil,
        value: float,
        bulge: float = 3,
        rim: float = 0.4,
        turns: bool = False,
    ) -> Self:
        """Paints a solid, rounded over `bulge`, that shades what is behind it.

        One that turns is lit from the front, since light from a side would turn with it.
        """
        cover = stencil.cover()
        height = blurred(cover, bulge)
        for x, y, shadow in texels(blurred(cover, 4)):
            shift = 0 if turns else 2
            self.value[min(y + shift, SIZE - 1)][min(x + shift, SIZE - 1)] *= 1 - 0.55 * shadow
        for x, y, share in texels(cover):
            if turns:
                slope, edge = 0.6 * (0.8 - height[y][x]), 0.0
            else:
                slope = 0.55 * bulge * (at(height, x + 1, y + 1) - at(height, x - 1, y - 1))
                edge = 1 - (at(cover, x - 1, y - 1) + at(cover, x - 2, y - 2)) / 2
            self.lay(x, y, value * (1 + slope + MOTTLE[y][x]) + 1.15 * rim * edge, share)
        return self

    def fade(self, clear: float, whole: float) -> Self:
        """Loses it in mist between two heights, so that it never ends in a cut."""
        for y in range(SIZE):
            share = min(1, max(0, (y / TEXELS_IN_UNIT - 100 - clear) / (whole - clear)))
            self.value[y] = [value * share for value in self.value[y]]
            self.opacity[y] = [opacity * share for opacity in self.opacity[y]]
        return self

    def texel(self, x: int, y: int) -> bytes:
        """Shadows lean to violet and lights to yellow. Few levels keep the file small."""
        opacity = at(self.opacity, x, y)
        if opacity < FAINTEST:
            return bytes(4)
        value = DARKEST + (1 - DARKEST) * round(48 * min(1, self.value[y][x] / opacity)) / 48
        rgb = self.light or (value**1.06, value**1.2, 0.94 * value)
        return bytes(round(255 * channel) for channel in (*rgb, opacity))
