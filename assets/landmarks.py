#!/usr/bin/env python3
"""Writes landmarks.png, and the table of its pieces for src/render/entities/landmark.c.

A landmark is a few pieces, each of which may move. None has a long level top, as a ledge has.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from png import png
from relief import (
    FAINTEST,
    SIZE,
    Plate,
    Point,
    Rgb,
    Stencil,
    arc,
    curve,
    mirrored,
    pairs,
    placed,
    texels,
    toward,
)

ATLAS_WIDTH: int = 1024
BAND: int = 40  # Texels down each of the strips that a piece is drawn in.
TABLE: str = "src/render/entities/landmark_pieces.inc"

Box = tuple[int, int, int, int]  # The left, top, right and bottom, in texels.

SAP: Rgb = (0.75, 1, 0.5)
SPORE: Rgb = (0.35, 0.95, 0.9)
WATER: Rgb = (0.6, 0.88, 1)
FIRE: Rgb = (1, 0.5, 0.16)
GOLD: Rgb = (1, 0.8, 0.45)
MOON: Rgb = (0.72, 0.76, 1)


@dataclass(frozen=True)
class Piece:
    """The members are those of Piece in landmark.c, with lengths in the picture's units."""

    plate: Plate
    motion: str = "STILL"
    period: float = 1
    amount: float = 0
    pivot: Point = (0, 0)
    phase: float = 0


def drifting(plate: Plate, period: float, distance: float) -> list[Piece]:
    """Two copies, so that one is at its strongest as the other starts again."""
    return [Piece(plate, "DRIFT", period, distance * SIZE / 200, phase=phase) for phase in (0, 0.5)]


def backlit(centre: Point, rx: float, ry: float, opacity: float = 0.6) -> Plate:
    """Mist hides the backdrop's own shapes, which would muddle the outline."""
    return Plate().wash(Stencil().oval(centre, rx, ry), 0.6, opacity, 24)


def rubble(plate: Plate, random: Random, reach: float) -> Plate:
    for value, top in ((0.26, 84), (0.2, 93)):
        stones = Stencil()
        for _ in range(int(reach / 7)):
            x, size = random.uniform(-reach, reach), random.uniform(6, 13)
            centre = (x, top + 9 * (x / reach) ** 2)
            stones.fill(
                [
                    toward(centre, 60 * i + random.uniform(-20, 20), size, 0.8 * size)
                    for i in range(6)
                ]
            )
        plate.carve(stones, value, 3, 0.2)
    return plate.fade(100, 88)


def courses(random: Random, height: int, length: int) -> Stencil:
    """The joints of masonry."""
    joints = Stencil()
    for y in range(-100, 100, height):
        joints.box(-100, y, 100, y + 0.9)
        for x in range(-100 + y // height % 2 * length // 2, 100, length):
            left = x + random.uniform(-1.5, 1.5)
            joints.box(left, y, left + 0.9, y + height)
    return joints


def ivy(stencil: Stencil, random: Random, top: Point, length: float) -> None:
    for i in range(int(length / 2)):
        leaf = (top[0] + random.uniform(-1.5, 1.5), top[1] + 2 * i)
        stencil.oval(leaf, 2.6 - 3 * i / length, 1.2, random.uniform(-60, 60))


def specks(random: Random, centre: Point, rx: float, ry: float, count: int) -> Stencil:
    stencil = Stencil()
    for _ in range(count):
        far = math.sqrt(random.random())
        stencil.oval(
            toward(centre, random.uniform(0, 360), rx * far, ry * far), random.uniform(0.5, 1.1)
        )
    return stencil


def gear(centre: Point, radius: float, spokes: int) -> Stencil:
    teeth = (
        Stencil()
        .ring(centre, radius - 3, 5)
        .spokes(centre, radius - 2, radius + 3.5, int(radius / 1.4), 4)
    )
    return teeth.spokes(centre, 0, radius - 3, spokes, 3.5).oval(centre, radius / 4)


def pointed_arch(half_width: float, spring: float, apex: float) -> list[Point]:
    """From one foot to the other."""
    rise = spring - apex
    radius = (half_width**2 + rise**2) / (2 * half_width)
    side = arc(
        (half_width - radius, spring), radius, radius, 0, -math.degrees(math.asin(rise / radius))
    )
    return mirrored([(half_width, 100), *side])


def tree(random: Random) -> list[Piece]:
    plate, fruit = backlit((0, 10), 70, 62), Stencil()

    def foliage(value: float, clumps: list[Point], size: float) -> None:
        leaves = Stencil()
        for clump in clumps:
            leaves.oval(clump, 0.8 * size, 0.36 * size)
            for _ in range(60):
                far = random.uniform(0.6, 1)
                leaf = toward(clump, random.uniform(0, 360), size * far, 0.5 * size * far)
                leaves.oval(leaf, 3.4, 1.7, 90 - 3 * (leaf[0] - clump[0]) + random.uniform(-30, 30))
        plate.carve(leaves, value, 7, 0.9 * value)

    foliage(
        0.2, pairs([-70, -26, -44, -52, -8, -70, 30, -62, 62, -42, 72, -16, -20, -40, 22, -36]), 24
    )
    wood = Stencil().line(curve(2, 98, -3, 66, 5, 38, -1, 10), 36, 19)
    for limb, width in (
        (curve(-2, 22, -18, -2, -44, -12, -74, -32), 15),
        (curve(3, 20, 22, -4, 48, -12, 76, -26), 14),
        (curve(0, 14, -8, -20, -26, -42, -34, -62), 13),
        (curve(2, 12, 12, -22, 8, -48, 18, -72), 12),
        (curve(24, -5, 38, -28, 52, -52), 8),
        (curve(-34, -8, -48, -30, -56, -50), 7),
        (curve(-6, 62, -22, 80, -46, 86, -72, 97), 18),
        (curve(6, 64, 24, 80, 46, 84, 74, 97), 17),
    ):
        wood.line(limb, width, 2.5)
    plate.carve(wood, 0.25, 8, 0.5)
    grain = Stencil()
    for x in (-11, -5, 1, 7, 12):
        grain.line(
            curve(2.6 * x, 94, x - 1, 70, 0.6 * x + 5, 42, 0.6 * x - 2, 16, 1.5 * x, 2), 1.8, 0.6
        )
    plate.etch(grain.oval((1, 62), 4.5, 10, 8), 0.07, 0.75)
    vines = Stencil()
    for x in range(-84, 88, 7):
        top, length = -44 + abs(x) * 0.25, random.uniform(24, 62)
        if abs(x) > 14:
            vines.line([(x, top), (x, top + length)], 0.9)
            ivy(vines, random, (x, top), length * 0.6)
            fruit.oval((x, top + length + 1), 1.3, 1.9)
    plate.wash(vines, 0.2)
    foliage(0.3, pairs([-74, -38, -52, -62, -18, -82, 20, -83, 52, -64, 76, -36]), 19)
    foliage(0.38, pairs([-50, -36, -26, -60, 12, -62, 46, -40]), 16)
    glow = (
        Plate(SAP).shine(fruit, 0.6, 1, 6).shine(specks(random, (0, -54), 74, 26, 30), 0.45, 1, 4)
    )
    return [Piece(rubble(plate, random, 70)), Piece(glow, "PULSE", 6, 0.3)]


def waterfall(random: Random) -> list[Piece]:
    plate = Plate().wash(Stencil().box(-32, -100, 32, 100), 0.14, 0.9, 16)
    falls = [(-4, -100, -22, 11), (-15, -24, 90, 11), (13, -24, 34, 8), (19, 32, 90, 12)]
    water, streaks, spray = Stencil(), Stencil(), Stencil()
    for x, top, bottom, half in falls:
        side = curve(0.6 * half, top, 0.9 * half, top + 8, half, top + 30, 1.2 * half, bottom)
        water.fill(placed(mirrored(side), (x, 0)))
        for _ in range(int((bottom - top) * half / 26)):
            across, y = x + random.uniform(-0.9, 0.9) * half, random.uniform(top, bottom - 26)
            streaks.line([(across, y), (across, y + random.uniform(6, 16))], 0.4, 1.3)
        for _ in range(9):
            spray.oval(
                (x + random.uniform(-1.5, 1.5) * half, bottom - random.uniform(1, 7)),
                random.uniform(3, 6),
            )
    for value, inset in ((0.2, 36), (0.26, 27)):
        for parity in (0, 1):
            crags = Stencil()
            for y in range(-92 + 17 * parity, 100, 34):
                for side_of in (-1, 1):
                    centre = (
                        side_of * (inset + 0.07 * y + random.uniform(-4, 5)),
                        y + random.uniform(-6, 6),
                    )
                    crags.fill(
                        [toward(centre, 60 * i + random.uniform(10, 50), 12, 22) for i in range(6)]
                    )
            plate.carve(crags, value, 4, 0.22)
    plate.carve(Stencil().oval((0, -14), 24, 12).oval((18, 42), 17, 11), 0.24, 5)
    plate.wash(water, 0.56, 0.8, 1.5)
    threads = Stencil()
    for x, top, bottom, half in falls:
        for share in (-0.7, -0.25, 0.15, 0.65):
            threads.line(
                [(x + 0.7 * share * half, top + 3), (x + 1.2 * share * half, bottom)], 1.6, 0.4
            )
    plate.etch(threads, 0.3, 0.6).wash(spray, 0.72, 0.7, 4)
    plate.wash(Stencil().oval((0, 84), 44, 12), 0.66, 0.6, 12)
    return [
        Piece(plate.fade(-100, -78).fade(100, 88)),
        *drifting(Plate(WATER).shine(streaks, 0.18, 0.16, 3).fade(-100, -70), 1.3, 20),
    ]


def mushrooms(random: Random) -> list[Piece]:
    plate, glow = backlit((0, 20), 68, 56), Plate(SPORE)
    # The foot, the top, the radius, the tilt and the value of each, from the back.
    for foot, top, size, tilt, value in (
        (-26, (-62, -14), 32, -16, 0.24),
        (40, (62, 8), 33, 14, 0.27),
        (8, (-2, -56), 58, -7, 0.34),
        (-44, (-48, 48), 21, -10, 0.36),
        (30, (34, 60), 15, 12, 0.36),
        (-70, (-78, 72), 10, -18, 0.3),
    ):

        def cap(points: list[Point]) -> list[Point]:
            return placed(points, top, tilt, size)

        under = [(x / 40, y / 40) for x, y in arc((0, 0), 39, 9)]
        gills = Stencil()
        for i in range(int(size * 0.7)):
            gills.line(
                cap([(0, -0.04), toward((0, 0), 360 * i / int(size * 0.7), 0.94, 0.21)]), 0.3, 1.3
            )
        plate.carve(Stencil().fill(cap(under)), 0.16, 3, 0)
        middle = (0.55 * foot + 0.45 * top[0] + 0.12 * size, (top[1] + 100) / 2)
        spine = curve(top[0], top[1] - 0.1 * size, *middle, foot, 98)
        stem = Stencil().line(spine, 0.17 * size, 0.36 * size)
        plate.carve(stem, value + 0.06, size / 9)
        frill = pairs(
            [
                -0.1,
                0,
                0.1,
                0,
                0.24,
                0.22,
                0.13,
                0.19,
                0.05,
                0.26,
                -0.06,
                0.2,
                -0.14,
                0.25,
                -0.24,
                0.2,
            ]
        )
        plate.carve(Stencil().fill(placed(frill, spine[3], tilt, size)), value + 0.1)
        dome = cap(
            curve(
                -1.02,
                0.03,
                -0.88,
                -0.28,
                -0.45,
                -0.56,
                0,
                -0.66,
                0.48,
                -0.54,
                0.88,
                -0.26,
                1.02,
                0.03,
            )
            + curve(1.02, 0.03, 0.6, -0.1, 0, -0.13, -0.6, -0.1, -1.02, 0.03)
        )
        plate.carve(Stencil().fill(dome), value, size / 4, 0.5)
        spots = Stencil()
        for x, y in pairs(
            [
                -0.72,
                -0.24,
                -0.44,
                -0.42,
                -0.3,
                -0.24,
                -0.02,
                -0.5,
                0.14,
                -0.28,
                0.42,
                -0.42,
                0.66,
                -0.24,
            ]
        ):
            spot = size * random.uniform(0.05, 0.1)
            spots.oval(cap([(x, y)])[0], spot, 0.55 * spot, tilt + 40 * x)
        plate.etch(spots, 0.7, 0.7)
        glow.shine(gills.cut().fill(dome).line(spine, 0.17 * size, 0.36 * size), 0.25, 0.6, 9)
    spores = Plate(SPORE).shine(specks(random, (0, 0), 56, 40, 16), 0.45, 0.8, 3)
    return [
        Piece(rubble(plate, random, 76)),
        Piece(glow, "PULSE", 7, 0.35),
        *drifting(spores, 9, 22),
    ]


def keeper(random: Random) -> list[Piece]:
    plate = backlit((4, -6), 50, 70)
    robe = curve(-26, -56, -42, -42, -46, -4, -50, 44, -60, 98) + curve(
        32, 98, 22, 40, 20, -14, 16, -44, 2, -56
    )
    plate.carve(Stencil().fill(robe), 0.28, 12, 0.5)
    for value, folds in (
        (
            0.27,
            [
                curve(-30, -20, -38, 40, -48, 98),
                curve(-8, -10, -10, 44, -14, 98),
                curve(12, -10, 14, 50, 24, 98),
            ],
        ),
        (0.32, [curve(-18, -14, -24, 40, -31, 98), curve(3, -6, 4, 44, 4, 98)]),
    ):
        pleats = Stencil()
        for fold in folds:
            pleats.line(fold, 3, 13)
        plate.carve(pleats, value, 5, 0.12)
    sleeve = (
        curve(4, -48, 24, -34, 46, -42)
        + curve(47, -32, 42, -8, 33, 14)
        + curve(33, 14, 22, -4, 2, -14)
    )
    plate.carve(
        Stencil().line(curve(42, -36, 53, -43, 62, -45), 8, 6).oval((63, -44), 5.5, 4.5), 0.38, 3
    )
    plate.carve(Stencil().fill(sleeve), 0.32, 7)
    plate.etch(
        Stencil()
        .line(curve(44, -34, 40, -12, 34, 6), 5, 1)
        .line(curve(20, -28, 28, -14, 31, 2), 0.6, 2),
        0.08,
        0.8,
    )
    cape = curve(-24, -58, -42, -44, -49, -10) + curve(-49, -10, -26, -6, 0, -20, 18, -40, 6, -56)
    plate.carve(Stencil().fill(cape), 0.35, 9, 0.5)
    plate.etch(
        Stencil()
        .line(curve(-45, -17, -24, -14, -2, -26, 12, -41), 1.6)
        .line(curve(-36, -36, -18, -32, 2, -44), 1.8, 0.6),
        0.1,
        0.6,
    )
    hood = curve(
        -40, -80, -26, -92, -8, -96, 9, -87, 16, -68, 8, -50, -10, -46, -26, -55, -30, -72, -40, -80
    )
    plate.carve(Stencil().fill(hood), 0.38, 9, 0.55)
    plate.wash(
        Stencil().fill(curve(2, -85, 11, -73, 8, -57, -3, -53, -11, -62, -9, -76, 2, -85)),
        0.04,
        1,
        1,
    )
    plate.etch(
        Stencil()
        .line(pairs([-20, -94, -17, -84, -22, -76, -18, -68]), 1.2, 0.5)
        .line(pairs([-48, 34, -34, 40, -28, 36, -14, 48, -2, 46]), 1.5, 0.6),
        0.05,
        0.8,
    )
    leaves = Stencil()
    for x, y in pairs([-44, -34, -38, -12, -30, -8, 26, -32, 36, 4, -47, 30, 52, -40]):
        ivy(leaves, random, (x, y), random.uniform(16, 40))
    plate.carve(leaves, 0.2, 2, 0.2)
    glass = placed(mirrored(pairs([7, 16, 10, 22, 7, 38])), (63, -44))
    lantern = Plate().wash(Stencil().fill(glass), 0.62)
    frame = Stencil().line([(63, -42), (63, -4)], 1.5).line(glass + glass[:1], 1.8)
    frame.fill(placed(mirrored(pairs([1.5, 7, 4, 12, 12, 17])), (63, -44))).box(55, -7, 71, -4)
    lantern.carve(frame, 0.26, 2)
    glow = (
        Plate(GOLD)
        .wash(Stencil().oval((63, -18), 17), 1, 0.3, 16)
        .wash(Stencil().oval((63, -17), 4, 7), 1, 0.4, 4)
    )
    glow.shine(Stencil().oval((-3, -68), 2, 0.9, 12).oval((6, -68), 1.7, 0.9, -12), 0.4, 0.8, 3)
    return [
        Piece(rubble(plate, random, 64)),
        Piece(lantern, "SWING", 7, 2.5, (63, -44)),
        Piece(glow, "PULSE", 5, 0.25),
    ]


def ribcage(random: Random) -> list[Piece]:
    plate = backlit((0, 44), 72, 36)
    spine = curve(52, 50, 32, 14, 0, -4, -36, 4, -66, 36, -82, 70, -95, 88)
    for value, shift, bow in ((0.2, 9, 13), (0.46, -5, -15)):
        ribs = Stencil()
        for x, y in spine[5:24:3]:
            drop = 90 - y
            rib = curve(
                x,
                y,
                x + 0.7 * bow,
                y + 0.2 * drop,
                x + bow + shift / 2,
                y + 0.55 * drop,
                x + shift,
                90,
            )
            ribs.line(rib[: random.choice((12, 17, 19, 19))], 7, 2.4)
        plate.carve(ribs, value, 3, value)
    for parity in (0, 1):
        bones = Stencil()
        for i in range(2 * parity, len(spine) - 1, 4):
            (x, y), (next_x, next_y) = spine[i], spine[i + 1]
            up = math.degrees(math.atan2(next_y - y, next_x - x)) + 90
            size = 7 - abs(i - 12) / 6
            bones.oval((x, y), size).line(
                [(x, y), toward((x, y), up - 22, 2.3 * size)], 0.8 * size, 0.7 * size
            )
        plate.carve(bones, 0.46, 3)
    plate.carve(Stencil().line(curve(66, 52, 66, 32, 56, 16, 58, 2), 8, 1), 0.28, 3)
    plate.carve(Stencil().line(curve(50, 78, 68, 88, 92, 92), 9, 4), 0.36, 3)
    skull = Stencil().fill(
        curve(42, 60, 50, 45, 66, 45, 78, 57, 94, 68, 97, 79, 80, 77, 60, 76, 46, 74, 42, 60)
    )
    for x in range(68, 96, 5):
        skull.fill(pairs([x - 2, 75, x + 2, 75, x, 85]))
    plate.carve(skull.line(curve(53, 52, 44, 38, 44, 20, 34, 26)[:14], 9, 1.5), 0.48, 7)
    plate.etch(
        Stencil().oval((64, 59), 7, 5, 30).oval((89, 70), 3, 1.5, 30).oval((51, 66), 2.5, 4), 0.04
    )
    moss = Stencil()
    for point in spine[4:26:3]:
        ivy(moss, random, (point[0] + 4, point[1] + 4), random.uniform(10, 34))
    plate.carve(moss, 0.22, 2, 0.2)
    flies = Plate(SAP).shine(specks(random, (-12, 56), 50, 26, 22), 0.5, 1, 4)
    return [Piece(rubble(plate, random, 82)), *drifting(flies, 8, -16)]


def water_wheel(random: Random) -> list[Piece]:
    hub = (0, 6)
    back = backlit(hub, 70, 68, 0.85)
    stream = curve(-68, -100, -68, -60, -66, -30) + curve(-66, -30, -80, -4, -84, 40, -85, 96)
    back.wash(Stencil().line(stream, 11, 17), 0.72, 0.7, 3).fade(-100, -70)
    wheel = Plate().carve(Stencil().spokes(hub, 54, 86, 16, 7), 0.3, 3, turns=True)
    for i in range(16):
        wheel.wash(
            Stencil().fill(placed(pairs([58, 0, 84, 3, 80, 15, 58, 21]), hub, 22.5 * i)), 0.14
        )
    wheel.carve(Stencil().spokes(hub, 0, 60, 8, 8).ring(hub, 36, 4), 0.17, 4, turns=True)
    wheel.carve(Stencil().ring(hub, 72, 4).ring(hub, 58, 9), 0.27, 3, turns=True)
    wheel.etch(Stencil().spokes(hub, 71, 73.2, 16, 2.2).spokes(hub, 57, 59.4, 16, 2.4), 0.9)
    wheel.carve(gear(hub, 19, 6), 0.3, 3, turns=True)
    trestle = Stencil().line([hub, (-36, 100)], 8, 11).line([hub, (36, 100)], 8, 11)
    back.wash(trestle, 0.28)
    streaks = Stencil()
    for x, y in stream[:10] + stream[19:-2]:
        for shift in (random.uniform(-5, 0), random.uniform(0, 5)):
            streaks.line([(x + shift, y + shift), (x + shift, y + random.uniform(8, 14))], 0.4, 1.3)
    drops = Plate(WATER).shine(streaks, 0.16, 0.2, 3).fade(-100, -70)
    return [
        Piece(rubble(back, random, 52)),
        Piece(wheel, "SPIN", -48, pivot=hub),
        *drifting(drops, 1.1, 18),
    ]


def furnace(random: Random) -> list[Piece]:
    plate = backlit((0, 10), 62, 66)
    pipes, collars = Stencil(), Stencil()
    for route, width in (
        (curve(20, 6, 52, 4, 64, -10, 64, -50, 64, -100), 11),
        (curve(-30, 40, -62, 40, -74, 54, -74, 98), 12),
        (curve(-14, -24, -40, -26, -50, -40, -50, -100), 8),
        (curve(40, 56, 68, 56, 78, 68, 78, 98), 8),
    ):
        pipes.line(route, width)
        for x, y in (route[13], route[15], route[16]):
            collars.box(x - width / 2 - 2, y - 1.6, x + width / 2 + 2, y + 1.6)
    plate.carve(pipes, 0.24, 5).carve(collars, 0.32, 2)
    kiln = Plate().carve(
        Stencil().fill(mirrored(curve(14, -100, 15, -56, 22, -26, 44, 8, 54, 50, 55, 100))),
        0.3,
        16,
        0.5,
    )
    kiln.etch(courses(random, 6, 12), 0.08, 0.5)
    for x, y, opacity in texels(kiln.opacity):
        plate.lay(x, y, kiln.value[y][x] / opacity, opacity)
    hoops, rivets = Stencil(), Stencil()
    for y, half in ((-68, 15), (-38, 19), (-8, 35), (18, 48)):
        hoop = arc((0, y), half, half / 8, 0, 180)
        hoops.line(hoop, 4.5)
        for point in hoop[1::2]:
            rivets.oval(point, 0.9)
    plate.carve(hoops, 0.24, 2).etch(rivets, 0.85)
    mouth = arc((0, 64), 25, 25, 180, 360) + [(25, 92), (-25, 92)]
    plate.carve(Stencil().line(mouth[-1:] + mouth[:-1], 13), 0.42, 3)
    plate.etch(Stencil().spokes((0, 64), 20, 32, 18, 1), 0.08, 0.8).wash(
        Stencil().fill(mouth), 0.07
    )
    plate.carve(gear((64, -26), 9, 4), 0.45, 2).carve(Stencil().ring((0, 9), 7, 3), 0.45, 2)
    fire = Stencil()
    for x in range(-20, 21, 5):
        fire.line(
            curve(
                x, 86, x + random.uniform(-3, 3), 72, 0.8 * x, random.uniform(42, 60) + abs(x) / 2
            ),
            9,
            0.5,
        )
    fire.oval((0, 9), 5).cut().box(-30, 88, 30, 100).box(-30, 71, 30, 73)
    for x in range(-18, 19, 9):
        fire.box(x - 1.2, 30, x + 1.2, 100)
    glow = Plate(FIRE).shine(fire, 0.42, 0.6, 18).fade(100, 84)
    sparks = Plate(FIRE).shine(specks(random, (0, 40), 26, 22, 14), 0.6, 0.8, 3)
    return [
        Piece(rubble(plate.fade(-100, -82), random, 76)),
        Piece(glow, "PULSE", 2.6, 0.25),
        *drifting(sparks, 4, -34),
    ]


def orrery(random: Random) -> list[Piece]:
    sun = (0, -16)
    plate = backlit(sun, 66, 62, 0.85)
    plate.carve(gear((-25, 80), 17, 5), 0.22).carve(gear((27, 84), 13, 4), 0.22)
    plate.carve(Stencil().ring(sun, 32, 1.3).ring(sun, 48, 1.3).ring(sun, 64, 1.3), 0.2, 1, 0.15)
    plate.carve(Stencil().ring(sun, 78, 7).spokes(sun, 78, 84, 12, 4), 0.3, 3, 0.45)
    plate.etch(Stencil().spokes(sun, 76, 80, 72, 1), 0.8, 0.6)
    column = curve(2.5, -16, 3, 30, 7, 42, 4, 50, 12, 62, 6, 72, 12, 86, 28, 98)
    plate.carve(Stencil().fill(mirrored(column)), 0.3, 5, 0.5)
    pieces = [Piece(rubble(plate, random, 44))]
    for orbit, size, period, phase in ((64, 11, 120, 0.84), (48, 9, 80, 0.48), (32, 6, 40, 0.98)):
        planet = (orbit, sun[1])
        arm = Plate().carve(
            Stencil().line([(-14, sun[1]), planet], 2.4).oval((-17, sun[1]), 3), 0.24, 2, turns=True
        )
        # Each is lit from the side that faces the sun.
        arm.wash(Stencil().oval(planet, size), 0.9).etch(
            Stencil().oval((orbit + 0.55 * size, sun[1]), 1.1 * size), 0.16, 1, 3
        )
        if orbit == 64:
            arm.wash(Stencil().line(placed(arc((0, 0), 19, 5, -50, 230), planet, 50), 1.6), 0.7)
        pieces.append(Piece(arm, "SPIN", period, pivot=sun, phase=phase))
    rays = Stencil()
    for i in range(16):
        rays.fill(placed(pairs([11, -3, 24 - i % 2 * 5, 0, 11, 3]), sun, 22.5 * i))
    pieces.append(Piece(Plate().carve(rays, 0.5, 2).carve(Stencil().oval(sun, 12), 0.66, 9)))
    return [*pieces, Piece(Plate(GOLD).wash(Stencil().oval(sun, 18), 1, 0.3, 16), "PULSE", 6, 0.3)]


def clock(random: Random) -> list[Piece]:
    face = (0, -48)
    back = backlit((0, 0), 46, 74, 0.75)
    back.carve(gear((-40, -20), 21, 5), 0.2).carve(gear((43, -28), 16, 4), 0.2)
    back.carve(
        Stencil().line([(-26, -100), (-26, -70)], 6).line([(26, -100), (26, -70)], 6), 0.22
    ).fade(-100, -88)
    for x, drop in ((-46, 34), (47, 12)):
        back.wash(Stencil().line([(x, -10), (x, drop)], 1.4), 0.16)
        back.carve(Stencil().line([(x, drop), (x, drop + 16)], 8, 9), 0.28, 4)
    rod = (
        Stencil()
        .line([face, (0, 92)], 2.4)
        .box(-7, 8, 7, 11)
        .box(-7, 40, 7, 43)
        .box(-6, -20, -4, 42)
        .box(4, -20, 6, 42)
    )
    bob = Plate().carve(rod, 0.3, 2).carve(Stencil().oval((0, 68), 19), 0.4, 10, 0.5)
    bob.etch(Stencil().ring((0, 68), 13, 1.3).spokes((0, 68), 4, 10, 8, 1.6), 0.1, 0.7)
    dial = Plate().carve(Stencil().oval(face, 36), 0.5, 14, 0)
    dial.carve(Stencil().ring(face, 38, 7).spokes(face, 38, 45, 8, 6, 22.5), 0.3, 3, 0.5)
    dial.etch(
        Stencil().spokes(face, 23, 31, 12, 2.6).ring(face, 20.5, 1).spokes(face, 31.5, 34, 60, 0.8),
        0.1,
        0.85,
    )
    pieces = [Piece(back), Piece(bob, "SWING", 6, 13, face), Piece(dial)]
    for length, period, phase in ((20, 720, random.uniform(0.55, 0.6)), (31, 60, 0.88)):
        hand = (
            Stencil()
            .fill(
                placed(
                    pairs(
                        [
                            -7,
                            -1.8,
                            0.6 * length,
                            -1,
                            0.7 * length,
                            -3.2,
                            length,
                            0,
                            0.7 * length,
                            3.2,
                            0.6 * length,
                            1,
                            -7,
                            1.8,
                        ]
                    ),
                    face,
                )
            )
            .oval(face, 3.4)
        )
        pieces.append(Piece(Plate().wash(hand, 0.07), "SPIN", period, pivot=face, phase=phase))
    return [*pieces, Piece(Plate(GOLD).wash(Stencil().oval(face, 28), 1, 0.1, 14))]


def archway(plate: Plate, random: Random, half: float, spring: float) -> None:
    """Masonry round a pointed arch, on clustered columns."""
    plate.carve(Stencil().line(pointed_arch(half + 7, spring, -92), 13), 0.27, 4, 0.45)
    joints = (
        Stencil().spokes((0, spring), half - 6, 110, 44, 1).cut().box(-100, spring, 100, 100).add()
    )
    for y in range(int(spring) + 8, 100, 11):
        joints.box(-half - 14, y, -half, y + 1).box(half, y, half + 14, y + 1)
    ring = Stencil().line(pointed_arch(half + 7, spring, -92), 13)
    joints.rows = [
        bytearray(min(pair) for pair in zip(a, b)) for a, b in zip(joints.rows, ring.rows)
    ]
    plate.etch(joints, 0.06, 0.7)
    plate.carve(Stencil().line(pointed_arch(half - 1, spring, -82), 4), 0.38, 2)
    trim, leaves = Stencil(), Stencil()
    for side in (-1, 1):
        x = side * (half + 6)
        trim.fill(placed(mirrored(pairs([13, -3, 13, 0, 9, 6])), (x, spring)))
        trim.fill(placed(mirrored(pairs([9, -8, 13, -2, 13, 20])), (x, 80)))
        trim.fill(
            placed(
                mirrored(pairs([0, -52, 3.5, -26, 5.5, -24, 3.5, -22, 4, 0])),
                (x + side * 9, spring),
            )
        )
        for _ in range(3):
            ivy(leaves, random, (x + random.uniform(-10, 10), spring + 2), random.uniform(14, 50))
    plate.carve(trim, 0.33, 3).carve(leaves, 0.18, 2, 0.2)


def bell(random: Random) -> list[Piece]:
    pivot = (0, -50)
    plate = Plate().wash(Stencil().fill(pointed_arch(54, -14, -84)), 0.62, 0.75, 6).fade(110, -10)
    plate.carve(
        Stencil()
        .line(curve(-50, -40, -26, -52, 0, -55, 26, -52, 50, -40), 7)
        .line([(0, -82), pivot], 5),
        0.18,
    )
    archway(plate, random, 55, -14)
    body = (
        Plate()
        .carve(Stencil().ring((0, -45), 6, 4), 0.26, 2)
        .wash(Stencil().oval((0, 32), 39, 7), 0.07)
    )
    body.carve(
        Stencil().line([(0, 20), (0, 40)], 3).oval((0, 40), 6).line([(0, 44), (0, 92)], 1.2), 0.3
    )
    flank = curve(0, -40, 13, -38, 21, -26, 23, -2, 29, 18, 40, 31) + curve(40, 31, 22, 28, 0, 27)
    body.carve(Stencil().fill(mirrored(flank)), 0.3, 14, 0.6)
    bands = Stencil()
    for y, half in ((-25, 20), (-20, 21), (14, 27), (20, 30)):
        bands.line(arc((0, y), half, 3, 180, 360), 1.3)
    for i in range(5):
        bands.line([toward((0, 4), 210 + 30 * i, 4), toward((0, 4), 210 + 30 * i, 11)], 1.3)
    body.etch(bands.line(arc((0, 4), 13, 13, 180, 360), 1.3), 0.72, 0.7)
    body.etch(Stencil().line(curve(-12, -30, -15, -4, -22, 20), 3, 5), 0.9, 0.5, 3)
    return [Piece(rubble(plate, random, 74)), Piece(body.fade(92, 66), "SWING", 7, 6, pivot)]


def telescope(random: Random) -> list[Piece]:
    pivot = (-10, 14)
    plate = backlit((0, 6), 68, 64, 0.7)
    dome = Stencil()
    for rx, end in ((94, 262), (72, 255), (44, 246)):
        dome.line(arc((0, 70), rx, 150, 170, end), 4, 2)
    for y, left, right in ((-36, -66, -31), (4, -84, -40), (44, -92, -43)):
        dome.line(curve(left, y + 4, (left + right) / 2, y, right, y - 2), 2)
    plate.carve(dome, 0.2, 2, 0.25)
    plate.carve(
        Stencil().fill(placed(mirrored(curve(8, 0, 10, 40, 17, 62, 34, 86)), pivot)), 0.26, 8, 0.45
    )
    plate.carve(Stencil().box(-27, 62, 7, 66).box(-34, 76, 14, 80), 0.33, 2)
    tube = Plate().carve(gear(pivot, 27, 8), 0.3, 2)

    def lengths(*spans: tuple[float, float, float]) -> Stencil:
        stencil = Stencil()
        for start, end, half in spans:
            stencil.fill(
                placed(pairs([start, -half, end, -half, end, half, start, half]), pivot, -42)
            )
        return stencil

    tube.carve(
        Stencil()
        .line(placed(pairs([-4, -20, 40, -20]), pivot, -42), 4, 6)
        .line(placed(pairs([4, -20, 4, 0, 30, 0, 30, -20]), pivot, -42), 2),
        0.34,
        2,
    )
    tube.carve(
        lengths((-66, -50, 3), (-50, -30, 7), (-30, 44, 11.5), (44, 100, 14.5)), 0.33, 9, 0.55
    )
    tube.carve(
        lengths(
            (-69, -65, 5),
            (-52, -48, 8.5),
            (-33, -28, 13),
            (16, 20, 13),
            (41, 47, 16),
            (90, 103, 17.5),
        ),
        0.46,
        4,
    )
    tube.wash(Stencil().oval(toward(pivot, -42, 103), 4, 16.5, -42), 0.9).carve(
        Stencil().oval(pivot, 7), 0.46, 4
    )
    stars = Plate(MOON).shine(
        specks(random, (30, -50), 62, 42, 34).cut().line([pivot, toward(pivot, -42, 92)], 40),
        0.6,
        1,
        3,
    )
    return [
        Piece(rubble(plate, random, 76)),
        Piece(tube, "SWING", 30, 3, pivot),
        Piece(stars, "PULSE", 4, 0.4),
    ]


def moon(random: Random) -> list[Piece]:
    centre = (0, -14)
    opening = pointed_arch(62, -6, -84)
    plate = (
        Plate()
        .wash(Stencil().fill(opening), 0.1, 0.92)
        .etch(Stencil().oval(centre, 46), 0.55, 0.8, 16)
    )
    plate.wash(Stencil().oval(centre, 37), 0.78)
    seas = Stencil()
    for _ in range(22):
        seas.oval(
            toward(centre, random.uniform(0, 360), random.uniform(6, 30)), random.uniform(2, 6)
        )
    plate.etch(seas, 0.5, 0.6, 1).etch(Stencil().oval((10, -19), 32), 0.2, 0.88, 2)
    clouds = Stencil()
    for x, y in pairs([-26, 20, 22, 28, 30, 6, -14, 42]):
        clouds.oval((x, y), 28, 2.6).oval((x - 5, y - 3), 13, 3.6)
    plate.etch(clouds, 0.5, 0.8, 2).etch(Stencil().oval((0, 80), 80, 26), 0.5, 0.8, 16)
    towers = Stencil()
    for x in range(-54, 56, 12):
        top = random.uniform(40, 66)
        towers.fill(placed(mirrored(pairs([0, top, 4.5, top + 14, 3.5, top + 14, 4, 100])), (x, 0)))
    plate.etch(towers, 0.2, 0.9)
    archway(plate, random, 63, -6)
    glow = Plate(MOON).shine(Stencil().oval(centre, 37).cut().oval((10, -19), 33), 0.06, 0.24, 14)
    glow.shine(specks(random, (0, -24), 54, 52, 50).cut().oval(centre, 41), 0.6, 1, 3)
    return [Piece(rubble(plate, random, 80)), Piece(glow, "PULSE", 9, 0.2)]


def sundial(random: Random) -> list[Piece]:
    centre = (0, -18)
    plate = backlit(centre, 66, 58, 0.75)

    def hoop(rx: float, ry: float, start: float, end: float) -> list[Point]:
        return placed(arc((0, 0), rx, ry, start, end), centre, 38)

    plate.carve(Stencil().line(hoop(66, 24, 180, 360), 12), 0.22, 4, 0.25)
    plinth = curve(13, 44, 7, 52, 10, 62, 17, 72, 12, 80) + pairs([26, 82, 26, 88, 40, 90, 40, 100])
    plate.carve(Stencil().fill(mirrored(plinth)), 0.3, 7, 0.45)
    plate.carve(
        Stencil().line(arc(centre, 66, 66, -64, 200), 9, 6).oval(toward(centre, 200, 66), 6),
        0.33,
        4,
        0.5,
    )
    arrow = Stencil().line(placed([(-84, 0), (84, 0)], centre, -52), 3.6)
    arrow.fill(placed(pairs([100, 0, 78, -8, 83, 0, 78, 8]), centre, -52))
    for x in (-86, -80, -74):
        arrow.line(placed(pairs([x - 7, -7, x, 0, x - 7, 7]), centre, -52), 3)
    for i in range(12):
        arrow.fill(placed(pairs([7, -3, 19 - i % 2 * 4, 0, 7, 3]), centre, 30 * i - 52))
    plate.carve(arrow, 0.42, 2).carve(Stencil().oval(centre, 9), 0.6, 7)
    plate.carve(Stencil().line(hoop(66, 24, 0, 180), 14), 0.38, 5, 0.5)
    hours = Stencil()
    for i in range(1, 12):
        u, v = toward((0, 0), 15 * i, 66, 24)
        hours.line(placed([(u, v - 3.5), (u, v + 3.5)], centre, 38), 2.4 if i % 3 == 0 else 1.2)
    plate.etch(hours, 0.1)
    glow = Plate(GOLD).shine(hours, 0.3, 0.5, 4).wash(Stencil().oval(centre, 13), 1, 0.2, 12)
    return [Piece(rubble(plate, random, 54)), Piece(glow, "PULSE", 6, 0.35)]


# In the order of the numbers that maps use, so a new one goes last.
SHAPES: list[Callable[[Random], list[Piece]]] = [
    tree,
    waterfall,
    mushrooms,
    ribcage,
    keeper,
    water_wheel,
    furnace,
    orrery,
    clock,
    bell,
    telescope,
    moon,
    sundial,
]


def shows(plate: Plate, y: int) -> list[int]:
    """The columns of a row in which the plate shows, or would once it is filtered."""
    rows = plate.opacity[max(0, y - 1) : y + 2]
    return [
        x + dx
        for x, column in enumerate(zip(*rows))
        if max(column) >= FAINTEST
        for dx in (-1, 0, 1)
    ]


def bounds(plate: Plate) -> Box:
    """What shows, with a clear texel all round."""
    xs, ys = zip(*((x, y) for x, y, opacity in texels(plate.opacity) if opacity >= FAINTEST))
    return min(xs) - 1, min(ys) - 1, max(xs) + 2, max(ys) + 2


def patches(piece: Piece) -> list[Box]:
    """Boxes that cover it closely, since a software renderer pays for clear pixels too.

    One that turns stays whole, because cracks would open between boxes that are not upright.
    """
    whole = bounds(piece.plate)
    if piece.motion in ("SPIN", "SWING"):
        return [whole]
    boxes: list[Box] = []
    for top in range(whole[1], whole[3], BAND):
        bottom = min(top + BAND, whole[3])
        rows = {y: shows(piece.plate, y) for y in range(top, bottom)}
        columns = sorted({x for xs in rows.values() for x in xs})
        gaps = [(a + 1, b) for a, b in zip(columns, columns[1:]) if b - a > BAND / 2]
        ends = [*columns[:1], *(x for gap in gaps for x in gap), *(x + 1 for x in columns[-1:])]
        for left, right in zip(ends[::2], ends[1::2]):
            ys = [y for y, xs in rows.items() if any(left <= x < right for x in xs)]
            boxes.append((left, ys[0], right, ys[-1] + 1))
    return boxes


def pack(plates: list[Plate]) -> tuple[list[bytearray], dict[Plate, tuple[int, int]]]:
    """Lays them on shelves, tallest first. Returns the rows of the atlas, and how far each was
    moved."""
    boxes = {plate: bounds(plate) for plate in plates}
    rows: list[bytearray] = []
    moves = {}
    u, v = ATLAS_WIDTH, 0
    for plate, (left, top, right, bottom) in sorted(
        boxes.items(), key=lambda item: item[1][1] - item[1][3]
    ):
        if u + right - left > ATLAS_WIDTH:
            u, v = 0, len(rows)
            rows += [bytearray(4 * ATLAS_WIDTH) for _ in range(bottom - top)]
        for y in range(top, bottom):
            rows[v + y - top][4 * u : 4 * (u + right - left)] = b"".join(
                plate.texel(x, y) for x in range(left, right)
            )
        moves[plate] = (u - left, v - top)
        u += right - left
    return rows, moves


def table_row(shape: int, piece: Piece, move: tuple[int, int]) -> str:
    def braced(*members: object) -> str:
        return (
            "{"
            + ", ".join(
                f"{member:g}" if isinstance(member, float) else str(member) for member in members
            )
            + "}"
        )

    boxes = patches(piece)
    pivot = [(100 + length) * SIZE / 200 for length in piece.pivot]
    return (
        braced(
            shape,
            "PASS_GLOW" if piece.plate.light else "PASS_FAR",
            f"MOTION_{piece.motion}",
            piece.period,
            piece.amount,
            piece.phase,
            braced(*pivot),
            braced(*move),
            len(boxes),
            "(const Box[])"
            + braced(*(braced(braced(*box[:2]), braced(*box[2:])) for box in boxes)),
        )
        + ",\n"
    )


def main() -> None:
    pieces = [
        (number, piece) for number, shape in enumerate(SHAPES, 1) for piece in shape(Random(number))
    ]
    rows, moves = pack([piece.plate for _, piece in pieces])
    Path(__file__).with_name("landmarks.png").write_bytes(png(rows))
    table = "".join(table_row(number, piece, moves[piece.plate]) for number, piece in pieces)
    (Path(__file__).resolve().parents[1] / TABLE).write_text(
        "// Made by assets/landmarks.py.\n" + table, encoding="utf-8"
    )


if __name__ == "__main__":
    main()
