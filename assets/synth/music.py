"""The three pieces: sixteen bars each, of a melody over broken chords, a held chord and a bass."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from voices import Signal, flute, glass, in_cave, mix_into, pad, pluck, wood, wrapped

Instrument = Callable[[str, float], Signal]

# The bass, and then four notes that lie close to those of the other chords.
CHORDS: dict[str, str] = {
    "D": "D2 A3 D4 F#4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "F#m": "F#2 A3 C#4 F#4 A4",
    "G": "G2 G3 B3 D4 G4",
    "A": "A2 A3 C#4 E4 A4",
    "Bm": "B2 F#3 B3 D4 F#4",
}


class Piece(NamedTuple):
    beat: float  # Seconds.
    lead: Instrument
    lead_ring: float  # How long a note of the melody sounds past its time.
    accompanist: Instrument
    figure: str  # For each half beat of a bar, which note of the chord sounds, or a rest.
    bars: str  # Each is a chord, then notes with their beats.


PIECES: tuple[Piece, ...] = (
    # A slow waltz in B minor.
    Piece(0.75, glass, 1.8, pluck, "1-23-2", """
        Bm F#5:2 D5:1 | G B4:2 D5:1 | D F#5:1.5 E5:.5 D5:1 | A E5:3 |
        Bm F#5:2 A5:1 | G B5:2 A5:1 | Em G5:1.5 F#5:.5 E5:1 | F#m F#5:3 |
        G B5:2 A5:1 | D F#5:2 D5:1 | Em E5:1 G5:1 F#5:1 | Bm D5:2 B4:1 |
        G D5:1.5 E5:.5 G5:1 | D F#5:2 D5:1 | A E5:2 C#5:1 | F#m C#5:2 -:1"""),
    # A watchful walk in E Dorian, over a figure of three, three and two.
    Piece(0.6, flute, 0.25, wood, "1-32-342", """
        Em -:1 B4:1 E5:1.5 F#5:.5 | Em G5:2 F#5:1 E5:1 | A C#5:3 A4:1 | A E5:3 -:1 |
        Em -:1 B4:1 E5:1.5 F#5:.5 | G G5:2 A5:1 G5:1 | D F#5:3 D5:1 | A E5:3 -:1 |
        G D5:1.5 B4:.5 D5:1 G5:1 | D F#5:2 A5:2 | Bm B5:1.5 A5:.5 F#5:1 D5:1 | A E5:3 -:1 |
        G G5:1.5 F#5:.5 E5:1 D5:1 | A C#5:2 E5:2 | Bm D5:1.5 C#5:.5 B4:2 | Bm F#4:2 -:2"""),
    # A climb toward daylight in D major.
    Piece(0.55, glass, 1.4, pluck, "12343234", """
        D D5:1 F#5:1 A5:2 | A E5:1.5 F#5:.5 E5:1 C#5:1 | Bm D5:1 F#5:1 B5:2 | G B5:1 A5:1 G5:2 |
        D F#5:1 A5:1 D6:2 | F#m C#6:1.5 B5:.5 A5:2 | G B5:1 G5:1 D5:1 G5:1 | A E5:3 -:1 |
        G G5:1 A5:1 B5:2 | A A5:1 B5:1 C#6:2 | F#m C#6:1 A5:1 F#5:1 A5:1 | Bm D6:3 B5:1 |
        Em G5:1.5 F#5:.5 E5:1 B5:1 | A A5:2 G5:1 E5:1 | D F#5:1.5 E5:.5 D5:2 | A -:2 A4:1 C#5:1"""),
)  # fmt: skip


class Note(NamedTuple):
    beat: float  # From the start of its bar.
    signal: Signal
    gain: float
    pan: float  # From -1, the left, to 1.


def bar_notes(piece: Piece, bar: str) -> Iterator[Note]:
    chord_name, *melody = bar.split()
    chord = CHORDS[chord_name].split()
    beats = len(piece.figure) / 2
    yield Note(0, pluck(chord[0], 1.5 * beats * piece.beat), 0.5, 0)
    for i, note in enumerate(chord[1:4]):
        yield Note(0, pad(note, 1.3 * beats * piece.beat), 0.07, 0.6 * (1 - i))
    for i, place in enumerate(piece.figure):
        if place != "-":
            signal = piece.accompanist(chord[int(place)], 1.3)
            yield Note(i / 2, signal, 0.24 if i % 2 else 0.32, 0.3 * (int(place) - 2.5))
    beat = 0.0
    for note, length in (word.split(":") for word in melody):
        if note != "-":
            yield Note(beat, piece.lead(note, float(length) * piece.beat + piece.lead_ring), 0.6, 0)
        beat += float(length)
    assert beat == beats, f"the bar '{bar}' has {beat} beats"


def perform(piece: Piece, chance: Random) -> list[Signal]:
    """Returns the left and right of one turn of the loop."""
    bars = piece.bars.split("|")
    bar_seconds = len(piece.figure) / 2 * piece.beat
    left: Signal = []
    right: Signal = []
    for index, bar in enumerate(bars):
        for note in bar_notes(piece, bar):
            # A little unevenness keeps it from sounding like a clock.
            start = index * bar_seconds + note.beat * piece.beat + chance.uniform(0.02, 0.032)
            gain = note.gain * chance.uniform(0.85, 1)
            mix_into(left, note.signal, start, gain * (1 - note.pan) ** 0.5)
            mix_into(right, note.signal, start, gain * (1 + note.pan) ** 0.5)
    return [
        wrapped(in_cave(track, 0.55, 3.0, side), len(bars) * bar_seconds)
        for side, track in enumerate((left, right))
    ]
