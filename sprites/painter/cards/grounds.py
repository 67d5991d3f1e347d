"""What a card's subject stands before."""

from sprites.painter.brushes import Canvas, radial
from sprites.painter.palette import darker, lighter
from sprites.painter.shapes import oval


def haze(c: Canvas, colour: str) -> None:
    """Smoke of one colour, lit from behind the subject."""
    tones = (lighter(colour, 0.12), darker(colour, 0.35), darker(colour, 0.78))
    c.wash(radial((-6, -6), 76, tones))
    c.mist(darker(colour, 0.85), 34, 0.55, 1.6)
    c.mist(lighter(colour, 0.45), 22, 0.2, 2)
    motes(c, lighter(colour, 0.6), 22, 0.45)


def motes(c: Canvas, colour: str, count: int, size: float = 0.8) -> None:
    for _ in range(count):
        x, y, radius = c.between(-58, 58), c.between(-46, 46), c.between(0.3, 1) * size
        c.glow(x, y, radius * 5, colour, 0.5)
        c.fill(oval(x, y, radius), lighter(colour, 0.6), c.between(0.4, 1))


def vignette(c: Canvas) -> None:
    c.wash(radial((0, 0), 84, ("00000000", "00000000", "00000010", "080408b0")))
    c.grain(1.6, 0.18)
