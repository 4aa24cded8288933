#!/usr/bin/env python3
"""Synthesises every file of assets/sounds, the same each time. It needs sox, to write Ogg Vorbis.

Usage: make_sounds.py [FOLDER [PATTERN]]

A pattern such as 'music-*' picks the files to write.
"""

import math
import subprocess
import sys
from array import array
from fnmatch import fnmatch
from pathlib import Path
from random import Random

from effects import EFFECTS, LOOPS, Effect
from music import PIECES, perform
from voices import RATE, Signal, faded, in_cave, samples, scaled, without_rumble, wrapped

MUSIC_LOUDNESS: float = -29  # Root mean square, in decibels below full scale.
LAYER_LOUDNESS: float = -31
EFFECT_QUALITY: float = 5  # On Vorbis's scale, from -1 to 10.
MUSIC_QUALITY: float = 1.7
LAYER_QUALITY: float = -1  # It is never heard alone.
LOOP_CEILING: float = -14  # For peaks, which leaves room for the effects.
OVERLAP: float = 0.1  # As LOOP_OVERLAP_MILLISECONDS in src/audio/sound.h.
LEAD_IN: float = 0.003  # Vorbis smears an attack backward: this keeps that off the first sample.


def write(path: Path, channels: list[Signal], quality: float) -> None:
    frames = array("f", (x for frame in zip(*channels) for x in frame))
    source = ["-t", "f32", "-r", str(RATE), "-c", str(len(channels)), "-"]
    command = ["sox", "-R", *source, "-C", str(quality), str(path)]
    subprocess.run(command, input=frames.tobytes(), check=True)


def finished(effect: Effect, dry: Signal) -> Signal:
    wet = without_rumble(in_cave(dry, effect.echo, 1.5 * effect.seconds))
    whole = ([0.0] * samples(LEAD_IN) + wet)[: samples(effect.seconds)]
    take = faded(whole, LEAD_IN, effect.seconds / 3)
    return scaled(take, 10 ** (effect.peak / 20) / max(map(abs, take)))


def limited(channels: list[Signal], ceiling: float) -> list[Signal]:
    """Eases a loop's gain down ahead of each peak that would pass the ceiling, and slowly back."""
    span = samples(0.005)
    starts = range(0, len(channels[0]), span)
    peaks = [max(abs(x) for channel in channels for x in channel[i : i + span]) for i in starts]
    # Each gain is for the border between two spans, and so must suit both.
    gains = [ceiling / max(peaks[i - 1], peak, ceiling) for i, peak in enumerate(peaks)]
    for i in range(len(gains)):
        gains[i] = min(gains[i], gains[i - 1] + 0.01)
    gains.append(gains[0])
    curve = [a + (b - a) * i / span for a, b in zip(gains, gains[1:]) for i in range(span)]
    return [[x * gain for x, gain in zip(channel, curve)] for channel in channels]


def finished_loop(channels: list[Signal], decibels: float) -> list[Signal]:
    """Vorbis would leave a click between the two ends, so they overlap for the game to join."""
    power = sum(x * x for channel in channels for x in channel) / sum(map(len, channels))
    gain = 10 ** (decibels / 20) / math.sqrt(power)
    even = limited([scaled(channel, gain) for channel in channels], 10 ** (LOOP_CEILING / 20))
    return [faded(channel + channel[: samples(OVERLAP)], OVERLAP, OVERLAP) for channel in even]


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    pattern = sys.argv[2] if len(sys.argv) > 2 else "*"
    # Each file is seeded with its own name, so that a change to one leaves the others as they are.
    for effect in EFFECTS:
        for take, notes in enumerate(effect.takes, 1):
            name = f"{effect.name}-{take}.ogg"
            if fnmatch(name, pattern):
                signal = finished(effect, effect.make(Random(name), notes))
                write(folder / name, [signal], EFFECT_QUALITY)
    for loop in LOOPS:
        name = f"{loop.name}.ogg"
        if fnmatch(name, pattern):
            signal = wrapped(loop.make(Random(name), loop.seconds), loop.seconds)
            write(folder / name, finished_loop([signal], loop.loudness), EFFECT_QUALITY)
    for piece in PIECES:
        name = f"music-{piece.name}.ogg"
        if fnmatch(name, pattern):
            left, right, *danger = perform(piece, Random(name))
            write(folder / name, finished_loop([left, right], MUSIC_LOUDNESS), MUSIC_QUALITY)
            if danger:
                layer = finished_loop(danger, LAYER_LOUDNESS)
                write(folder / f"music-{piece.name}-danger.ogg", layer, LAYER_QUALITY)


if __name__ == "__main__":
    main()
