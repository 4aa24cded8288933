"""Instruments, noises and the cave's echo. A signal is a list of samples; times are in seconds."""

import math
import random
from functools import cache
from operator import add

Signal = list[float]
Partial = tuple[float, float, float]  # Multiple of the pitch, strength, and speed of decay.

RATE: int = 44100
STEP: float = math.tau / RATE  # Radians a sample at 1 Hz.
SEMITONES: dict[str, int] = {"C#": 1, "D": 2, "E": 4, "F#": 6, "G": 7, "A": 9, "B": 11}


def hertz(note: str) -> float:
    """Only the notes of D major have names, so nothing can be out of key."""
    return 440 * 2 ** (int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Eases the signal in from zero and out to zero."""
    result = signal.copy()
    for count, first, way in ((samples(rise), 0, 1), (samples(fall), -1, -1)):
        for i in range(min(count, len(result))):
            result[first + way * i] *= 0.5 - 0.5 * math.cos(math.pi * i / count)
    return result


def scaled(signal: Signal, gain: float) -> Signal:
    return [gain * x for x in signal]


def mix_into(track: Signal, signal: Signal, start: float, gain: float) -> None:
    first = samples(start)
    last = first + len(signal)
    track.extend([0.0] * (last - len(track)))
    track[first:last] = [x + gain * y for x, y in zip(track[first:last], signal)]


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Each layer is its start, its gain and its signal."""
    track: Signal = []
    for start, gain, signal in layers:
        mix_into(track, signal, start, gain)
    return track


def struck(note: str, seconds: float, partials: tuple[Partial, ...]) -> Signal:
    track = [0.0] * samples(seconds)
    for multiple, strength, speed in partials:
        turn = STEP * hertz(note) * multiple
        decay = -5 * speed / len(track)
        if turn < STEP * 9000:  # Anything higher is shrill.
            track = [
                x + strength * math.exp(decay * i) * math.sin(turn * i) for i, x in enumerate(track)
            ]
    return faded(track, 0.004, seconds / 4)


@cache
def glass(note: str, seconds: float) -> Signal:
    """A struck goblet. The two near pitches beat slowly."""
    partials = ((1, 0.75, 1), (1.003, 0.25, 1), (2, 0.2, 1.8), (3.01, 0.09, 3), (5.4, 0.04, 7))
    return struck(note, seconds, partials)


@cache
def pluck(note: str, seconds: float) -> Signal:
    return struck(note, seconds, ((1, 1, 1), (2, 0.35, 2), (3, 0.12, 3.5), (4, 0.05, 5)))


@cache
def wood(note: str, seconds: float) -> Signal:
    return struck(note, seconds, ((1, 1, 1.2), (4, 0.2, 6), (9.2, 0.03, 16)))


@cache
def flute(note: str, seconds: float) -> Signal:
    turn = STEP * hertz(note)
    phases = (
        turn * i + min(i / RATE, 0.6) * turn * 8 * math.sin(STEP * 4.8 * i)
        for i in range(samples(seconds))
    )
    tone = [math.sin(p) + 0.16 * math.sin(2 * p) + 0.06 * math.sin(3 * p) for p in phases]
    return faded(scaled(tone, 0.5), 0.07, seconds * 0.6)


@cache
def pad(note: str, seconds: float) -> Signal:
    turn = STEP * hertz(note)
    tone = [
        math.sin(turn * i) + 0.35 * math.sin(1.004 * turn * i) + 0.18 * math.sin(1.997 * turn * i)
        for i in range(samples(seconds))
    ]
    return faded(tone, seconds * 0.3, seconds * 0.4)


def glide(start: str, end: str, seconds: float) -> Signal:
    """A round tone that slides to its last note early, and dies away there."""
    count = samples(seconds)
    first, last = hertz(start), hertz(end)
    phase = 0.0
    tone: Signal = []
    for i in range(count):
        phase += STEP * (last + (first - last) * math.exp(-7 * i / count))
        tone.append((math.sin(phase) + 0.15 * math.sin(2 * phase)) * math.exp(-3.5 * i / count))
    return faded(tone, 0.005, seconds / 3)


def air(chance: random.Random, start: float, end: float, seconds: float) -> Signal:
    """Steady noise in a band whose middle sweeps from `start` to `end` hertz."""
    count = samples(seconds)
    low = band = soft = 0.0
    noise: Signal = []
    for i in range(count):
        turn = STEP * start * (end / start) ** (i / count)
        low += turn * band
        band += turn * (chance.uniform(-1, 1) - low - 0.7 * band)
        soft += min(1.5 * turn, 1) * (band - soft)
        noise.append(soft)
    return scaled(noise, 1 / max(map(abs, noise)))


def puff(chance: random.Random, start: float, end: float, seconds: float) -> Signal:
    noise = air(chance, start, end, seconds)
    return faded([x * math.exp(-4 * i / len(noise)) for i, x in enumerate(noise)], 0.003, 0.02)


def whoosh(chance: random.Random, start: float, end: float, seconds: float) -> Signal:
    return faded(air(chance, start, end, seconds), seconds * 0.15, seconds * 0.85)


def rubble(chance: random.Random, pitch: float, count: int, seconds: float) -> Signal:
    """Pebbles that thin out and fade."""
    track: Signal = []
    for i in range(count):
        band = pitch * chance.uniform(0.6, 1.6)
        start = seconds * ((i + chance.random()) / count) ** 1.6
        mix_into(track, puff(chance, band, band * 0.7, 0.05), start, 1 - 0.85 * i / count)
    return track


def run(notes: str, gap: float, ring: float) -> Signal:
    """Notes on glass, one after another."""
    return mix(*((i * gap, 1.0, glass(note, ring)) for i, note in enumerate(notes.split())))


def comb(signal: Signal, delay: int, feedback: float) -> Signal:
    """An echo that repeats, duller each time."""
    line = [0.0] * (delay + 2)
    for first in range(0, len(signal), delay):
        past = line[first:]
        taps = zip(signal[first : first + delay], past, past[1:], past[2:])
        line += [x + feedback * (a + b + c) / 3 for x, a, b, c in taps]
    return line[: len(signal)]


def diffused(signal: Signal, delay: int) -> Signal:
    line = [0.0] * delay
    for first in range(0, len(signal), delay):
        line += [x + 0.6 * y for x, y in zip(signal[first : first + delay], line[first:])]
    return [past - 0.6 * now for past, now in zip(line, line[delay:])]


def in_cave(signal: Signal, wet: float, ring: float, side: int = 0) -> Signal:
    """Adds an echo that falls 60 dB in `ring` seconds. Each side hears other walls."""
    dry = signal + [0.0] * samples(ring)
    echo = [0.0] * len(dry)
    for wall in (1429, 1777, 2063, 2393, 2741, 3119):
        delay = wall + 37 * side
        echo = list(map(add, echo, comb(dry, delay, 0.001 ** (delay / RATE / ring))))
    for delay in (557, 337, 149):
        echo = diffused(echo, delay + 11 * side)
    return [x + wet / 6 * y for x, y in zip(dry, echo)]


def wrapped(signal: Signal, seconds: float) -> Signal:
    """Folds what rings on past the end onto the start, so that the result loops with no seam."""
    count = samples(seconds)
    return mix(*((0.0, 1.0, signal[i : i + count]) for i in range(0, len(signal), count)))
