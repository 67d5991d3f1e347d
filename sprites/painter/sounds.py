"""Sound effects, synthesised from struck modes, plucked strings and filtered noise."""

import wave
import zlib
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sprites.painter import SPRITES

Wave: TypeAlias = NDArray[np.float64]

RATE = 32_000
# The partials of a struck body, as multiples of its lowest.
WOOD = (1, 1.58, 2.41, 3.9)
BELL = (1, 2.01, 2.76, 4.07, 5.4)
STEEL = (1, 1.47, 2.09, 2.56, 3.39, 4.53)
STRING = (1, 2, 3, 4, 5, 6)


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _pitch(note: float) -> float:
    """The frequency of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def _normalised(sound: Wave, peak: float = 1) -> Wave:
    return sound * (peak / float(np.abs(sound).max()))


def _fading(sound: Wave, attack: float = 0.002) -> Wave:
    """Rise over ``attack`` seconds, then die away by the end."""
    time = np.arange(len(sound)) / RATE
    return np.asarray(sound * np.minimum(time / attack, 1) * np.exp(-6.5 * time / time[-1]))


def _swelling(sound: Wave) -> Wave:
    return sound * np.hanning(len(sound)) ** 2


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Sum sounds, each given with its start in seconds and its gain."""
    total = np.zeros(max(int(start * RATE) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        total[int(start * RATE) :][: len(sound)] += gain * sound
    return total


def _struck(frequency: float, seconds: float, partials: Sequence[float]) -> Wave:
    time = _times(seconds)
    sound = np.zeros(len(time))
    for rank, ratio in enumerate(partials):
        if frequency * ratio < RATE * 0.45:
            damping = np.exp(-2.5 * rank * time / seconds) / (1 + rank)
            sound += np.sin(2 * np.pi * frequency * ratio * time) * damping
    return _normalised(_fading(sound, 0.001))


def _glide(start: float, end: float, seconds: float, harmonics: int = 1) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE
    ranks = np.arange(1, harmonics + 1)[:, None]
    return _normalised((np.sin(ranks * phase) / ranks**1.4).sum(axis=0))


def _drum(frequency: float, seconds: float) -> Wave:
    return _fading(_glide(frequency * 1.7, frequency * 0.6, seconds, 3))


def _horn(note: float, seconds: float) -> Wave:
    pitch, time = _pitch(note), _times(seconds)
    section = _glide(pitch, pitch, seconds, 8) + 0.4 * _glide(pitch * 0.996, pitch, seconds, 4)
    envelope = np.minimum(time / 0.05, 1) * np.minimum((seconds - time) / (seconds * 0.6), 1)
    return _normalised(section * envelope)


def _run(notes: Sequence[int], step: float, seconds: float, partials: Sequence[float]) -> Wave:
    return _mix(
        *(
            (index * step, 1, _struck(_pitch(note), seconds, partials))
            for index, note in enumerate(notes)
        )
    )


class Foley:
    """The sounds that need noise, all drawn from one seeded source."""

    def __init__(self, seed: str) -> None:
        self.random = np.random.default_rng(zlib.crc32(seed.encode()))

    def noise(self, centre: float, seconds: float, octaves: float = 0.8) -> Wave:
        count = int(seconds * RATE)
        distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
        spectrum = np.fft.rfft(self.random.normal(size=count)) * np.exp(-(distance**2) / 2)
        return _normalised(np.fft.irfft(spectrum, count))

    def burst(self, centre: float, seconds: float) -> Wave:
        return _fading(self.noise(centre, seconds))

    def whoosh(self, start: float, end: float, seconds: float) -> Wave:
        bands = enumerate(np.geomspace(start, end, 6))
        return _normalised(
            _mix(
                *(
                    (index * seconds / 12, 1, _swelling(self.noise(centre, seconds * 0.6, 0.4)))
                    for index, centre in bands
                )
            )
        )

    def knock(self, frequency: float, seconds: float = 0.08) -> Wave:
        return _mix(
            (0, 1, _struck(frequency, seconds, WOOD)),
            (0, 0.5, self.burst(frequency * 2.5, seconds / 3)),
        )

    def clatter(self, low: float, high: float, count: int, seconds: float) -> Wave:
        """Knocks that thin out and grow softer, as of things coming to rest."""
        shares = np.linspace(0, 1, count) ** 1.4 + self.random.uniform(0, 0.5 / count, count)
        return _mix(
            *(
                (share * seconds, 1 - 0.7 * share, self.knock(self.random.uniform(low, high), 0.05))
                for share in shares
            )
        )

    def creak(self, start: float, end: float, seconds: float) -> Wave:
        """Wood that sticks and slips, at a rate that glides between two frequencies."""
        slips = np.diff(np.floor(np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE))
        slips *= self.random.uniform(0.5, 1, len(slips))
        return _normalised(_swelling(np.convolve(slips, _struck(430, 0.025, WOOD))))

    def hall(self, sound: Wave, seconds: float = 0.9) -> Wave:
        echo = _fading(self.noise(900, seconds, 1.5), 0.02)
        size = len(sound) + len(echo)
        wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size), size)
        return _mix((0, 1, _normalised(sound)), (0, 0.3, _normalised(wet)))


def _victory(f: Foley) -> Wave:
    call = ((0, 57, 0.22), (0.2, 62, 0.22), (0.4, 66, 0.22), (0.6, 69, 0.4), (0.98, 66, 0.2))
    chord = tuple((1.18, note, 1.3) for note in (50, 62, 66, 69, 74))
    horns = (
        (start, 0.6 if start > 1 else 1, _horn(note, length))
        for start, note, length in call + chord
    )
    return f.hall(_mix(*horns, (0, 1, _drum(73, 0.5)), (1.18, 1.4, _drum(73, 0.9))))


def _defeat(f: Foley) -> Wave:
    lament = ((0, 57, 0.55), (0.5, 53, 0.55), (1, 52, 0.55), (1.5, 50, 1.3), (1.5, 45, 1.3))
    horns = ((start, 1, _horn(note, length)) for start, note, length in lament)
    return f.hall(_mix(*horns, (1.5, 1.2, _drum(55, 1.1))))


def _step(f: Foley) -> Wave:
    return _mix((0, 1, f.knock(170, 0.1)), (0.015, 0.25, f.burst(1300, 0.12)))


def _flap(f: Foley) -> Wave:
    return _mix((0, 0.7, f.whoosh(500, 1200, 0.25)), (0.14, 1, f.burst(380, 0.12)))


def _door(f: Foley) -> Wave:
    return _mix(
        (0, 0.6, f.knock(620)), (0.04, 0.6, f.creak(38, 95, 0.5)), (0.48, 1, f.knock(120, 0.25))
    )


def _wall(f: Foley) -> Wave:
    return _mix(
        (0, 1, _drum(70, 0.5)),
        (0, 0.9, f.burst(900, 0.4)),
        (0.04, 0.5, f.clatter(200, 800, 13, 0.6)),
    )


def _leap(f: Foley) -> Wave:
    return _mix((0, 0.6, f.whoosh(350, 1300, 0.3)), (0.3, 1, f.knock(130, 0.16)))


def _arrow(f: Foley) -> Wave:
    return _mix((0, 1, _struck(165, 0.22, STRING)), (0.02, 0.5, f.whoosh(3400, 1500, 0.3)))


def _hit(f: Foley) -> Wave:
    return _mix((0, 1, _drum(105, 0.24)), (0, 0.8, f.burst(850, 0.12)))


def _block(f: Foley) -> Wave:
    return _mix(
        (0, 1, _struck(640, 0.5, STEEL)), (0, 0.7, f.burst(2800, 0.05)), (0, 0.5, f.knock(210))
    )


def _spell(f: Foley) -> Wave:
    dry = _mix(
        (0, 0.9, f.whoosh(400, 3000, 0.6)),
        (0.1, 0.5, _run((69, 72, 75, 80, 81, 87), 0.055, 0.5, BELL)),
    )
    return f.hall(dry, 0.6)


def _heal(f: Foley) -> Wave:
    return f.hall(_run((67, 71, 74, 79, 83), 0.085, 0.9, STRING[:3]), 0.6)


def _death(f: Foley) -> Wave:
    return _mix(
        (0, 0.6, _fading(_glide(190, 55, 0.9, 6), 0.03)),
        (0.2, 1, _drum(66, 0.5)),
        (0.22, 0.25, f.clatter(400, 900, 4, 0.2)),
    )


def _river(f: Foley) -> Wave:
    return _mix((0, 0.7, _swelling(f.noise(480, 0.42))), (0.32, 1, f.knock(300)))


def _dice(f: Foley) -> Wave:
    return _mix((0, 1, f.clatter(900, 1700, 8, 0.45)), (0.03, 0.6, f.clatter(350, 600, 5, 0.36)))


def _chest(f: Foley) -> Wave:
    return _mix(
        (0, 0.8, _struck(1100, 0.08, STEEL)),
        (0.06, 0.7, f.creak(55, 130, 0.36)),
        (0.36, 0.5, _run((84, 88, 91), 0.07, 0.5, BELL)),
    )


def _turn(f: Foley) -> Wave:
    dry = _mix((0, 1, _drum(82, 0.45)), (0.02, 0.5, _run((62, 69), 0.13, 0.8, STRING)))
    return f.hall(dry, 0.5)


def _card(f: Foley) -> Wave:
    return _mix((0, 0.6, f.whoosh(1600, 3600, 0.13)), (0.09, 1, f.burst(1900, 0.04)))


def _gunshot(f: Foley) -> Wave:
    dry = _mix((0, 1, f.burst(2000, 0.1)), (0, 1, f.burst(420, 0.35)), (0, 0.8, _drum(85, 0.25)))
    return f.hall(dry, 0.7)


def _doom(f: Foley) -> Wave:
    dry = _mix(
        (0, 1, _struck(98, 2.2, BELL)), (0, 0.5, _struck(138.6, 1.8, STEEL)), (0, 0.7, _drum(52, 1))
    )
    return f.hall(dry)


# Each sound's peak level, lowest for those heard most often, and its recipe.
SOUNDS: dict[str, tuple[float, Callable[[Foley], Wave]]] = {
    "click": (0.18, lambda f: f.knock(950, 0.05)),
    "step": (0.2, _step),
    "flap": (0.22, _flap),
    "door": (0.35, _door),
    "wall": (0.5, _wall),
    "leap": (0.3, _leap),
    "arrow": (0.3, _arrow),
    "swing": (0.3, lambda f: f.whoosh(1700, 420, 0.26)),
    "hit": (0.45, _hit),
    "block": (0.33, _block),
    "spell": (0.3, _spell),
    "heal": (0.28, _heal),
    "death": (0.4, _death),
    "gem": (0.16, lambda f: _run((91, 96), 0.045, 0.2, BELL)),
    "river": (0.24, _river),
    "dice": (0.3, _dice),
    "chest": (0.32, _chest),
    "turn": (0.3, _turn),
    "victory": (0.45, _victory),
    "defeat": (0.4, _defeat),
    "refuse": (0.22, lambda f: _run((55, 51), 0.1, 0.16, STRING[:3])),
    "card": (0.18, _card),
    "gunshot": (0.5, _gunshot),
    "doom": (0.42, _doom),
}


def _mastered(sound: Wave, peak: float) -> Wave:
    """Without its inaudible tail, and eased out so that it never ends on a click."""
    sound = _normalised(sound, peak)
    sound = sound[: np.flatnonzero(np.abs(sound) > peak / 500)[-1]]
    fade = RATE // 100
    sound[-fade:] *= np.linspace(1, 0, fade)
    return sound


def paint_all() -> None:
    folder = SPRITES / "sounds"
    folder.mkdir(exist_ok=True)
    for name, (peak, recipe) in SOUNDS.items():
        samples = _mastered(recipe(Foley(name)), peak) * np.iinfo(np.int16).max
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.astype("<i2").tobytes())
