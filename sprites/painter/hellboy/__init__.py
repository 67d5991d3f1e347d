"""Hellboy's pictures, in comic ink: flat blacks, hard shadows, a few muted colours and one red."""

from sprites.painter.hellboy import boards, cards, emblems, pieces


def paint_all() -> None:
    for part in (emblems, pieces, cards, boards):
        part.paint_all()
