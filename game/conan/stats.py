"""Everything about a model that a rule can ``modify``."""

from typing import Annotated, Any

from game.conan import constants as w
from game.conan.language import LANGUAGE
from game.conan.schema.references import SkillId
from game.core.references import refers
from game.core.schema import Id
from game.script.values import NEVER

BASES: dict[str, Any] = {}
"""What each stat is before any sheet or rule. Those that depend on the position are not here."""


def _stat(key: str, name: str, text: str, base: Any, **details: Any) -> str:
    kind = {bool: "flag", tuple: "dice", frozenset: "names"}.get(type(base), "number")
    if base is not None:
        BASES[key] = base
    return LANGUAGE.stat(key, name, kind, text, **details)


SKILLS = _stat("skills", "the skill list", "The skills in force.", frozenset(), member=SkillId)

# Fighting.
MELEE = _stat("melee", "the melee roll", "The dice of a melee attack.", ())
RANGED = _stat("ranged", "the ranged roll", "The dice of a ranged attack.", ())
WEB = _stat("web", "the web roll", "With any dice, it may shoot a web in place of an attack.", ())
GUARD = _stat("guard", "the guard roll", "The dice of a defence on which gems are spent.", ())
ARMOR_DICE = _stat("armor-dice", "the armor roll", "The dice of every defence.", ())
ARMOR = _stat("armor", "armor", "Added to every defence.", 0)
DEFENCE = _stat("defence", "defence", "Added to a defence, besides armor.", 0, least=None)
PIERCE = _stat("pierce", "piercing", "Taken off the defence against its attacks.", 0)
UNARMED = _stat("unarmed-penalty", "the unarmed penalty", "What a hero's bare hands lose.", 2)
CLEAVES = _stat("cleaves", "cleaving", "Its attack counts as a cleaving one.", False)
TWO_WEAPONS = _stat("two-weapons", "two weapons", "May use two one-handed weapons at once.", False)
REACH = _stat("reach", "reach", "Fights across an open border on its own level.", False)
POWER = _stat("power", "the attack's power", "Added to each attack's roll.", 0, least=None)
IGNORES_ARMOR = _stat("ignores-armor", "ignores armor", "Only guard dice meet its attacks.", False)
GUARDS = _stat("guards", "may guard", "Gems may be spent on its defence.", True)
DAMAGE = _stat("damage", "the damage taken", "What it suffers of any damage. 0 is immunity.", None)
LIFE = _stat("life", "full life", "A unit's life when unhurt.", None, least=1)
IMMUNE = _stat(
    "immune",
    "immunity",
    'The statuses, spells, weapons and skills that cannot touch it; or all "spells".',
    frozenset(),
    member=Annotated[Id, refers("harm", "status, spell, item or skill")],
)
TARGETABLE = _stat("targetable", "can be targeted", "Enemies may pick it.", True)
PARRIES_FOR_FRIENDS = _stat(
    "parries-for-friends", "parries for friends", "May guard a friend in its area.", False
)

# Rolls.
MANIPULATION = _stat("manipulation", "the manipulation roll", "The dice of a complex one.", ())
LOCK = _stat("lock", "the lock roll", "More dice for a chest or a lock.", ())
DIFFICULTY = _stat("difficulty", "the difficulty", "Of its complex manipulations.", None)
REROLLS = _stat("rerolls", "may reroll", "It may reroll dice at all.", True)
FREE_REROLL = _stat("free-reroll", "a free reroll", "One die of each roll, for nothing.", False)
ROLL_HINDERING = _stat(
    "roll-hindering", "hindering of rolls", "Lost from a shot or a complex manipulation.", None
)
SHOT_HINDERING = _stat("shot-hindering", "hindering of shots", "Lost from a shot.", None)

# Gems.
LIMITS = {
    space: _stat(f"{space}-limit", f"the {space.title()} limit", "The most gems in a turn.", NEVER)
    for space in (w.MELEE, w.RANGED, w.MANIPULATION, w.MOVE)
}
RECOVERY = _stat("recovery", "recovery", "The gems that a hero's stance recovers.", None)
PRICE = _stat("price", "the tile's price", "What the Overlord pays to activate its tile.", None)
CASTS = _stat("casts", "casts spells", "It may cast the spells that it knows.", False)
SURCHARGE = _stat("spell-surcharge", "the cost of spells", "Gems tired by each spell.", 0)
SPELL_COST = _stat("spell-cost", "a spell's cost", "The gems that go on the card.", None, least=1)
SPELL_LIMIT = _stat("spell-limit", "a spell's limit", "The most gems on one card.", None)
LEADS = _stat("leads", "leads allies", "A hero may activate allies.", False)

# Command.
ASLEEP = _stat("asleep", "asleep", "It cannot act, or be activated, led or commanded.", False)
NEUTRAL = _stat(
    "neutral", "neutral", "It is nobody's friend or enemy, and either side may attack it.", False
)
MANIPULATES = _stat(
    "manipulates", "manipulates", "It handles items, chests, locks and tokens. Heroes do.", False
)

# Moving.
FLEES = _stat("flees", "may flee", "It may leave the board by an exit. Heroes may.", False)
MOVE = _stat("move", "movement", "Its free movement points.", 0)
MAX_LOAD = _stat("max-load", "the most load", "What it can carry.", 0)
MOVE_HINDERING = _stat(
    "move-hindering", "hindering of moves", "Added to leaving an area, if enemies hinder it.", None
)
BLOCKED = _stat("blocked", "blocked", "It cannot leave its area on foot.", False)
IMMOBILE = _stat("immobile", "immobile", "It cannot move at all.", False)
SNARE = _stat("snare", "the snare", "Movement points to spend before it can move again.", 0)
SOFT_LANDING = _stat("soft-landing", "lands softly", "It rolls the lesser dice of a fall.", False)
FALL = _stat("fall", "the falling roll", "The dice of a fall.", ())

# No model's own.
CAPACITY = _stat("capacity", "the room", "How many models an area holds.", None, of="area")
OVERLORD_RECOVERY = _stat(
    "overlord-recovery", "the Overlord's recovery", "The gems of each turn.", None, of="game"
)
ACTIVATIONS = _stat(
    "activations", "the number of activations", "The Overlord's, in a turn.", None, of="game"
)

# Terrain. Each cost is on top of the border's 1 point, and may be ``never``.
FLIES = _stat("flies", "flies", "Only walls and doors cost it more than 1.", False)
PHASES = _stat("phases", "passes through anything", "Every border costs it 1.", False)
FLAP = _stat("flap", "the cost of a flap", "Crossing a hut's flap.", 1)
BOULDERS = _stat("boulders", "the cost of boulders", "Crossing boulders.", NEVER)
WOODEN_WALL = _stat("wooden-wall", "the cost of a wooden wall", "Wrecking one.", NEVER)
DOOR = _stat("door", "the cost of a door", "Opening one that is not locked against it.", 1)
DOOR_WRECKING = _stat("door-wrecking", "the cost of wrecking a door", "Unless it is sturdy.", NEVER)
PARAPET = _stat("parapet", "the cost of a parapet", "Dropping from one.", 0)
ROCK_SLIDE = _stat("rock-slide", "the cost of a rock slide", "Entering one.", 2)
WATER = _stat("water", "the cost of water", "Entering water.", NEVER)
WADING = _stat("wading", "the cost of wading", "Leaving water.", 1)

GAIT = (
    *(FLIES, PHASES, FLAP, BOULDERS, WOODEN_WALL, DOOR, DOOR_WRECKING),
    *(PARAPET, ROCK_SLIDE, WATER, WADING),
)
"""All that the terrain asks of a model."""

HOLDS = (BLOCKED, IMMOBILE, SNARE)
"""Any of these keeps a model from walking."""
PRINTED = (MELEE, RANGED, ARMOR, MOVE, LIFE, MAX_LOAD, *LIMITS.values())
"""The figures on a sheet or a tile."""
RELATIVE = (DAMAGE, DIFFICULTY, SPELL_COST, SPELL_LIMIT, RECOVERY, PRICE, MOVE_HINDERING)
"""Some that have no base until something happens."""
BARS = (SNARE, *GAIT, *LIMITS.values())
"""The numbers that can forbid something, and so may come with a ``refusal``."""

# For the lint, which takes a stat that is not listed to matter to anyone, anywhere.
FOR_HEROES = (UNARMED, TWO_WEAPONS, RECOVERY, LIMITS[w.MELEE], LIMITS[w.RANGED])
OUT_OF_COMBAT = (
    *(SKILLS, MANIPULATION, LOCK, RECOVERY, PRICE, LEADS, MOVE, MAX_LOAD, MOVE_HINDERING),
    *(LIFE, IMMUNE, DIFFICULTY, SPELL_COST, SPELL_LIMIT, CAPACITY, OVERLORD_RECOVERY, ACTIVATIONS),
    *(MANIPULATES, FLEES, *HOLDS, SOFT_LANDING, FALL, *GAIT),
)
"""Never asked for with an attack in hand."""
TERRAIN_OF = {
    **{key: key for key in (FLAP, BOULDERS, WOODEN_WALL, DOOR, PARAPET, ROCK_SLIDE, WATER)},
    DOOR_WRECKING: DOOR,
    WADING: WATER,
}
"""The kind of border or area without which a stat is never asked for."""
