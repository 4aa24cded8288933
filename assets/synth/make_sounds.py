#!/usr/bin/env python3
"""Synthesises every file of assets/sounds, the same each time. It needs sox, to write Ogg Vorbis.

Usage: make_sounds.py [FOLDER]
"""

import math
import subprocess
import sys
from array import array
from pathlib import Path
from random import Random

from effects import EFFECTS, LOOP_SECONDS, Effect, hum, skid, slide
from music import PIECES, perform
from voices import RATE, STEP, Signal, faded, in_cave, samples, scaled, wrapped

MUSIC_LOUDNESS: float = -29  # Root mean square, in decibels below full scale.
LOOP_LOUDNESS: float = -34
OVERLAP: float = 0.1  # As LOOP_OVERLAP_MILLISECONDS in src/audio/sound.h.
LEAD_IN: float = 0.003  # Vorbis smears an attack backward: this keeps that off the first sample.


def write(path: Path, channels: list[Signal]) -> None:
    frames = array("f", (x for frame in zip(*channels) for x in frame))
    source = ["-t", "f32", "-r", str(RATE), "-c", str(len(channels)), "-"]
    subprocess.run(["sox", "-R", *source, "-C", "5", path], input=frames.tobytes(), check=True)


def without_rumble(signal: Signal) -> Signal:
    """Takes out what lies below 30 Hz, and so any offset."""
    low = 0.0
    result: Signal = []
    for x in signal:
        low += STEP * 30 * (x - low)
        result.append(x - low)
    return result


def finished(effect: Effect, dry: Signal) -> Signal:
    wet = without_rumble(in_cave(dry, effect.echo, 1.5 * effect.seconds))
    whole = ([0.0] * samples(LEAD_IN) + wet)[: samples(effect.seconds)]
    take = faded(whole, LEAD_IN, effect.seconds / 3)
    return scaled(take, 10 ** (effect.peak / 20) / max(map(abs, take)))


def finished_loop(channels: list[Signal], decibels: float) -> list[Signal]:
    """Vorbis would leave a click between the two ends, so they overlap for the game to join."""
    power = sum(x * x for channel in channels for x in channel) / sum(map(len, channels))
    gain = 10 ** (decibels / 20) / math.sqrt(power)
    longer = (channel + channel[: samples(OVERLAP)] for channel in channels)
    return [faded(scaled(channel, gain), OVERLAP, OVERLAP) for channel in longer]


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    # Each file is seeded with its own name, so that a change to one leaves the others as they are.
    for effect in EFFECTS:
        for take, notes in enumerate(effect.takes, 1):
            name = f"{effect.name}-{take}.ogg"
            write(folder / name, [finished(effect, effect.make(Random(name), notes))])
    for name, make in (("slide.ogg", slide), ("skid.ogg", skid), ("hum.ogg", hum)):
        loop = wrapped(make(Random(name)), LOOP_SECONDS)
        write(folder / name, finished_loop([loop], LOOP_LOUDNESS))
    for chapter, piece in enumerate(PIECES, 1):
        name = f"music-{chapter}.ogg"
        write(folder / name, finished_loop(perform(piece, Random(name)), MUSIC_LOUDNESS))


if __name__ == "__main__":
    main()
