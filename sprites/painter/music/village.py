"""Eight Huts: Yogah's theme on tiptoe, in E Phrygian, over hand drums that count 3 + 3 + 2."""

from sprites.painter.music.score import Instrument, Score

KALIMBA = Instrument(109, 108, -0.4)
MARIMBA = Instrument(13, 100, 0.4)
BASS = Instrument(33, 100)
STRINGS = Instrument(50, 62, 0.1, breathes=True)
PAN_PIPES = Instrument(76, 86, 0.1, breathes=True)
CLARINET = Instrument(72, 72, -0.15, breathes=True)
DRUMS = Instrument(None, 105)

VOICINGS = {
    "Em": "E2 B2 E3 G3 B3",
    "F": "F2 C3 F3 A3 C4",
    "G": "G2 D3 D3 G3 B3",
    "Am": "A1 C3 E3 A3 C4",
    "Dm": "D2 A2 F3 A3 D4",
}
YOGAH = """r:1 E4 B4:2 | A4:1 G4:.5 F4 E4:2 | r:1 A4:1.5 B4:.5 C5:1 | B4:3 r:1 |
    r E5:1.5 D5:.5 B4:1 | D5:1.5 B4:.5 G4:2 | A4:1.5 G4:.5 F4:2 | E4:3 r:1"""
PATROL = """A3:1.5 C4 E4:1 | D4 C4 B3:.5 C4 A3:1 | D4:1.5 F4 A4:1 | G4 F4 E4:.5 F4 D4:1 |
    C4:1.5 F4 A4:1 | B4:1.5 G4 D4:1 | C4:2 A3:1 F3 | E3:3 r:1"""
SHADOW = "r:4 | r:2 G3 | A3:4 | G3:2 r:1 E3 | G3:4 | B3:2 D4 | C4:4 | B3:3 r:1"
SIGNALS = """r:1 B4:.5 B4 E5:2 | r:4 | r:1 A4:.5 A4 C5:1 A4 | r:4 |
    r:1 D5:.5 D5 F5:2 | r:2 A4:.5 D5 F4:1 | r:1 C5:.5 A4 F4:2 | r:4"""
TIPTOE = "3:.5 5 r 4 5 r 3 4"
STEPS = "1:1.5 1 2:1"
LOW, OPEN, MUTED = "E4", "Eb4", "D4"  # the congas
PULSE = f"{LOW}:1.5 {LOW} {OPEN}:1 | {LOW}:1.5 {LOW} {MUTED}:.5 {OPEN}"


def compose() -> Score:
    score = Score(80, 4, VOICINGS)

    dusk = score.section("Em Em F Em")
    dusk.figure(KALIMBA, TIPTOE, 0.9, octave=1)
    dusk.hold(STRINGS, "1 2", 0.85)
    dusk.beat(DRUMS, PULSE, 0.7)

    creeping = score.section("Em Em F Em Em G F Em")
    creeping.sing(PAN_PIPES, YOGAH)
    creeping.figure(KALIMBA, TIPTOE, 0.8, octave=1)
    creeping.figure(BASS, STEPS, 0.9)
    creeping.beat(DRUMS, PULSE, 0.75)

    patrol = score.section("Am Am Dm Dm F G F Em")
    patrol.sing(CLARINET, PATROL)
    patrol.figure(MARIMBA, "r:.5 4 5 r 4 5 r 5", 0.65, octave=1)
    patrol.figure(BASS, STEPS)
    patrol.hold(STRINGS, "2 3", 0.85)
    patrol.beat(DRUMS, PULSE, 0.9)

    hiding = score.section("Em Em F F Dm Dm F F")
    hiding.sing(MARIMBA, SIGNALS)
    hiding.hold(STRINGS, "1 3 5", 0.95)
    hiding.beat(DRUMS, f"{LOW}:4 | r:3 {MUTED}:1", 0.75)

    dash = score.section("Em Em F Em Em G F Em")
    dash.sing(PAN_PIPES, YOGAH, 1.05)
    dash.sing(CLARINET, SHADOW, 0.7)
    dash.figure(KALIMBA, TIPTOE, 0.8, octave=1)
    dash.figure(BASS, STEPS)
    dash.hold(STRINGS, "2 3", 0.75)
    dash.beat(DRUMS, PULSE, 0.85)

    embers = score.section("Am F Dm F")
    embers.figure(KALIMBA, "3:1.5 5 4:1", 0.9, octave=1)
    embers.hold(STRINGS, "2 3 4", 0.85)
    return score
