"""The panels of the two cases: case cards, points of interest, roads and difficulties."""

from functools import partial

from sprites.painter.hellboy import agents, figures, gear, horrors, things
from sprites.painter.hellboy.cards.staging import (
    Panel,
    burst,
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
    shards,
    strokes,
    waves,
    whirl,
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
    "hollow-wall": (
        UMBER,
        [
            things.bricks,
            strokes("M14 -50 L6 -24 L22 -8 L10 14 L26 30 L18 50 M22 -8 L48 -16", INK, 5),
            put(eyes, 18, -6, 0.18),
            put(partial(things.portrait, throat=1), -30, 0, 0.72, -14),
        ],
    ),
    "burning-skull": (
        NIGHT,
        [
            rays(dim(EMBER, 0.55), 0, -8),
            *(put(horrors.bone, x, 36, 0.62) for x in range(-54, 60, 18)),
            crowd(horrors.skull, (-40, 2, 0.32), (40, 2, 0.32)),
            put(horrors.skull_lantern, 0, -4, 0.9),
        ],
    ),
    "low-tide": (
        dim(TEAL),
        [
            whirl(TEAL),
            put(things.tentacle, 40, 20, 0.55, 40, flip=True),
            put(things.wheel, -14, -4, 0.78, 30),
            waves(44, MOSS, 2),
        ],
    ),
    "by-the-front-door": (
        PLUM,
        [
            put(partial(figures.doorway, within=NIGHT), 0, 4, 1.15),
            *(put(things.key, x, 6, 0.72, -x * 0.7) for x in (-26, 26, 0)),
        ],
    ),
    "through-the-wall": (
        UMBER,
        [
            things.bricks,
            burst(INK, 6, 0, 58),
            shards(EMBER),
            put(agents.stone_fist, -4, 4, 0.95, 60),
        ],
    ),
    "a-little-kindness": (
        MOSS,
        [
            moon(OCHRE),
            put(things.birch, -40, 2, 1.05),
            ground(42),
            put(figures.cat, 8, 4, 0.88),
            put(figures.ribbon, 6, 0, 0.36),
            put(figures.paw_print, 48, 20, 0.22, 20),
        ],
    ),
    "seed-by-seed": (
        PLUM,
        [
            moon(dim(OCHRE, 0.3), 0, -8, 40),
            put(things.doll, 0, -6, 0.78),
            crowd(things.seeds, (-34, 24, 0.72), (36, 30, 0.52)),
        ],
    ),
    "stolen-fire": (
        NIGHT,
        [
            rays(dim(EMBER, 0.4), 16, -20),
            woods,
            ground(42),
            strokes("M-8 30 L16 -12", BONE, 3.4),
            put(figures.stranger, -20, 16, 0.66, 8, tone=INK),
            put(horrors.skull_lantern, 18, -18, 0.6, 16),
        ],
    ),
    "easy": (SLATE, [moon(pale(SLATE)), put(gear.mug, -4, 2, 0.9)]),
    "normal": (dim(TEAL), [moon(TEAL), put(gear.revolver, 0, 0, 0.95, -10)]),
    "hard": (INK, [rays(dim(RED, 0.3)), put(horrors.skull, 0, 0, 0.9, -8)]),
}
