"""The anatomy that the human portraits share: eyes at y = -3, nose at 9, mouth at 17."""

from sprites.painter.brushes import Canvas, Painting
from sprites.painter.palette import BLACK, BONE, GOLD, INK, WHITE, darker, lighter, mix
from sprites.painter.shapes import Shape, limb, oval, pair, placed, ring, whole

SQUARE = whole("M0 -30 C13 -30 20 -22 20 -8 L19.5 10 Q18.5 18 14 23 L7 28.5 Q3 29.5 0 29Z")
GAUNT = whole("M0 -33 C13 -33 20 -24 19.5 -10 L19 4 Q15 12 13 19 Q7 30 0 30Z")
FINE = whole("M0 -28 C12 -28 19 -20 18.5 -6 C18 8 15 17 6.5 24.5 Q3 27 0 27Z")
SHOULDERS = whole("M0 36 L13 25 Q22 31 36 33 Q46 36 50 56 L0 56Z")

TANNED = "d39762"
PALE = "efcba6"
RUDDY = "bf7548"
DARK = "94593a"
BLACK_HAIR = "1f2030"


def bust(c: Canvas, skin: str, cloth: str, neck: float = 13) -> None:
    c.form(SHOULDERS, cloth, depth=3)
    c.form(whole(f"M0 10 L{neck} 10 L{neck + 1} 30 Q9 41 0 45Z"), darker(skin, 0.22))


def ears(c: Canvas, skin: str, hoops: bool = False) -> None:
    c.form(pair("M18 -5 Q24 -10 24.5 -3 Q24 6 18 10Z"), darker(skin, 0.1))
    c.line(pair("M22.5 -4 Q20 -1 21 4"), darker(skin, 0.6), 0.9)
    if hoops:
        for x in (-23, 23):
            c.metal(ring(x, 13, 6, 3.8), GOLD, 0.6, 1)


def head(c: Canvas, outline: Shape, skin: str, rugged: float = 1) -> None:
    """The head with its planes, and the nose."""
    shade, light = darker(mix(skin, "7a2a20", 0.4), 0.45), lighter(skin, 0.5)
    c.form(outline, skin, depth=3.6)
    with c.inside(outline):
        c.fill(pair("M2 -7 L18 -10 L17 0 Q9 4 3 0Z"), shade, 0.3 + 0.3 * rugged, 1.1)
        c.fill(pair("M20 3 Q12 8 10.5 19 L15 22 L21 12Z"), shade, 0.5 * rugged, 0.9)
        c.fill(oval(-11, 4.5, 4.5, 2), light, 0.6, 1.2)
        c.fill(oval(10, 4.5, 3.5, 1.6), light, 0.3, 1.2)
        c.fill(oval(-4, -16, 9, 4), light, 0.5, 2.4)
        c.fill(oval(-1, 25, 4, 1.6), light, 0.45, 1)
    wing = 3.4 + 1.6 * rugged
    c.fill(f"M1.6 -5 L{wing + 1} 8.5 L3 12.6 L-2 11.6 L1.8 8Z", shade, 0.65, 0.35)
    c.fill(limb("M-0.6 -4 L-0.9 7.4", 0.8, 1.2, 2.2), light, 0.8, 0.35)
    c.fill(pair(limb(f"M0 10.8 Q2 9 {wing} 9.2", 1, 1.5, 0.5)), darker(shade, 0.6))
    if rugged > 0.5:
        c.fill(pair(limb("M5.5 8 Q9.5 12 10 18", 0.2, 1, 0.1)), shade, 0.8)
        c.line(pair("M1.4 -8 L2 -12.5"), shade, 0.7)


def eyes(c: Canvas, iris: str, brow: str = INK, scowl: float = 1, burning: bool = False) -> None:
    """``scowl`` runs from 0, wide and lashed, to 1, narrowed under a heavy brow."""
    lid = f"M4 -1.6 Q8.5 {-7.6 + 2.6 * scowl} 14.8 -3.8"
    opening = pair(f"{lid} Q10.5 {1.4 - scowl} 4 -1.6Z")
    c.line(opening, INK, 1)
    if burning:
        c.radiant(opening, iris, 1.8)
    else:
        c.fill(opening, "f6efe0")
        with c.inside(opening):
            c.fill(pair(oval(9, -2.9, 2.5)), iris)
            c.fill(pair(oval(9, -2.9, 1.15)), BLACK)
        for x in (-9.8, 8.2):
            c.fill(oval(x, -3.1, 0.55), WHITE)
    c.fill(pair(limb(f"{lid} L16.4 {-5.2 + scowl}", 0.5, 1.5, 1.6, 0.3)), INK)
    arch = f"M3 {-8 + 3 * scowl} Q11 {-12.5 + 3 * scowl} 17.5 {-8.6 - 0.6 * scowl}"
    c.fill(pair(limb(arch, 1.4 + 1.6 * scowl, 1.5 + 1.8 * scowl, 0.4)), brow)


def grim_mouth(c: Canvas, skin: str) -> None:
    c.fill(oval(0, 21.4, 4.6, 1.2), darker(skin, 0.6), 0.7, 0.5)
    c.fill(oval(-0.5, 18.8, 4.4, 1.1), lighter(mix(skin, "c04a40", 0.3), 0.25), 0.9, 0.3)
    c.fill(limb("M-7.5 18.2 Q-3 15.6 0 16.6 Q3 15.6 7.5 18.2", 0.5, 1.5, 1.5, 0.5), INK)


def lips(c: Canvas, colour: str) -> None:
    c.fill(whole("M0 14.8 L2 14 L6.8 16.6 Q4 20.8 0 20.6Z"), colour)
    c.fill(limb("M-6.8 16.5 Q0 17.9 6.8 16.5", 0.4, 1, 0.4), darker(colour, 0.8))
    c.fill(oval(-1.2, 18.8, 1.8, 0.5), WHITE, 0.5, 0.25)


def snarl(c: Canvas, gape: float = 0) -> None:
    mouth = whole(f"M0 14.4 Q6 13 8 16 L8 {20 + gape} Q4 {20.5 + gape} 0 {21 + gape}Z")
    c.line(mouth, INK, 1.4)
    c.fill(mouth, "4a0f12")
    with c.inside(mouth):
        for x in (-6, -3.6, -1.2, 1.2, 3.6, 6):
            tooth = oval(x, 14.8, 1.15, 2.5)
            c.fill(tooth, BONE)
            c.fill(placed(tooth, 0, 5.6 + gape), darker(BONE, 0.15))


def locks(c: Canvas, colour: str, width: float, *spines: str) -> None:
    """Mirrored locks of hair, each with its sheen."""
    for flip in (False, True):
        with c.at(flip=flip):
            for spine in spines:
                c.form(limb(spine, width * 0.5, width, width * 0.8, 0.4), colour, 0.5, 0.25, 1.6)
                sheen = lighter(mix(colour, "a8c0ff", 0.15), 0.35)
                c.fill(limb(spine, 0, width * 0.2, 0.3, 0, 0), sheen, 0.8 if flip else 0.45)


def shouldered(c: Canvas, weapon: Painting, scale: float = 0.7) -> None:
    """A weapon upright on either side of the head."""
    for flip in (False, True):
        with c.at(flip=flip), c.at(31, 4, scale, 5):
            weapon(c)
