"""What a rule set tells the lab: what each clause of victory takes, and what could be changed."""

from collections.abc import Iterator, Mapping, Sequence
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
    counting: str | None = ""
    """Words for its count, with ``{}`` where "1 of 2" goes. None if the count shows no progress."""


class Deal(NamedTuple):
    """How the hidden cards lie, in so far as that matters."""

    rank: int
    """Orders it among the other ways in which they could."""
    text: str
    """Such as "the Orb is in the second chest opened"."""


class Balance(Generic[S_contra]):
    """This base class reports nothing. A game overrides what it can."""

    def needs(self, state: S_contra) -> Mapping[int, Needs]:
        """What each clause takes from the opening state, by its index in ``objectives``."""
        return {}

    def deal(self, state: S_contra) -> Deal | None:
        """How the opening state's cards lie. This is secret, so no player may see it."""
        return None

    def levers(self, state: S_contra, scenario: Json) -> Iterator[Lever]:
        """What could be changed in a scenario, given its opening state and its file's data."""
        return iter(())


def house_mark(
    word: str, house: Sequence[str], whole: str, source: str | None = None
) -> Changes | None:
    """The change that lists this word under a scenario's ``house``, unless it is ours already.

    ``whole`` is the word for all of it. A file that marks only some things has copied the rest.
    """
    is_ours = source == "house" or not (source or house) or {word, whole} & set(house)
    return None if is_ours else {"house": [*house, word]}


def ladder(value: int, end: int) -> list[int]:
    """The values after this one, up or down to ``end``, in steps of about a fifth."""
    values = []
    while value != end:
        step = min(max(1, value // 5), abs(end - value))
        value += step if end > value else -step
        values.append(value)
    return values


def dial(
    path: str, value: int, ends: Mapping[str, int], wording: str, house_mark: Changes | None
) -> Iterator[Lever]:
    """A lever for each side, which moves a number towards its end. ``wording`` has a ``{}``."""
    before, _, after = wording.rpartition("{}")
    for side, end in ends.items():
        settings = [
            Setting(f"{before}{new}{after}, not {value}", {path: new}) for new in ladder(value, end)
        ]
        yield Lever(side, settings, house_mark)


def entry_paths(scenario: Json, path: str) -> list[str]:
    """The path of each entry of a list. A lone entry without brackets has the list's path."""
    value: Any = scenario
    for step in path.split("."):
        value = value[int(step)] if isinstance(value, list) else (value or {}).get(step)
    return [f"{path}.{n}" for n in range(len(value))] if isinstance(value, list) else [path]
