"""Hellboy's pictures, in comic ink: flat blacks, hard shadows, a few muted colours and one red."""

from sprites.painter.hellboy import boards, emblems, pieces


def paint_all() -> None:
    for part in (emblems, pieces, boards):
        part.paint_all()
