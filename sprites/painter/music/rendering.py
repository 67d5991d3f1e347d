"""From a score to a seamless loop."""

import math
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import mido
import numpy as np
import soundfile
from numpy.typing import NDArray

from sprites.painter.music.score import Passage, Score

RATE = 44_100
LOUDNESS = -24
"""Of a whole piece: its RMS, in decibels below full scale."""
_SOUNDFONT = os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")
_HALL = {"room-size": 0.82, "damp": 0.45, "width": 0.9, "level": 0.75}
_TICKS = 480
_TAIL = 10
"""Beats left for the last notes to ring."""
_DRUMS = 9
_VOLUME, _PAN, _EXPRESSION, _REVERB = 7, 10, 11, 91


def render(score: Score, file: Path) -> None:
    """What rings on past the end is laid under the start, so that the loop has no seam."""
    played, length = perform(score), round(score.length * 60 / score.tempo * RATE)
    loop, tail = played[:length], played[length:]
    loop[: len(tail)] += tail
    loop -= loop.mean(axis=0)
    loop *= 10 ** (LOUDNESS / 20) / np.sqrt(np.mean(loop**2))
    file.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(file, "w", RATE, 2, "VORBIS", compression_level=0.7) as ogg:
        for start in range(0, length, RATE):  # libsndfile overflows its stack on a long write.
            ogg.write(loop[start : start + RATE])


def perform(score: Score) -> NDArray[np.float64]:
    with tempfile.TemporaryDirectory() as folder:
        midi, wave = Path(folder, "score.mid"), Path(folder, "score.wav")
        _midi(score).save(midi)
        hall = [f"-osynth.reverb.{key}={value}" for key, value in _HALL.items()]
        command = ["fluidsynth", "-niq", "-C0", f"-r{RATE}", "-Ofloat", *hall, "-F", str(wave)]
        subprocess.run([*command, _SOUNDFONT, str(midi)], check=True)
        return np.asarray(soundfile.read(wave)[0])


def _midi(score: Score) -> Any:
    instruments = list(dict.fromkeys(passage.instrument for passage in score.passages))
    timed, chance = [], random.Random(score.tempo)
    for number, instrument in enumerate(instruments):
        channel = number + (number >= _DRUMS) if instrument.program else _DRUMS
        program = (instrument.program or 1) - 1
        timed.append((0.0, mido.Message("program_change", channel=channel, program=program)))
        settings = {_VOLUME: instrument.level, _PAN: 64 + 63 * instrument.pan, _REVERB: 90}
        timed += [(0.0, _control(channel, *setting)) for setting in settings.items()]
        for passage in score.passages:
            if passage.instrument == instrument:
                timed += _played(passage, channel, score.beats, chance)
    timed.append((score.length + _TAIL, mido.MetaMessage("end_of_track")))
    track, then = [mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(score.tempo))], 0
    for beat, message in sorted(timed, key=lambda pair: pair[0]):
        now = round(beat * _TICKS)
        track.append(message.copy(time=now - then))
        then = now
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=[mido.MidiTrack(track)])


def _played(
    passage: Passage, channel: int, bar: int, chance: random.Random
) -> Iterator[tuple[float, Any]]:
    """As by a player: leaning on the downbeat, and never quite even."""
    for start, length, pitch, force in passage.notes:
        stress = 6 if start % bar == 0 else 0 if start % 1 == 0 else -6
        velocity = round(force * (66 + stress) + chance.uniform(-3, 3))
        key = {"channel": channel, "note": pitch}
        yield start + chance.uniform(0, 0.025), mido.Message("note_on", velocity=velocity, **key)
        yield start + length - 0.004, mido.Message("note_off", **key)
    if passage.instrument.breathes:
        first = min(note.start for note in passage.notes) // bar * bar
        last = max(note.start + note.length for note in passage.notes)
        for quarter in range(int(4 * (last - first))):
            arch = math.sin(math.pi * (quarter / 4 / (4 * bar) % 1))  # over each four bars
            yield first + quarter / 4, _control(channel, _EXPRESSION, 96 + 26 * arch)


def _control(channel: int, control: int, value: float) -> Any:
    return mido.Message("control_change", channel=channel, control=control, value=round(value))
