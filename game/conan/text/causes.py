"""Why a stat is not what is printed: a line for each rule that changed it."""

from collections.abc import Iterable
from typing import Any

from game.conan import stats
from game.conan.commands import Command
from game.conan.constants import SPELL
from game.conan.language import LANGUAGE
from game.conan.queries.sheet_facts import attack_stats, changed_stats
from game.conan.scope import Task
from game.conan.state import Model, State
from game.core.names import listed
from game.engine.stats import Stat
from game.script.modifiers import Modifier
from game.script.values import NEVER


def of_model(state: State, model: Model, keys: Iterable[str] = LANGUAGE.stats) -> list[str]:
    found = changed_stats(state, model, keys)
    return [line for key, stat in found.items() for line in of_stat(state, key, stat, model)]


def of_attack(state: State, command: Command) -> list[str]:
    found = attack_stats(state, command)
    return [line for key, stat in found for line in of_stat(state, key, stat)]


def of_spell(state: State, caster: Model, spell: str) -> list[str]:
    """Why its cost or its limit is not as printed."""
    card, own = state.defs.spells[spell], caster.kit.stats
    task = Task(caster.id, caster.area, doing=(SPELL, spell))
    printed = {stats.SPELL_COST: card.cost, stats.SPELL_LIMIT: card.limit}
    found = {k: own.stat(k, state, task, n) for k, n in printed.items() if k in own.modifiers}
    return [line for key, stat in found.items() for line in of_stat(state, key, stat)]


def of_victim(state: State, model: Model) -> list[str]:
    """What rules make of its defence, whatever the attack."""
    keys = (stats.ARMOR, stats.ARMOR_DICE, stats.DEFENCE, stats.GUARDS, stats.DAMAGE)
    return of_model(state, model, keys)


def of_stat(state: State, key: str, stat: Stat, sheet_of: Model | None = None) -> list[str]:
    """On a model's sheet, its own skills and statuses explain all but its main figures."""
    lines = []
    for modifier, before, after in stat.causes:
        is_own = sheet_of and isinstance(modifier, Modifier) and modifier.owner == sheet_of.id
        if is_own and key not in stats.PRINTED:
            continue
        if key not in stats.RELATIVE:
            change = _change(state, before, after)
            lines.append(f"{modifier.cause}: {LANGUAGE.stats[key].name}{change}.")
        elif isinstance(modifier, Modifier):
            said = [o.describe(state.defs) for o in modifier.rule.operations if o.stat.key == key]
            lines.append(f"{modifier.cause}: {listed(said)}.")
    return list(dict.fromkeys(lines))


def _change(state: State, before: Any, after: Any) -> str:
    if isinstance(after, bool):
        return "" if after else ", no longer"
    if isinstance(after, frozenset):
        changes = {"gains": after - before, "loses": before - after}
        said = [f"{verb} {listed(sorted(map(state.name, k)))}" for verb, k in changes.items() if k]
        return f" {listed(said)}"
    return f" goes from {_figure(state, before)} to {_figure(state, after)}"


def _figure(state: State, value: Any) -> str:
    if isinstance(value, tuple):
        return state.defs.dice_text(value)
    return "never" if value >= NEVER else str(value)
