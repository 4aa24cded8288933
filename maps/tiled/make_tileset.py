#!/usr/bin/env python3
"""Writes fanlight.tsx and fanlight.png: a Tiled tileset of all the game's tiles and entities.

Lengths are shares of a tile, with y running down. The test formats.tiled_tilesets holds the shapes and
the entities' defaults to the game's own.

Usage: make_tileset.py [FOLDER]
"""

import math
import struct
import sys
import xml.etree.ElementTree as xml
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

SIZE: int = 32
COLUMNS: int = 8
SAMPLES: int = 4  # Along each side of a pixel.

Point = tuple[float, float]
Colour = tuple[int, int, int]
Shape = Callable[[float, float], bool]
Value = bool | int | float | str

ROCK: Colour = (74, 96, 108)
SAND: Colour = (190, 146, 96)
STEEL: Colour = (132, 142, 190)
DARK: Colour = (28, 34, 44)
RED: Colour = (240, 84, 84)
WARM: Colour = (255, 200, 96)
WHITE: Colour = (240, 240, 230)
GREEN: Colour = (110, 220, 150)
CYAN: Colour = (110, 220, 250)
PANE: Colour = (52, 112, 134)
SILVER: Colour = (176, 186, 204)


def polygon(*corners: Point) -> Shape:
    """The corners are convex, and clockwise on screen."""
    sides = list(zip(corners, corners[1:] + corners[:1]))
    return lambda x, y: all((bx - ax) * (y - ay) >= (by - ay) * (x - ax) for (ax, ay), (bx, by) in sides)


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return lambda x, y: left <= x <= right and top <= y <= bottom


def disc(centre_x: float, centre_y: float, radius: float) -> Shape:
    return lambda x, y: math.hypot(x - centre_x, y - centre_y) <= radius


def diamond(half_width: float, half_height: float) -> Shape:
    return lambda x, y: abs(x - 0.5) / half_width + abs(y - 0.5) / half_height <= 1


def crack(*points: Point) -> Shape:
    """A thin line through points that run downward."""
    bands = [polygon((ax - 0.04, ay), (ax + 0.04, ay), (bx + 0.04, by), (bx - 0.04, by))
             for (ax, ay), (bx, by) in zip(points, points[1:])]
    return lambda x, y: any(band(x, y) for band in bands)


@dataclass
class Tile:
    name: str  # Its class.
    art: list[tuple[Colour, Shape]]  # From the back to the front.
    collision: tuple[Point, ...] = ()
    properties: dict[str, Value] = field(default_factory=dict)


def slope(name: str, *corners: Point) -> Tile:
    return Tile(name, [(ROCK, polygon(*corners))], corners)


def mirror(*corners: Point) -> Tile:
    """All have one class: the collision shape tells them apart, also when they are flipped."""
    middle_x, middle_y = (sum(parts) / len(corners) for parts in zip(*corners))
    inner = [(middle_x + 0.7 * (x - middle_x), middle_y + 0.7 * (y - middle_y)) for x, y in corners]
    return Tile("mirror", [(WHITE, polygon(*corners)), (SILVER, polygon(*inner))], corners)


def thing(name: str, art: list[tuple[Colour, Shape]], **settings: Value) -> Tile:
    return Tile(name, art, properties={"always_object": True, **settings})


SQUARE: tuple[Point, ...] = ((0, 0), (1, 0), (1, 1), (0, 1))
FULL: Shape = polygon(*SQUARE)

# Maps refer to a tile by its place here, so a new one goes at the end. The picture of a sentry or a
# beacon points along its default aim, since turning it in Tiled turns the aim.
TILES: list[Tile] = [
    Tile("rock", [(ROCK, FULL)], SQUARE),
    Tile("brittle", [(SAND, FULL), (DARK, crack((0.35, 0), (0.6, 0.35), (0.35, 0.65), (0.6, 1)))], SQUARE),
    Tile("hard", [(STEEL, FULL), (DARK, diamond(0.38, 0.38)), (STEEL, diamond(0.26, 0.26))], SQUARE),
    Tile("one-way", [(SAND, box(0, 0, 1, 0.2))], ((0, 0), (1, 0), (1, 0.25), (0, 0.25))),
    slope("rise", (0, 1), (1, 0), (1, 1)),
    slope("fall", (0, 0), (1, 1), (0, 1)),
    slope("steep rise, upper", (0.5, 1), (1, 0), (1, 1)),
    slope("steep fall, upper", (0, 0), (0.5, 1), (0, 1)),
    slope("gentle rise, low", (0, 1), (1, 0.5), (1, 1)),
    slope("gentle rise, high", (0, 0.5), (1, 0), (1, 1), (0, 1)),
    slope("gentle fall, high", (0, 0), (1, 0.5), (1, 1), (0, 1)),
    slope("gentle fall, low", (0, 0.5), (1, 1), (0, 1)),
    slope("ceiling, upper right", (0, 0), (1, 0), (1, 1)),
    slope("ceiling, upper left", (0, 0), (1, 0), (0, 1)),
    slope("steep rise, lower", (0, 1), (0.5, 0), (1, 0), (1, 1)),
    slope("steep fall, lower", (0, 0), (0.5, 0), (1, 1), (0, 1)),
    Tile("spikes", [(RED, polygon((i / 3, 1), (i / 3 + 1 / 6, 0.45), (i / 3 + 1 / 3, 1))) for i in range(3)]),
    thing("start", [(WARM, polygon((0.5, 0.3), (0.8, 1), (0.2, 1))), (WHITE, disc(0.5, 0.3, 0.19))]),
    thing("goal", [(GREEN, disc(0.5, 0.45, 0.4)), (GREEN, box(0.1, 0.45, 0.9, 1)),
                   (WHITE, disc(0.5, 0.45, 0.26)), (WHITE, box(0.24, 0.45, 0.76, 1))]),
    thing("checkpoint", [(GREEN, polygon((0.3, 0.08), (0.88, 0.3), (0.3, 0.55))),
                         (WHITE, box(0.22, 0.05, 0.31, 1))]),
    thing("crystal", [(CYAN, diamond(0.28, 0.44)), (WHITE, diamond(0.1, 0.18))]),
    thing("sentry", [(RED, disc(0.62, 0.5, 0.36)), (WARM, polygon((0.6, 0.5), (0, 0.8), (0, 0.2))),
                     (WHITE, disc(0.6, 0.5, 0.21)), (DARK, disc(0.52, 0.5, 0.12))],
          aim=180.0, spread=40.0, range=8.0, sweep=0.0, period=4.0, offset=0.0, patrol=0.0, speed=2.5,
          warn=0.5, reload=0.4, bullet_speed=16.0),
    thing("lamp", [(STEEL, box(0.46, 0, 0.54, 0.3)), (STEEL, disc(0.5, 0.56, 0.35)),
                   (WARM, disc(0.5, 0.56, 0.24))], group=1, burn=1.5),
    thing("door", [(STEEL, box(0.15, 0, 0.85, 1)), (DARK, box(0.47, 0, 0.53, 1)), (WARM, disc(0.5, 0.5, 0.15))],
          group=1, width=1, height=3),
    thing("platform", [(STEEL, box(0, 0, 1, 0.5)), (WHITE, polygon((0.1, 0.25), (0.4, 0.08), (0.4, 0.42))),
                       (WHITE, polygon((0.6, 0.08), (0.9, 0.25), (0.6, 0.42)))],
          width=3, dx=0.0, dy=0.0, period=5.0, offset=0.0, wait=0.0),
    thing("ember", [(WARM, polygon((0.5, 0.08), (0.74, 0.52), (0.26, 0.52))), (WARM, disc(0.5, 0.64, 0.27)),
                    (RED, disc(0.5, 0.68, 0.13))]),
    thing("hint", [(WHITE, box(0.08, 0.12, 0.92, 0.68)), (WHITE, polygon((0.25, 0.6), (0.55, 0.6), (0.25, 0.92))),
                   (DARK, box(0.2, 0.26, 0.8, 0.34)), (DARK, box(0.2, 0.46, 0.62, 0.54))],
          radius=6.0, text="Jump with {jump}"),
    Tile("glass", [(CYAN, FULL), (PANE, box(0.06, 0.06, 0.94, 0.94)), (CYAN, crack((0.5, 0.2), (0.25, 0.65))),
                   (CYAN, crack((0.75, 0.35), (0.5, 0.8)))], SQUARE),
    mirror(*SQUARE),
    mirror((0, 1), (1, 0), (1, 1)),
    mirror((0, 0), (1, 1), (0, 1)),
    mirror((0, 0), (1, 0), (1, 1)),
    mirror((0, 0), (1, 0), (0, 1)),
    thing("pod", [(RED, diamond(0.46, 0.46)), (RED, disc(0.5, 0.5, 0.36)), (DARK, disc(0.5, 0.5, 0.27)),
                  (WHITE, disc(0.5, 0.5, 0.08))], radius=4.0),
    thing("beacon", [(WARM, polygon((0.5, 0.3), (0.85, 1), (0.15, 1))), (STEEL, disc(0.5, 0.32, 0.28)),
                     (WHITE, disc(0.5, 0.36, 0.19))],
          aim=90.0, spread=20.0, range=16.0, sweep=0.0, period=4.0, offset=0.0),
    thing("eye", [(RED, disc(0.5, 0.5, 0.48)), (DARK, disc(0.5, 0.5, 0.42)), (WHITE, diamond(0.42, 0.28)),
                  (RED, disc(0.5, 0.58, 0.17)), (DARK, disc(0.5, 0.6, 0.08))],
          aim=90.0, spread=20.0, range=24.0, sweep=0.0, period=4.0, offset=0.0, chase=40.0, warn=0.5, bite=0.8,
          lives=3, group=1),
    thing("great_window", [(WARM, polygon((0.04, 0.8), (0.17, 0.47), (0.5, 0.33), (0.83, 0.47), (0.96, 0.8))),
                     (DARK, crack((0.17, 0.47), (0.5, 0.8), (0.83, 0.47))), (DARK, box(0.47, 0.33, 0.53, 0.8))],
          radius=4.0, shut=0.0),
    thing("landmark", [(STEEL, polygon((0.04, 0.9), (0.42, 0.2), (0.8, 0.9))), (WARM, disc(0.76, 0.28, 0.15))],
          shape=1, radius=7.0, flip=0),
]
ROWS: int = math.ceil(len(TILES) / COLUMNS)
PROPERTY_TYPES: dict[type, str] = {bool: "bool", int: "int", float: "float", str: "string"}


def pixel(x: int, y: int) -> bytes:
    index = y // SIZE * COLUMNS + x // SIZE
    art = TILES[index].art if index < len(TILES) else []
    seen: list[Colour] = []
    for sample in range(SAMPLES**2):
        at_x = (x % SIZE + (sample % SAMPLES + 0.5) / SAMPLES) / SIZE
        at_y = (y % SIZE + (sample // SAMPLES + 0.5) / SAMPLES) / SIZE
        seen += [colour for colour, shape in art if shape(at_x, at_y)][-1:]
    if not seen:
        return bytes(4)
    return bytes([sum(part) // len(seen) for part in zip(*seen)] + [255 * len(seen) // SAMPLES**2])


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def picture() -> bytes:
    width, height = COLUMNS * SIZE, ROWS * SIZE
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + png_chunk(b"IDAT", zlib.compress(rows, 9)) + png_chunk(b"IEND", b""))


def spell(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else f"{value:g}"


def add(parent: xml.Element, tag: str, **attributes: Value) -> xml.Element:
    return xml.SubElement(parent, tag, {key: spell(value) for key, value in attributes.items()})


def tileset() -> bytes:
    root = add(xml.Element("file"), "tileset", version="1.8", name="fanlight", tilewidth=SIZE,
               tileheight=SIZE, tilecount=COLUMNS * ROWS, columns=COLUMNS, tilerendersize="grid")
    add(root, "image", source="fanlight.png", width=COLUMNS * SIZE, height=ROWS * SIZE)
    for index, tile in enumerate(TILES):
        element = add(root, "tile", id=index, type=tile.name)
        if tile.properties:
            properties = add(element, "properties")
            for name, value in tile.properties.items():
                add(properties, "property", name=name, type=PROPERTY_TYPES[type(value)], value=value)
        if tile.collision:
            outline = add(add(element, "objectgroup", draworder="index"), "object", id=1, x=0, y=0)
            add(outline, "polygon", points=" ".join(f"{x * SIZE:g},{y * SIZE:g}" for x, y in tile.collision))
    xml.indent(root, " ")
    return xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    (folder / "fanlight.png").write_bytes(picture())
    (folder / "fanlight.tsx").write_bytes(tileset())


if __name__ == "__main__":
    main()
