#!/usr/bin/env python3
"""Draws the diagrams of how-it-works.md beside this file, from what the game itself prints.

Lengths are tiles. Each picture has its own background, so it reads on light and dark pages.

Usage: diagrams.py FANLIGHT
"""

import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Point = Sequence[float]
Json = dict[str, Any]

PIXELS_PER_TILE: int = 30
PAPER, GRID, ROCK, INK = "#151a26", "#2a3244", "#465069", "#e8ecf4"
GOLD, BLUE, GREEN, PINK, VIOLET = "#ffc857", "#62b6ff", "#6fdc9c", "#ff8fa3", "#c3a0ff"
AREA_COLOURS: list[str] = [BLUE, GOLD, GREEN, PINK, VIOLET]
SIDE_COLOURS: dict[str, str] = dict(up=GOLD, down=BLUE, left=GREEN, right=PINK, slope=VIOLET)
STATE_COLOURS: dict[str, str] = dict(
    idle=INK, move=GREEN, jump=GOLD, air=BLUE, dash=PINK, hang=VIOLET
)


@dataclass
class Picture:
    width: float
    height: float
    parts: list[str] = field(default_factory=list)
    left: float = 0  # Added to every x, for a second panel.

    def place(self, point: Point) -> tuple[float, float]:
        x, y = self.left + point[0] + 0.5, point[1] + 0.5
        return round(x * PIXELS_PER_TILE, 1), round(y * PIXELS_PER_TILE, 1)

    def outline(self, points: Sequence[Point]) -> str:
        return "M" + " ".join("{:g},{:g}".format(*self.place(point)) for point in points)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        path = self.outline(points)
        self.parts.append(f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>')

    def shape(self, points: Sequence[Point], colour: str, opacity: float = 0.3) -> None:
        style = f'stroke="{colour}" fill="{colour}" fill-opacity="{opacity}"'
        self.parts.append(f'<path d="{self.outline(points)}Z" {style}/>')

    def box(self, corners: Sequence[float], colour: str, opacity: float = 0.3) -> None:
        left, top, right, bottom = corners
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour, opacity)

    def arrow(self, start: Point, end: Point, colour: str, width: float = 2) -> None:
        back = math.degrees(math.atan2(start[1] - end[1], start[0] - end[0]))
        self.line([start, end], colour, width)
        self.shape([end, polar(end, 0.3, back - 25), polar(end, 0.3, back + 25)], colour, 1)

    def text(self, point: Point, words: str, colour: str = INK, anchor: str = "middle") -> None:
        x, y = self.place(point)
        style = f'fill="{colour}" text-anchor="{anchor}"'
        self.parts.append(f'<text x="{x:g}" y="{y + 5:g}" {style}>{words}</text>')

    def legend(self, y: float, colours: dict[str, str]) -> None:
        for i, (name, colour) in enumerate(colours.items()):
            self.box((3 * i, y - 0.2, 3 * i + 0.4, y + 0.2), colour, 1)
            self.text((3 * i + 0.6, y), name, anchor="start")

    def grid(self, geometry: Json) -> None:
        width, height = geometry["width"], geometry["height"]
        for x in range(width + 1):
            self.line([(x, 0), (x, height)], GRID)
        for y in range(height + 1):
            self.line([(0, y), (width, y)], GRID)

    def rock(self, geometry: Json) -> None:
        for _, loop in loops(geometry):
            self.shape(loop, ROCK, 1)

    def save(self, name: str) -> None:
        width, height = (round((side + 1) * PIXELS_PER_TILE) for side in (self.width, self.height))
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" fill="none" stroke-linejoin="round" '
            'font-family="sans-serif" font-size="14">'
        )
        paper = f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>'
        text = "\n".join([head, paper, *self.parts, "</svg>\n"])
        Path(__file__).with_name(f"{name}.svg").write_text(text, encoding="utf-8")


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    steps = math.ceil((end - start) / 4)
    return [polar(centre, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def bearing(origin: Point, point: Point) -> float:
    return math.degrees(math.atan2(point[1] - origin[1], point[0] - origin[0]))


def ask(command: str, documents: list[Json], *options: str) -> list[Json]:
    """Runs the game on `documents`, saved as files, and returns the objects that it prints."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{i}.json") for i in range(len(documents))]
        for path, document in zip(paths, documents):
            path.write_text(json.dumps(document), encoding="utf-8")
        output = subprocess.check_output([sys.argv[1], command, *map(str, paths), *options])
    return [json.loads(text) for text in (output.splitlines() if command == "replay" else [output])]


def inspect(tiles: str, *options: str) -> Json:
    return ask("inspect", [{"tiles": tiles.split()}], *options)[0]


def loops(geometry: Json) -> Iterator[tuple[int, list[Point]]]:
    """Chains the merged edges into outlines. The areas must not touch the map's frame."""
    edges = [edge for edge in geometry["edges"] if edge["area"] is not None]
    while edges:
        chain = [edges.pop()]
        while chain[-1]["to"] != chain[0]["from"]:
            chain.append(next(edge for edge in edges if edge["from"] == chain[-1]["to"]))
            edges.remove(chain[-1])
        yield chain[0]["area"], [edge["from"] for edge in chain]


def paint_areas(picture: Picture, geometry: Json) -> None:
    for area, loop in loops(geometry):
        picture.shape(loop, AREA_COLOURS[area], 0.55)


def paint_quadrants(picture: Picture, rows: list[str], x: int, y: int, size: int) -> None:
    if len({glyph for row in rows[y : y + size] for glyph in row[x : x + size]}) == 1:
        picture.box((x, y, x + size, y + size), "#8a94ad", 0)
        return
    half = size // 2
    for dx, dy in (0, 0), (half, 0), (0, half), (half, half):
        paint_quadrants(picture, rows, x + dx, y + dy, half)


def draw_areas() -> None:
    geometry = inspect("@....... .....##. ..##..#. ..##.... ....##.. ....###. .J#..... ........")
    picture = Picture(18, 9)
    picture.rock(geometry)
    paint_quadrants(picture, [row.replace("@", ".") for row in geometry["tiles"]], 0, 0, 8)
    picture.text((4, 8.7), "Split until uniform")
    picture.arrow((8.4, 4), (9.6, 4), INK)
    picture.left = 10
    picture.grid(geometry)
    paint_areas(picture, geometry)
    picture.text((4, 8.7), f"Join what touches: {len(geometry['areas'])} areas")
    picture.save("areas")


def draw_edges() -> None:
    geometry = inspect("""
        @.................
        .......J###cd.....
        ......J######cd...
        .##############.#.
        .###....#######.#.
        ..................""")
    picture = Picture(18, 9.3)
    picture.grid(geometry)
    picture.rock(geometry)
    bits = [0] * (2 * geometry["width"])
    for edge in geometry["edges"]:
        if edge["area"] is not None:
            picture.arrow(edge["from"], edge["to"], SIDE_COLOURS[edge["side"]], 2.5)
        if edge["side"] == "up" and edge["from"][1] == 3:
            for i in range(round(2 * edge["from"][0]), round(2 * edge["to"][0])):
                bits[i] = 1
    picture.text((0.4, 2.6), "y=3")
    picture.text((0, 6.7), "The bits of side “up” on the line y=3:", anchor="start")
    for i, bit in enumerate(bits):
        picture.text((i / 2 + 0.25, 7.5), str(bit), GOLD if bit else "#8a94ad")
    picture.legend(8.8, SIDE_COLOURS)
    picture.save("edges")


def draw_update() -> None:
    tiles = "@.......... .####...... .####...##. .#########. .####...##. ..........."
    before, after = inspect(tiles), inspect(tiles, "--set", "6,3,.")
    picture = Picture(24, 7)
    for picture.left, geometry in (0, before), (13, after):
        picture.grid(geometry)
        paint_areas(picture, geometry)
    for edge in after["edges"]:
        if edge["area"] is not None and not any(
            (old["from"], old["to"]) == (edge["from"], edge["to"]) for old in before["edges"]
        ):
            picture.line([edge["from"], edge["to"]], INK, 4)
    picture.text((5.5, 6.7), "New edges in white; the small side relabelled")
    picture.left = 0
    picture.text((6.5, 3.5), "×")
    picture.text((5.5, 6.7), "The marked tile breaks")
    picture.arrow((11.4, 3), (12.6, 3), INK)
    picture.save("update")


def draw_walk() -> None:
    origin, reach = (10.5, 9.5), 9
    tiles = """
        @....................
        .....................
        ..........####.......
        .....................
        ....7##..............
        .....7#.......JL.....
        ...........#..##.....
        .....................
        .....................
        ....................."""
    geometry = inspect(tiles, "--fan", f"{origin[0]},{origin[1]},270,130,{reach}")
    picture = Picture(21, 11)
    picture.grid(geometry)
    picture.rock(geometry)
    for piece in geometry["fans"][0]["slices"]:
        ends = [piece["from"], piece["to"]]
        if piece["edge"]:
            picture.shape([origin, *ends], GOLD)
            picture.line(ends, GOLD, 4)
        else:
            picture.shape([origin, *arc(origin, reach, *(bearing(origin, p) for p in ends))], BLUE)
    picture.legend(10.7, {"on an edge": GOLD})
    picture.left = 4
    picture.legend(10.7, {"on the arc": BLUE})
    picture.save("walk")


def draw_mirrors() -> None:
    origin, reach = (1.5, 4.5), 12
    tiles = """
        @...............
        ................
        ......##........
        ................
        ........1.......
        .......1m.......
        ................
        ................"""
    geometry = inspect(tiles, "--fan", f"{origin[0]},{origin[1]},5,14,{reach}")
    picture = Picture(16, 12.5)
    picture.grid(geometry)
    picture.rock(geometry)
    fan = geometry["fans"][0]
    for piece in fan["slices"]:
        picture.shape([origin, piece["from"], piece["to"]], GOLD)
    for beam in fan["beams"]:
        start, end = beam["mirror"][:2], beam["mirror"][2:]
        ends = [piece[key] for piece in beam["slices"] for key in ("from", "to")]
        picture.shape([start, *ends, end], BLUE)
        picture.line([start, beam["origin"], end], BLUE)
        picture.line([start, end], INK, 4)
        picture.text((beam["origin"][0] + 0.5, beam["origin"][1]), "its image", BLUE, "start")
    picture.text((origin[0], origin[1] - 0.6), "origin", GOLD)
    picture.save("mirrors")


def draw_sampling() -> None:
    """The formulas are those of vertex_at in src/fan/mesh.c."""
    origin, reach, half, join = (6.5, 8.5), 6.5, 75, 45
    tiles = "@............ " + "............. " * 3 + "......##..... " + "............. " * 4
    geometry = inspect(tiles, "--fan", f"{origin[0]},{origin[1]},270,{2 * half},{reach}")
    picture = Picture(25, 11)
    picture.rock(geometry)
    scale, centre, base, l_side = 0.72, (19.5, 4.8), 10, 2.6
    picture.shape(arc(centre, scale * reach, 180, 360), ROCK)
    for side in -1, 1:
        outer, inner = centre[0] + side * l_side, centre[0] + side * 0.1
        picture.box((outer, base - scale * reach, inner, base), ROCK)

    def texel(side: int, angle: float, radius: float) -> Point:
        if side == 0:
            return polar(centre, scale * radius, angle / 2 - 90)
        across = scale * radius * math.sin(math.radians(half - abs(angle)))
        return centre[0] + side * (l_side - across), base - scale * radius

    for piece in geometry["fans"][0]["slices"]:
        start, end = (bearing(origin, piece[key]) + 90 for key in ("from", "to"))
        parts = (-1, -half, -join, PINK), (0, -join, join, GOLD), (1, join, half, GREEN)
        for side, low, high, colour in parts:
            low, high = max(low, start), min(high, end)
            steps = math.ceil((high - low) / 7.5 - 1e-6)
            for i in range(steps):
                spokes = [(0.0, 0.0)]
                for angle in (low + (high - low) * k / steps for k in (i, i + 1)):
                    # The only wall here is level.
                    wall = (origin[1] - piece["from"][1]) / math.cos(math.radians(angle))
                    spokes.append((angle, wall if piece["edge"] else reach))
                picture.shape([polar(origin, r, angle - 90) for angle, r in spokes], colour)
                picture.shape([texel(side, angle, r) for angle, r in spokes], colour)
    picture.text((origin[0], 10.7), "Wedges on screen")
    picture.text((centre[0], 10.7), "The same wedges in the atlas")
    for point, name in ((23, 3.9), "arch"), ((15.8, 7.5), "left L"), ((23.3, 7.5), "right L"):
        picture.text(point, name)
    picture.save("sampling")


def draw_physics() -> None:
    tiles = """
        ........................
        ......................#.
        ......................#.
        ......................#.
        ......................#.
        ......................#.
        .....J#cd.............#.
        .@..J####cd...........#.
        .######################.
        ........................"""
    inputs = [[2, ""], [77, "right"], [22, "right jump"], [10, "right dash"], [60, "right"]]
    ticks = ask("replay", [{"tiles": tiles.split()}, {"inputs": inputs}], "--trace")[:-1]
    geometry = inspect(tiles)
    picture = Picture(24, 11)
    picture.grid(geometry)
    picture.rock(geometry)
    for tick in ticks[::3]:
        picture.box(tick["box"], STATE_COLOURS[tick["state"]], 0.15)
    picture.legend(10.7, STATE_COLOURS)
    picture.save("physics")


def draw_states() -> None:
    """The order is that of next_state in src/game/player.c, then moves_resting_state."""
    questions = [
        ("dash pressed", "and ready?", "dash"),
        ("jump pressed,", "with a foothold?", "jump"),
        ("on the ground,", "and pushing?", "move"),
        ("on the", "ground?", "idle"),
        ("falling, pushing", "into a wall?", "hang"),
    ]
    picture = Picture(27.4, 4.2)

    def state(x: float, y: float, name: str) -> None:
        picture.box((x - 0.95, y - 0.5, x + 0.95, y + 0.5), STATE_COLOURS[name])
        picture.text((x, y), name)

    for i, (first, second, name) in enumerate(questions):
        x = 2.05 + 5.1 * i
        picture.box((x - 2.05, 0, x + 2.05, 1.8), ROCK)
        picture.text((x, 0.6), first)
        picture.text((x, 1.2), second)
        picture.arrow((x + 2.05, 0.9), (x + 3, 0.9), INK)
        picture.text((x + 2.55, 0.4), "no")
        picture.arrow((x, 1.8), (x, 3.1), INK)
        picture.text((x + 0.7, 2.4), "yes")
        state(x, 3.7, name)
    state(26.45, 0.9, "air")
    picture.save("states")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draw_areas()
    draw_edges()
    draw_update()
    draw_walk()
    draw_mirrors()
    draw_sampling()
    draw_physics()
    draw_states()
