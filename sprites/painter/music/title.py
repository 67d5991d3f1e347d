"""The Green Star: Yogah's theme, a slow air in D Dorian. Its rising fifth returns in the others."""

from sprites.painter.music.score import Instrument, Score

HARP = Instrument(47, 88, -0.35)
STRINGS = Instrument(50, 66, 0.15, breathes=True)
BASSES = Instrument(44, 78, 0.25, breathes=True)
COR_ANGLAIS = Instrument(70, 100, -0.05, breathes=True)
FLUTE = Instrument(74, 78, 0.2, breathes=True)
CELLO = Instrument(43, 100, 0.1, breathes=True)
CELESTA = Instrument(9, 92, 0.35)

VOICINGS = {
    "Dm": "D2 A2 F3 A3 D4",
    "G/D": "D2 B2 G3 B3 D4",
    "F": "F2 C3 F3 A3 C4",
    "F/A": "A2 C3 F3 A3 C4",
    "C": "C2 C3 E3 G3 C4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "Bb": "Bb1 D3 F3 Bb3 D4",
    "Eb": "Eb2 Bb2 G3 Bb3 Eb4",
    "Am": "A1 A2 E3 A3 C4",
    "Asus": "A1 A2 E3 A3 D4",
    "A": "A1 A2 E3 A3 C#4",
}
OPENING = "D4:1 A4:2 | G4:1 F4:.5 E4 D4:1 | G4:1.5 A4:.5 B4:1"
QUESTION = f"{OPENING} | A4:3 | C5:1.5 A4:.5 F4:1 | G4:1.5 E4:.5 C4:1 | D4 G4 Bb4 | A4:2 r:1"
ANSWER = f"{OPENING} | A4:2 C5:1 | D5:1.5 C5:.5 Bb4:1 | A4 G4 D4 | E4:1.5 G4:.5 E4:1 | D4:3"
WINGS = """F5:2 D5:1 | C5:1.5 D5:.5 F5:1 | G5:2 F5:.5 D5 | A4:2 r:1 |
    G5:2 Eb5:1 | D5:1.5 F5:.5 Bb5:1 | A5 G5 D5 | E5 C#5:2"""
DESCANT = "r:1 F5:2 | A5:3 | B5:2 G5:1 | F5:2 r:1 | F5:3 | G5:2 Bb5:1 | A5:2 G5:1 | F5:2 r:1"
STARS = "D5:1 A5:2 | B5:3 | A5:1 F5:2 | G5:3 | F5:1 D6:2 | C6:1 G5:2 | A5:3 | r"
RIPPLE = "1:.5 2 3 4 5 4"


def compose() -> Score:
    score = Score(66, 3, VOICINGS)

    prelude = score.section("Dm Dm G/D G/D")
    prelude.figure(HARP, RIPPLE, 0.9)
    prelude.hold(STRINGS, "4 5", 0.7)

    question = score.section("Dm Dm G/D Dm F C Gm A")
    question.sing(COR_ANGLAIS, QUESTION)
    question.figure(HARP, RIPPLE, 0.9)
    question.hold(BASSES, "1", 0.8)

    answer = score.section("Dm Dm G/D Dm Bb Gm Am Dm")
    answer.sing(COR_ANGLAIS, ANSWER)
    answer.figure(HARP, RIPPLE, 0.9)
    answer.hold(STRINGS, "2 3 4", 0.85)
    answer.hold(BASSES, "1", 0.8)

    flight = score.section("Bb F/A Gm Dm Eb Bb Gm A")
    flight.sing(FLUTE, WINGS, 1.05)
    flight.figure(HARP, "2:.5 3 4 5 4 3", 0.85, octave=1)
    flight.hold(STRINGS, "2 3 4 5")
    flight.hold(BASSES, "1", 0.9)

    reprise = score.section("Dm Dm G/D Dm Bb Gm Am Dm")
    reprise.sing(CELLO, ANSWER, 1.05, octave=-1)
    reprise.sing(FLUTE, DESCANT, 0.75)
    reprise.figure(HARP, "3:1 4 5", 0.8, octave=1)
    reprise.hold(STRINGS, "3 5", 0.8, octave=1)
    reprise.hold(BASSES, "1", 0.85)

    coda = score.section("Dm G/D Dm G/D Bb C Asus A")
    coda.sing(CELESTA, STARS)
    coda.figure(HARP, "1:1 3 5", 0.85)
    coda.hold(STRINGS, "3 4 5", 0.75)
    return score
