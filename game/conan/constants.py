"""The fixed vocabulary of the rules. Plain strings are the fastest thing to compare and save."""

from typing import Final

HEROES: Final = "heroes"
OVERLORD: Final = "overlord"
OPPONENT: Final = {HEROES: OVERLORD, OVERLORD: HEROES}
EVENT: Final = "event"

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

# The other kinds of attack.
SPELL: Final = "spell"
AREA: Final = "area"
WEB: Final = "web"

# What can ail or aid a model for a while.
POSSESSED: Final = "possessed"
"""It will be rooted when it next acts."""
ROOTED: Final = "rooted"
YIELDING: Final = "yielding"
"""It has lost Blocking."""
WEBBED: Final = "webbed"
AIRBORNE: Final = "airborne"
DIZZY: Final = "dizzy"

# Skills.
AMBIDEXTROUS: Final = "ambidextrous"
ATTACK_FROM_BEYOND: Final = "attack-from-beyond"
BLOCKING: Final = "blocking"
BODYGUARD: Final = "bodyguard"
CIRCULAR_STRIKE: Final = "circular-strike"
CLIMB: Final = "climb"
CONCENTRATION: Final = "concentration"
CONSTRICTION: Final = "constriction"
COUNTERATTACK: Final = "counterattack"
ELITE_SHOOTER: Final = "elite-shooter"
EVASIVE: Final = "evasive"
FASCINATION: Final = "fascination"
FELINE_GRACE: Final = "feline-grace"
FLYING: Final = "flying"
HORROR: Final = "horror"
INTANGIBLE: Final = "intangible"
JINX: Final = "jinx"
LEADERSHIP: Final = "leadership"
LEAP: Final = "leap"
LOCK_PICKING: Final = "lock-picking"
PRECISION_SHOT: Final = "precision-shot"
PRECISION_STRIKE: Final = "precision-strike"
PROTECTED: Final = "protected"
REACH: Final = "reach"
SACRIFICE: Final = "sacrifice"
SPELL_CASTER: Final = "spell-caster"
SUPPORT: Final = "support"
SWIMMING: Final = "swimming"
UNTOUCHABLE: Final = "untouchable"
WALL_WRECKER: Final = "wall-wrecker"
WEB_PROJECTION: Final = "web-projection"

SLIPPERY: Final = frozenset({EVASIVE, FLYING, INTANGIBLE})
"""With any of these, a model is neither hindered nor blocked."""
