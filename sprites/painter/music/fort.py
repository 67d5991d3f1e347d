"""The Last of His Kind: four variations in C minor on a bass that falls a step a bar."""

from sprites.painter.music.score import Instrument, Score

BASSES = Instrument(44, 78, 0.2, breathes=True)
STRINGS = Instrument(50, 64, -0.1, breathes=True)
CHOIR = Instrument(53, 62, 0, breathes=True)
HARP = Instrument(47, 86, -0.4)
BELL = Instrument(15, 84, 0.45)
TIMPANI = Instrument(48, 115, -0.2)
CELLO = Instrument(43, 94, 0.1, breathes=True)
HORN = Instrument(61, 80, -0.25, breathes=True)
OBOE = Instrument(69, 74, 0.15, breathes=True)

VOICINGS = {
    "Cm": "C3 Eb3 G3 C4 Eb4",
    "Gm/Bb": "Bb2 D3 G3 Bb3 D4",
    "Ab": "Ab2 Eb3 Ab3 C4 Eb4",
    "Eb/G": "G2 Eb3 G3 Bb3 Eb4",
    "Fm": "F2 F3 Ab3 C4 F4",
    "Cm/Eb": "Eb2 Eb3 G3 C4 G4",
    "Db": "Db2 F3 Ab3 Db4 F4",
    "G": "G2 D3 G3 B3 D4",
}
GROUND = "Cm Gm/Bb Ab Eb/G Fm Cm/Eb Db G"
TOLLING = "C4:4 | r | r | r | C4 | r | r | G4"
YOGAH = """C4:1 G4:3 | F4:1.5 Eb4:.5 D4:2 | Eb4:1.5 F4:.5 Ab4:1 C5 | Bb4:3 r:1 |
    C5:2 Ab4:1 F4 | G4:2 Eb4:1 C4 | F4:2 Ab4:1 F4 | D4:3 r:1"""
HUNTERS = """r:1 G3:.75 G3:.25 C4:2 | D4:3 r:1 | r C4:.75 C4:.25 Eb4:2 | G4 Eb4:1 r |
    r F4:.75 F4:.25 Ab4:2 | G4 Eb4:1 C4 | Db4:2 F4 | D4 B3:1 r"""
TREAD = "C3:3 C3:1 | G2:4 | Ab2:3 Ab2:1 | G2:4 | F2:3 F2:1 | C3:4 | Ab2:3 Ab2:1 | G2:2 G2"
RITE = """G4:1 C5 Eb5:2 | D5:3 Bb4:1 | C5 Eb5 Ab5:2 | G5:3 r:1 |
    F5:1.5 Eb5:.5 C5:2 | Eb5:1.5 D5:.5 C5:1 G4 | Ab4 Db5 F5:2 | D5 B4:1 r"""


def compose() -> Score:
    score = Score(58, 4, VOICINGS)

    mist = score.section(GROUND)
    mist.sing(BELL, TOLLING, 0.9)
    mist.figure(HARP, "r:1 3 4 5")
    mist.hold(STRINGS, "2 3", 0.9)
    mist.hold(BASSES, "1", 0.9)

    lament = score.section(GROUND)
    lament.sing(CELLO, YOGAH)
    lament.figure(HARP, "1:1 2 3 2", 0.9)
    lament.hold(STRINGS, "2 3", 0.8)
    lament.hold(BASSES, "1", 0.85)

    hunt = score.section(GROUND)
    hunt.sing(HORN, HUNTERS)
    hunt.sing(TIMPANI, TREAD, 0.75)
    hunt.hold(STRINGS, "2 3")
    hunt.hold(CHOIR, "3 4", 0.75, octave=1)
    hunt.hold(BASSES, "1")

    rite = score.section(GROUND)
    rite.sing(OBOE, RITE, 0.95)
    rite.figure(HARP, "1:.5 2 3 4 5 4 3 2", 0.8)
    rite.hold(CHOIR, "3 4 5", 0.8)
    rite.hold(BASSES, "1", 0.85)
    return score
