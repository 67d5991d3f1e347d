"""Writes language/reference.md from the verbs, stats and happenings that Conan registers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from functools import cache
from pathlib import Path

from game.conan.effects.narrowing import Narrowing
from game.conan.effects.places import Areas
from game.conan.language import LANGUAGE, TARGETS
from game.core.schema import key_of
from game.script.schemas import hints
from game.script.triggers import HappeningKind
from game.script.verbs import Verb

PAGE = Path(__file__).parent / "language" / "reference.md"
NARROWINGS = {
    "[models](values.md#only-some-of-the-models)": Narrowing,
    "[areas](actions.md#a-shove)": Areas,
}
MEANS = {
    "them": "The model that set the rule off, or was last aimed at or chosen",
    "self": "The rule's owner: who has the ability, casts the spell or takes the action",
    "source": "Whoever gave the owner this status",
    "target": "The target of the attack in hand",
    "friends-here": "A friend in the owner's area",
    "enemies-here": "An enemy in the owner's area",
}
INTRODUCTION = """# Reference

Every word of Conan's rule language. [The guide](../scenarios.md) and its recipes show them in use.
`python -m docs.write_reference` writes this page from the code.

A word with no keys stands alone, and a word with one takes just that value: `say: Run!`.
Keys in **bold** must be given. A key in *italics* is what a bare value stands for. A span is a
number, or `at-least` and `at-most`. A word links to a recipe that uses it."""


VALUES = """Wherever a number is wanted. Besides these, `amount` is the damage or payment that set
the rule off, `never` is a cost that nobody can pay, and `{own: load}` is a figure of the component
whose rule it is."""
ROLES = """Wherever models are meant, besides a model, tile, unit, tag or side. A model, or a role
that picks just one, may also stand for its area in a step's `at` or `to`; and such a role for its
`tile`."""


@cache
def recipes() -> list[tuple[str, str]]:
    """The link to each section of the manual that has examples, and their text."""
    found = []
    for path in [PAGE.parents[1] / "scenarios.md", *sorted(PAGE.parent.glob("*.md"))]:
        name = path.name if path.parent == PAGE.parent else f"../{path.name}"
        for section in re.split(r"\n#+ ", path.read_text(encoding="utf-8")):
            anchor = re.sub(r"[^\w -]", "", section.partition("\n")[0]).lower().replace(" ", "-")
            examples = "".join(re.findall(r"```yaml\n(.*?)```", section, re.DOTALL))
            found.append((f"{name}#{anchor}", examples))
    return found


def linked(word: str, after: str = "") -> str:
    """``after`` is a key that the recipe must have too, since a word may be in several tables."""
    pattern = rf"\b{after}.*?[ {{\[]{word}[:,}}\]\n]"
    link = next((link for link, text in recipes() if re.search(pattern, text, re.DOTALL)), None)
    return f"[`{word}`]({link})" if link else f"`{word}`"


def table(title: str, note: str, header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    header = list(header)
    lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    return "\n".join([f"## {title}", "", note, "", *lines])


def keys(verb: type[Verb]) -> str:
    def marked(name: str, is_required: bool) -> str:
        key = f"*{key_of(name)}*" if name == verb.short else key_of(name)
        return f"**{key}**" if is_required else key

    written = [each for each in fields(verb) if each.name in hints(verb)]  # type: ignore[arg-type]
    if len(written) == 1:
        return key_of(written[0].name)
    return ", ".join(marked(each.name, each.default is MISSING) for each in written)


def meaning(verb: type[Verb]) -> str:
    return " ".join((verb.__doc__ or "").split("\n\n")[0].split())


def verbs(title: str, note: str, after: str, family: Mapping[str, type[Verb]]) -> str:
    rows = [(linked(word, after), keys(verb), meaning(verb)) for word, verb in family.items()]
    return table(title, note, ("Word", "Keys", "Meaning"), rows)


def happening(kind: HappeningKind) -> tuple[str, ...]:
    phrase = kind.phrase.format(who="a model", what="…")
    knows = ["them", "here"] if kind.personal else []
    knows += ("attacker", "amount", "attack") if kind.brings is None else kind.brings
    word = linked(kind.word, "(when|instead-of|during):")
    return word, phrase[0].upper() + phrase[1:], ", ".join(kind.keys), ", ".join(knows)


def page() -> str:
    assert LANGUAGE.schemas, "Making the schemas registers every verb."
    sections = [
        INTRODUCTION,
        table(
            "Happenings",
            "The bare word means any. `who`, `by` and `at` beside it narrow it.",
            ("Word", "When", "Stands after", "Its steps know"),
            [happening(kind) for kind in LANGUAGE.happenings.values() if kind.keys],
        ),
        verbs("Conditions", "After `if`, and in `victory`.", "(if|victory):", LANGUAGE.conditions),
        verbs(
            "Steps", "After `do`. Several in one step run in this order.", "do:", LANGUAGE.effects
        ),
        verbs("Values", VALUES, "(modify|do|if):", LANGUAGE.variables),
        verbs(
            "Targets", "After the `target` of an action or a spell's effect.", "target:", TARGETS
        ),
        table(
            "Narrowing",
            "A mapping picks some models wherever they are named. It picks areas under `choose`,\n"
            "and under the `at` of a step that takes several.",
            ("Of", "Keys", "Meaning"),
            [(what, keys(kind), meaning(kind)) for what, kind in NARROWINGS.items()],
        ),
        table(
            "Stats",
            "After `modify`.",
            ("Stat", "Kind", "To players", "Meaning"),
            [(linked(s.key, "modify:"), s.type, s.name, s.text) for s in LANGUAGE.stats.values()],
        ),
        table(
            "Roles",
            ROLES,
            ("Word", "Means"),
            [
                (f"`{word}`", MEANS.get(word, role.phrase.capitalize()))
                for word, role in LANGUAGE.roles.items()
            ],
        ),
    ]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
