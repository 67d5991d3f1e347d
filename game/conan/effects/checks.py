"""Rules and events that could never do what they say."""

from collections.abc import Iterator

from game.conan.compile import nicknames
from game.conan.constants import OVERLORD
from game.conan.effects.conditions import THEM
from game.conan.effects.steps import HERE
from game.conan.effects.triggers import ABOUT_MODELS
from game.conan.schema.scenario import Scenario
from game.conan.schema.script import Step, Trigger
from game.core.errors import Trail

_IMPERSONAL = ("setup", "turn_starts", "turn_ends", "activates", "changes")
"""Happenings with no model and no place."""

Found = Iterator[tuple[Trail, str]]


def script_faults(scenario: Scenario) -> Found:
    for number, rule in enumerate(scenario.rules):
        trail: Trail = ("rules", number)
        yield from _trigger_faults((*trail, "when"), rule.when)
        steps = [((*trail, "do", n), step) for n, step in enumerate(rule.do)]
        yield from _step_faults(scenario, steps, rule.when.happening not in _IMPERSONAL)
    for number, event in enumerate(scenario.overlord.events):
        trail = ("overlord", "events", number)
        steps = [((*trail, "do", n), step) for n, step in enumerate(event.do)]
        yield from _step_faults(scenario, [(trail, event), *steps], False)


def _trigger_faults(trail: Trail, trigger: Trigger) -> Found:
    word = trigger.happening.replace("_", "-")
    if trigger.happening in _IMPERSONAL and (trigger.who or trigger.at):
        yield trail, f'"{word}" has no model or place; test one with "if: {{stands: ...}}"'
    elif trigger.happening in ABOUT_MODELS and trigger.who:
        yield trail, f'name the model after "{word}", and its attacker under "by"'
    elif trigger.by and trigger.happening not in ("dies", "wounded"):
        yield trail, 'only "dies" and "wounded" take "by"; try "who"'


def _step_faults(scenario: Scenario, steps: list[tuple[Trail, Step]], personal: bool) -> Found:
    overlord, placed = scenario.overlord, personal
    tiles = [tile for tile in [*overlord.river, *overlord.waiting] if tile.at or tile.models_of]
    groups = {OVERLORD, *(name for tile in tiles for name in (tile.unit, *nicknames(tile)))}
    for trail, step in steps:
        placed = placed or step.choose is not None
        harm = step.damage
        places = [step.place and step.place.at, step.move and step.move.to]
        people = [each.who for each in (step.give, step.move, step.heal) if each]
        if harm:
            places += harm.at or ([] if harm.who else [HERE])
            people += harm.who
        if HERE in places and not placed:
            yield (
                trail,
                'nothing here says where; give this step an "at", or "choose" an area first',
            )
        if THEM in (*people, step.kill) and not personal:
            yield trail, 'no model sets this off, so the step needs a "who"'
        if harm and not (harm.dice or harm.amount):
            yield (*trail, "damage"), 'damage needs "dice" or an "amount"'
        if step.march and step.march not in groups:
            yield (*trail, "march"), "a march takes one of the Overlord's tiles, units or tags"
        if step.add_tile and any(step.add_tile == tile.key for tile in overlord.river):
            yield (*trail, "add-tile"), 'that tile is already in the River; list it under "waiting"'
