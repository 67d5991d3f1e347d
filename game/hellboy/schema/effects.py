"""The small language that every card is written in: effects, and conditions on them."""

from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.core.names import listed
from game.core.schema import Count, Id, Positive, Several, Slugged, Spec

Change = Annotated[int, Field(ge=-99, le=99)]
_Agents = Literal[
    "self",
    "company",
    "everyone",
    "foremost",
    "most-hurt",
    "alone",
    "with-boss",
    "in-range",
    "nearest",
]
Agents = Annotated[_Agents, Slugged]
Direction = Annotated[Literal["toward", "away"], Slugged]
Token = Annotated[Literal["clue", "swarm", "inferno", "furniture"], Slugged]

GROUPS: tuple[str, ...] = get_args(_Agents)
PLACES = (*GROUPS, "boss", "room", "target", "farthest")
SLOTS = ("a", "b", "c", "d")
TOKENS = ("clue", "swarm", "inferno", "furniture")
VERBS = (
    "doom",
    "information",
    "draw",
    "set_up",
    "remove",
    "attack",
    "hurt",
    "heal",
    "move",
    "push",
    "track",
    "cubes",
    "unload",
    "give",
    "reveal",
    "lose",
    "do",
)


class Condition(Spec):
    """Holds when all that it names does. A number means "at least"."""

    agents: Count = Field(0, description="The size of the team.")
    doom: Count = 0
    information: Count = 0
    track: Count = Field(0, description="The own track of the agent whose effect this is.")
    rounds: Count = Field(0, description="Rounds begun since the case card was turned up.")
    explored: Several[Id] = Field([], description="Rooms.")
    used: Several[Id] = Field([], description="Points of interest.")
    at_least: Positive | None = Field(None, description="How many of `explored` or `used` will do.")
    anyone: Agents | None = None
    all: Several["Condition"] = Field([])
    any: Several["Condition"] = Field([])
    not_: "Condition | None" = None


class Effect(Spec):
    """One verb, and the details that it takes."""

    doom: Change | None = Field(None, description="Move Impending Doom.")
    information: Positive | None = Field(None, description="Advance Information Gathered.")
    draw: Positive | None = Field(None, description="Draw from the Deck of Doom.")
    set_up: Id | None = Field(None, description="A minion's slot, a token or a point of interest.")
    remove: Token | None = Field(None, description="Take every such token off the board.")
    attack: Annotated[Literal["melee", "ranged"], Slugged] | Positive | None = Field(
        None, description="The boss's attack of that kind, or an attack of that value."
    )
    hurt: Positive | None = Field(None, description="Damage that allows no Defence test.")
    heal: Positive | None = None
    move: Direction | None = Field(None, description="The boss moves toward or away from agents.")
    push: Direction | None = Field(None, description="Agents move an area toward or from the boss.")
    track: Change | None = Field(None, description="Move an agent's own track.")
    cubes: Change | None = None
    unload: Agents | None = Field(None, description="Their guns run empty.")
    give: Id | None = Field(None, description="An item, unless someone has it already.")
    reveal: Id | None = Field(None, description="A hidden room joins the board, unexplored.")
    lose: str | None = Field(None, description="The case is lost, for this reason.")
    do: Several["Effect"] | None = Field(None, description="Several effects under one `if`.")

    who: Annotated[Literal[_Agents, "boss"], Slugged] = "self"
    at: Id = Field("room", description=f"An area, or one of: {', '.join(PLACES)}.")
    only_one: bool = Field(False, description="Target priority picks one of those who qualify.")
    count: Positive = 1
    bonus: Change = Field(
        0, description="To an attack, a move, or a new minion's Melee this phase."
    )
    if_: Condition | None = None
    else_: Several["Effect"] = Field([])

    @cached_property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        given = [verb.replace("_", "-") for verb in VERBS if getattr(self, verb) is not None]
        if not given:
            verbs = listed([verb.replace("_", "-") for verb in VERBS], "or")
            raise ValueError(f"an effect needs one of {verbs}")
        if len(given) > 1:
            raise ValueError(f"{listed(given)} are separate effects; give each its own entry")
        if self.else_ and not self.if_:
            raise ValueError('"else" needs an "if" beside it')
        if self.who == "boss" and self.verb not in ("hurt", "heal"):
            raise ValueError('only "hurt" and "heal" can be done to the boss')
        return self


Effects = Several[Effect]
