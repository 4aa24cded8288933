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
# The names and colours of GROUPS in src/render/tour/terrain_topics.c.
SIDE_GROUPS: dict[str, tuple[str, str]] = dict(
    up=("floor", "#7dff8f"),
    down=("ceiling", "#ff6fc0"),
    left=("left-facing", "#6fb4ff"),
    right=("right-facing", "#ff7a2e"),
    slope=("sloped", "#ffd05a"),
)
STATE_COLOURS: dict[str, str] = dict(
    idle=INK, move=GREEN, jump=GOLD, air=BLUE, dash=PINK, hang=VIOLET
)
FAINT = "#8a94ad"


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

    def dashes(self, points: Sequence[Point], colour: str) -> None:
        path = self.outline(points)
        self.parts.append(f'<path d="{path}" stroke="{colour}" stroke-dasharray="5 4"/>')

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

    def legend(self, y: float, colours: dict[str, str], pitch: float = 3) -> None:
        for i, (name, colour) in enumerate(colours.items()):
            self.box((pitch * i, y - 0.2, pitch * i + 0.4, y + 0.2), colour, 1)
            self.text((pitch * i + 0.6, y), name, anchor="start")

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
        picture.box((x, y, x + size, y + size), FAINT, 0)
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
            picture.arrow(edge["from"], edge["to"], SIDE_GROUPS[edge["side"]][1], 2.5)
        if edge["side"] == "up" and edge["from"][1] == 3:
            for i in range(round(2 * edge["from"][0]), round(2 * edge["to"][0])):
                bits[i] = 1
    picture.text((0.4, 2.6), "y=3")
    picture.text((0, 6.7), "The bits for floors on the line y=3:", anchor="start")
    for i, bit in enumerate(bits):
        picture.text((i / 2 + 0.25, 7.5), str(bit), SIDE_GROUPS["up"][1] if bit else FAINT)
    picture.legend(8.8, dict(SIDE_GROUPS.values()), 3.9)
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


def draw_slices() -> None:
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
    picture.save("slices")


# The worked example: one fan on one map, found first by the plain method and then by the walk.
# The game prints only the finished fan, so both methods are modelled here, and each model's last
# step is checked against it. Every ray goes down and to the right, so the map is already in the
# frame that the walk uses.
EXAMPLE = """
    @...........
    .......#....
    .......#....
    ............
    ..##........
    .......####.
    ............
    .....J......
    ............
    ............
    ............"""
ORIGIN, AIM, SPREAD, RANGE = (0.5, 0.5), 45, 76, 10
SIDES = AIM - SPREAD / 2, AIM + SPREAD / 2
BLOCKS = {"A": (7.5, 2.5), "B": (3.5, 4.5), "C": (8.5, 5.5), "D": (5.75, 7.68)}
Edge = tuple[int, int, int, int]  # As `inspect` prints a slice's edge.
EDGE_NAMES: dict[Edge, str] = {  # In the order in which the plain method is given them.
    (5, 8, 6, 7): "D's slope",
    (7, 3, 7, 1): "A's left side",
    (7, 5, 11, 5): "C's top",
    (7, 6, 7, 5): "C's left side",
    (2, 4, 4, 4): "B's top",
    (2, 5, 2, 4): "B's left side",
}


@dataclass
class Slice:
    """The rays between two angles, and the edge on which they end, or None for the arc."""

    start: float
    end: float
    edge: Edge | None = None

    def reach(self, angle: float) -> float:
        if self.edge is None:
            return RANGE
        x0, y0, x1, y1 = self.edge
        dx, dy = polar((0, 0), 1, angle)
        cross = (x0 - ORIGIN[0]) * (y1 - y0) - (y0 - ORIGIN[1]) * (x1 - x0)
        return cross / (dx * (y1 - y0) - dy * (x1 - x0))

    def far_side(self) -> list[Point]:
        if self.edge is None:
            return arc(ORIGIN, RANGE, self.start, self.end)
        return [polar(ORIGIN, self.reach(angle), angle) for angle in (self.start, self.end)]


def example() -> Json:
    return inspect(EXAMPLE, "--fan", f"{ORIGIN[0]},{ORIGIN[1]},{AIM},{SPREAD},{RANGE}")


def joined(slices: list[Slice]) -> list[Slice]:
    """Makes one slice of neighbours that end on the same thing."""
    result: list[Slice] = []
    for piece in slices:
        if result and result[-1].edge == piece.edge:
            result[-1].end = piece.end
        else:
            result.append(Slice(piece.start, piece.end, piece.edge))
    return result


def cut(slices: list[Slice], edge: Edge) -> list[Slice]:
    """One step of the plain method, for edges that do not cross each other."""
    wall = Slice(bearing(ORIGIN, edge[2:]), bearing(ORIGIN, edge[:2]), edge)
    normal = bearing((0, 0), (edge[1] - edge[3], edge[2] - edge[0]))
    half_chord = math.degrees(math.acos(wall.reach(normal) / RANGE))
    marks = wall.start, wall.end, normal - half_chord, normal + half_chord
    result = []
    for piece in slices:
        angles = sorted({piece.start, piece.end, *(a for a in marks if piece.start < a < piece.end)})
        for start, end in zip(angles, angles[1:]):
            middle = (start + end) / 2
            hides = wall.start < middle < wall.end and wall.reach(middle) < piece.reach(middle)
            result.append(Slice(start, end, edge if hides else piece.edge))
    return joined(result)


def check_against_game(slices: list[Slice]) -> None:
    for ours, theirs in zip(slices, example()["fans"][0]["slices"], strict=True):
        points = ours.far_side()
        assert theirs["edge"] == (ours.edge and list(ours.edge)), (ours, theirs)
        assert math.dist(points[0], theirs["from"]) < 1e-6, (ours, theirs)
        assert math.dist(points[-1], theirs["to"]) < 1e-6, (ours, theirs)


def example_picture(slices: list[Slice], cells: Sequence[Point] = ()) -> Picture:
    """The map and the slices so far, which are also listed beside it. `cells` are shaded."""
    geometry = example()
    picture = Picture(20, 11.4, left=0.4)
    for x, y in cells:
        picture.box((x, y, x + 1, y + 1), "#303a52", 0.7)
    picture.grid(geometry)
    picture.rock(geometry)
    for y in range(geometry["height"]):
        picture.text((-0.45, y + 0.5), str(y), FAINT)
    for x in range(geometry["width"]):
        picture.text((x + 0.5, 11.4), str(x), FAINT)
    picture.dashes([ORIGIN, *arc(ORIGIN, RANGE, *SIDES), ORIGIN], FAINT)
    picture.text((12.6, 0.4), "Slices" if slices else "No slices yet", anchor="start")
    for i, piece in enumerate(slices):
        colour = GOLD if piece.edge else BLUE
        picture.shape([ORIGIN, *piece.far_side()], colour)
        if piece.edge:
            picture.line(piece.far_side(), GOLD, 4)
        y = 1.3 + 0.75 * i
        picture.text((15.4, y), f"{piece.start:.0f}° to {piece.end:.0f}°", colour, "end")
        picture.text((15.9, y), EDGE_NAMES[piece.edge] if piece.edge else "the arc", colour, "start")
    for name, place in BLOCKS.items():
        picture.text(place, name)
    return picture


def draw_plain_method() -> None:
    slices = [Slice(*SIDES)]
    example_picture(slices).save("plain-0")
    for step, (edge, name) in enumerate(EDGE_NAMES.items(), 1):
        slices = cut(slices, edge)
        picture = example_picture(slices)
        picture.dashes([edge[:2], ORIGIN, edge[2:]], PINK)
        picture.line([edge[:2], edge[2:]], PINK, 4)
        picture.text((12.6, 10.6), f"Cut by {name}", PINK, "start")
        picture.save(f"plain-{step}")
    check_against_game(slices)


def above(points: list[Point], depth: float) -> list[Point]:
    """The part of a polygon in which y is at most `depth`."""
    result = []
    for a, b in zip(points, points[1:] + points[:1]):
        if a[1] <= depth:
            result.append(a)
        if (a[1] <= depth) != (b[1] <= depth):
            result.append((a[0] + (b[0] - a[0]) * (depth - a[1]) / (b[1] - a[1]), depth))
    return result


@dataclass
class Bundle:
    """The rays between two angles, and the next cell that they will look at."""

    start: float
    end: float
    column: int
    row: int


def column_at(angle: float, y: float) -> int:
    return math.floor(ORIGIN[0] + max(y - ORIGIN[1], 0) / math.tan(math.radians(angle)) + 1e-9)


@dataclass
class Walk:
    """Follows `advance` in src/fan/walk.c, for a fan that meets only whole tiles."""

    slices: list[Slice] = field(default_factory=list)
    scanned: list[Point] = field(default_factory=list)
    stack: list[Bundle] = field(default_factory=list)
    step: int = 0

    def draw(self) -> None:
        self.advance(Bundle(*SIDES, 0, 0))
        check_against_game(self.slices)

    def snapshot(self, caption: str, walking: Bundle | None, found: Point | None = None) -> None:
        picture = example_picture(self.slices, self.scanned)
        for bundle in self.stack:
            lit = [Slice(bundle.start, bundle.end)]
            for edge in EDGE_NAMES:
                lit = cut(lit, edge)
            outline = [ORIGIN, *(point for piece in lit for point in piece.far_side())]
            is_walking = bundle is walking
            colour = GREEN if is_walking else VIOLET
            picture.shape(above(outline, bundle.row + (found is not None and is_walking)), colour)
            words = f"{bundle.start:.0f}° to {bundle.end:.0f}° {'walks' if is_walking else 'waits'}"
            picture.text((12.6, 9.85 - 0.75 * self.stack.index(bundle)), words, colour, "start")
        if found:
            x, y = found
            picture.line([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)], PINK, 3)
        picture.text((12.6, 10.6), caption, PINK, "start")
        self.step += 1
        picture.save(f"walk-{self.step}")

    def find_cell(self, bundle: Bundle) -> bool:
        rows = EXAMPLE.split()
        while bundle.row < len(rows):
            last = min(column_at(bundle.start, bundle.row + 1), len(rows[0]) - 1)
            while bundle.column <= last and math.dist(ORIGIN, (bundle.column, bundle.row)) < RANGE:
                self.scanned.append((bundle.column, bundle.row))
                if rows[bundle.row][bundle.column] not in ".@":
                    assert rows[bundle.row][bundle.column] == "#"
                    return True
                bundle.column += 1
            bundle.row += 1
            bundle.column = column_at(bundle.end, bundle.row)
        return False

    def end_on(self, bundle: Bundle, edge: Edge) -> None:
        """Ends the bundle's first rays on `edge`, up to the ray through the edge's start."""
        corner = bearing(ORIGIN, edge[:2])
        assert bundle.start < corner < bundle.end
        self.slices = joined(self.slices + cut([Slice(bundle.start, corner)], edge))
        bundle.start = corner

    def advance(self, bundle: Bundle) -> None:
        self.stack.append(bundle)
        has_met_edge = False
        while self.find_cell(bundle):
            has_met_edge = True
            x, y = bundle.column, bundle.row
            self.snapshot(f"Row {y}: an edge in column {x}", bundle, (x, y))
            if column_at(bundle.start, y) >= x:
                front = next(e for e in EDGE_NAMES if e[:2] == (x, y) and e[3] == y)
                if column_at(bundle.start, y) >= front[2]:
                    right = Bundle(bundle.start, bearing(ORIGIN, front[2:]), front[2], y)
                    bundle.start = right.end
                    self.advance(right)
                self.end_on(bundle, front)
            flank = next(e for e in EDGE_NAMES if e[2:] == (x, y) and e[0] == x)
            self.end_on(bundle, flank)
            for row in range(y + 1, flank[1]):
                self.scanned += [(i, row) for i in range(column_at(bundle.end, row), x + 1)]
            bundle.row = flank[1]
            bundle.column = column_at(bundle.end, bundle.row)
            self.snapshot(f"The rest goes on from row {bundle.row}", bundle)
        self.slices = joined(self.slices + [Slice(bundle.start, bundle.end)])
        self.stack.pop()
        if has_met_edge:
            self.snapshot("The rest reaches the arc", walking=None)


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
    picture = Picture(25, 12)
    picture.rock(geometry)
    scale, centre, base, l_side = 0.72, (19.5, 4.8), 10, 2.6
    picture.shape(arc(centre, scale * reach, 180, 360), ROCK)
    for side in -1, 1:
        outer, inner = centre[0] + side * l_side, centre[0] + side * 0.2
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
        if not piece["edge"]:
            picture.line(arc(origin, reach, start - 90, end - 90), INK, 5)
    picture.line(arc(centre, scale * reach, 180, 360), INK, 5)
    for side in -1, 1:
        picture.line([origin, polar(origin, reach, side * half - 90)], INK, 5)
        outer, inner, top = centre[0] + side * l_side, centre[0] + side * 0.2, base - scale * reach
        picture.line([(outer, base), (outer, top), (inner, top)], INK, 5)
    picture.line([(10.7, 11.7), (11.7, 11.7)], INK, 5)
    picture.text((12, 11.7), "the border", anchor="start")
    picture.text((origin[0], 10.7), "Wedges on screen")
    picture.text((centre[0], 10.7), "The same wedges in the atlas")
    for point, name in ((23, 3.9), "arch"), ((15.8, 7.5), "left L"), ((23.3, 7.5), "right L"):
        picture.text(point, name)
    picture.save("sampling")


def draw_cast() -> None:
    start, end, half = (1.5, 3.5), (12.5, 3.5), 1
    low, high = (7, 6), (11, 2)
    impact = (low[0] + low[1] - start[1] - 2 * half, start[1])
    picture = Picture(29, 8.3)

    def box_at(centre: Point, colour: str, opacity: float) -> None:
        x, y = centre
        picture.box((x - half, y - half, x + half, y + half), colour, opacity)

    picture.shape([low, high, (high[0], low[1])], ROCK, 1)
    box_at(start, GREEN, 0.1)
    box_at(impact, GREEN, 0.4)
    for picture.left in 0, 15:
        picture.line([low, high], GOLD, 3)
        picture.dashes([impact, end], INK)
        picture.arrow(start, impact, INK)
    corners = (low, -1, -1), (high, -1, -1), (high, 1, -1), (high, 1, 1), (low, 1, 1), (low, -1, 1)
    picture.shape([(p[0] + half * x, p[1] + half * y) for p, x, y in corners], GREEN, 0.2)
    picture.arrow(impact, polar(impact, 1.6, 225), PINK)
    picture.text(polar(impact, 2.1, 230), "normal", PINK)
    picture.text((7, 8), "Its centre, against the Minkowski sum")
    picture.left = 0
    picture.text((7, 8), "A box, swept against an edge")
    picture.save("cast")


def draw_slide() -> None:
    """A jump into a sloping ceiling, as `deflect` in src/physics/body.c turns it."""
    half, ceiling = 0.7, 6  # The ceiling is the line on which x + y is this.
    start, goal = (2.4, 7.8), (2.4, 1)
    impact = (start[0], ceiling + 2 * half - start[0])
    along = (impact[1] - goal[1]) / 2
    end = (impact[0] + along, impact[1] - along)
    picture = Picture(27, 9.7)

    def panel(left: float, caption: str, before: Point | None, now: Point) -> None:
        picture.left = left
        picture.shape([(0, 0), (ceiling, 0), (0, ceiling)], ROCK, 1)
        picture.line([(ceiling, 0), (0, ceiling)], GOLD, 3)
        for centre, opacity in (before, 0.1), (now, 0.4):
            if centre:
                x, y = centre
                picture.box((x - half, y - half, x + half, y + half), GREEN, opacity)
        picture.text((3.6, 9.4), caption)

    panel(0.2, "Cast, and go as far as is free", start, impact)
    picture.arrow(start, impact, INK)
    picture.dashes([impact, goal], INK)
    picture.text((2.2, 1.5), "the rest", anchor="end")
    panel(9.7, "Split the rest of the move", None, impact)
    picture.dashes([impact, goal], INK)
    picture.arrow(impact, end, BLUE)
    picture.arrow(end, goal, PINK)
    picture.text((4.4, 2.2), "into the edge: dropped", PINK, "start")
    picture.text((3.7, 4.3), "along it: kept", BLUE, "start")
    panel(19.8, "Cast again, and so slide", impact, end)
    picture.arrow(impact, end, BLUE)
    picture.save("slide")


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
        ("down on a slope,", "or at a run?", "slide"),
        ("on the ground,", "and pushing?", "move"),
        ("on the", "ground?", "idle"),
        ("falling, pushing", "into a wall?", "hang"),
    ]
    picture = Picture(33.9, 4.2)

    def state(x: float, y: float, name: str) -> None:
        picture.box((x - 0.95, y - 0.5, x + 0.95, y + 0.5), STATE_COLOURS.get(name, FAINT))
        picture.text((x, y), name)

    for i, (first, second, name) in enumerate(questions):
        x = 2.2 + 5.33 * i
        picture.box((x - 2.2, 0, x + 2.2, 1.8), ROCK)
        picture.text((x, 0.6), first)
        picture.text((x, 1.2), second)
        picture.arrow((x + 2.2, 0.9), (x + 3.08, 0.9), INK)
        picture.text((x + 2.65, 0.4), "no")
        picture.arrow((x, 1.8), (x, 3.1), INK)
        picture.text((x + 0.7, 2.4), "yes")
        state(x, 3.7, name)
    state(32.95, 0.9, "air")
    picture.save("states")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draw_areas()
    draw_edges()
    draw_update()
    draw_slices()
    draw_plain_method()
    Walk().draw()
    draw_mirrors()
    draw_sampling()
    draw_cast()
    draw_slide()
    draw_physics()
    draw_states()
