"""What a rule set tells the lab: what each clause of victory takes, and what could be changed."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.source import Changes, Json

S_contra = TypeVar("S_contra", contravariant=True)


class Setting(NamedTuple):
    """One small change to a scenario."""

    text: str
    """Such as "Give the Overlord a recovery of 4, not 3"."""
    changes: Changes


class Lever(NamedTuple):
    """One thing that could be changed, in one direction."""

    favours: str
    """The side that it should help."""
    settings: list[Setting]
    """The mildest first."""
    house_mark: Changes | None = None
    """If the value is printed: what marks it as house, once it has been changed."""


class Victim(NamedTuple):
    model: str
    figures: str
    """What makes it hard to kill, such as "life 6, armor 3"."""


class Site(NamedTuple):
    """A place that a side must get to."""

    name: str
    """Within a sentence, such as "the chest in North Hut"."""
    area: str
    distance: int | None
    """In areas, from where the side starts. None if it has no way there."""
    feature: tuple[str, str] | None = None
    """What is used there, as ``Ruleset.features`` lists it."""


class Needs(NamedTuple):
    """What one clause of victory takes."""

    victims: tuple[Victim, ...] = ()
    stops: tuple[Site, ...] = ()
    """Any of these may have to be visited on the way."""
    ends: tuple[Site, ...] = ()
    """It is completed at one of these."""
    counting: str = ""
    """Words for its count, with ``{}`` where "1 of 2" goes."""


class Deal(NamedTuple):
    """How the hidden cards lie, in so far as that matters."""

    rank: int
    """Orders it among the other ways in which they could."""
    text: str
    """Such as "the Orb is in the second chest opened"."""


class Balance(Generic[S_contra]):
    """As it stands, it has nothing to tell."""

    def needs(self, state: S_contra) -> Mapping[int, Needs]:
        """By the place of a clause among the rule set's ``objectives``, in the first position."""
        return {}

    def deal(self, state: S_contra) -> Deal | None:
        """In the first position. It gives a secret away, so it is for no player's eyes."""
        return None

    def levers(self, state: S_contra, scenario: Json) -> Iterator[Lever]:
        """The scenario is as it was written, and the state its first position."""
        return iter(())


def ladder(value: int, end: int) -> list[int]:
    """The values from beside this one to the end, in steps that grow with the value."""
    values = []
    while value != end:
        step = min(max(1, value // 5), abs(end - value))
        value += step if end > value else -step
        values.append(value)
    return values


def dial(
    path: str, value: int, ends: Mapping[str, int], wording: str, house_mark: Changes | None
) -> Iterator[Lever]:
    """A number, with the furthest that it could go for each side. The wording has a ``{}``."""
    before, _, after = wording.rpartition("{}")
    for side, end in ends.items():
        settings = [
            Setting(f"{before}{new}{after}, not {value}", {path: new}) for new in ladder(value, end)
        ]
        yield Lever(side, settings, house_mark)


def entry_paths(scenario: Json, path: str) -> list[str]:
    """Of each entry of a list, which may be one entry written without brackets."""
    value: Any = scenario
    for step in path.split("."):
        value = value[int(step)] if isinstance(value, list) else (value or {}).get(step)
    return [f"{path}.{n}" for n in range(len(value))] if isinstance(value, list) else [path]
