"""The panels of the two cases: their case cards and points of interest."""

from functools import partial

from sprites.painter.hellboy import figures, gear, horrors, things
from sprites.painter.hellboy.cards.staging import (
    Panel,
    crowd,
    drips,
    eyes,
    floorboards,
    ground,
    mark,
    moon,
    peals,
    put,
    rays,
    strokes,
    waves,
    woods,
)
from sprites.painter.hellboy.ink import (
    BONE,
    EMBER,
    FOAM,
    INK,
    MOSS,
    NIGHT,
    OCHRE,
    PLUM,
    RED,
    SLATE,
    TEAL,
    UMBER,
    dim,
    pale,
)
from sprites.painter.shapes import box

PANELS: dict[str, Panel] = {
    "nobody-answers": (
        SLATE,
        [moon(BONE, 14, -14, 34), put(figures.manor, 0, 0, 0.95), waves(38, swell=3)],
    ),
    "the-flood-ledger": (
        dim(TEAL, 0.5),
        [drips(TEAL), put(things.book, -2, 8, 1.05, -8), put(things.candle, 48, -14, 0.45)],
    ),
    "the-water-falls": (
        PLUM,
        [
            put(figures.doorway, 14),
            put(figures.steps, 14),
            put(eyes, 14, -14, 0.2),
            put(partial(things.portrait, throat=1), -34, -2, 0.7, -10),
        ],
    ),
    "chapel-sluice": (
        SLATE,
        [
            put(partial(figures.doorway, within=NIGHT), 0, 4, 1.15),
            put(things.wheel, 0, 4, 0.8, 12),
            waves(42),
        ],
    ),
    "garden-sluice": (
        MOSS,
        [
            moon(pale(MOSS)),
            partial(things.chain, spine="M-40 -52 L6 6", links=8, size=1.1),
            put(figures.claw, 10, 16, 0.7, -24),
            waves(30, swell=3),
        ],
    ),
    "chapel-bell": (dim(TEAL, 0.5), [peals(FOAM), put(horrors.bell, 0, 2, 1.05, -16)]),
    "cooks-hoard": (
        UMBER,
        [
            floorboards,
            put(gear.poker, 0, -4, 1, 68),
            mark(box(-70, 36, 70, 50), INK),
            put(things.jar, -34, 14, 0.62),
            put(partial(things.jar, colour=RED), 34, 18, 0.52),
            put(gear.flask, 0, 4, 0.78),
        ],
    ),
    "three-toed-tracks": (
        pale(SLATE, 0.6),
        [
            woods,
            crowd(mark(things.TRACK, INK), (-14, 22, 0.52), (14, -8, 0.38), (-6, -32, 0.25)),
            put(things.doll, 26, 30, 0.34, 60),
        ],
    ),
    "the-dolls-advice": (NIGHT, [rays(dim(OCHRE, 0.55), 0, -22), woods, put(things.doll, 0, 4, 1)]),
    "turn-your-face-to-me": (
        NIGHT,
        [moon(RED, 0, -6, 44), woods, ground(42), put(figures.hut, 0, 2, 0.95)],
    ),
    "the-hut-kneels": (
        SLATE,
        [
            moon(BONE, -18, -14, 32),
            woods,
            put(things.hens_leg, -30, 32, 0.45, 76),
            put(things.hens_leg, 30, 32, 0.45, -76),
            put(figures.cabin, 0, 8, 0.95),
            mark(box(-7, 12, 7, 36), INK),
            put(eyes, 0, 20, 0.12),
            ground(42),
        ],
    ),
    "lashing-birch": (
        MOSS,
        [
            moon(dim(OCHRE, 0.1)),
            strokes(
                "M0 0 C-40 -50 -60 0 -36 24 M0 -10 C40 -60 64 -10 40 16 M0 10 C30 -10 50 20 30 36",
                INK,
            ),
            put(things.birch, 0, 4, 1.15),
            put(figures.ribbon, 0, 16, 0.4),
            ground(44),
        ],
    ),
    "starving-cat": (
        PLUM,
        [
            moon(OCHRE, 0, -4),
            put(things.cross, -42, 16, 0.6, -12),
            ground(42),
            put(figures.cat, 0, 0, 0.95),
        ],
    ),
    "chained-hound": (
        SLATE,
        [
            moon(pale(SLATE, 0.5), 10, -6),
            put(horrors.fen_hound, 10, 0, 0.95),
            partial(things.chain, spine="M-20 20 Q-44 44 -62 6", links=7),
        ],
    ),
    "steam-bath": (dim(RED, 0.45), [moon(EMBER), ground(42), put(figures.tub, 0, 2, 0.95)]),
    "old-words": (
        dim(TEAL),
        [
            peals(FOAM, -34, 14),
            ground(42),
            put(figures.hut, 22, 0, 0.9, flip=True),
            put(figures.stranger, -34, 24, 0.45, tone=INK),
        ],
    ),
}
