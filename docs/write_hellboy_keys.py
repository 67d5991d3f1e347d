"""Writes hellboy-keys.md from the records and verbs that Hellboy reads."""

from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any, get_args

from docs.write_reference import keys, table
from game.core.schema import key_of
from game.hellboy import Hellboy
from game.hellboy.effects.board import PLACES
from game.hellboy.language import LANGUAGE
from game.hellboy.rules.special_actions import Terms
from game.hellboy.schema import case, components
from game.script.schemas import hints

PAGE = Path(__file__).with_name("hellboy-keys.md")
INTRODUCTION = """# Hellboy's keys

Every key of a case and of its components, and every word of their rules.
[Writing a case](hellboy-cases.md) shows them in use. `python -m docs.write_hellboy_keys` writes
this page from the code. Keys in **bold** must be given."""
INNER = {
    "A room, under `rooms`": case.Room,
    "A point, under `points`": case.Point,
    "A road, under `roads`": case.Road,
    "A case card, under `case`": case.CaseCard,
    "`confrontation`": case.Finale,
    "An agent's `track`": components.Track,
}


def meaning(hint: Any) -> str:
    return next(filter(None, (getattr(note, "description", "") for note in get_args(hint))), "")


def record(title: str, kind: Any) -> str:
    is_card = issubclass(kind, components.Card) and kind is not components.Card
    common = hints(components.Card) if is_card else {}
    rows = []
    for field in (each for each in fields(kind) if each.name not in common):
        key, default = f"`{key_of(field.name)}`", field.default
        needed = default is MISSING and field.default_factory is MISSING
        shown = str(default).lower() if isinstance(default, int) else default
        if text := meaning(hints(kind)[field.name]):
            rows.append(
                (f"**{key}**" if needed else key, shown if isinstance(shown, str) else "", text)
            )
    note = f"{kind.__doc__}{' It has the keys of every card.' if is_card else ''}"
    return table(title, note, ("Key", "Default", "Meaning"), rows)


def verbs(title: str, note: str, family: dict[str, Any]) -> str:
    rows = [
        (f"`{word}`", keys(verb), " ".join((verb.__doc__ or "").split("\n\n")[0].split()))
        for word, verb in family.items()
    ]
    return table(title, note, ("Word", "Takes", "Meaning"), rows)


def page() -> str:
    assert LANGUAGE.schemas, "Making the schemas registers every verb."
    sections = [INTRODUCTION, record("A case", case.Case)]
    shared = Hellboy.scenario_schema.model_fields.keys() - hints(case.Case).keys() | {"house"}
    names = ", ".join(f"`{key_of(name)}`" for name in sorted(shared))
    sections += [
        f"Those are {names}: see [scenarios](scenarios.md).",
        record("Every card", components.Card),
    ]
    sections += [record(title, kind) for title, kind in INNER.items()]
    for name, hint in hints(components.Components).items():
        while inner := get_args(hint):
            hint = inner[1] if hint.__origin__ is dict else inner[0]
        sections.append(record(f"`{key_of(name)}`", hint))
    happenings = [
        (f"`{kind.word}`", kind.phrase.format(who="a model", what="…"), ", ".join(kind.keys))
        for kind in LANGUAGE.happenings.values()
    ]
    first = "The first key is the word's own value, and the others stand beside it."
    sections += [
        "An item's `use` takes the keys of `actions`, without those of every card.",
        verbs("Effects", f"After `do`, one to a step. {first}", LANGUAGE.effects),
        verbs(
            "Conditions", 'After `if` and `until`. A number means "at least".', LANGUAGE.conditions
        ),
        verbs("Values", "Wherever a number is wanted, besides `amount`.", LANGUAGE.variables),
        table(
            "Happenings",
            "`who`, `by` and `at` narrow them.",
            ("Word", "When", "Stands after"),
            happenings,
        ),
        f"A rule with `action` also takes {keys(Terms)} and else.",
        table(
            "Stats",
            "After `modify`.",
            ("Stat", "Meaning"),
            [(f"`{stat.key}`", stat.text) for stat in LANGUAGE.stats.values()],
        ),
        table(
            "Roles",
            "After `who`, besides an agent, a boss, a kind of minion or its slot, `agents`, "
            '`minions`, `boss` and `enemies`. "The agent" is the rule\'s owner, if it has one.',
            ("Word", "Means"),
            [(f"`{word}`", role.phrase) for word, role in LANGUAGE.roles.items()],
        ),
        table(
            "Places",
            "After the `at` of `set-up`, besides an area, and a role that picks agents.",
            ("Word", "Means"),
            [(f"`{word}`", phrase) for word, phrase in PLACES.items()],
        ),
    ]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
