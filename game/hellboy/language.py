"""The words that cards and rules are written in. The verbs themselves are in ``effects/``."""

from functools import partial
from typing import Annotated, Any

from pydantic import Field

from game.core import events as core
from game.core.schema import Several, Slugged
from game.hellboy import events
from game.hellboy.constants import SKILLS, PhaseName
from game.hellboy.rules.special_actions import Terms
from game.hellboy.rules.targeting import ROLES
from game.hellboy.schema.field_types import AreaName, PointName, RoomName, WhoName
from game.script.language import Language
from game.script.scope import Scope
from game.script.selectors import Selector
from game.script.verbs import Written

_SomeNames = Annotated[Several[WhoName], Field(min_length=1)]
Who = Annotated[Selector, Written(lambda _: _SomeNames, lambda c, names: c.selector(names))]

LANGUAGE = Language(
    "game.hellboy.effects",
    who=WhoName,
    place=AreaName,
    area=AreaName,
    flat=True,
    tolerated=("who", "at", "only-one", "count", "bonus", "at-least"),
)
LANGUAGE.roles |= ROLES
LANGUAGE.action_terms = Terms

for skill in SKILLS:
    LANGUAGE.stat(skill, skill.title(), "number", "An agent's upgrades to its tests.", least=None)
LANGUAGE.stat("damage", "Damage", "number", "Added to the score of an agent's attack.", least=None)
LANGUAGE.stat("cubes", "The number of cubes", "number", "An agent's, every round.")
LANGUAGE.stat("move", "Move", "number", "The areas of one move.")
LANGUAGE.stat("melee", "Melee", "number", "An enemy's Melee Attack.")
LANGUAGE.stat("ranged", "Ranged", "number", "An enemy's Ranged Attack.")
LANGUAGE.stat("range", "Range", "number", "In areas. A minion with any shoots what it sees.")
LANGUAGE.stat("resilience", "Resilience", "number", "Taken off each attack on an enemy.")
LANGUAGE.stat("health", "Health", "number", "The damage that removes an enemy.", least=1)

_REPLACEABLE = ("when", "instead-of")
_STRUCK: dict[str, Any] = {
    "subject": WhoName,
    "about": "model",
    "dealt": True,
    "brings": ("attacker",),
}
_plain = partial(LANGUAGE.happening, brings=())
"""For one with no attacker or amount."""
LANGUAGE.happening(
    "wounded",
    "{who} takes damage",
    **_STRUCK | {"brings": ("attacker", "amount")},
    agent="from",
    keys=_REPLACEABLE,
)
LANGUAGE.happening("dies", "{who} falls", **_STRUCK, agent="to", keys=_REPLACEABLE)
LANGUAGE.happening("attacked", "{who} is attacked", **_STRUCK)
LANGUAGE.happening("withstands", "{who} survives an attack unstunned", **_STRUCK)
LANGUAGE.happening("withdraws", "{who} withdraws", **_STRUCK, agent="before")
_plain("appears", "{who} appears", WhoName, about="model")
LANGUAGE.happening(
    "pays", "{who} pays cubes", WhoName, about="model", keys=("instead-of",), brings=("amount",)
)
_plain("enters", "{who} enters {what}", AreaName, about="area", keys=_REPLACEABLE)
_plain("explores", "{who} explores {what}", RoomName)
_plain("interacts", "{who} interacts with {what}", PointName)
_plain("takes-time", "the team Takes Time", personal=False)
_plain("round-starts", "a round starts", personal=False)
_plain("phase-starts", "the {what} phase starts", Annotated[PhaseName, Slugged], personal=False)


def _befell(_: Any, event: Any) -> tuple[str, Scope]:
    by, amount = getattr(event, "by", None) or "", getattr(event, "amount", 0)
    return event.model, Scope(event.model, event.area, by, amount)


LANGUAGE.observe(core.Damaged, "wounded", _befell)
LANGUAGE.observe(core.Died, "dies", _befell)
LANGUAGE.observe(events.KnockedOut, "dies", _befell)
LANGUAGE.observe(events.Withdrew, "withdraws", _befell)
LANGUAGE.observe(core.Appeared, "appears", _befell)
LANGUAGE.observe(
    core.Attacked,
    "attacked",
    lambda s, e: (e.target, Scope(e.target, s.area_of(e.target), e.model)),
)
LANGUAGE.observe(core.Moved, "enters", lambda _, e: (e.area, Scope(e.model, e.area)))
LANGUAGE.observe(
    events.RoomExplored,
    "explores",
    lambda s, e: (e.room, Scope(e.model, s.defs.layout.rooms[e.room][0])),
)
LANGUAGE.observe(events.PointUsed, "interacts", lambda _, e: (e.point, Scope(e.model, e.area)))
LANGUAGE.observe(events.TimeTaken, "takes-time", lambda _, e: ("", Scope()))
LANGUAGE.observe(core.TurnBegan, "round-starts", lambda _, e: ("", Scope()))
LANGUAGE.observe(events.PhaseBegan, "phase-starts", lambda _, e: (e.phase, Scope()))
