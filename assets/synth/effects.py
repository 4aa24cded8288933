"""The recipe of every effect. Their names, takes and lengths match the table in src/audio/sound.c.

Tones keep to D, E, F#, A and B, which make no semitone among themselves. Only a sentry's alert
leans on a semitone.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from voices import STEP, Signal, air, glass, glide, hertz, mix, pluck, puff, rubble, run, samples
from voices import pad, whoosh, wood


class Effect(NamedTuple):
    name: str
    seconds: float
    peak: float  # In decibels below full scale.
    echo: float
    takes: tuple[str, ...]  # The notes of each take.
    make: Callable[[Random, str], Signal]


def thud(chance: Random, note: str, seconds: float) -> Signal:
    return mix((0, 1, glide("B3", note, seconds)), (0, 0.7, puff(chance, 700, 250, seconds)))


def step(chance: Random, note: str) -> Signal:
    band = chance.uniform(900, 1400)
    return mix((0, 1, puff(chance, band, 500, 0.06)), (0, 0.4, wood(note, 0.06)))


def jump(chance: Random, note: str) -> Signal:
    return mix((0, 1, glide("A3", note, 0.16)), (0, 0.4, whoosh(chance, 600, 1600, 0.12)))


def wall_jump(chance: Random, note: str) -> Signal:
    return mix((0, 1, glide("D4", note, 0.16)), (0, 0.9, puff(chance, 1800, 800, 0.08)))


def dash(chance: Random, note: str) -> Signal:
    return mix(
        (0, 1, whoosh(chance, 2600, 500, 0.24)),
        (0, 0.4, glide("A4", "D3", 0.12)),
        (0.02, 0.14, glass(note, 0.35)),
    )


def shot(chance: Random, notes: str) -> Signal:
    band = 2 * hertz(notes.split()[0])
    return mix(
        (0, 0.4, run(notes, 0.018, 0.45)),
        (0, 0.6, whoosh(chance, band, 1.8 * band, 0.2)),
        (0, 0.45, glide("D4", "D3", 0.1)),
    )


def shatter(chance: Random, note: str) -> Signal:
    return mix((0, 1, rubble(chance, 1700, 11, 0.35)), (0, 0.5, thud(chance, note, 0.14)))


def crack(chance: Random, note: str) -> Signal:
    return mix(
        (0, 0.9, rubble(chance, 900, 12, 0.45)),
        (0, 0.8, thud(chance, "D2", 0.25)),
        (0, 0.3, glass(note, 0.4)),
    )


def death(chance: Random, notes: str) -> Signal:
    return mix(
        (0, 1, thud(chance, "B1", 0.3)),
        (0, 0.5, whoosh(chance, 2000, 250, 0.45)),
        (0.03, 0.35, run(notes, 0.07, 0.5)),
    )


def respawn(chance: Random, notes: str) -> Signal:
    return mix((0, 0.6, whoosh(chance, 400, 2000, 0.3)), (0.03, 0.6, run(notes, 0.06, 0.45)))


def fanfare(_: Random, notes: str) -> Signal:
    chord = ((0.0, 0.25, pad(note, 1.7)) for note in ("D3", "A3", "F#4"))
    return mix((0, 1, run(notes, 0.085, 1.5)), *chord)


def recoil(chance: Random, note: str) -> Signal:
    return mix((0, 0.7, glide("D3", note, 0.2)), (0, 1, whoosh(chance, 300, 900, 0.22)))


def alert(_: Random, notes: str) -> Signal:
    return mix(*((0.075 * i, 1.0, pluck(note, 0.22)) for i, note in enumerate(notes.split())))


def fire(chance: Random, note: str) -> Signal:
    return mix((0, 1, glide("B5", note, 0.17)), (0, 0.5, puff(chance, 2000, 700, 0.08)))


def tap(chance: Random, note: str) -> Signal:
    return mix((0, 1, puff(chance, 1500, 600, 0.09)), (0, 0.5, wood(note, 0.1)))


def kindle(chance: Random, notes: str) -> Signal:
    return mix((0, 0.7, whoosh(chance, 300, 1200, 0.25)), (0.02, 1, run(notes, 0.05, 0.9)))


def door(chance: Random, note: str) -> Signal:
    return mix(
        (0, 1, whoosh(chance, 160, 420, 0.7)),
        (0, 0.35, rubble(chance, 600, 16, 0.55)),
        (0, 0.4, pluck(note, 0.7)),
    )


def rock_loose(chance: Random, note: str) -> Signal:
    return mix(
        (0, 1, rubble(chance, 650, 14, 0.45)),
        (0, 0.7, whoosh(chance, 260, 120, 0.5)),
        (0, 0.2, pluck(note, 0.4)),
    )


def rock_land(chance: Random, note: str) -> Signal:
    return mix((0, 1, thud(chance, note, 0.35)), (0.02, 0.4, rubble(chance, 800, 10, 0.4)))


def crush(chance: Random, note: str) -> Signal:
    return mix((0, 1, rubble(chance, 2200, 14, 0.25)), (0.02, 0.7, glide("F#5", note, 0.45)))


def dazzle(chance: Random, note: str) -> Signal:
    return mix((0, 1, glide("B6", note, 0.22)), (0, 0.5, puff(chance, 3800, 1800, 0.1)))


def burn(chance: Random, note: str) -> Signal:
    return mix((0, 1, whoosh(chance, 4200, 1500, 0.5)), (0, 0.5, glide("B5", note, 0.5)))


def wound(chance: Random, notes: str) -> Signal:
    """A long falling cry, with a chord of glass breaking through it."""
    return mix(
        (0, 1, thud(chance, "A1", 0.6)),
        (0, 0.6, glide("D5", "A2", 1.3)),
        (0, 0.6, whoosh(chance, 3600, 300, 1.2)),
        (0.25, 0.5, run(notes, 0.09, 1.1)),
    )


def shutter(chance: Random, note: str) -> Signal:
    return mix((0, 1, thud(chance, note, 0.25)), (0, 0.6, wood("D3", 0.15)))


def swell(chance: Random, notes: str) -> Signal:
    """Quick steps upward, which end as the pod bursts."""
    steps = ((0.085 * i, 0.4 + 0.15 * i, wood(note, 0.1)) for i, note in enumerate(notes.split()))
    return mix((0, 0.5, air(chance, 400, 1900, 0.42)), *steps)


def burst(chance: Random, note: str) -> Signal:
    return mix(
        (0, 1, thud(chance, "A1", 0.4)),
        (0, 0.9, puff(chance, 3000, 300, 0.45)),
        (0.01, 0.25, glass(note, 0.6)),
    )


def aim(chance: Random, note: str) -> Signal:
    return mix((0, 1, whoosh(chance, 1500, 300, 0.4)), (0, 0.5, glide("A4", note, 0.4)))


def chime(gap: float, ring: float) -> Callable[[Random, str], Signal]:
    return lambda _, notes: run(notes, gap, ring)


SCALE_DOWN: tuple[str, ...] = ("D6", "B5", "A5", "F#5", "E5", "D5", "B4", "A4", "F#4", "E4", "D4")

EFFECTS: tuple[Effect, ...] = (
    Effect("step", 0.15, -25, 0.1, ("D3", "E3", "F#3", "A3"), step),
    Effect("jump", 0.3, -19, 0.2, ("A4", "B4", "F#4"), jump),
    Effect("wall-jump", 0.3, -18, 0.2, ("B4", "D5", "E5"), wall_jump),
    Effect("land", 0.3, -16, 0.15, ("D2", "E2", "F#2"), lambda c, n: thud(c, n, 0.13)),
    Effect("dash", 0.6, -13, 0.3, ("A5", "B5", "F#5"), dash),
    Effect("recoil", 0.4, -18, 0.2, ("A3", "B3"), recoil),
    Effect("shot-narrow", 0.8, -13, 0.45, ("A5 E6", "B5 F#6", "A5 D6"), shot),
    Effect("shot", 0.8, -13, 0.45, ("D5 A5 D6", "E5 A5 B5", "D5 F#5 B5"), shot),
    Effect("shot-wide", 0.8, -13, 0.45, ("D4 A4 E5 F#5", "E4 B4 D5 A5", "D4 B4 F#5 A5"), shot),
    Effect("aim", 0.6, -21, 0.4, ("D4",), aim),
    Effect("spread", 0.15, -26, 0.1, SCALE_DOWN, lambda _, n: wood(n, 0.12)),
    Effect("break", 0.7, -14, 0.3, ("D3", "B2", "A2"), shatter),
    Effect("break-hard", 0.8, -13, 0.35, ("B5", "A5"), crack),
    Effect("crystal", 1.0, -16, 0.6, ("A5 D6 A6", "B5 E6 B6", "F#5 B5 F#6"), chime(0.04, 0.6)),
    Effect("checkpoint", 1.6, -15, 0.6, ("D4 A4 D5 F#5",), chime(0.09, 1.1)),
    Effect("death", 1.1, -11, 0.45, ("B5 F#5 D5 B4", "A5 F#5 E5 B4"), death),
    Effect("respawn", 0.8, -19, 0.5, ("D4 A4 D5", "E4 A4 E5"), respawn),
    Effect("win", 2.6, -11, 0.6, ("D4 A4 D5 E5 F#5 A5 D6",), fanfare),
    Effect("alert", 0.5, -16, 0.3, ("F#5 G5", "C#5 D5"), alert),
    Effect("fire", 0.35, -18, 0.25, ("B3", "A3", "D4"), fire),
    Effect("bullet-hit", 0.25, -23, 0.25, ("B3", "D4", "E4"), tap),
    Effect("bullet-wiped", 0.5, -21, 0.5, ("E6 B5", "F#6 D6", "D6 A5"), chime(0.03, 0.25)),
    Effect("lamp", 1.4, -15, 0.6, ("D5 A5", "E5 B5", "F#5 D6"), kindle),
    Effect("door", 1.1, -15, 0.35, ("D3", "A2"), door),
    Effect("ember", 1.9, -13, 0.7, ("A5 B5 D6 E6 F#6 A6",), chime(0.065, 1.1)),
    Effect("rock-loose", 0.8, -17, 0.35, ("B2", "A2"), rock_loose),
    Effect("rock-land", 0.9, -11, 0.35, ("B1", "A1", "D2"), rock_land),
    Effect("crush", 0.8, -15, 0.35, ("B2",), crush),
    Effect("dazzle", 0.5, -20, 0.3, ("F#5", "E5"), dazzle),
    Effect("burn", 0.9, -15, 0.35, ("D4",), burn),
    Effect("swell", 0.6, -16, 0.2, ("D4 F#4 A4 D5 F#5", "E4 A4 B4 E5 A5"), swell),
    Effect("burst", 1.0, -11, 0.45, ("D6", "A5", "B5"), burst),
    Effect("wound", 2.2, -11, 0.6, ("D5 F#5 A5 D6",), wound),
    Effect("shutter", 0.7, -14, 0.6, ("D2", "B1"), shutter),
    Effect("menu-move", 0.2, -23, 0.2, ("A5",), lambda _, n: wood(n, 0.12)),
    Effect("menu-confirm", 0.7, -18, 0.4, ("D5 A5",), chime(0.06, 0.45)),
    Effect("menu-back", 0.5, -20, 0.4, ("A4 D4",), chime(0.06, 0.3)),
)

LOOP_SECONDS: int = 3


def crossfaded(noise: Signal) -> Signal:
    """Noise that runs on a second past the loop's end fades there as the start comes in."""
    overlap = samples(1)
    return [x * math.sqrt(min(i, len(noise) - i, overlap) / overlap) for i, x in enumerate(noise)]


def slide(chance: Random) -> Signal:
    """Grit under a hand."""
    noise = mix(*((0.0, 1.0, air(chance, band, band, LOOP_SECONDS + 1)) for band in (500, 1300)))
    return crossfaded(noise)


def skid(chance: Random) -> Signal:
    """A body sliding on the ground: a low rush, with a hiss of sand on top."""
    bands = ((220, 1.0), (700, 0.6), (3200, 0.25))
    noise = mix(*((0.0, gain, air(chance, band, band, LOOP_SECONDS + 1)) for band, gain in bands))
    return crossfaded(noise)


def hum(_: Random) -> Signal:
    """Slowed time. Each tone has a twin, and both fit the loop a whole number of times."""
    tones = [
        (STEP * (round(hertz(note) * LOOP_SECONDS) + beats) / LOOP_SECONDS, gain * share)
        for note, gain, beat in (("D3", 1, 1), ("A3", 0.7, 2), ("E4", 0.4, 3), ("A5", 0.08, 7))
        for beats, share in ((0, 1), (beat, 0.4))
    ]
    return [
        sum(gain * math.sin(turn * i) for turn, gain in tones) for i in range(samples(LOOP_SECONDS))
    ]
