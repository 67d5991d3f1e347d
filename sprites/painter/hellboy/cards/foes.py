"""The panels of the bosses: threats, confrontations and behaviours."""

from functools import partial

from sprites.painter.hellboy import agents, figures, horrors, things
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
)
from sprites.painter.hellboy.ink import (
    ASH,
    BONE,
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

PANELS: dict[str, Panel] = {
    "counting-fingers": (
        INK,
        [
            moon(dim(RED, 0.2), 0, -2, 46),
            put(horrors.baba_yaga, 4, 6, 0.85),
            put(figures.claw, -40, 24, 0.62, 10),
            put(figures.claw, 42, 26, 0.62, -10, flip=True),
        ],
    ),
    "thirteenth-chime": (NIGHT, [moon(SLATE), peals(ASH, 0, -14), put(horrors.sexton, 2, 2, 0.95)]),
    "an-uninvited-guest": (
        dim(OCHRE, 0.3),
        [
            floorboards,
            mark("M-70 -50 L-30 -50 L10 50 L-70 50Z", OCHRE),
            put(figures.stranger, -38, 20, 0.62, tone=INK),
            put(horrors.baba_yaga, 24, 0, 1.1, -8),
        ],
    ),
    "supper-time": (
        RED,
        [
            rays(dim(RED), 0, 20),
            put(figures.mortar, 22, -10, 0.8, -12),
            put(agents.fire, -26, 30, 0.85),
            put(figures.cauldron, -26, 20, 0.6),
        ],
    ),
    "low-water": (
        SLATE,
        [
            put(figures.doorway, 0, 0, 1.25),
            put(horrors.drowned_lord, 0, 0, 0.9),
            waves(42, MOSS, 2),
        ],
    ),
    "high-water": (
        NIGHT,
        [
            moon(RED, 0, -10, 44),
            put(things.tentacle, -44, -6, 0.75, -10),
            put(things.tentacle, 44, -2, 0.75, 10, flip=True),
            put(horrors.drowned_lord, 0, -8, 0.75),
            waves(22, swell=10),
        ],
    ),
    "servants-of-the-thrice-tenth-kingdom": (
        PLUM,
        [
            moon(pale(PLUM), 0, -4),
            crowd(figures.claw, (-44, 20, 0.6), (44, 22, 0.6), (-22, 32, 0.45), (22, 34, 0.45)),
            put(horrors.rattlebones, 0, -14, 0.6),
            ground(44),
        ],
    ),
    "thrall-of-the-thrice-tenth-kingdom": (
        dim(RED, 0.45),
        [
            put(horrors.leshy, 0, 16, 0.85),
            strokes("M-16 -34 L-34 0 M-6 -28 L-14 0 M6 -28 L14 0 M16 -34 L34 0", BONE, 1.2),
            put(figures.claw, 0, -50, 0.62, 180),
        ],
    ),
    "maul": (
        BONE,
        [
            strokes("M-50 -44 Q-30 10 10 46 M-32 -48 Q-12 4 28 42 M-14 -48 Q6 0 44 34", RED, 9),
            put(figures.claw, 22, -2, 0.95, -130),
        ],
    ),
    "sweeping-fury": (
        dim(RED, 0.5),
        [
            strokes("M-60 24 Q0 -70 60 24 M-52 34 Q0 -44 52 34 M-40 42 Q0 -18 40 42", OCHRE, 8),
            put(figures.claw, 10, 10, 0.9, 52),
            shards(BONE),
        ],
    ),
    "baleful-glare": (INK, [rays(dim(RED, 0.3)), put(things.eye, scale=1.1)]),
    "cast-aside": (
        OCHRE,
        [
            rush(dim(OCHRE)),
            burst(BONE, 22, -4, 44),
            put(figures.stranger, 18, -4, 0.72, 62),
            put(figures.claw, -44, 18, 0.7, 60),
        ],
    ),
    "call-the-pack": (
        SLATE,
        [
            moon(BONE, 8, -8, 38),
            put(horrors.fen_hound, -4, 6, 0.8, -36),
            ground(32),
            crowd(eyes, (-42, 42, 0.18), (6, 42, 0.2), (44, 41, 0.16)),
        ],
    ),
    "smell-of-blood": (NIGHT, [drips(RED), put(horrors.grey_wolf, 0, 6, 0.9)]),
    "undertow": (
        dim(TEAL),
        [
            whirl(TEAL),
            put(figures.stranger, 0, -10, 0.62, 24),
            put(figures.claw, -26, 32, 0.62, 20),
            put(figures.claw, 22, 36, 0.62, -24, flip=True),
            bubbles,
        ],
    ),
    "black-tide": (
        pale(TEAL),
        [
            moon(BONE, 26, -24, 20),
            put(things.tentacle, -20, -14, 0.75, tone=INK),
            waves(4, NIGHT, 14),
            put(eyes, 10, 34, 0.4),
        ],
    ),
    "iron-teeth": (
        SLATE,
        [
            burst(ASH, -4, 16, 70),
            put(horrors.baba_yaga, 14, -14, 1.75, 6),
            put(horrors.bone, -34, 30, 0.5, -24),
        ],
    ),
    "mortar-and-pestle": (
        OCHRE,
        [
            rush(dim(OCHRE)),
            burst(BONE, -26, 26, 38),
            put(figures.stranger, -40, 20, 0.5, -58),
            put(figures.mortar, 14, -2, 1.05, -24),
        ],
    ),
    "sweep-away-the-tracks": (
        pale(SLATE, 0.6),
        [
            crowd(mark(things.TRACK, INK), (-42, 26, 0.42), (-26, -6, 0.32), (-40, -30, 0.22)),
            strokes("M-10 40 Q30 44 58 10 M-6 30 Q26 32 50 4 M2 48 Q40 50 62 26", BONE, 4),
            put(things.broom, 20, -2, 1.1, 28),
            put(figures.claw, 48, -34, 0.5, -110),
        ],
    ),
    "onto-the-shovel": (
        UMBER,
        [
            things.bricks,
            put(partial(figures.doorway, within=RED), 26, 8, 0.95),
            put(agents.fire, 26, 20, 0.62),
            put(figures.stranger, -18, 4, 0.5, 14),
            put(things.shovel, -36, 28, 0.9, -4),
        ],
    ),
}
