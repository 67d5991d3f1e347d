"""Hen's Legs: a witch's waltz in A minor with a raised fourth, and a heavy tread in its middle."""

from sprites.painter.music.score import Instrument, Score, Section

BASS = Instrument(33, 105)
PIZZICATO = Instrument(46, 82, -0.3)
TREMOLO = Instrument(45, 60, 0.2, breathes=True)
PIANO = Instrument(1, 112, -0.15)
CELESTA = Instrument(9, 92, 0.3)
VIBRAPHONE = Instrument(12, 120, 0.35)
BASSOON = Instrument(71, 88, 0.05, breathes=True)
CLARINET = Instrument(72, 70, -0.1, breathes=True)

VOICINGS = {
    "Am": "A1 E2 A3 C4 E4",
    "F7": "F2 C2 A3 C4 D#4",
    "E": "E2 B1 G#3 B3 E4",
    "Dm": "D2 A1 A3 D4 F4",
    "Bb": "Bb1 F2 Bb3 D4 F4",
    "Fm": "F2 C2 Ab3 C4 F4",
    "C#m": "C#2 G#2 G#3 C#4 E4",
}
ASKING, ENDING = "Am Am F7 E Am Dm F7 E", "Am Am F7 E Dm Bb E Am"
THE_WOOD = "Fm Am Fm Am C#m Am F7 E"
OPENING = "E5:2 C5:1 | B4 C5 A4 | D#5:2 C5:1 | B4:2 r:1"
QUESTION = f"{OPENING} | E5 A5:1.5 G#5:.5 | F5:2 D5:1 | D#5 C5 A4 | G#4:2 r:1"
ANSWER = f"{OPENING} | D5 F5:1.5 E5:.5 | D5:2 Bb4:1 | B4 G#4 E4 | A4:2 r:1"
TREAD = """C3:2 Ab2:1 | A2:2 r:1 | C3 F3:1.5 Eb3:.5 | E3:2 r:1 |
    G#3:2 E3:1 | A3 E3 C3 | D#3:2 C3:1 | B2:2 r:1"""
LANTERNS = "C5:2 Ab4:1 | A4:3 | C5:1 F5:2 | E5:3 | G#5:2 E5:1 | A5:3 | D#5:2 C5:1 | B4:3"
CACKLE = "r:3 | r | r | r:1 G#5:.5 B5 E6:1 | r:3 | r | r | r:1 C6:.5 B5 A5:1"
LIMP = "r:1 3+4 4+5"


def compose() -> Score:
    score = Score(80, 3, VOICINGS)

    def waltz(chords: str) -> Section:
        section = score.section(chords)
        section.figure(BASS, "1:2 r:1")
        section.figure(PIZZICATO, LIMP, 0.8)
        return section

    waltz("Am Am F7 E")
    waltz(ASKING).sing(CELESTA, QUESTION)
    answer = waltz(ENDING)
    answer.sing(CELESTA, ANSWER)
    answer.hold(TREMOLO, "3", 0.8)

    tread = score.section(THE_WOOD)
    tread.sing(BASSOON, TREAD)
    tread.figure(BASS, "1:2 2:1", 0.9)
    tread.figure(PIANO, "r:1 3+4+5:2", 0.7)

    lost = score.section(THE_WOOD)
    lost.sing(VIBRAPHONE, LANTERNS, 0.9)
    lost.figure(PIANO, "1:3", 0.85)
    lost.hold(TREMOLO, "3 4 5", 0.85)

    waltz(ASKING).sing(CLARINET, QUESTION, octave=-1)
    last = waltz(ENDING)
    last.sing(CLARINET, ANSWER, octave=-1)
    last.sing(CELESTA, CACKLE, 0.85)
    last.hold(TREMOLO, "5", 0.7, octave=1)

    away = score.section("Fm Am F7 E")
    away.figure(BASS, "1:3", 0.9)
    away.figure(VIBRAPHONE, "r:1 3+4+5:2", 0.65)
    return score
