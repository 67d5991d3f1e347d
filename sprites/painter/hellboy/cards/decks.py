"""The panels of the Deck of Doom and the Encounter cards."""

from functools import partial

from sprites.painter.hellboy import agents, figures, gear, horrors, things
from sprites.painter.hellboy.cards.staging import (
    Panel,
    bubbles,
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
    rush,
    shards,
    strokes,
    waves,
    whirl,
    woods,
)
from sprites.painter.hellboy.ink import (
    ASH,
    BONE,
    FOAM,
    INK,
    MOSS,
    NIGHT,
    OCHRE,
    PLUM,
    RED,
    SLATE,
    TAN,
    TEAL,
    UMBER,
    YELLOW,
    dim,
    pale,
)
from sprites.painter.props import HAND
from sprites.painter.shapes import placed, ring, star

DOOM: dict[str, Panel] = {
    "the-hour-grows-late": (PLUM, [whirl(dim(PLUM)), put(things.watch, 0, 0, 1, 14)]),
    "croaking": (
        MOSS,
        [
            peals(dim(MOSS), 0, 10),
            ground(38),
            crowd(figures.frog, (-42, 28, 0.35), (44, 26, 0.4), (0, 8, 0.85)),
        ],
    ),
    "something-behind-you": (
        RED,
        [
            put(horrors.leshy, 22, 0, 1.25, -10, tone=INK),
            put(eyes, 20, -8, 0.42, -10),
            put(figures.stranger, -38, 20, 0.8),
            put(figures.claw, 2, 34, 0.55, -42),
        ],
    ),
    "on-the-scent": (
        TAN,
        [
            woods,
            crowd(
                figures.paw_print, (-20, 28, 0.42), (10, 8, 0.34), (-8, -16, 0.26), (14, -32, 0.18)
            ),
        ],
    ),
    "never-split-up": (
        INK,
        [
            mark("M-7 -50 L7 -50 L28 40 Q0 52 -28 40Z", OCHRE),
            put(figures.stranger, 0, 12, 0.66),
            crowd(eyes, (-40, -20, 0.24), (38, -28, 0.2), (44, 10, 0.28), (-45, 18, 0.18)),
        ],
    ),
    "damp-powder": (SLATE, [drips(TEAL), put(gear.revolver, 0, 2, 1, 18), waves(40)]),
    "a-held-breath": (
        INK,
        [
            moon(NIGHT, 0, -14, 44),
            moon(dim(OCHRE, 0.6), 0, -18, 24),
            put(things.candle, 0, 8, 0.95),
        ],
    ),
    "the-crown-that-waits": (
        INK,
        [
            rays(dim(RED, 0.6), 0, -6),
            put(figures.crown, 0, -2, 0.95),
            put(figures.claw, -42, 42, 0.5, 30),
            put(figures.claw, 42, 42, 0.5, -30, flip=True),
        ],
    ),
    "a-memory-of-water": (
        dim(TEAL),
        [peals(TEAL, 0, -8), put(agents.finned_head, 0, -2, 0.9), waves(24), bubbles],
    ),
    "it-wants-out": (
        dim(RED, 0.6),
        [put(agents.fire, 0, 0, 1.3), put(figures.burning_woman, 0, 12, 0.9)],
    ),
    "a-slow-leak": (
        PLUM,
        [
            put(agents.domed_suit, -20, 8, 0.9),
            strokes("M8 38 C50 40 10 10 36 2", FOAM, 5),
            put(agents.spirit, 38, -18, 0.8, 14),
        ],
    ),
    "rising-water": (UMBER, [floorboards, put(things.chair, 8, -6, 0.8, 20), waves(12)]),
    "rotten-boards": (
        UMBER,
        [
            floorboards,
            burst(INK, 0, 8, 68),
            mark(placed(HAND, 0, 4, 0.75, 12), pale(TAN)),
            shards(TAN),
        ],
    ),
    "you-rang": (
        dim(RED, 0.5),
        [
            peals(RED, -32, -20),
            put(horrors.bell, -32, -20, 0.45, 24),
            put(horrors.drowned_butler, 18, 6, 0.9),
        ],
    ),
    "the-white-rider": (
        SLATE,
        [
            moon(ASH, 0, 18, 52),
            rush(dim(ASH)),
            ground(38),
            put(partial(figures.rider, colour=BONE), 2, 2, 0.92),
        ],
    ),
    "the-red-rider": (
        OCHRE,
        [
            rays(YELLOW, 0, -10),
            ground(40),
            put(partial(figures.rider, colour=RED), 0, 2, 0.92, 10, flip=True),
        ],
    ),
    "the-black-rider": (
        NIGHT,
        [
            moon(BONE, 4, -4, 44),
            ground(40),
            put(partial(figures.rider, colour=NIGHT), 0, 2, 0.9, -16),
        ],
    ),
    "the-path-turns-round": (MOSS, [whirl(pale(MOSS)), ground(40), put(figures.stump, 0, 2, 0.95)]),
    "the-lamps-gutter": (
        INK,
        [
            moon(dim(TEAL, 0.5), -8, 4, 44),
            put(gear.lantern, -20, 10, 0.8, -12, tone=ASH),
            put(gear.lantern, -19, 10, 0.8, -12, tone=NIGHT),
            strokes("M-22 -18 C-30 -44 10 -20 14 -30", FOAM, 4),
            put(horrors.marsh_wisp, 26, -10, 0.62, 10),
        ],
    ),
    "the-dinner-gong": (
        dim(RED, 0.5),
        [peals(RED, 0, 6), put(things.gong, 0, 0, 0.92), put(figures.claw, 40, 34, 0.5, -50)],
    ),
    "black-mould": (
        pale(MOSS),
        [
            put(things.portrait, 0, 4, 0.85, 6),
            drips(INK),
            burst(INK, -52, 34, 44),
            burst(INK, 56, 14, 36),
            crowd(things.standing_toadstool, (-36, 30, 0.36), (-20, 38, 0.24), (44, 8, 0.28)),
        ],
    ),
    "the-mortar-passes": (
        NIGHT,
        [
            moon(BONE, 6, -10, 38),
            woods,
            put(figures.mortar, 6, -12, 0.72, -16),
            crowd(horrors.bone, (-22, 26, 0.24), (24, 34, 0.2)),
            ground(46),
        ],
    ),
    "her-eye-is-on-you": (
        dim(RED, 0.45),
        [
            peals(RED, 0, -12),
            woods,
            put(partial(things.eye, iris=YELLOW), 0, -12, 0.85),
            ground(42),
            put(figures.stranger, 0, 30, 0.3, tone=INK),
        ],
    ),
    "a-comb-thrown-down": (
        SLATE,
        [
            moon(BONE, 20, -20, 26),
            crowd(things.pine, (-46, -4, 0.8), (46, 0, 0.75), (-20, -10, 0.85), (16, 2, 0.6)),
            ground(36),
            put(things.comb, 0, 22, 0.85, -8),
        ],
    ),
}

ENCOUNTERS: dict[str, Panel] = {
    "the-nest": (
        UMBER,
        [
            burst(TAN, 0, 26, 76),
            burst(INK, 0, 24, 64),
            crowd(horrors.bog_whelp, (-2, -6, 0.5), (-28, 22, 0.45), (26, 24, 0.52)),
            ground(44),
        ],
    ),
    "cold-lights": (
        NIGHT,
        [
            moon(dim(TEAL), 0, 0, 46),
            woods,
            crowd(horrors.marsh_wisp, (-32, -16, 0.35), (34, -10, 0.42), (0, 10, 0.66)),
        ],
    ),
    "the-keeper": (
        SLATE,
        [
            put(partial(figures.doorway, within=RED), 0, 2, 1.05),
            put(figures.stranger, 0, 18, 1.1, tone=INK),
            put(eyes, 0, -19, 0.13),
            put(things.axe, 26, 18, 0.7, 12),
        ],
    ),
    "feeding-time": (
        dim(RED, 0.3),
        [
            ground(36),
            put(horrors.fen_hound, -10, 0, 1, 8),
            put(horrors.bone, 20, 14, 0.55, 30),
            put(horrors.skull, 44, 34, 0.3, 24),
        ],
    ),
    "signs-of-a-struggle": (
        TAN,
        [
            strokes("M10 -46 L44 -6 M22 -48 L54 -10 M34 -48 L60 -18", RED, 5),
            ground(36),
            put(things.chair, -24, 10, 0.75, -72),
            put(gear.shotgun, 10, 26, 0.8, -12),
        ],
    ),
    "a-carpet-of-frogs": (
        dim(MOSS, 0.6),
        [
            crowd(
                figures.frog,
                *(
                    (x + 13 * (row % 2), 24 * row - 36, 0.3 + 0.04 * row)
                    for row in range(4)
                    for x in range(-60, 60, 27)
                ),
            )
        ],
    ),
    "the-chalk-circle": (
        NIGHT,
        [
            mark(ring(0, 4, 43, 41), BONE),
            mark(star(0, 4, 41, 20, 7), SLATE),
            put(agents.fire, 0, -2, 0.5),
            crowd(things.candle, (-30, -28, 0.3), (30, -28, 0.3), (-38, 20, 0.4), (38, 20, 0.4)),
        ],
    ),
    "ambush": (
        UMBER,
        [
            put(figures.doorway, -4),
            put(eyes, 8, -16, 0.24),
            put(figures.door, -4),
            put(figures.claw, 24, 14, 0.62, 64),
        ],
    ),
    "the-last-agent": (
        TEAL,
        [
            moon(pale(TEAL), -8, -6),
            put(figures.stranger, -10, 48, 1.6, -6),
            put(horrors.skull, -16, -8, 0.42, -16),
            put(gear.grenade, 36, 24, 0.45, 14),
        ],
    ),
    "too-quiet": (
        INK,
        [
            moon(dim(OCHRE, 0.6), 16, 6, 52),
            moon(dim(OCHRE, 0.2), 22, 10, 28),
            ground(38),
            put(things.chair, -20, 6, 0.75),
            put(gear.lantern, 24, 16, 0.5),
        ],
    ),
    "old-wards": (
        UMBER,
        [
            floorboards,
            mark("M-7 -50 L5 -50 L13 -6 L6 50 L-5 50 L-13 0Z", INK),
            put(eyes, 0, -6, 0.2),
            crowd(
                gear.horseshoe, (-34, -20, 0.42), (36, -16, 0.46), (-30, 26, 0.38), (32, 28, 0.36)
            ),
        ],
    ),
    "the-congregation": (
        SLATE,
        [
            put(partial(figures.doorway, within=OCHRE), 0, -10, 0.7),
            crowd(put(figures.stranger, tone=INK), *((x, 14, 0.62) for x in range(-52, 60, 21))),
            crowd(horrors.skull, *((x, 34, 0.42) for x in range(-42, 50, 28))),
        ],
    ),
    "dinner-is-served": (
        PLUM,
        [
            moon(pale(PLUM), -10, -8),
            put(horrors.drowned_butler, -22, -2, 0.88),
            put(things.tentacle, 26, -2, 0.5, 10),
            put(things.tureen, 22, 20, 0.78),
        ],
    ),
    "the-eyes-follow-you": (
        dim(RED, 0.5),
        [
            put(partial(things.portrait, throat=0), -44, -4, 0.5, -6),
            put(things.portrait, 44, -4, 0.5, 6),
            put(partial(things.portrait, throat=1), 0, -4, 0.85),
            put(figures.claw, 16, 32, 0.5, 150),
        ],
    ),
    "knee-deep": (
        SLATE,
        [
            put(partial(figures.doorway, within=OCHRE), -18, -4),
            put(figures.stranger, -18, 6, 0.75, -4),
            put(things.tentacle, 34, 8, 0.62, 12, flip=True),
            waves(26, swell=4),
            put(eyes, 6, 40, 0.2),
        ],
    ),
    "the-nursery": (
        NIGHT,
        [
            moon(dim(TEAL), 14, -10, 42),
            put(horrors.marsh_wisp, 24, -14, 0.58),
            put(things.doll, -22, 14, 0.7, -28),
            waves(38, swell=3),
        ],
    ),
    "a-ring-of-toadstools": (
        dim(MOSS, 0.5),
        [
            moon(MOSS, 0, 6, 46),
            crowd(
                things.standing_toadstool,
                (-34, -6, 0.26),
                (34, -6, 0.26),
                (-50, 12, 0.32),
                (50, 12, 0.32),
            ),
            put(figures.stranger, 0, -6, 0.72),
            crowd(things.standing_toadstool, (-34, 30, 0.4), (34, 30, 0.4), (0, 36, 0.42)),
        ],
    ),
    "bones-in-the-branches": (
        SLATE,
        [
            moon(ASH),
            woods,
            strokes("M-30 -52 L-30 -4 M0 -52 L0 -8 M30 -52 L30 4", INK, 1.6),
            put(horrors.bone, -30, 10, 0.46, -6),
            put(horrors.bone, 30, 18, 0.46, 8),
            put(horrors.skull, 0, 4, 0.5, 8),
        ],
    ),
    "the-pack": (
        NIGHT,
        [
            moon(BONE, 0, -4, 40),
            woods,
            ground(34),
            put(horrors.grey_wolf, 0, 2, 0.72),
            crowd(eyes, (-46, 42, 0.2), (44, 42, 0.22), (-50, -10, 0.14), (50, -18, 0.14)),
        ],
    ),
    "the-fifth-woodcutter": (
        TAN,
        [
            woods,
            put(horrors.leshy, 8, 0, 0.95),
            put(things.axe, -30, 4, 0.72, 48),
            ground(42),
            put(horrors.skull, 40, 36, 0.26, 20),
        ],
    ),
}
