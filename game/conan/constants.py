"""The fixed vocabulary of the rules. Plain strings are the fastest thing to compare and save."""

from typing import Final

HEROES: Final = "heroes"
OVERLORD: Final = "overlord"
OPPONENT: Final = {HEROES: OVERLORD, OVERLORD: HEROES}
ALLIES: Final = "allies"
NOBODY: Final = "nobody"
CHANCE: Final = "chance"
EVENT: Final = "event"

# The statuses that a model has while it is commanded.
SERVES: Final = {HEROES: "serving-the-heroes", OVERLORD: "serving-the-overlord"}
ON_ORDERS: Final = "on-orders"

AGGRESSIVE: Final = "aggressive"
CAUTIOUS: Final = "cautious"

# Why a model is not on the board.
DEAD: Final = "dead"
FLED: Final = "fled"
WAITING: Final = "waiting"

# Action spaces. The first two are also kinds of attack.
MELEE: Final = "melee"
RANGED: Final = "ranged"
GUARD: Final = "guard"
MOVE: Final = "move"
MANIPULATION: Final = "manipulation"
REROLL: Final = "reroll"
LEADERSHIP: Final = "leadership"

# The other kinds of attack.
SPELL: Final = "spell"
AREA: Final = "area"
WEB: Final = "web"

SPELLS: Final = "spells"
"""What a model is immune to, if to every spell."""
TASKS: Final = ("chest", "lock", "token", "action", "spell")
"""The kinds of thing that a model can be ``doing``."""
