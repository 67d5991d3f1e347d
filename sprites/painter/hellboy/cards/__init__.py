"""A comic panel for every card. Each keeps its subject within the central square."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.cards import cases, decks, foes, kit
from sprites.painter.hellboy.cards.staging import FRAME
from sprites.painter.hellboy.ink import INK, dim, nibbed, pocks

CARDS = decks.DOOM | decks.ENCOUNTERS | foes.PANELS | kit.PANELS | cases.PANELS


def paint(name: str) -> Canvas:
    paper, paintings = CARDS[name]
    c = Canvas(320, 256, name)
    c.wash(paper)
    pocks(c, FRAME, 26, 0.6, dim(paper, 0.4))
    for painting in paintings:
        painting(c)
    c.line(nibbed(FRAME, 0.4), INK, 3.4)
    c.grain(1, 0.12)
    return c


def paint_all() -> None:
    for name in CARDS:
        paint(name).save(SPRITES / "cards" / f"{name}.jpg")
