#!/usr/bin/env python3
"""Writes player.svg and props.svg beside this file.

A sheet is a grid of cells, each two tiles square with its origin in the middle. A tile is 40 units.
The game's SVG reader has no <use>, so the frames are spelled out from the poses here.
"""

import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

CELL = 80
GROUND = 17.5  # The bottom of the player's box.

Point = tuple[float, float]


def path(outline: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}" opacity="{opacity}"/>'


def line(outline: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" stroke-linejoin="round" opacity="{opacity}"/>'
    )


def oval(centre: Point, rx: float, ry: float, fill: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" rx="{rx}" ry="{ry}" fill="{fill}" '
        f'opacity="{opacity}"/>'
    )


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


@dataclass(frozen=True)
class Pose:
    """The lantern-bearer, facing right. The game adds the lean, the scarf and the lantern."""

    bob: float = 0  # How far the body sinks.
    flare: float = 0  # How far the cloak blows back,
    lift: float = 0  # and up.
    back_foot: Point = (-4, GROUND)
    front_foot: Point = (3, GROUND)
    nod: float = 0  # Degrees that the head tips forward.
    gaze: float = 0  # How far the eyes look down,
    eye: float = 2.3  # and how wide they are open.
    grip: Point | None = None  # Where the free hand reaches.


INK = "#1a1630"


def inked(outline: str, fill: str) -> str:
    """A dark rim keeps the figure clear against a bright fan."""
    return line(outline, INK, 1.8) + path(outline, fill)


def limb(outline: str, colour: str, width: float) -> str:
    return line(outline, INK, width + 1.6) + line(outline, colour, width)


def leg(hip_x: float, foot: Point, colour: str) -> str:
    x, y = foot
    knee_x = (hip_x + x) / 2 + 0.8 * max(0, GROUND - y)
    return limb(f"M{hip_x} 8Q{knee_x:.2f} {(6 + y) / 2:.2f} {x:.2f} {y - 1.7:.2f}h2.2", colour, 3.2)


def lantern() -> str:
    return "".join([
        oval((0, 7), 8.5, 8.5, "#ffd27a", 0.16),
        line("M0 0V3", "#b9793a", 1.2),
        inked("M-2.6 3Q-5.8 7-2.6 11.4H2.6Q5.8 7 2.6 3Z", "#ffc857"),
        oval((0, 7.2), 2.4, 3, "#fffbe6"),
        line("M-2.4 2.9h4.8M-2.2 11.5h4.4", "#a8672f", 1.7),
    ])


def lens() -> str:
    """The lantern's mouth, about its flame. The game turns it to the fan."""
    return inked("M1-4.2L6-4.8V4.8L1 4.2Z", "#c98a3c") + path("M5.4-4.6Q12 0 5.4 4.6Z", "#fffdf0")


def arm() -> str:
    return line("M6 0H19", INK, 4.6) + line("M1 0H19", "#e9dfca", 3.2)


def cloak(pose: Pose) -> str:
    back_x, back_y = -10 - pose.flare, 11 - pose.lift
    back = f"{back_x:.2f} {back_y:.2f}"
    hem = 11 - pose.lift / 2
    front = 8.5 - pose.flare * 0.35
    trim_start = f"{back_x + 2:.2f} {back_y - 1.3:.2f}"
    trim = f"M{trim_start}Q-2 {hem + 0.7:.2f} {front - 0.8:.2f} {hem - 1.7:.2f}"
    return "".join([
        limb(f"M-3 0L{pose.grip[0]} {pose.grip[1]}", "#d9cdb9", 3.2) if pose.grip else "",
        inked(f"M-5-5Q-8 2 {back}Q-2 {hem + 2.5:.2f} {front:.2f} {hem:.2f}Q8 2 5-5Z", "#f4ecd9"),
        path(f"M-5-5Q-8 2 {back}Q-7 {hem + 1:.2f}-4 {hem + 1:.2f}Q-4.5 3-1-4Z", "#cdc0ae"),
        line(trim, "#d9a04e", 1.1),
    ])


def head(pose: Pose) -> str:
    tip = f"{-14.5 - pose.flare * 0.6:.2f} {-12 - pose.lift * 1.1 - pose.flare * 0.3:.2f}"
    return group(
        f"rotate({pose.nod:.1f} 0 -4)",
        inked(f"M{tip}Q-7-22.5 2-21.5C14-20 14-3 2-2.5Q-8-2.5-8.5-10Q-10-13 {tip}Z", "#fbf5e6"),
        path(f"M{tip}Q-8-15.5-6-11Q-5-4.5 2-2.5Q-8-2.5-8.5-10Q-10-13 {tip}Z", "#d9cdb9"),
        oval((4, -11.6), 6.3, 6, "#151229"),
        oval((2.7, -11.6 + pose.gaze), 1.45, pose.eye, "#ffe9a8"),
        oval((7.3, -11.6 + pose.gaze), 1.25, pose.eye, "#ffe9a8"),
    )


def bearer(pose: Pose) -> str:
    """Three layers, kept apart so that the game can tint the collar and fit the legs to a slope.

    Their offsets are those of src/render/hero.c.
    """
    legs = leg(-2.5, pose.back_foot, "#968aa6") + leg(2.5, pose.front_foot, "#cfc4d0")
    return "".join([
        group(f"translate(0 {pose.bob - 30:.2f})", line("M-5.5-3.4Q1-0.6 6.2-3", "#ffffff", 4)),
        group(f"translate(0 {pose.bob:.2f})", cloak(pose), head(pose)),
        group("translate(0 15)", legs),
    ])


def stride(phase: float) -> Pose:
    def foot(angle: float) -> Point:
        return (-1 - 9 * math.cos(angle), GROUND - 5.5 * max(0, math.sin(angle)))

    return Pose(
        bob=-0.6 - 1.4 * math.cos(2 * phase),
        flare=4 + 1.5 * math.sin(2 * phase),
        lift=2.5 - 1.5 * math.cos(2 * phase),
        back_foot=foot(phase),
        front_foot=foot(phase + math.pi),
        nod=-4 + 3 * math.sin(2 * phase),
    )


def player_rows() -> list[list[str]]:
    """One row for each state (idle, move, jump, air, dash and hang), one of extras, and the slide."""
    breath = [(0, 0), (0.6, 1), (1.2, 3), (0.6, 2)]
    rows = [
        [Pose(bob=bob, flare=bob, nod=nod) for bob, nod in breath],
        [stride(math.tau * frame / 8) for frame in range(8)],
        [
            Pose(-1.5, -2, -1.5, (-3, 20), (1.5, 19), nod=-12, gaze=-1.2),
            Pose(-1.5, 0, -0.5, (-5, 19), (5, 13.5), nod=-8, gaze=-1),
        ],
        [
            Pose(-1, 3, 5, (-5, 16), (4, 19), nod=8, gaze=1.3, eye=2.7, grip=(-12, -6)),
            Pose(-1, 4.5, 6.5, (-4, 18), (5, 17), nod=9, gaze=1.3, eye=2.7, grip=(-12, -8)),
        ],
        [
            Pose(1, 9, 3, (-16, 13), (-10, 16.5), nod=-10, eye=1),
            Pose(1, 11, 5, (-17, 14.5), (-11, 15), nod=-10, eye=1),
        ],
        [
            Pose(0, -1, 4, (-11, 13), (-9, 18), nod=7, gaze=1, grip=(-11.5, -7)),
            Pose(0.6, 0, 5.5, (-11, 14), (-9, 17), nod=9, gaze=1, grip=(-11.5, -8)),
            # The same, facing the wall.
            Pose(0, 1, 4, (7, 18), (9, 13), nod=-8, grip=(12, -15)),
            Pose(0.6, 2, 5.5, (7, 17), (9, 14), nod=-6, grip=(12, -16)),
        ],
    ]
    blink = Pose(bob=0.9, flare=0.9, nod=2, eye=0.5)
    skid = Pose(1.2, -3, 2, (-11, GROUND), (2, GROUND), nod=6, eye=1.6)
    crouch = Pose(1.3, 2, 0.5, (-7, GROUND), (5, GROUND), nod=8, eye=1)
    apex = Pose(-1, 2, 2.5, (-5, 15), (4, 14), grip=(-12, -1))
    extras = [lantern(), arm(), *map(bearer, [blink, skid, crouch, apex]), lens()]
    slide = [
        Pose(2, 5, 7, (9, GROUND), (15, 16.5), nod=24, eye=1.7, grip=(-15, 3)),
        Pose(2.4, 7, 9, (10, GROUND), (15, 15.5), nod=26, eye=1.7, grip=(-15, 4)),
    ]
    return [*([bearer(pose) for pose in row] for row in rows), extras, [*map(bearer, slide)]]


def polygon(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def along(root: Point, lean: float, across: float, up: float) -> Point:
    """A point of something that grows from `root`, leaning by so many degrees."""
    sin, cos = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    return (root[0] + across * cos + up * sin, root[1] + across * sin - up * cos)


def points_of(
    growths: list[tuple[Point, float, float, float]], outline: list[Point], *facets: tuple[str, list[Point]]
) -> str:
    """Sharp things, each with a root, a lean, a half width and a length that its outline is scaled by.

    They share their paths, which keeps the sheet quick to rasterise.
    """

    def shapes(unit: list[Point]) -> str:
        return "".join(
            polygon(*(along(root, lean, x * half, y * length) for x, y in unit))
            for root, lean, half, length in growths
        )

    return line(shapes(outline), "#0c0812", 1.7) + "".join(path(shapes(unit), colour) for colour, unit in facets)


def brambles(random: Random) -> str:
    """Hazards kill up to 14 units from their wall, which is at 20. Their points stand a little higher."""
    hook = [(-1, 0), (-0.55, 0.25), (-0.2, 0.6), (0.3, 1), (0.42, 0.58), (0.6, 0.25), (1, 0)]
    facets = [("#e09a45", hook), ("#fff6d6", [*hook[1:5], (0.2, 0.22)])]
    layers = []
    for colour, light, top, xs in (
        ("#3a2018", "#7a4424", 10.5, (-12, 0, 12)),
        ("#55301c", "#b06e34", 16, (-18, -6, 6, 17)),
    ):
        turn = random.uniform(0, math.tau)

        def height(x: float) -> float:
            """Each stem comes down to the wall at both ends, so that any two tiles join."""
            arch = max(0, math.cos(x / 23 * math.pi / 2)) ** 0.6
            return 20 - arch * (20 - top + 2.2 * math.sin(x / 4.5 + turn))

        stem = "M" + "L".join(f"{x} {height(x):.1f}" for x in range(-23, 24, 2))
        thorns = []
        for x in (x + random.uniform(-2, 2) for x in xs):
            lean = 0.5 * x + random.uniform(-17, 17)
            thorns.append(((x, height(x)), lean, random.choice((-4, 4)), random.uniform(13, 17)))
        layers += [line(stem, "#0c0812", 5.4), points_of(thorns, hook, *facets), line(stem, colour, 3.8),
                   group("translate(0 -1)", line(stem, light, 1.1))]
    return "".join(layers)


def iron_spikes(random: Random) -> str:
    blade = [(-1, 0), (-0.62, 0.42), (-1.05, 0.38), (0, 1), (1.05, 0.38), (0.62, 0.42), (1, 0)]
    tooth = [(-1, 0), (0, 1), (1, 0)]
    tall = [((x, 17), random.uniform(-9, 9), 4, random.uniform(18, 23)) for x in (-13.3, 0, 13.3)]
    short = [((x, 17), random.uniform(-16, 16), 3.4, random.uniform(10, 14)) for x in (-6.7, 6.7, 19)]
    rust = [(-1, 0), (-0.7, 0.33), (-0.2, 0.16), (0.2, 0.36), (0.72, 0.28), (1, 0)]
    stripes = "".join(polygon((x, 20), (x + 3, 15.8), (x + 8, 15.8), (x + 5, 20)) for x in range(-19, 20, 10))
    return "".join([
        points_of(short, tooth, ("#66748a", tooth), ("#bccbdb", [(-1, 0), (0, 1), (0, 0)])),
        points_of(tall, blade, ("#8496ad", blade), ("#f4fbff", [*blade[:4], (0, 0)]), ("#a8501f", rust)),
        path("M-20 14.8h40v6.2h-40Z", "#150d0e"),
        path(stripes, "#e8b23a"),
    ])


def shards(random: Random) -> str:
    shard = [(-0.85, 0), (-1, 0.2), (0, 1), (1, 0.14), (0.85, 0)]
    left, glint = [*shard[:3], (0.15, 0.2), (0, 0)], [(-0.66, 0.47), (0, 1), (0.12, 0.34)]
    back = [((x + random.uniform(-2, 2), 21), random.uniform(-30, 30), 3.6, random.uniform(14, 19)) for x in (-15, -6, 6, 15)]
    front = [((x + random.uniform(-2, 2), 21), random.uniform(-14, 14), 5.2, random.uniform(20, 28)) for x in (-12, 0, 12)]
    crust = polygon((-21, 21), *((x, random.uniform(15.5, 19)) for x in range(-18, 19, 4)), (21, 21))
    return "".join([
        points_of(back, shard, ("#6b5230", shard), ("#d0ac45", left)),
        points_of(front, shard, ("#b8892c", shard), ("#fbea62", left), ("#ffffff", glint)),
        path(crust, "#1c1734"),
    ])


def planks() -> list[str]:
    """A tile of each chapter's. Its top is the brightest line, since that is what the player lands on."""

    def board(body: str, top: str, *details: str) -> str:
        return "".join([path("M-21-20h42v9h-42Z", "#0c0812"), path("M-21-20h42v7.8h-42Z", body), *details,
                        path("M-21-20.5h42v2.3h-42Z", top)])

    return [
        board("#8a6440", "#e6c48c", line("M-19-15.8h11M-3-14.2h12M1-16.5h7", "#553a24", 0.9),
              line("M13-18.5l-1 7M16-18.5l-1 7", "#d2bb84", 1.5)),
        board("#77685e", "#f0d6a6", line("".join(f"M{x}-15h3" for x in range(-17, 20, 8)), "#1e1416", 2.4)),
        board("#6c64a0", "#ddd6ff", path("".join(f"M{x}-12a3.4 4.6 0 0 1 6.8 0Z" for x in (-18.4, -8.4, 1.6, 11.6)), "#211a42")),
    ]


def chain(colour: str, shade: str) -> str:
    links = "".join(f"M-2 {y - 1}a2 2 0 0 1 4 0v2.6a2 2 0 0 1-4 0Z" for y in range(-20, 21, 10))
    return line(links, shade, 1.2) + line("".join(f"M0 {y - 2.4}v5.2" for y in range(-25, 26, 10)), colour, 1.5)


def supports() -> list[list[str]]:
    """For each chapter: a brace with its wall at the left, a strand to hang by, and a post."""

    def post(dark: str, light: str, joint: str) -> str:
        return line("M0-22V22", dark, 4) + line("M-1-22V22", light, 1.1) + line(joint, light, 1.3)

    twist = "".join(f"M-1.1 {y + 1}l2.2-2" for y in range(-20, 21, 4))
    return [
        [line("M-19 15L11-13M-19-12V17", "#4e3a28", 4) + line("M-18 12.5L9-13", "#84643f", 1.1),
         line("M0-22V22", "#453f2c", 2.8) + line(twist, "#8c8156", 1.2),
         post("#3e3326", "#77603f", "M-2 1l4-1M-2 3.5l4-1")],
        [line("M-19 15L11-13M-19-12V17M-19-12L-5 1", "#75594a", 2.6) + line("M-18 13h.1M-5 1.5h.1M9-11h.1", "#c29a70", 2),
         chain("#a0805f", "#7c5f49"), post("#2a1d1e", "#8a6a52", "M-2.4 0h4.8M-2.4 2.4h4.8")],
        [line("M-19-12V17M-19 16Q-14-9 12-12", "#6a62a0", 2.4) + line("M-11-1C-20-2-18-11-12-10Q-8-8-12-6", "#6a62a0", 1.5),
         chain("#857cbc", "#655c9c"), post("#26204a", "#756cae", "M0-3l2.4 3l-2.4 3l-2.4-3Z")],
    ]


def lamp_housing() -> str:
    """It goes round the glass, which the game draws, of radius 13."""
    body = "M-11-9Q-8-15-3-17H3Q8-15 11-9ZM-9 10H9L6 15L8.5 18H-8.5L-6 15Z"
    cage = "M-10-10Q-19 0-9 11M10-10Q19 0 9 11M-2.6-17.5a2.8 2.8 0 1 1 5.2 0"
    return "".join([
        line(body + cage, "#0c0812", 3.4), line(cage, "#b08d54", 1.5), path(body, "#8a6a3c"),
        line("M-12.5-8.5Q-8-15-3-16.5H1M-7.5 17.3H7.5", "#ecd08e", 1.2),
    ])


def door_panel() -> str:
    """A tile of a leaf that slides up, in greys for the game to tint."""
    return "".join([
        path("M-21-21h42v42h-42Z", "#24242c"),
        path("M-16-18.6h32v17.2h-32ZM-16 1.4h32v17.2h-32Z", "#4e4e58"),
        path("M-16-8L0-3L16-8v6.6h-32ZM-16 12L0 17L16 12v6.6h-32Z", "#3a3a44"),
        line("M-15-18h30M-15 2h30", "#80808a", 1.2),
        path("M-21-21h4.4v42H-21Z", "#f0f0f0"), path("M16.6-21H21v42h-4.4Z", "#c4c4c8"),
        line("M-12-13.5h.1M12-13.5h.1M-12 6.5h.1M12 6.5h.1", "#c4c4c8", 2.2),
    ])


def deck() -> str:
    """A tile of a moving platform. It is solid all through, because it stops light."""
    return "".join([
        path("M-21-20h42v20h-42Z", "#171a2b"),
        line("M-20-13L-10-4L0-13L10-4L20-13", "#66729a", 2.2),
        path("M-21-3.6h42V0h-42Z", "#8591b5"), path("M-21-20h42v6.6h-42Z", "#8f6f3c"),
        path("M-21-20h42v4.6h-42Z", "#d9b36c"), path("M-21-20h42v1.4h-42Z", "#fbe6ae"),
        line("M-10-3h.1M10-3h.1", "#dde3f5", 2),
    ])


def jamb() -> str:
    """The block at one end of a doorway, which lies below it. It is grey, for the game to tint."""
    outline = "M-24-7H24V0L21 3H-21L-24 0Z"
    return "".join([
        line(outline, "#0c0812", 2), path(outline, "#6a6a72"), line("M-23-6H23", "#b4b4b8", 1.3),
        line("M-16 1H16", "#ffffff", 2), line("M-20-2.5h.1M20-2.5h.1", "#e0e0e0", 2.4),
    ])


def shoe() -> str:
    """Where a support meets the rock, which is below."""
    return path("M-2.6-7H2.6L3.4-3L6.5-1.6V2H-6.5V-1.6L-3.4-3Z", "#5c5860") + line("M-2-6.4L-3-2.8L-6-1.2", "#9a949c", 1)


def goal() -> str:
    return "".join([
        # Dark glass and a dark rim, or it would be lost against the dawn.
        path("M-18 20V-12C-18-42 18-42 18-12V20Z", "#1f8a66", 0.55),
        path("M-11 20V-10C-11-31 11-31 11-10V20Z", "#c4ffd9", 0.3),
        path("M-5 20V-8C-5-19 5-19 5-8V20Z", "#ffffff", 0.4),
        line("M-18 18V-12C-18-42 18-42 18-12V18", "#8dffb4", 8, 0.2),
        line("M-18 18V-12C-18-42 18-42 18-12V18", "#0f4a3c", 5.8, 0.8),
        line("M-18 18V-12C-18-42 18-42 18-12V18", "#c9ffdb", 3.4),
        line("M-22 18.5h8M14 18.5h8", "#c9ffdb", 3),
    ])


def crystal(is_ready: bool) -> str:
    outline = "M0-17L11 0L0 17L-11 0Z"
    if not is_ready:
        return path(outline, "#6fe8ff", 0.08) + line(outline, "#6fe8ff", 1.3, 0.45)
    return "".join([
        line(outline, "#6fe8ff", 7, 0.16),
        path(outline, "#55cdee"),
        path("M0-17L11 0H-11Z", "#a5f5ff"),
        path("M0-17L4 0L0 17L-4 0Z", "#efffff", 0.85),
    ])


def checkpoint(is_lit: bool) -> str:
    metal = "#c99a63" if is_lit else "#8590b4"
    flame = [
        path("M1-27C3-19 9-16 8-9Q6-2 0-2Q-7-2-8-9Q-8-14-4-18Q-3-14-2-14Q-3-21 1-27Z", "#ff8f3d"),
        path("M0-15Q5-9 3.5-5Q0-1-3.5-5Q-4.5-9 0-15Z", "#fff0b8"),
    ]
    return "".join([
        *(flame if is_lit else [oval((0, -4), 6, 3.2, "#a3522f")]),
        line("M0 2V18M-6 18.5H6", metal, 3),
        path("M-11-4H11Q9 5 0 5Q-9 5-11-4Z", metal),
    ])


def prop_rows() -> list[list[str]]:
    hazards = [[make(Random(seed)) for seed in range(3)] for make in (brambles, iron_spikes, shards)]
    return [
        ["", "", "", "", "", goal()],
        [*planks(), lamp_housing(), crystal(True), crystal(False)],
        [checkpoint(True), checkpoint(False), door_panel(), deck(), jamb(), shoe()],
        *(looks + held for looks, held in zip(hazards, supports())),
    ]


def write_sheet(name: str, rows: list[list[str]]) -> None:
    width, height = CELL * max(map(len, rows)), CELL * len(rows)
    cells = [
        group(f"translate({CELL * x + CELL // 2} {CELL * y + CELL // 2})", cell)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">',
        "<!-- Made by sprites.py. -->",
        *cells,
        "</svg>\n",
    ]
    Path(__file__).with_name(name).write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    write_sheet("player.svg", player_rows())
    write_sheet("props.svg", prop_rows())
