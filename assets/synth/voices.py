"""Instruments, noises and the cave's echo. A signal is a list of samples; times are in seconds."""

import math
import random
from collections.abc import Callable
from functools import cache
from operator import add

Signal = list[float]
Partial = tuple[float, float, float]  # Multiple of the pitch, strength, and speed of decay.
Spectrum = Callable[[int, float], float]  # The strength of a harmonic, by its number and hertz.

RATE: int = 44100
STEP: float = math.tau / RATE  # Radians a sample at 1 Hz.
SHRILL: float = 9000  # No tone has a partial above this many hertz, so none can alias.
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


def with_peak(signal: Signal, peak: float = 1) -> Signal:
    return scaled(signal, peak / max(map(abs, signal)))


def driven(signal: Signal, drive: float) -> Signal:
    """Rounds the peaks off, which gives a low sound overtones that a small speaker can play."""
    return [math.tanh(x) for x in with_peak(signal, drive)]


def dying(signal: Signal, seconds: float) -> Signal:
    """It falls to about a third in each stretch of `seconds`."""
    return [x * math.exp(-i / RATE / seconds) for i, x in enumerate(signal)]


def trembling(signal: Signal, start: float, end: float, depth: float) -> Signal:
    """The level dips `start` times a second at first, and `end` times at last."""
    rise = (end - start) / len(signal) / 2
    dips = (math.sin(STEP * (start + rise * i) * i / 2) ** 2 for i in range(len(signal)))
    return [x * (1 - depth * dip) for x, dip in zip(signal, dips)]


def without_rumble(signal: Signal) -> Signal:
    """Takes out what lies below 30 Hz, and so any offset."""
    low = 0.0
    result: Signal = []
    for x in signal:
        low += STEP * 30 * (x - low)
        result.append(x - low)
    return result


def muffled(signal: Signal, start: float, end: float, seconds: float) -> Signal:
    """A low-pass filter with a slight ring, whose corner eases from `start` toward `end` hertz.

    It is the trapezoidal state-variable filter, which stays stable while its corner moves.
    """
    band_state = low_state = 0.0
    result: Signal = []
    for i, x in enumerate(signal):
        slope = math.tan(STEP / 2 * (end + (start - end) * math.exp(-i / RATE / seconds)))
        band = (band_state + slope * (x - low_state)) / (1 + slope * (slope + 1))
        low = low_state + slope * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        result.append(low)
    return result


def struck(note: str, seconds: float, partials: tuple[Partial, ...]) -> Signal:
    track = [0.0] * samples(seconds)
    for multiple, strength, speed in partials:
        turn = STEP * hertz(note) * multiple
        decay = -5 * speed / len(track)
        if turn < STEP * SHRILL:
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
def metal(note: str, seconds: float) -> Signal:
    """An iron plate, whose partials fit no scale."""
    modes = ((1, 1, 1), (1.59, 0.6, 1.5), (2.14, 0.7, 1.8), (2.92, 0.5, 2.4), (4.15, 0.35, 3))
    return struck(note, seconds, (*modes, (5.43, 0.25, 4), (6.8, 0.2, 5), (9.1, 0.1, 7)))


def saw(harmonic: int, _: float) -> float:
    return 1 / harmonic


def hollow(harmonic: int, _: float) -> float:
    return (1 if harmonic % 2 else 0.3) / harmonic


def breathy(harmonic: int, _: float) -> float:
    return 1 / harmonic**2.1


def vowel(harmonic: int, pitch: float) -> float:
    """The formants of an open "ah", which stay put whatever the note."""
    formants = ((350, 200, 0.6), (700, 130, 1), (1100, 150, 0.6), (2700, 250, 0.3))
    return sum(gain / (1 + ((pitch - at) / width) ** 2) for at, width, gain in formants) / harmonic


@cache
def cycle(note: str, spectrum: Spectrum) -> Signal:
    """One turn of a wave, with its first sample again at the end."""
    pitch = hertz(note)
    harmonics = [(n, spectrum(n, n * pitch)) for n in range(1, int(SHRILL / pitch) + 1)]
    turns = (math.tau * i / 2048 for i in range(2049))
    return with_peak([sum(gain * math.sin(n * turn) for n, gain in harmonics) for turn in turns])


def held(
    note: str, seconds: float, spectrum: Spectrum, cents: tuple[float, ...], vibrato: float
) -> Signal:
    """One player for each of `cents`, out of tune by so much, each with a vibrato that grows."""
    wave = cycle(note, spectrum)
    size = len(wave) - 1
    chance = random.Random(note)
    track = [0.0] * samples(seconds)
    for offset in cents:
        stride = size * hertz(note) * 2 ** (offset / 1200) / RATE
        place, wobble = chance.uniform(0, size), STEP * chance.uniform(4.4, 5.8)
        for i in range(len(track)):
            whole = int(place)
            track[i] += wave[whole] + (place - whole) * (wave[whole + 1] - wave[whole])
            depth = vibrato * min(i / RATE / 0.6, 1)
            place = (place + stride * (1 + depth * math.sin(wobble * i))) % size
    return scaled(track, 1 / len(cents))


def bent(signal: Signal, start: float, end: float) -> Signal:
    """Plays the signal at a speed that slides from `start` to `end`, as a tape would."""
    place = 0.0
    result: Signal = []
    while place < len(signal) - 1:
        whole = int(place)
        result.append(signal[whole] + (place - whole) * (signal[whole + 1] - signal[whole]))
        place += start * (end / start) ** (place / len(signal))
    return result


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


def groan(chance: random.Random, note: str, seconds: float) -> Signal:
    """Stone under strain. It sticks and slips, ever more slowly, and each slip rings its body."""
    modes = ((1, 1, 1), (1.7, 0.8, 1.2), (2.9, 0.7, 1.5), (4.6, 0.5, 2))
    slip = struck(note, 0.07, (*modes, (7.3, 0.3, 3), (12, 0.15, 4)))
    track: Signal = []
    start = 0.0
    while start < seconds:
        mix_into(track, slip, start, chance.uniform(0.5, 1))
        start += (2.5 + 5 * start / seconds) / hertz(note) * chance.uniform(0.85, 1.15)
    return with_peak(faded(without_rumble(track), seconds * 0.15, seconds * 0.6))


def boom(note: str, seconds: float) -> Signal:
    """A skin that drops to its note."""
    turn, drop = STEP * hertz(note), samples(0.02)
    phases = (turn * (i + 1.6 * drop * (1 - math.exp(-i / drop))) for i in range(samples(seconds)))
    tone = driven(dying([math.sin(phase) for phase in phases], seconds / 4.5), 2)
    return faded(without_rumble(tone), 0.002, seconds / 3)


def run(notes: str, gap: float, ring: float) -> Signal:
    """Notes on glass, one after another."""
    return mix(*((i * gap, 1.0, glass(note, ring)) for i, note in enumerate(notes.split())))


# The band. Each takes a note and how long it is held, and returns it with what rings on after.


@cache
def piano_string(note: str) -> Signal:
    """Stiffness stretches the partials, and each has a quick sound and a slow one that beat."""
    partials: list[Partial] = []
    for n in range(1, 13):
        multiple = n * math.sqrt(1 + 0.0003 * n * n)
        felt = 1 + (n * hertz(note) / 2200) ** 2
        strength = abs(math.sin(n * math.pi / 7.5)) / n**1.2 / felt
        partials.append((multiple, strength, 1.6 + 0.5 * n))
        partials.append((multiple * 1.0011, strength / 2, 0.4 * n))
    hammer = puff(random.Random(note), 900, 300, 0.05)
    return mix((0, 1, struck(note, 4.5, tuple(partials))), (0, 0.06, hammer))


def piano(note: str, seconds: float) -> Signal:
    return faded(piano_string(note)[: samples(seconds + 0.7)], 0, 0.6)


def harp(note: str, _: float) -> Signal:
    partials = ((n, math.sin(n * math.pi / 4.3) / n**1.5, 0.6 + 0.4 * n) for n in range(1, 12))
    return mix((0, 1, struck(note, 1.6, tuple(partials))), (0, 0.3, pluck(note, 0.2)))


def bell(note: str, seconds: float) -> Signal:
    tine = struck(note, 0.5, ((2, 0.3, 1), (4.02, 0.25, 1.5), (6.27, 0.1, 3)))
    return mix((0, 1, glass(note, seconds + 1.8)), (0, 1, tine))


def marimba(note: str, _: float) -> Signal:
    bar = struck(note, 0.8, ((1, 1, 1), (3.93, 0.45, 3.5), (9.2, 0.14, 9)))
    return mix((0, 1, bar), (0, 0.25, puff(random.Random(note), 1800, 900, 0.03)))


def flute(note: str, seconds: float) -> Signal:
    length = seconds + 0.15
    breath = air(random.Random(note), 3 * hertz(note), 2 * hertz(note), length)
    tone = mix((0, 1, held(note, length, breathy, (0,), 0.006)), (0, 0.3, dying(breath, 0.25)))
    return faded(dying(tone, 3), 0.05, 0.22)


def reed(note: str, seconds: float) -> Signal:
    tone = muffled(held(note, seconds + 0.1, hollow, (-4, 0, 0), 0.005), 700, 2600, 0.06)
    return faded(dying(tone, 2.5), 0.02, 0.16)


def horn(note: str, seconds: float) -> Signal:
    tone = held(note, seconds + 0.15, saw, (-6, 0, 0, 7), 0.005)
    return faded(dying(muffled(tone, 500, 1500 + 2 * hertz(note), 0.09), 3), 0.025, 0.22)


def strings(note: str, seconds: float) -> Signal:
    tone = muffled(held(note, seconds + 0.7, saw, (-11, -3, 4, 12), 0.003), 600, 2400, 0.9)
    return faded(tone, min(0.6, seconds / 2), 0.9)


def choir(note: str, seconds: float) -> Signal:
    return faded(held(note, seconds + 0.6, vowel, (-12, -4, 3, 11), 0.007), 0.45, 0.8)


def tremolo(note: str, seconds: float) -> Signal:
    """Bows that shiver, sixteen strokes to the note."""
    tone = muffled(held(note, seconds, saw, (-14, 0, 13), 0.004), 3500, 3500, 1)
    return faded(trembling(tone, 16 / seconds, 16 / seconds, 0.75), 0.03, 0.08)


def spark(note: str, seconds: float) -> Signal:
    """A synthesiser's pluck: bright for an instant, and then round."""
    tone = muffled(held(note, seconds + 0.2, saw, (-6, 7), 0), 5200, 1.5 * hertz(note), 0.06)
    return faded(dying(tone, 0.16), 0.003, 0.12)


def bass(note: str, seconds: float) -> Signal:
    tone = muffled(held(note, seconds + 0.04, saw, (0,), 0), 1100, 330, 0.12)
    return faded(dying(tone, 1.8), 0.008, min(0.3, seconds / 2))


def kick(_: str, __: float) -> Signal:
    return mix((0, 1, boom("A1", 0.24)), (0, 0.3, puff(random.Random(0), 2500, 900, 0.025)))


def tom(note: str, _: float) -> Signal:
    skin = puff(random.Random(note), 1300, 400, 0.12)
    return mix((0, 1, boom(note, 0.36)), (0, 0.25, metal(note, 0.2)), (0, 0.8, skin))


def snare(note: str, _: float) -> Signal:
    wires = puff(random.Random(note), 3400, 2000, 0.2)
    return mix((0, 1, wires), (0, 0.3, wood("F#3", 0.1)))


def shaker(note: str, seconds: float) -> Signal:
    """Its note only picks the grains, so that no two strokes running are the same."""
    chance = random.Random(note)
    noise = [chance.uniform(-1, 1) for _ in range(samples(min(seconds, 0.3)))]
    hiss = muffled([x - y for x, y in zip(noise, noise[1:])], 7000, 7000, 1)
    return faded(dying(hiss, seconds / 4), 0.006, 0.03)


def anvil(note: str, _: float) -> Signal:
    return metal(note, 0.45)


def drip(note: str, _: float) -> Signal:
    return bent(glass(note, 0.25), 0.75, 1.4)


def wind(note: str, seconds: float) -> Signal:
    """It rises for as long as it is held, and so leads into the next section."""
    noise = air(random.Random(note), 300, 3000, seconds + 0.4)
    return faded(noise, seconds, 0.5)


def cymbal(note: str, _: float) -> Signal:
    return faded(dying(air(random.Random(note), 5200, 3400, 2.6), 0.6), 0.004, 1)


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
