"""A score, and the notation in which its lines are written.

``D4:2 E4:.5 F4 | r:3`` is two bars of three beats. A length holds until the next one is given.
``r`` is a rest, and ``+`` joins notes that sound together.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(NamedTuple):
    program: int | None
    """Its General MIDI number, from 1. None is the drum kit, whose notes are its drums."""
    level: int
    pan: float = 0
    breathes: bool = False
    """Whether it swells and dies away over every four bars, as bows and breath do."""


class Note(NamedTuple):
    start: float
    length: float
    pitch: int
    force: float


class Passage(NamedTuple):
    instrument: Instrument
    notes: list[Note]


def pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + name.count("#") - name.count("b")


@dataclass
class Score:
    tempo: int
    beats: int
    """In a bar."""
    voicings: Mapping[str, str]
    """Each chord's notes, from the bass up."""
    passages: list[Passage] = field(default_factory=list)
    length: float = 0
    """In beats."""

    def section(self, chords: str) -> "Section":
        """Adds a bar for each chord."""
        bars = [[*map(pitch, self.voicings[chord].split())] for chord in chords.split()]
        start, self.length = self.length, self.length + len(bars) * self.beats
        return Section(self, start, bars)


@dataclass
class Section:
    score: Score
    start: float
    chords: list[list[int]]

    def sing(self, instrument: Instrument, line: str, force: float = 1, octave: int = 0) -> None:
        """A line that is written out, bar for bar."""
        if line.count("|") + 1 != len(self.chords):
            raise ValueError(f"this should be {len(self.chords)} bars long: {line}")
        notes = [
            Note(start, length, pitch(name) + 12 * octave, force)
            for start, length, name in self._read(line)
        ]
        self.score.passages.append(Passage(instrument, notes))

    def figure(self, instrument: Instrument, bar: str, force: float = 1, octave: int = 0) -> None:
        """One bar, repeated over every chord. Its notes are the chord's, from 1 at the bass."""
        notes = [
            Note(start, length, self._chord_at(start)[int(name) - 1] + 12 * octave, force)
            for start, length, name in self._read("|".join([bar] * len(self.chords)))
        ]
        self.score.passages.append(Passage(instrument, notes))

    def beat(self, instrument: Instrument, bars: str, force: float = 1) -> None:
        """A bar or more, repeated as written."""
        times = len(self.chords) // (bars.count("|") + 1)
        self.sing(instrument, "|".join([bars] * times), force)

    def hold(self, instrument: Instrument, voices: str, force: float = 1, octave: int = 0) -> None:
        """Sustains those notes of each chord, and ties any that the next chord shares."""
        notes, beats = [], self.score.beats
        for voice in map(int, voices.split()):
            start = self.start
            for held, bars in groupby(chord[voice - 1] for chord in self.chords):
                length = beats * len([*bars])
                notes.append(Note(start, length, held + 12 * octave, force))
                start += length
        self.score.passages.append(Passage(instrument, notes))

    def _chord_at(self, beat: float) -> list[int]:
        return self.chords[int((beat - self.start) // self.score.beats)]

    def _read(self, line: str) -> Iterator[tuple[float, float, str]]:
        beat, length = self.start, 1.0
        for bar in line.split("|"):
            end = beat + self.score.beats
            for word in bar.split():
                names, _, given = word.partition(":")
                length = float(given or length)
                yield from ((beat, length, name) for name in names.split("+") if name != "r")
                beat += length
            if beat != end:
                raise ValueError(f"this bar should have {self.score.beats} beats: {bar}")
