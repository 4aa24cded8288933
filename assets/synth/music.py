"""The six pieces, and how they are played.

All are built on one motif of two bars: up a step, up to the fifth, and back down from the sixth.
Each piece starts it on another note of the same scale, and so in another mode. It sighs in the
cave (B minor), works in the mirrors (E Dorian), floats in the tower (G Lydian), spans a tritone
for the Eye (F# Phrygian), and is in the major for the title and the dawn.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

import voices
from voices import SEMITONES, Signal, in_cave, mix, mix_into, samples, scaled
from voices import without_rumble, wrapped

Instrument = Callable[[str, float], Signal]

BAR: int = 4  # Beats.

# The bass, and then four notes that lie close to those of the other chords.
CHORDS: dict[str, str] = {
    "D": "D2 A3 D4 F#4 A4",
    "D/F#": "F#2 A3 D4 E4 A4",
    "Em": "E2 G3 B3 D4 G4",
    "F#m": "F#2 A3 C#4 E4 A4",
    "F#": "F#2 F#3 C#4 F#4 C#5",  # With no third.
    "G/F#": "F#2 G3 B3 D4 G4",
    "G": "G2 G3 B3 D4 A4",
    "A/G": "G2 A3 C#4 E4 A4",
    "A": "A1 A3 C#4 E4 A4",
    "A/E": "E2 A3 C#4 E4 A4",
    "Asus": "A1 A3 D4 E4 A4",
    "Bm": "B1 F#3 B3 D4 F#4",
}


class Part(NamedTuple):
    """What one player does in a section. The line repeats until the section ends.

    A line is a tune or a figure. A tune is bars of notes with their beats, such as "B4:3 -:1".
    A figure has a character for each sixteenth note: 0 to 4 pick a note of the bar's chord,
    5 to 9 are the same an octave up, a dot holds the note on, and a dash is a rest.
    """

    instrument: Instrument
    line: str
    level: float  # In decibels, beside a tune at 0.
    pan: float = 0  # From -1, the left, to 1.
    octave: int = 0
    echoes: bool = False  # It comes back from side to side, at each dotted eighth.


class Section(NamedTuple):
    chords: str  # One for each bar.
    levels: tuple[float, float]  # Decibels added to every part, at its start and its end.
    parts: tuple[Part, ...]


class Piece(NamedTuple):
    name: str
    beat: float  # Seconds.
    sections: tuple[Section, ...]
    danger: tuple[Part, ...] = ()  # The layer, which follows the chords of every section.


def above(note: str, steps: int) -> str:
    names = list(SEMITONES)
    octaves, place = divmod(names.index(note[:-1]) + steps, len(names))
    return f"{names[place]}{int(note[-1]) + octaves}"


def call(note: str) -> str:
    """The motif's first bar."""
    return f"{note}:.75 {above(note, 1)}:.75 {above(note, 4)}:2.5"


def motif(note: str) -> str:
    return f"{call(note)} | {above(note, 5)}:.75 {above(note, 4)}:.75 {above(note, 2)}:2.5"


def calls(notes: str) -> str:
    return " | ".join(map(call, notes.split()))


def chords_on(instrument: Instrument, level: float, rhythm: str = "x" + 15 * ".") -> list[Part]:
    """The chord's four upper notes, spread from side to side."""
    places = (("1", -0.7), ("2", 0.7), ("3", -0.4), ("4", 0.4))
    return [Part(instrument, rhythm.replace("x", note), level - 6, pan) for note, pan in places]


def last_bars(instrument: Instrument, level: float) -> Part:
    """Holds a note through the last two bars of eight."""
    return Part(instrument, 6 * 16 * "-" + "1" + 31 * ".", level)


WHOLE_NOTES: str = "0..............."
SHAKER: Part = Part(voices.shaker, "1-2-3-4-2-1-4-31", -27, 0.4)
BUSY_SHAKER: Part = Part(voices.shaker, "132.241.312.423.", -27, 0.4)
BACKBEAT: Part = Part(voices.snare, "----1-------2---", -14, -0.15)
CRASH: Part = Part(voices.cymbal, "1" + 127 * "-", -18, -0.3)
RISE: Part = last_bars(voices.wind, -14)
FILL: Part = Part(voices.tom, 7 * 16 * "-" + "------5-5-5-0-00", -8, 0.2)


def danger(drums: str, ostinato: str) -> tuple[Part, ...]:
    """Drums, a racing figure and shivering bows."""
    return (
        Part(voices.tom, drums, -3),
        Part(voices.spark, ostinato, -3),
        Part(voices.tremolo, "8...............", -8),
        Part(voices.tremolo, "9...............", -11),
        Part(voices.shaker, "1234214331424321", -22),
    )


def title() -> Piece:
    """A lantern in the dark: the motif alone on a piano, and once with the whole band."""
    theme = f"""{motif("D5")} | {call("B4")} | E5:3 -:1 |
        {motif("D5")} | G5:.75 F#5:.75 D5:1.5 B4:1 | E5:4"""
    climb = calls("E4 F#4 G4 A4") + " | G5:3 F#5:1 | A5:3 F#5:1 | B5:4 | A5:4"
    close = f"""{motif("D5")} | F#5:.75 A5:.75 D6:2.5 | C#6:.75 B5:.75 A5:1.5 E5:1 |
        B5:.75 A5:.75 G5:1.5 D5:1 | E5:.75 F#5:.75 E5:2.5 | D5:4 | -:4"""
    left_hand = Part(voices.piano, "5..1..2...3.2...", -8, -0.25)
    low = Part(voices.bass, WHOLE_NOTES, -9)
    ripple = Part(voices.harp, "1-2-3-4-7-4-3-2-", -11, 0.4)
    return Piece("title", 0.72, (
        Section("D G D G", (0, 0), (
            Part(voices.bell, f"{motif('D5')} | -:4 | -:4", -2, echoes=True),
            *chords_on(voices.strings, -11))),
        Section("D Bm G A D Bm G Asus", (-1, 0), (
            Part(voices.piano, theme, 0, 0.15), left_hand, low)),
        Section("Em D/F# G A Em D/F# G Asus", (-3, 1), (
            Part(voices.flute, climb, -3), ripple, low, SHAKER, RISE,
            Part(voices.kick, "0-----0---------", -11), *chords_on(voices.strings, -10))),
        Section("D Bm D/F# A G Asus D D", (1, 0), (
            Part(voices.piano, close, 0, 0.15), Part(voices.horn, close, -5, -0.2, -1), ripple,
            Part(voices.bass, "0.....0.....0...", -6), Part(voices.kick, "0-----0---------", -8),
            SHAKER, CRASH, *chords_on(voices.strings, -7))),
        Section("G D/F# Em Bm G Asus", (0, -2), (
            Part(voices.piano, "9.....8.....7...", -5, 0.2, echoes=True),
            Part(voices.piano, "5...............", -7), *chords_on(voices.choir, -13))),
    ))  # fmt: skip


def cave() -> Piece:
    """Drips, a harp and a piano, which gather into a walk."""
    theme = f"""{motif("B4")} | A4:.75 D5:.75 F#5:1.5 A5:1 | E5:3 -:1 |
        {motif("B4")} | E5:.75 F#5:.75 G5:1.5 D5:1 | C#5:3 -:1"""
    climb = calls("E4 F#4 G4 A4") + " | G5:1.5 F#5:1.5 E5:1 | A5:1.5 F#5:1.5 D5:1 | B5:4 | A5:3 -:1"
    answer = f"""{motif("B4")} | F#5:.75 A5:.75 D6:2.5 | C#6:.75 B5:.75 A5:1.5 E5:1 |
        B5:.75 A5:.75 G5:1.5 D5:1 | E5:.75 F#5:.75 C#5:2.5 | B4:4 | -:4"""
    rest = "-:2 B4:1 D5:1 | A4:4 | -:2 G4:1 B4:1 | F#4:4 | -:2 B4:1 D5:1 | E5:2 A4:2 | B4:4 | C#5:4"
    # The figure is no whole number of bars long, so the drips never settle into the beat.
    drops = "------9------------8--------7-----9-----------------"
    drips = Part(voices.drip, drops, -17, 0.6, echoes=True)
    ripple = Part(voices.harp, "1-2-3-4-2-3-4-3-", -10, -0.4)
    sparks = Part(voices.spark, "1..3..2.4..3..2.", -11, 0.4, echoes=True)
    walk = Part(voices.bass, "0.....0.....5.0.", -5)
    pulse = Part(voices.kick, "0-----0---------", -7)
    beat = Part(voices.kick, "0-----0---0-----", -5)
    return Piece("cave", 0.6, (
        Section("Bm G Bm G", (1, 2), (
            Part(voices.bell, f"{motif('B4')} | -:4 | -:4", -3, echoes=True), drips,
            *chords_on(voices.strings, -11))),
        Section("Bm G D A", (0, 1), (ripple, walk, pulse, drips)),
        Section("Bm G D A Bm G Em F#m", (-1, -1), (
            Part(voices.piano, theme, 0, 0.15), ripple, walk, pulse, SHAKER)),
        Section("Em D/F# G A Em D/F# G A", (-2, 1), (
            Part(voices.flute, climb, -3), sparks, Part(voices.bass, "0.0.0.0.0.0.0.0.", -6), beat,
            SHAKER, RISE, FILL, *chords_on(voices.strings, -9))),
        Section("Bm G D A G A Bm Bm", (1, 1), (
            Part(voices.piano, answer, 0, 0.15), Part(voices.horn, answer, -4, -0.2, -1), sparks,
            ripple, walk, beat, BACKBEAT, BUSY_SHAKER, CRASH, *chords_on(voices.strings, -8))),
        Section("G D/F# Em Bm G D/F# Em F#m", (-1, -1), (
            Part(voices.piano, rest, -2, 0.15, echoes=True), drips,
            Part(voices.piano, "5.......2.......", -8, -0.3), *chords_on(voices.choir, -14))),
        Section("Bm G D A Bm G Em F#m", (0, -3), (
            Part(voices.flute, theme, -2), Part(voices.bell, "9.......8.......", -12, 0.5), ripple,
            walk, pulse, SHAKER, *chords_on(voices.strings, -11))),
    ), danger("0--0--5-0--0-55-", "5515525155155251"))  # fmt: skip


def works() -> Piece:
    """Machines that wake one by one, and a reed that keeps its own time among them."""
    theme = f"""{motif("E4")} | -:.5 D5:.5 B4:.5 D5:.5 E5:.75 D5:.75 B4:.5 | A4:1.5 F#4:2 -:.5 |
        {motif("E4")} | F#4:.75 A4:.75 B4:1 D5:.5 C#5:.5 A4:.5 | B4:3 -:1"""
    climb = f"""{calls("G4 A4 B4")} | E5:.75 F#5:.75 D5:2.5 |
        {calls("G4 A4")} | F#5:1.5 A5:1.5 F#5:1 | E5:.75 F#5:.75 A5:2.5"""
    # The motif upside down, as a mirror shows it.
    mirrored = "B5:.75 A5:.75 E5:2.5 | D5:.75 E5:.75 G5:2.5 | -:4 | -:4"
    gears = Part(voices.marimba, "1-32-34-1-32-423", -9, -0.4)
    hammers = Part(voices.anvil, "----7-------7--8----7-----9-7---", -19, 0.55)
    piston = Part(voices.bass, "0.-0--5-0.-0-50-", -4)
    beat = Part(voices.kick, "0--0----0-0-----", -5)
    sparks = Part(voices.spark, "--7---8---7--9--", -12, 0.4, echoes=True)
    return Piece("works", 0.55, (
        Section("Em A/E Em A/E", (2, 3), (gears, hammers, *chords_on(voices.strings, -12))),
        Section("Em A/E Em A/E", (-1, 0), (
            gears, hammers, piston, beat, Part(voices.bell, f"{motif('E5')} | -:4 | -:4", -5))),
        Section("Em A G D Em A Bm Bm", (-1, -1), (
            Part(voices.reed, theme, -1), gears, hammers, piston, beat, SHAKER)),
        Section("G A Bm D G A Bm A", (-2, 1), (
            Part(voices.piano, climb, 0, 0.15), Part(voices.spark, "1234123412342347", -11, -0.4),
            Part(voices.bass, "0.0.0.0.0.0.0.5.", -5), Part(voices.kick, "0---", -6), hammers,
            BUSY_SHAKER, RISE, FILL, *chords_on(voices.strings, -9))),
        Section("Em A G D Em A Bm Bm", (1, 1), (
            Part(voices.reed, theme, -2, 0.15, 1), Part(voices.horn, theme, -3, -0.2), gears,
            sparks, hammers, piston, beat, BACKBEAT, BUSY_SHAKER, CRASH,
            *chords_on(voices.strings, -10))),
        Section("Em G D/F# A/E Em G Bm Asus", (-2, -2), (
            Part(voices.bell, mirrored, -2, echoes=True), Part(voices.bass, WHOLE_NOTES, -11),
            Part(voices.marimba, "1-----3-----2---", -8, -0.4), *chords_on(voices.choir, -9))),
        Section("Em A G D Em A Bm Bm", (-1, 0), (
            Part(voices.piano, theme, 0, 0.15, 1), sparks, piston, beat, BACKBEAT, SHAKER,
            *chords_on(voices.marimba, -9, "--x---x---x--x--"))),
        Section("G A Em A/E", (1, -2), (gears, hammers, piston, *chords_on(voices.strings, -12))),
    ), danger("0-5-0--50-5-0-55", "5755751557557525"))  # fmt: skip


def tower() -> Piece:
    """Height and open air: bells and voices over a figure that never stops climbing."""
    theme = f"""{motif("G4")} | A4:.75 D5:.75 F#5:2.5 | E5:.75 D5:.75 C#5:2.5 |
        {motif("G4")} | B4:.75 C#5:.75 F#5:1.5 A5:1 | E5:3 -:1"""
    climb = calls("E4 F#4 G4 A4 B4") + " | A5:1.5 F#5:1.5 A5:1 | B5:4 | C#6:2 A5:2"
    summit = f"""{motif("G5")} | D6:.75 C#6:.75 A5:1.5 F#5:1 | E5:.75 A5:.75 C#6:2.5 |
        {motif("G5")} | D6:.75 C#6:.75 B5:1.5 F#5:1 | A5:4"""
    rest = f"{motif('B4')} | -:4 | -:2 E5:2 | {motif('B4')} | -:2 F#5:2 | E5:4"
    stairs = Part(voices.harp, "1234234734784789", -13, -0.4)
    sparks = Part(voices.spark, "1.2.4.1.2.4.7.4.", -11, 0.4, echoes=True)
    drive = Part(voices.bass, "0..0..0.0..0..5.", -5)
    beat = Part(voices.kick, "0-----0-0-------", -6)
    chords = "G Em D/F# A G Em Bm A"
    return Piece("tower", 0.5, (
        Section("G A/G G A/G", (1, 2), (
            Part(voices.bell, f"{call('G5')} | E6:.75 C#6:.75 A5:2.5 | -:4 | -:4", -4, echoes=True),
            *chords_on(voices.choir, -9))),
        Section("G A/G G A/G", (1, 2), (sparks, drive, *chords_on(voices.choir, -12))),
        Section(chords, (0, 0), (
            Part(voices.bell, theme, -1, 0.15), sparks, drive, beat, SHAKER,
            *chords_on(voices.choir, -12))),
        Section("Em D/F# G A Bm D G A", (-3, 1), (
            Part(voices.horn, climb, -2), stairs, Part(voices.bass, "0.", -6), BUSY_SHAKER,
            Part(voices.kick, "0---", -6), RISE, FILL, *chords_on(voices.strings, -9))),
        Section(chords, (1, 1), (
            Part(voices.piano, summit, -2, 0.2), Part(voices.horn, summit, -1, -0.15, -1), stairs,
            sparks, drive, beat, BACKBEAT, BUSY_SHAKER, CRASH, *chords_on(voices.strings, -8))),
        # The cave's tune, from far below.
        Section("Bm G D A Bm G D/F# Asus", (-3, -3), (
            Part(voices.piano, rest, -1, echoes=True),
            Part(voices.harp, "5---2---3---2---", -8, -0.4), *chords_on(voices.choir, -9))),
        Section(chords, (-2, 0), (
            Part(voices.flute, theme, -2), stairs, drive, beat, SHAKER,
            Part(voices.snare, "--------1-------", -14), *chords_on(voices.strings, -11))),
        Section("Em D/F# G A G A/G G A/G", (2, -2), (
            Part(voices.bell, "9.....8.....7...", -6, 0.2), sparks,
            Part(voices.bass, WHOLE_NOTES, -7), *chords_on(voices.choir, -9))),
    ), danger("0--0--0-5-0--055", "5152515351525153"))  # fmt: skip


def eye() -> Piece:
    """The Eye has the motif, bent. The lantern takes it back, in the cave's key."""
    theme = f"""{motif("F#4")} | G4:.75 B4:.75 D5:1.5 B4:1 | C#5:3 -:1 |
        {motif("F#4")} | B4:.75 A4:.75 G4:1.5 E4:1 | G4:2 F#4:1 G4:1"""
    climb = calls("E4 F#4 G4 A4 B4 A4") + " | G5:2 D5:1 G5:1 | F#5:4"
    answer = f"""{motif("B4")} | F#5:.75 A5:.75 D6:2.5 | C#6:.75 B5:.75 A5:1.5 E5:1 |
        {motif("B4")} | B5:.75 A5:.75 G5:1.5 E5:1 | F#5:4"""
    rest = f"-:4 | -:4 | {call('F#5')} | G5:4 | {motif('B4')} | E5:4 | F#5:4"
    heart = Part(voices.kick, "0--0------------", -4)
    toll = Part(voices.anvil, "5" + 31 * "-", -7, -0.3, echoes=True)
    drive = Part(voices.bass, "0.00.00.0.00.05.", -4)
    beat = Part(voices.kick, "0-----0-0-----0-", -5)
    sparks = Part(voices.spark, "1231231231231242", -11, 0.4)
    band = (drive, beat, BACKBEAT, BUSY_SHAKER, CRASH, sparks)
    chords = "F# D G/F# F# F# D Em G"
    return Piece("eye", 0.42, (
        Section("F# F# G/F# F#", (3, 4), (heart, toll, *chords_on(voices.choir, -8))),
        Section("F# F# G/F# G/F#", (1, 2), (drive, beat, toll, sparks, SHAKER)),
        Section(chords, (-1, -1), (
            Part(voices.horn, theme, -2, -0.15), Part(voices.horn, theme, -5, 0.15, -1), drive,
            beat, sparks, SHAKER, toll)),
        Section("Em F#m G A Bm A G F#", (-1, 2), (
            Part(voices.reed, climb, -2), Part(voices.bass, "0.", -5),
            Part(voices.kick, "0---", -5), sparks, BUSY_SHAKER, RISE, FILL,
            *chords_on(voices.strings, -8))),
        Section(chords, (1, 1), (
            Part(voices.horn, theme, -2, -0.15), Part(voices.bell, theme, -6, 0.3, 1), *band,
            *chords_on(voices.choir, -7))),
        Section("F# G/F# F# G/F# Bm G Em F#", (-2, 1), (
            Part(voices.piano, rest, -2), heart, RISE, *chords_on(voices.choir, -11))),
        Section("Bm G D A Bm G Em F#", (1, 2), (
            Part(voices.horn, answer, -2, -0.15, -1), Part(voices.piano, answer, 0, 0.2), *band,
            FILL, *chords_on(voices.strings, -7))),
        Section("G A Bm D Em G G/F# F#", (1, -2), (
            Part(voices.bell, "9.....8.....7...", -5, 0.2, echoes=True), drive, beat, sparks,
            SHAKER, CRASH, *chords_on(voices.strings, -8))),
    ), danger("0-550-5-0-550555", "7576757875767578"))  # fmt: skip


def dawn() -> Piece:
    """It opens with the motif in full, because it starts as the Eye goes out."""
    theme = f"""{motif("D5")} | F#5:.75 A5:.75 D6:2.5 | C#6:.75 B5:.75 A5:1.5 E5:1 |
        B5:.75 A5:.75 G5:1.5 D5:1 | A5:.75 G5:.75 F#5:1.5 D5:1 |
        E5:.75 F#5:.75 G5:1.5 B5:1 | A5:4"""
    # Each chapter's motif goes by in turn.
    memories = f"{motif('B4')} | {motif('E5')} | {motif('G4')} | {call('A4')} | E5:4"
    climb = calls("E4 F#4 G4 A4 B4") + " | A5:1.5 F#5:1.5 A5:1 | B5:4 | C#6:2 A5:2"
    close = f"{motif('D5')} | G5:.75 F#5:.75 D5:1.5 B4:1 | E5:4"
    ripple = Part(voices.harp, "1-2-3-4-7-8-7-4-", -10, -0.4)
    walk = Part(voices.bass, "0.....0.....5.0.", -5)
    beat = Part(voices.kick, "0-----0---0-----", -6)
    chords = "D G D/F# A G D/F# Em Asus"
    return Piece("dawn", 0.62, (
        Section("G Asus", (0, 4), (
            Part(voices.harp, "1234234734784789", -9, -0.3), Part(voices.wind, "1" + 31 * ".", -14),
            *chords_on(voices.strings, -6))),
        Section(chords, (1, 0), (
            Part(voices.horn, theme, -2, -0.15, -1), Part(voices.bell, theme, -2, 0.2), ripple,
            CRASH, Part(voices.bass, WHOLE_NOTES, -6), *chords_on(voices.strings, -7))),
        Section("Bm G Em A G Em A Asus", (-3, -2), (
            Part(voices.piano, memories, 0, 0.15),
            Part(voices.piano, "5..1..2...3.2...", -8, -0.25))),
        Section("Em D/F# G A Bm D G A", (-3, 1), (
            Part(voices.flute, climb, -3), ripple, walk, beat, SHAKER, RISE, FILL,
            *chords_on(voices.choir, -10))),
        Section(chords, (1, 1), (
            Part(voices.piano, theme, 0, 0.2), Part(voices.horn, theme, -3, -0.15, -1), ripple,
            walk, Part(voices.spark, "7..8..9.7..8..9.", -13, 0.4, echoes=True), beat, BACKBEAT,
            BUSY_SHAKER, CRASH, *chords_on(voices.strings, -8))),
        Section("D Bm G Asus D D", (0, -4), (
            Part(voices.bell, close + " | D5:4 | -:4", -2, echoes=True), ripple,
            *chords_on(voices.choir, -11))),
    ))  # fmt: skip


PIECES: tuple[Piece, ...] = (title(), cave(), works(), tower(), eye(), dawn())

# An echo on these would only blur the pulse.
DRY_INSTRUMENTS: tuple[Instrument, ...] = (voices.bass, voices.kick, voices.shaker)
# A tune comes up to this much late, as a player would. The rest keep strict time.
TUNE_LOOSENESS: float = 0.008  # Seconds.


class Note(NamedTuple):
    beat: float  # From the start of its section.
    name: str
    beats: float


def shifted(note: str, octaves: int) -> str:
    return above(note, len(SEMITONES) * octaves)


def tune_notes(tune: str, bar_count: int) -> Iterator[Note]:
    for index, bar in zip(range(bar_count), cycle(tune.split("|"))):
        beat = 0.0
        for name, beats in (word.split(":") for word in bar.split()):
            if name != "-":
                yield Note(index * BAR + beat, name, float(beats))
            beat += float(beats)
        assert beat == BAR, f"the bar '{bar}' has {beat} beats"


def figure_notes(figure: str, chords: list[str]) -> Iterator[Note]:
    steps = (figure * 4 * BAR * len(chords))[: 4 * BAR * len(chords)]
    for step, mark in enumerate(steps):
        if mark.isdigit():
            octave, place = divmod(int(mark), 5)
            name = CHORDS[chords[step // (4 * BAR)]].split()[place]
            length = len(steps) - step - len(steps[step + 1 :].lstrip("."))
            yield Note(step / 4, shifted(name, octave), length / 4)


@cache
def played(instrument: Instrument, note: str, seconds: float) -> Signal:
    """Every note is as loud as any other at its loudest, so a part's level means what it says."""
    signal = instrument(note, seconds)
    span = samples(0.15)
    power = max(sum(x * x for x in signal[i : i + span]) for i in range(0, len(signal), span // 2))
    return scaled(signal, math.sqrt(span / power))


class Sound(NamedTuple):
    start: float  # Seconds into the piece.
    signal: Signal
    gain: float
    pan: float


def part_sounds(
    part: Part, section: Section, start: float, beat: float, chance: Random
) -> Iterator[Sound]:
    chords = section.chords.split()
    is_tune = ":" in part.line
    first, last = section.levels
    for note in tune_notes(part.line, len(chords)) if is_tune else figure_notes(part.line, chords):
        signal = played(part.instrument, shifted(note.name, part.octave), note.beats * beat)
        when = start + note.beat * beat + is_tune * chance.uniform(0, TUNE_LOOSENESS)
        level = part.level + first + (last - first) * note.beat / BAR / len(chords)
        # Notes between the beats are lighter, and no two are struck quite alike.
        level -= (0 if is_tune or note.beat % 1 == 0 else 2) + chance.uniform(0, 1.5)
        gain = 10 ** (level / 20)
        yield Sound(when, signal, gain, part.pan)
        if part.echoes:
            yield Sound(when + 0.75 * beat, signal, 0.3 * gain, -0.8)
            yield Sound(when + 1.5 * beat, signal, 0.15 * gain, 0.8)


def perform(piece: Piece, chance: Random) -> list[Signal]:
    """Returns one turn of the loop: its left, its right and, if it has one, its layer."""
    dry: list[Signal] = [[], []]
    roomy: list[Signal] = [[], []]
    layer: Signal = []
    start = 0.0
    for section in piece.sections:
        for part in section.parts:
            left, right = dry if part.instrument in DRY_INSTRUMENTS else roomy
            for sound in part_sounds(part, section, start, piece.beat, chance):
                mix_into(left, sound.signal, sound.start, sound.gain * math.sqrt(1 - sound.pan))
                mix_into(right, sound.signal, sound.start, sound.gain * math.sqrt(1 + sound.pan))
        for part in piece.danger:
            # Danger is as urgent in a rest as anywhere.
            steady = section._replace(levels=(0, 0))
            for sound in part_sounds(part, steady, start, piece.beat, chance):
                mix_into(layer, sound.signal, sound.start, sound.gain)
        start += len(section.chords.split()) * BAR * piece.beat
    wet = [in_cave(track, 0.4, 2.6, side) for side, track in enumerate(roomy)]
    tracks = [mix((0, 1, dry[side]), (0, 1, wet[side])) for side in (0, 1)]
    if piece.danger:
        tracks.append(in_cave(layer, 0.15, 1.2))
    return [wrapped(without_rumble(track), start) for track in tracks]
