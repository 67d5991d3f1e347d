"""What a card may ask about the position. A number means "at least"."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from game.core.names import counted, listed, titled
from game.core.references import refers
from game.core.schema import Count, Id, Positive
from game.hellboy.definitions import Definitions
from game.hellboy.language import LANGUAGE, Who
from game.hellboy.rules.case_file import Measured
from game.hellboy.rules.targeting import SELF, picked_agents, picked_enemies
from game.hellboy.schema.case import ConfrontationName
from game.hellboy.schema.field_types import CounterName, PointName, RoadName, RoomName
from game.hellboy.state import Occasion, State
from game.hellboy.survey import Setting
from game.script import conditions
from game.script.scope import Scope
from game.script.survey import unless_any
from game.script.values import Range
from game.script.verbs import Condition, Fact, Variable


@dataclass(frozen=True, slots=True)
class AtLeast(Condition[State, Scope]):
    least: Count

    def reads(self) -> list[Fact]:
        return [Fact(self.word)]

    def ranges(self) -> list[tuple[Fact, Range]]:
        return [(Fact(self.word), Range(self.least))]


@LANGUAGE.condition("agents")
class TeamSize(AtLeast):
    """The size of the team."""

    def holds(self, state: State, scope: Scope) -> bool:
        return len(state.agents) >= self.least

    def describe(self, names: Definitions) -> str:
        return f"the team is {self.least} or more"


@LANGUAGE.condition("doom")
class Doom(AtLeast):
    """Impending Doom."""

    def holds(self, state: State, scope: Scope) -> bool:
        return state.doom >= self.least

    def describe(self, names: Definitions) -> str:
        return f"doom is at {self.least} or more"


@LANGUAGE.condition("information")
class Information(AtLeast, Measured):
    """Information Gathered."""

    def progress(self, state: State) -> tuple[int, int]:
        return state.information, self.least

    def holds(self, state: State, scope: Scope) -> bool:
        return state.information >= self.least

    def describe(self, names: Definitions) -> str:
        return f"information is at {self.least} or more"


@LANGUAGE.condition("track")
class Track(AtLeast):
    """The own track of the agent whose effect this is."""

    def holds(self, state: State, scope: Scope) -> bool:
        return sum(agent.track for agent in picked_agents(state, SELF, scope)) >= self.least

    def describe(self, names: Definitions) -> str:
        return f"the agent's track is at {self.least} or more"


@LANGUAGE.condition("rounds")
class Rounds(AtLeast, Measured):
    """Rounds begun since the case card, or the Confrontation's, was turned up."""

    def progress(self, state: State) -> tuple[int, int]:
        return max(0, state.turn - state.since), self.least

    def holds(self, state: State, scope: Scope) -> bool:
        return max(0, state.turn - state.since) >= self.least

    def describe(self, names: Definitions) -> str:
        return f"{counted(self.least, 'round has', 'rounds have')} passed"


class Checklist(Measured):
    """All of some names, or ``at_least`` so many of them."""

    __slots__ = ()
    wanted: tuple[str, ...]
    at_least: int | None

    def done(self, state: State) -> Collection[str]:
        raise NotImplementedError

    def progress(self, state: State) -> tuple[int, int]:
        done = self.done(state)
        return sum(name in done for name in self.wanted), self.at_least or len(self.wanted)

    def holds(self, state: State, scope: Scope) -> bool:
        have, need = self.progress(state)
        return not self.wanted or have >= need

    def told(self, names: list[str]) -> str:
        some = f"at least {self.at_least} of " if self.at_least else ""
        return f"the team has {self.word} {some}{listed(names) or 'anything or nothing'}"

    def reads(self) -> list[Fact]:
        return [Fact(self.word, name) for name in self.wanted]

    def shortfall(self, reasons: Iterable[str | None]) -> str | None:
        """Given why each that is wanted never is."""
        lacks, wanted = list(filter(None, reasons)), len(self.wanted)
        if not wanted or wanted - len(lacks) >= (self.at_least or wanted):
            return None
        return lacks[0] if lacks else f"it wants {self.at_least} of only {wanted}"


@LANGUAGE.condition("explored")
@dataclass(frozen=True, slots=True)
class Explored(Checklist):
    """These rooms are explored."""

    wanted: tuple[RoomName, ...]
    at_least: Positive | None = None

    def done(self, state: State) -> Collection[str]:
        return state.explored

    def describe(self, names: Definitions) -> str:
        return self.told([names.room_name(room) for room in self.wanted])

    def obstacle(self, setting: Setting) -> str | None:
        """The Confrontation throws even a hidden room open."""
        return self.shortfall([])


@LANGUAGE.condition("used")
@dataclass(frozen=True, slots=True)
class Used(Checklist):
    """These points of interest have been used."""

    wanted: tuple[PointName, ...]
    at_least: Positive | None = None

    def done(self, state: State) -> Collection[str]:
        return state.used

    def describe(self, names: Definitions) -> str:
        return self.told([names.case.points[point].name for point in self.wanted])

    def obstacle(self, setting: Setting) -> str | None:
        return self.shortfall(setting.lack("interacts", [point]) for point in self.wanted)


@LANGUAGE.condition("road")
@dataclass(frozen=True, slots=True)
class RoadTaken(Condition[State, Scope]):
    """The team has taken one of these roads."""

    roads: tuple[RoadName, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return any(road in state.roads for road in self.roads)

    def describe(self, names: Definitions) -> str:
        return f"the road was {listed([names.case.roads[road].name for road in self.roads], 'or')}"


@LANGUAGE.condition("confrontation")
@dataclass(frozen=True, slots=True)
class Confronting(Condition[State, Scope]):
    """One of these Confrontations has begun."""

    cards: tuple[ConfrontationName, ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return state.confrontation in self.cards

    def describe(self, names: Definitions) -> str:
        cards = names.parts.confrontations
        return f"the Confrontation is {listed([cards[key].name for key in self.cards], 'or')}"


@LANGUAGE.condition("counter")
@dataclass(frozen=True, slots=True)
class CountersReach(Measured):
    """Each of these counters is at that number or more."""

    least: dict[CounterName, Count]

    def progress(self, state: State) -> tuple[int, int]:
        have = sum(min(state.counters[key], least) for key, least in self.least.items())
        return have, sum(self.least.values())

    def holds(self, state: State, scope: Scope) -> bool:
        return all(state.counters[key] >= least for key, least in self.least.items())

    def describe(self, names: Definitions) -> str:
        return listed([f"{titled(key)} is {least} or more" for key, least in self.least.items()])

    def reads(self) -> list[Fact]:
        return [Fact("counter", key) for key in self.least]

    def obstacle(self, setting: Setting) -> str | None:
        starts = setting.survey.case.counters
        return setting.lack("counter", [k for k, least in self.least.items() if least > starts[k]])


@LANGUAGE.variable("counter")
@dataclass(frozen=True, slots=True)
class CounterValue(Variable[State, Scope]):
    """Where a counter stands."""

    counter: CounterName

    def value(self, state: State, scope: Scope) -> int:
        return state.counters[self.counter]

    def describe(self, names: Definitions) -> str:
        return titled(self.counter)

    def reads(self) -> list[Fact]:
        return [Fact("counter", self.counter)]


@LANGUAGE.variable("count")
@dataclass(frozen=True, slots=True)
class HeadCount(Variable[State, Scope]):
    """How many of these stand on the board."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        agents = picked_agents(state, self.who, scope)
        return len(agents) + len(picked_enemies(state, self.who, scope))

    def describe(self, names: Definitions) -> str:
        return f"1 for {self.who.describe(names)}"

    def reads(self) -> list[Fact]:
        return [Fact("on-board", name) for name in self.who.names]


@LANGUAGE.condition("anyone")
@dataclass(frozen=True, slots=True)
class Anyone(Condition[State, Scope]):
    """One of these stands on the board."""

    who: Who

    def holds(self, state: State, scope: Scope) -> bool:
        return HeadCount(self.who).value(state, scope) > 0

    def describe(self, names: Definitions) -> str:
        return f"there is {self.who.describe(names).replace('each', 'any')}"

    def reads(self) -> list[Fact]:
        return HeadCount(self.who).reads()

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who)


@LANGUAGE.condition("with")
@dataclass(frozen=True, slots=True)
class With(Condition[State, Scope]):
    """For a modifier: the attack is made with one of these actions or guns."""

    means: tuple[Annotated[Id, refers("means", "action or item")], ...]

    def holds(self, state: State, scope: Scope) -> bool:
        return isinstance(scope, Occasion) and not set(self.means).isdisjoint(scope.means)

    def describe(self, names: Definitions) -> str:
        return f"the attack is with {listed([names.gear_name(m) for m in self.means], 'or')}"

    def obstacle(self, setting: Setting) -> str | None:
        means = unless_any(setting.lack("means", [key]) for key in self.means)
        return setting.without("attack") or means


@LANGUAGE.condition("against")
@dataclass(frozen=True, slots=True)
class Against(Condition[State, Scope]):
    """For a modifier: one of these is on the other side of the attack."""

    who: Who

    def holds(self, state: State, scope: Scope) -> bool:
        others = scope.against if isinstance(scope, Occasion) else ()
        return any(self.who.includes(state, scope, model) for model in others)

    def describe(self, names: Definitions) -> str:
        return f"it is against {self.who.describe(names).replace('each', 'any')}"

    def obstacle(self, setting: Setting) -> str | None:
        return setting.without("attack") or setting.nobody(self.who)


@LANGUAGE.condition("any")
class AnyOf(conditions.AnyOf):
    """At least one of these holds, or none is listed."""

    def holds(self, state: Any, scope: Any) -> bool:
        return not self.conditions or super().holds(state, scope)


@LANGUAGE.condition("not")
class Not(conditions.Not):
    """This does not hold."""

    def describe(self, names: Any) -> str:
        claim = self.condition.describe(names)
        if isinstance(self.condition, Anyone) and claim.startswith("there is any"):
            return claim.replace("any", "no", 1)
        if self.condition == Rounds(1):
            return "this is the card's first round"
        if isinstance(self.condition, Rounds):
            return f"fewer than {claim}"
        if isinstance(self.condition, AtLeast):
            return re.sub(r"(at )?(\d+) or more", r"below \2", claim)
        return super().describe(names)


@dataclass(frozen=True, slots=True)
class InPlay(Condition[State, Scope]):
    """No file writes this: the rules of a card that no model holds are given it."""

    section: str
    card: str

    def holds(self, state: State, scope: Scope) -> bool:
        match self.section:
            case "case":
                card = state.defs.case.case[state.chapter]
                return card.id == self.card and not state.confrontation
            case "points":
                return self.card in state.points
            case "doom-cards":
                return state.stays(self.card)
            case "roads":
                return self.card in state.roads
            case "difficulties":
                return True
        deck = state.decks["encounter" if self.section == "encounters" else "behaviour"]
        return self.card in deck.drawn[-1:]
