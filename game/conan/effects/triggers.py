"""Which of a scenario's rules an event sets off."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.conan import events as e
from game.conan.constants import HEROES
from game.conan.effects.conditions import picked
from game.conan.effects.steps import Script
from game.conan.schema.script import Trigger
from game.conan.state import State
from game.core.events import Damaged, Died, Event, Moved, TurnBegan


class Happening(NamedTuple):
    name: str
    """The key of ``when`` that waits for it."""
    subject: str = ""
    model: str | None = None
    area: str = ""
    by: str | None = None


HAPPENINGS: dict[type[Event], Callable[[Any], Happening]] = {
    e.Began: lambda event: Happening("setup"),
    TurnBegan: lambda event: Happening("turn_starts", event.seat),
    e.TurnEnded: lambda event: Happening("turn_ends", event.seat),
    Moved: lambda event: Happening("enters", "", event.model, event.area),
    e.Fled: lambda event: Happening("flees", event.model, event.model, event.area),
    Damaged: lambda event: Happening("wounded", event.model, event.model, event.area, event.by),
    Died: lambda event: Happening("dies", event.model, event.model, event.area, event.by),
    e.Destroyed: lambda event: Happening("dies", event.target, None, event.area, event.by),
    e.Took: lambda event: Happening("takes", event.item, event.model, event.area),
    e.Dropped: lambda event: Happening("drops", event.item, event.model, event.area),
    e.Used: lambda event: Happening("uses", event.item, event.model),
    e.ChestOpened: lambda event: Happening("opens_chest", "", event.model, event.area),
    e.DoorRemoved: lambda event: Happening("opens", event.door, event.model),
    e.Worked: lambda event: Happening("works", event.token, event.model, event.area),
    e.Activated: lambda event: Happening("activates", event.tile),
    e.Counted: lambda event: Happening("changes", event.counter),
}
ABOUT_MODELS = ("flees", "wounded", "dies")


def scripts_for(state: State, event: Event) -> list[Script]:
    """In the order written. Each checks its own ``if`` and places when its turn comes."""
    if isinstance(event, e.EventChosen):
        return [Script("event", event.number)]
    if type(event) not in HAPPENINGS:
        return []
    seen = HAPPENINGS[type(event)](event)
    here = seen.area or (state.models[seen.model].area if seen.model else "")
    return [
        Script("rule", number, seen.model or "", here)
        for number, rule in enumerate(state.defs.scenario.rules, 1)
        if _matches(state, rule.when, seen)
    ]


def _matches(state: State, trigger: Trigger, seen: Happening) -> bool:
    wanted = getattr(trigger, seen.name)
    if wanted is None or wanted is False:
        return False
    places = [*(trigger.enters or ()), *(trigger.opens_chest or ()), *trigger.at]
    # Unless the rule says otherwise, the Overlord's own models do not stumble on a secret.
    seekers = [HEROES] if any(place in state.secrets for place in places) else []
    if (who := trigger.who or seekers) and not _picks(state, who, seen.model):
        return False
    if trigger.by and not _picks(state, trigger.by, seen.by):
        return False
    if not seen.subject or not wanted or seen.subject in wanted:
        return True
    return seen.name in ABOUT_MODELS and _picks(state, wanted, seen.model)


def _picks(state: State, who: list[str], model: str | None) -> bool:
    return any(each.id == model for each in picked(state, who))
