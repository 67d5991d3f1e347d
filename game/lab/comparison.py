"""What a change did: two batches compared game by game, on the seeds that both have played."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.core.source import Source
from game.lab.batch import WINNERS, Batch
from game.lab.results import Results, examples
from game.lab.statistics import Estimate, paired_shift

_NAMING_KEYS = ("id", "hero", "unit", "name")
_LONGEST_QUOTED = 40


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: int
    wins: dict[str, Estimate]
    """By how much each winner's share rose."""
    earlier: dict[str, int]
    """How many of these games each winner had before."""
    swung: dict[str, tuple[int, ...]]
    """For each winner, some games that are newly theirs."""


def compare(before: Results, after: Results) -> Comparison:
    earlier = {row.seed: row for row in before.finished}
    pairs = [(earlier[row.seed], row) for row in after.finished if row.seed in earlier]
    changed = [(old, new) for old, new in pairs if old.result != new.result]
    gained = {winner: [new for _, new in changed if new.result == winner] for winner in WINNERS}
    lost = {winner: sum(old.result == winner for old, _ in changed) for winner in WINNERS}
    return Comparison(
        len(pairs),
        {winner: paired_shift(len(gained[winner]), lost[winner], len(pairs)) for winner in WINNERS},
        {winner: sum(old.result == winner for old, _ in pairs) for winner in WINNERS},
        {winner: examples(rows) for winner, rows in gained.items()},
    )


def changes(before: Batch, after: Batch) -> list[str]:
    """What was changed, a phrase for each, as in "overlord.recovery 3 → 5"."""
    sides = after.rules.about.sides
    return [
        f"{sides[seat]}: {before.bots[seat]} → {bot}"
        for seat, bot in after.players.items()
        if before.bots[seat] != bot
    ] + edits(before.source, after.source)


def edits(old: Source, new: Source) -> list[str]:
    return [
        *_differences("", old.scenario, new.scenario),
        *(["the map"] if old.map != new.map else []),
        *_differences("", old.components, new.components),
    ] or (["the order of some lines"] if old.digest != new.digest else [])


def _differences(path: str, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(f"{path}.{key}".lstrip("."), old.get(key), new.get(key))
    elif (olds := _by_name(old)) and (news := _by_name(new)):
        if olds.keys() == news.keys() and list(olds) != list(news):
            yield f"{path} reordered"
        yield from _differences(path, olds, news)
    elif old is None or new is None:
        yield f"{path} removed" if new is None else f"{path} {_brief(new) or 'added'}"
    else:
        yield f"{path} {_brief(old)} → {_brief(new)}" if _brief(old) and _brief(new) else path


def _by_name(entries: Any) -> dict[str, Any]:
    """A list of things that each have a name, such as the River; or else nothing."""
    if not isinstance(entries, list) or not any(isinstance(each, dict) for each in entries):
        return {}
    names = [
        next((each[key] for key in _NAMING_KEYS if key in each), place)
        if isinstance(each, dict)
        else each
        for place, each in enumerate(entries)
    ]
    named = dict(zip(map(str, names), entries, strict=True))
    return named if len(named) == len(entries) else {}


def _brief(value: Any) -> str:
    """Empty for what is too long to quote."""
    parts = value if isinstance(value, list) else [value]
    text = ", ".join(map(str, parts))
    if any(isinstance(part, dict | list) for part in parts) or len(text) > _LONGEST_QUOTED:
        return ""
    return f"[{text}]" if isinstance(value, list) else text
