#!/usr/bin/env python3
"""Writes scenery.svg beside this file: what grows on the rock, in one row for each chapter.

The cells are those of sprites.py. A growth is rooted at its cell's origin, and one that hangs is
rooted at the cell's top. None is pointed and red, or flat and wide, as spikes and platforms are.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

CELL = 80
TOP = -38

Point = tuple[float, float]


@dataclass(frozen=True)
class Chapter:
    dark: str
    leaf: str
    light: str
    bloom: str
    glow: str
    industrial: bool = False


CHAPTERS = [
    Chapter("#17493f", "#2f8560", "#7cc877", "#e6f5c4", "#b4f58a"),
    Chapter("#4a3a1e", "#8a7434", "#c9b05a", "#f0dfae", "#ffe08a", industrial=True),
    Chapter("#263a66", "#4a72aa", "#93bfe8", "#e2ccff", "#a9b8ff"),
]


def blob(centre: Point, rx: float, ry: float, fill: str, turn: float = 0) -> str:
    place = f"translate({centre[0]:.1f} {centre[1]:.1f}) rotate({turn:.0f})"
    return f'<ellipse transform="{place}" rx="{rx:.1f}" ry="{ry:.1f}" fill="{fill}"/>'


def stem(points: list[Point], colour: str, width: float) -> str:
    outline = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return (
        f'<path d="M{outline}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def arc(x: float, height: float, lean: float) -> list[Point]:
    return [(x + lean * (i / 7) ** 2, 1 - height * math.sin(i / 7 * 1.7)) for i in range(8)]


def turf(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for colour, depth, count in ((chapter.dark, 9, 16), (chapter.leaf, 4.5, 18)):
        for i in range(count):
            ry = random.uniform(0.3, 0.65) * depth
            shapes += blob((-19 + 38 * i / (count - 1), ry - 0.5), 2.6, ry + 0.5, colour)
    for _ in range(12):
        x = random.uniform(-18, 18)
        shapes += blob((x, random.uniform(0.3, 1.6)), random.uniform(1, 2.4), 0.9, chapter.light)
        shapes += stem(arc(x, random.uniform(2.5, 5), random.uniform(-2, 2)), chapter.leaf, 1)
    return shapes


def grass(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for colour in [chapter.dark] * 4 + [chapter.leaf] * 5 + [chapter.light] * 2:
        x = random.uniform(-7, 7)
        tip = (1.6 * x + random.uniform(-4, 4), -random.uniform(6, 15))
        bend = f"{x:.1f} {tip[1] * 0.7:.1f}"
        shapes += (
            f'<path d="M{x - 1.2:.1f} 2Q{bend} {tip[0]:.1f} {tip[1]:.1f}'
            f'Q{x + 1:.1f} {tip[1] * 0.6:.1f} {x + 1.2:.1f} 2Z" fill="{colour}"/>'
        )
    return shapes


def fern(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for lean, colour in ((-15, chapter.dark), (15, chapter.dark), (-7, chapter.leaf), (8, chapter.leaf)):
        points = arc(0, random.uniform(23, 28) - abs(lean) * 0.7, lean)
        shapes += stem(points, colour, 0.9)
        for i, point in enumerate(points[1:]):
            shapes += blob(point, 4.2 - 0.4 * i, 1, colour, lean * i * 0.8)
    return shapes


def flowers(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for x in (-5, 0, 5):
        points = arc(x * 0.5, random.uniform(12, 24), x + random.uniform(-3, 3))
        shapes += stem(points, chapter.leaf, 0.9) + blob(points[2], 3, 1, chapter.leaf, -8 * x)
        shapes += "".join(blob(points[-1], 2.4, 0.9, chapter.bloom, turn) for turn in (0, 60, 120))
    return shapes


def fungi(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for x, size in ((-6, 3.2), (6, 2.6), (0, 5)):
        points = arc(x * 0.6, size * random.uniform(1.6, 2.3), x * 0.5 + random.uniform(-2, 2))
        left, y = points[-1][0] - size, points[-1][1]
        shapes += stem(points, chapter.light, 1.4) + (
            f'<path d="M{left:.1f} {y:.1f}a{size} {size * 0.8:.1f} 0 0 1 {2 * size} 0'
            f'q{-size} 1.6 {-2 * size} 0Z" fill="{chapter.glow}"/>'
        )
        shapes += blob((left + size * 0.7, y - size * 0.4), size * 0.25, size * 0.16, "#ffffff")
    return shapes


def chain(random: Random) -> str:
    shapes = ""
    for i in range(random.randint(9, 14)):
        y = TOP + 3 + 5 * i
        link = f'<ellipse cy="{y}" rx="2" ry="3.2" fill="none" stroke="#7d6a5c" stroke-width="1.1"/>'
        shapes += stem([(0, y - 2.5), (0, y + 2.5)], "#a08a72", 1.4) if i % 2 else link
    return shapes


def vine(chapter: Chapter, random: Random) -> str:
    if chapter.industrial:
        return chain(random)
    shapes = ""
    for x, count, colour in ((3, random.randint(6, 10), chapter.dark), (-1, 15, chapter.leaf)):
        phase = random.uniform(0, 6)
        points = [(x + 2 * math.sin(phase + i * 0.7), TOP + 5.0 * i) for i in range(count)]
        shapes += stem(points, colour, 1)
        for i, (px, py) in enumerate(points[1:]):
            side = 1 if i % 2 else -1
            size = random.uniform(2.4, 3.6) - 0.07 * i
            fill = chapter.light if random.random() < 0.02 * i else colour
            shapes += blob((px + side * size * 0.7, py + 1), size, size * 0.48, fill, side * 45)
    return shapes + blob(points[-1], 1.5, 1.9, chapter.bloom)


def fringe(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for colour in [chapter.dark] * 9 + [chapter.leaf] * 4:
        x = random.uniform(-13, 13)
        length = random.uniform(3, 15) * (1 - abs(x) / 20)
        points = [(x + random.uniform(-0.7, 0.7), TOP + length * i / 3) for i in range(4)]
        shapes += stem(points, colour, 1.2) + blob((x, TOP + 1), 3, 1.6, colour)
    return shapes


def ivy(chapter: Chapter, random: Random) -> str:
    shapes = ""
    for colour in [chapter.dark] * 16 + [chapter.leaf] * 11 + [chapter.light] * 2:
        x = random.uniform(-17, 17)
        y = random.uniform(-2, 9 - abs(x) * 0.4)
        shapes += blob((x, y), random.uniform(1.8, 3), 1.4, colour, random.uniform(0, 180))
    return shapes


# In the order of SPECIES in src/render/world/flora.c.
COLUMNS: list[Callable[[Chapter, Random], str]] = (
    [turf] * 3 + [grass] * 3 + [fern, flowers] + [fungi] * 2
    + [vine] * 2 + [fringe] * 2 + [ivy] * 2
)  # fmt: skip


def main() -> None:
    size = f'width="{CELL * len(COLUMNS)}" height="{CELL * len(CHAPTERS)}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', "<!-- Made by scenery.py. -->"]
    for row, chapter in enumerate(CHAPTERS):
        for column, draw in enumerate(COLUMNS):
            place = f"translate({CELL * column + CELL // 2} {CELL * row + CELL // 2})"
            lines.append(f'<g transform="{place}">{draw(chapter, Random(100 * row + column))}</g>')
    Path(__file__).with_suffix(".svg").write_text("\n".join([*lines, "</svg>\n"]))


if __name__ == "__main__":
    main()
