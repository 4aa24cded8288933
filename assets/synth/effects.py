"""The recipe of every effect. Their names, takes and lengths match the table in src/audio/sound.c.

Tones keep to D, E, F#, A and B, which make no semitone among themselves. Only a sentry's alert
and the Eye lean on a semitone.
"""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from voices import STEP, Signal, air, bent, boom, choir, driven, dying, faded, glass, glide, groan
from voices import held, hertz, hollow, metal, mix, muffled, pluck, puff, rubble, run, samples
from voices import saw, strings, trembling, vowel, whoosh, with_peak, wood

Recipe = Callable[[Random, str], Signal]


class Effect(NamedTuple):
    name: str
    seconds: float
    peak: float  # In decibels below full scale.
    echo: float
    takes: tuple[str, ...]  # The notes of each take.
    make: Recipe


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
    chord = ((0.0, 0.6, strings(note, 1.0)) for note in ("D3", "A3", "F#4"))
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


def rock_loose(seconds: float) -> Recipe:
    """A crack, and then a groan that is the longer and the deeper the more rock there is."""
    return lambda chance, note: mix(
        (0, 0.5, puff(chance, 2400, 700, 0.06)),
        (0.02, 1, groan(chance, note, seconds)),
        (0, 0.5 * seconds, whoosh(chance, 200, 80, seconds)),
        (0.05, 0.35, rubble(chance, 1300, round(20 * seconds), seconds)),
    )


def rock_land(seconds: float) -> Recipe:
    """The blow, a lesser one as the piece settles, and a rumble under what falls off it."""

    def make(chance: Random, note: str) -> Signal:
        blow = mix(
            (0, 0.45, boom(note, seconds)),
            (0, 1, puff(chance, 1400, 250, 0.1 + seconds / 4)),
            (0, 0.9, puff(chance, 420, 170, seconds)),
            (seconds * chance.uniform(0.12, 0.18), 0.3 * seconds, thud(chance, note, 0.25)),
            (0.03, 0.35 * seconds, whoosh(chance, 240, 80, 1.3 * seconds)),
            (0.03, 0.4, rubble(chance, 1100, round(26 * seconds), 1.2 * seconds)),
        )
        return driven(blow, 1.8)

    return make


def glance(gap: float) -> Recipe:
    """Light off silver. It comes just after the shot's own notes, and above them."""

    def make(chance: Random, notes: str) -> Signal:
        rings = (trembling(glass(note, 0.55), 17, 9, 0.4) for note in notes.split())
        pings = ((0.06 + gap * i, 0.8**i, ring) for i, ring in enumerate(rings))
        return mix((0.04, 0.35, whoosh(chance, 3000, 5200, 0.1)), *pings)

    return make


def through_glass(chance: Random, note: str) -> Signal:
    """A wet finger on a goblet, with no blow to it."""
    rim = mix((0, 1, glass(note, 0.9)), (0, 0.4, bent(glass(note, 0.9), 1.5, 1.5)))
    return mix((0.03, 1, faded(rim, 0.16, 0.2)), (0.03, 0.08, whoosh(chance, 4200, 3400, 0.4)))


def ricochet(chance: Random, note: str) -> Signal:
    return mix((0, 1, bent(metal(note, 0.22), 1.1, 0.85)), (0, 0.8, puff(chance, 3400, 2000, 0.04)))


def sunlit(chance: Random, notes: str) -> Signal:
    """A lamp that a beacon lights blooms, where one that is shot rings."""
    chord = ((0.07 * i, 1.0, choir(note, 0.4)) for i, note in enumerate(notes.split()))
    top = glass(notes.split()[-1], 0.9)
    return mix((0, 0.4, whoosh(chance, 250, 1400, 0.4)), (0.05, 0.4, top), *chord)


def crush(chance: Random, note: str) -> Signal:
    return mix((0, 1, rubble(chance, 2200, 14, 0.25)), (0.02, 0.7, glide("F#5", note, 0.45)))


def dazzle(chance: Random, note: str) -> Signal:
    return mix((0, 1, glide("B6", note, 0.22)), (0, 0.5, puff(chance, 3800, 1800, 0.1)))


def burn(chance: Random, note: str) -> Signal:
    return mix((0, 1, whoosh(chance, 4200, 1500, 0.5)), (0, 0.5, glide("B5", note, 0.5)))


def cry(notes: str, seconds: float, start: float, end: float) -> Signal:
    """The Eye's voice: throats at odds with each other, which bend from one speed to another."""
    throats = (held(note, seconds, vowel, (-20, 0, 17), 0.012) for note in notes.split())
    voice = mix(*((0.0, 1.0, throat) for throat in throats))
    return with_peak(trembling(bent(voice, start, end), 31, 19, 0.45))


def wake(chance: Random, notes: str) -> Signal:
    """A lid of stone drags open, and something draws breath."""
    return mix(
        (0, 0.6, groan(chance, "F#2", 0.7)),
        (0, 1, faded(cry(notes, 1.0, 0.75, 1), 0.45, 0.6)),
        (0.1, 0.3, whoosh(chance, 500, 2200, 0.9)),
    )


def stare(chance: Random, notes: str) -> Signal:
    stab = mix(*((0.0, 1.0, held(note, 0.45, saw, (-9, 8), 0)) for note in notes.split()))
    bite = faded(dying(with_peak(muffled(stab, 4500, 900, 0.12)), 0.18), 0.004, 0.15)
    return mix((0, 1, bite), (0, 0.4, boom("F#2", 0.3)), (0, 0.3, puff(chance, 3000, 1500, 0.1)))


def scorch(chance: Random, note: str) -> Signal:
    """Sunlight on the Eye. It rises for the two thirds of a second that a wound takes."""
    whine = faded(cry(note, 0.85, 1, 1.5), 0.45, 0.15)
    return mix((0, 0.7, whine), (0, 1, rubble(chance, 3000, 26, 0.65)))


def wound(chance: Random, notes: str) -> Signal:
    """A long falling cry, with a chord of glass breaking through it."""
    return mix(
        (0, 0.8, boom("A1", 0.7)),
        (0, 1, faded(cry("F#3 G3 C#4", 1.2, 1.3, 0.6), 0.03, 0.9)),
        (0, 0.5, whoosh(chance, 3600, 300, 1.2)),
        (0.25, 0.35, run(notes, 0.09, 1.1)),
    )


def go_out(chance: Random, notes: str) -> Signal:
    """The cry sinks away for as long as the Eye fades, and the motif's first notes rise from it."""
    return mix(
        (0, 0.9, boom("F#1", 1.4)),
        (0, 1, faded(cry("F#3 G3 C#4 G4", 1.7, 1.4, 0.35), 0.03, 1.8)),
        (0, 0.5, whoosh(chance, 4200, 200, 2.2)),
        (0.2, 0.4, rubble(chance, 900, 40, 2.0)),
        (1.5, 0.3, run(notes, 0.22, 1.8)),
    )


def shutter(chance: Random, note: str) -> Signal:
    """Iron slams, and its latch drops. Seven come in a second, so each is short."""
    return mix(
        (0, 0.4, boom("D2", 0.25)),
        (0, 0.4, metal(note, 0.45)),
        (0, 0.8, puff(chance, 1600, 400, 0.09)),
        (chance.uniform(0.05, 0.07), 0.12, metal("B4", 0.08)),
    )


def swell(chance: Random, note: str) -> Signal:
    """A skin that stretches and flutters ever faster, which ends as the pod bursts."""
    skin = muffled(bent(held(note, 0.66, hollow, (-10, 10), 0), 1, 2), 500, 2600, 0.4)
    return mix(
        (0, 0.6, wood(note, 0.1)),
        (0, 1, faded(trembling(skin, 11, 34, 0.8), 0.25, 0.04)),
        (0, 0.5, faded(air(chance, 500, 2600, 0.46), 0.35, 0.04)),
    )


def burst(chance: Random, note: str) -> Signal:
    """A pop, the blast, and seeds that patter down."""
    blast = mix(
        (0, 0.6, glide("A5", "A3", 0.05)),
        (0, 0.4, boom("B1", 0.45)),
        (0, 0.7, puff(chance, 600, 200, 0.4)),
        (0, 1, puff(chance, 3400, 300, 0.45)),
        (0.01, 0.2, glass(note, 0.6)),
        (0.12, 0.25, rubble(chance, 2600, 12, 0.5)),
    )
    return driven(blast, 1.8)


def aim(chance: Random, note: str) -> Signal:
    return mix((0, 1, whoosh(chance, 1500, 300, 0.4)), (0, 0.5, glide("A4", note, 0.4)))


def chime(gap: float, ring: float) -> Recipe:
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
    Effect("glance", 0.8, -21, 0.4, ("A6", "B6", "F#6", "E6"), glance(0)),
    Effect("glances", 1.0, -20, 0.4, ("D6 E6 A6", "E6 F#6 B6", "B5 F#6 A6"), glance(0.07)),
    Effect("glass", 1.0, -25, 0.4, ("D6", "B5", "E6"), through_glass),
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
    Effect("ricochet", 0.4, -21, 0.3, ("A5", "B5", "F#5"), ricochet),
    Effect("lamp", 1.4, -15, 0.6, ("D5 A5", "E5 B5", "F#5 D6"), kindle),
    Effect("lamp-sunlit", 1.5, -16, 0.5, ("D4 A4 D5", "E4 B4 E5", "A4 D5 F#5"), sunlit),
    Effect("door", 1.1, -15, 0.35, ("D3", "A2"), door),
    Effect("ember", 1.9, -13, 0.7, ("A5 B5 D6 E6 F#6 A6",), chime(0.065, 1.1)),
    Effect("stone-loose", 0.7, -18, 0.3, ("A3", "B3", "F#3"), rock_loose(0.35)),
    Effect("rock-loose", 1.1, -15, 0.35, ("D3", "B2", "E3"), rock_loose(0.7)),
    Effect("crag-loose", 1.8, -13, 0.4, ("E2", "F#2", "D2"), rock_loose(1.3)),
    Effect("stone-land", 0.6, -15, 0.3, ("A2", "B2", "F#2"), rock_land(0.22)),
    Effect("rock-land", 1.2, -12, 0.35, ("D2", "B1", "E2"), rock_land(0.6)),
    Effect("crag-land", 2.4, -10.8, 0.45, ("F#1", "A1", "E1"), rock_land(1.3)),
    Effect("crush", 0.8, -15, 0.35, ("B2",), crush),
    Effect("dazzle", 0.5, -20, 0.3, ("F#5", "E5"), dazzle),
    Effect("burn", 0.9, -15, 0.35, ("D4",), burn),
    Effect("swell", 0.6, -18, 0.2, ("D4", "E4", "B3", "A3"), swell),
    Effect("burst", 1.0, -11, 0.45, ("D6", "A5", "B5", "F#5"), burst),
    Effect("eye-wake", 1.7, -16, 0.5, ("F#2 C#3 G3", "F#2 F#3 G3", "B2 F#3 G3"), wake),
    Effect("eye-stare", 0.7, -15, 0.35, ("F#4 G4 C#5", "C#4 D4 G4", "F#4 C#5 D5"), stare),
    Effect("eye-scorch", 1.0, -18, 0.3, ("F#4", "E4"), scorch),
    Effect("eye-wound", 2.2, -11, 0.5, ("D5 F#5 A5 D6", "E5 A5 B5 E6"), wound),
    Effect("eye-out", 4.5, -11, 0.5, ("D5 E5 A5 D6",), go_out),
    Effect("shutter", 0.8, -14, 0.5, ("D3", "B2", "E3", "A2"), shutter),
    Effect("menu-move", 0.2, -23, 0.2, ("A5",), lambda _, n: wood(n, 0.12)),
    Effect("menu-confirm", 0.7, -18, 0.4, ("D5 A5",), chime(0.06, 0.45)),
    Effect("menu-back", 0.5, -20, 0.4, ("A4 D4",), chime(0.06, 0.3)),
)


class Loop(NamedTuple):
    name: str
    seconds: int
    loudness: float  # Root mean square, in decibels below full scale.
    make: Callable[[Random, int], Signal]


def crossfaded(noise: Signal) -> Signal:
    """Noise that runs on a second past the loop's end fades there as the start comes in."""
    overlap = samples(1)
    return [x * math.sqrt(min(i, len(noise) - i, overlap) / overlap) for i, x in enumerate(noise)]


def slide(chance: Random, seconds: int) -> Signal:
    """Grit under a hand."""
    noise = mix(*((0.0, 1.0, air(chance, band, band, seconds + 1)) for band in (500, 1300)))
    return crossfaded(noise)


def skid(chance: Random, seconds: int) -> Signal:
    """A body sliding on the ground: a low rush, with a hiss of sand on top."""
    bands = ((220, 1.0), (700, 0.6), (3200, 0.25))
    noise = mix(*((0.0, gain, air(chance, band, band, seconds + 1)) for band, gain in bands))
    return crossfaded(noise)


def drone(seconds: int, *notes: tuple[str, float, int]) -> Signal:
    """Each note has a gain, and a twin that beats with it so many times in the loop.

    Both fit the loop a whole number of times.
    """
    tones = [
        (STEP * (round(hertz(note) * seconds) + beats) / seconds, gain * share)
        for note, gain, beat in notes
        for beats, share in ((0, 1), (beat, 0.4))
    ]
    return [sum(gain * math.sin(turn * i) for turn, gain in tones) for i in range(samples(seconds))]


def hum(_: Random, seconds: int) -> Signal:
    """Slowed time."""
    return drone(seconds, ("D3", 1, 1), ("A3", 0.7, 2), ("E4", 0.4, 3), ("A5", 0.08, 7))


def beacon(chance: Random, seconds: int) -> Signal:
    """A warm fifth with a flame in it. Its beats share no factor, so it is slow to repeat."""
    notes = (("A3", 0.6, 3), ("E4", 0.7, 5), ("A4", 1, 7), ("E5", 0.35, 11), ("B5", 0.12, 17))
    flame = crossfaded(air(chance, 900, 900, seconds + 1))
    return mix((0, 1, drone(seconds, *notes)), (0, 1.2, flame))


def gaze(chance: Random, seconds: int) -> Signal:
    """Being in the Eye's gaze: semitones that grind, and a hiss of heat."""
    notes = (("F#3", 0.8, 23), ("G3", 0.7, 29), ("C#5", 0.6, 37), ("D5", 0.5, 41), ("G5", 0.3, 53))
    heat = crossfaded(air(chance, 2800, 2800, seconds + 1))
    return mix((0, 1, drone(seconds, *notes)), (0, 1.5, heat))


LOOPS: tuple[Loop, ...] = (
    Loop("slide", 3, -34, slide),
    Loop("skid", 3, -34, skid),
    Loop("hum", 3, -34, hum),
    Loop("beacon", 11, -36, beacon),
    Loop("gaze", 3, -29, gaze),
)
