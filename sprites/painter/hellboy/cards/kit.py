"""The panels of the agents' items and actions."""

from functools import partial

from sprites.painter.hellboy import agents, gear, horrors, things
from sprites.painter.hellboy.cards.staging import (
    Panel,
    bubbles,
    burst,
    crowd,
    eyes,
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
    EMBER,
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

PANELS: dict[str, Panel] = {
    "hand-cannon": (INK, [burst(RED, radius=64), put(gear.hand_cannon, 0, 0, 0.98, -12)]),
    "service-pistol": (dim(TEAL), [moon(TEAL), bubbles, put(gear.pistol, 0, -2, 1, -10)]),
    "revolver": (dim(RED, 0.55), [moon(EMBER), put(gear.revolver, 0, 0, 1, -16)]),
    "shotgun": (
        MOSS,
        [
            moon(pale(MOSS)),
            put(gear.shotgun, 0, -6, 1, -28),
            crowd(gear.cartridge, (20, 26, 0.3), (34, 24, 0.3)),
        ],
    ),
    "cold-iron-poker": (NIGHT, [burst(SLATE), put(gear.poker, 0, 0, 1.05, 44)]),
    "horseshoe": (UMBER, [rays(dim(OCHRE, 0.2)), put(gear.horseshoe, 0, 0, 0.95, -8)]),
    "storm-lantern": (
        NIGHT,
        [rays(dim(OCHRE, 0.5), 0, 4), moon(OCHRE, 0, 4, 30), put(gear.lantern, 0, 2, 0.95)],
    ),
    "field-dressing": (SLATE, [moon(ASH), put(gear.dressing, 0, -2, 0.95, -6)]),
    "grenade": (dim(RED, 0.3), [burst(YELLOW), put(gear.grenade, 0, 0, 0.92, 14)]),
    "holy-water": (PLUM, [rays(pale(PLUM, 0.25), 0, 8), put(gear.flask, 0, 2, 0.98, 8)]),
    "fight": (
        SLATE,
        [
            burst(BONE, 14, -6),
            put(partial(agents.stone_fist, colour=TAN), -10, 16, 0.95, 30),
            shards(ASH),
        ],
    ),
    "shoot": (
        NIGHT,
        [
            rush(SLATE),
            burst(EMBER, 34, -12, 30),
            burst(YELLOW, 32, -12, 17),
            put(gear.pistol, -18, 4, 0.85, -4),
        ],
    ),
    "throw": (TEAL, [rush(pale(TEAL)), put(things.chair, 8, 0, 0.85, 52), shards(TAN)]),
    "big-right-hook": (
        OCHRE,
        [
            rush(dim(OCHRE)),
            burst(BONE, 22, -6, 54),
            put(agents.stone_fist, -8, 6, 1.1, 68),
            shards(ASH),
        ],
    ),
    "harpoon": (NIGHT, [moon(TEAL, 8, -6), waves(32), put(gear.harpoon, 0, 0, 1, 54)]),
    "fire": (INK, [rays(dim(RED, 0.3), 0, 14), put(agents.burning_hand, 0, 2, 1.05)]),
    "possess": (
        dim(TEAL, 0.5),
        [whirl(TEAL), put(horrors.bog_whelp, 12, 16, 0.7), put(agents.spirit, -22, -20, 1.05, -34)],
    ),
    "cast-out": (
        PLUM,
        [
            burst(FOAM, 4, -10),
            put(horrors.skull, -14, 24, 0.55, -24),
            put(agents.spirit, 16, -16, 1.2, 30, tone=INK),
            put(eyes, 20, -24, 0.2, 30),
        ],
    ),
    "spirit-lash": (
        NIGHT,
        [
            strokes("M-26 22 C40 60 -20 -40 36 -20", FOAM, 9),
            burst(BONE, 36, -20, 22),
            put(agents.domed_suit, -30, 16, 0.7),
        ],
    ),
    "sledgehammer": (
        RED,
        [burst(OCHRE, 16, -14), put(gear.sledgehammer, 0, 2, 1, 42), shards(ASH)],
    ),
    "silver-bullets": (
        NIGHT,
        [moon(SLATE), crowd(gear.bullet, (-28, 8, 0.7), (28, 8, 0.7), (0, 2, 0.95))],
    ),
    "flak-vest": (SLATE, [rays(pale(SLATE, 0.2)), put(gear.vest, 0, 0, 1, -5)]),
    "case-notes": (
        dim(TEAL),
        [moon(TEAL), put(gear.notebook, -4, 0, 1, -10), put(things.candle, 46, 18, 0.55)],
    ),
    "saints-medal": (PLUM, [rays(pale(PLUM, 0.3), 0, 10), put(gear.medal)]),
    "medical-bag": (TEAL, [moon(pale(TEAL)), put(gear.doctors_bag, 0, 2, 1, -4)]),
    "flare-pistol": (
        NIGHT,
        [
            rays(dim(RED, 0.4), 32, -26),
            burst(RED, 32, -26, 30),
            burst(BONE, 32, -26, 15),
            put(gear.flare_pistol, -14, 12, 0.9, -30),
        ],
    ),
    "black-coffee": (UMBER, [peals(dim(OCHRE, 0.3), 0, 10), put(gear.mug, -4, 2, 0.95, -4)]),
}
