"""Conan's commands and their notation."""

from functools import cache

from game.engine import commands as engine


class Command(engine.Command):
    __slots__ = (
        "action",
        "area",
        "gems",
        "item",
        "model",
        "number",
        "partner",
        "second",
        "skill",
        "spell",
        "stance",
        "target",
        "via",
    )
    model: str
    target: str
    """A model, tile, token, door or object."""
    area: str
    item: str
    partner: str
    second: str
    skill: str
    spell: str
    action: str
    stance: str
    via: str
    gems: int
    number: int


GRAMMAR = engine.Grammar(
    Command,
    {
        "stance": "model stance",
        "move": "model area via=via",
        "flee": "model",
        "struggle": "model",
        "melee": "model target gems=gems? with=item and=second skill=skill",
        "shoot": "model target gems=gems? with=item",
        "web": "model target",
        "unlock": "model gems=gems?",
        "pick": "model target gems=gems?",
        "work": "model target gems=gems?",
        "take": "model item from=target?",
        "drop": "model item",
        "use": "model item fatigue=number",
        "give": "model target item",
        "throw": "model item area gems=gems?",
        "cast": "model spell [target] to=area item=item gems=gems?",
        "act": "model action [target] to=area item=item gems=gems? with=partner?",
        "lead": "model target",
        "command": "model",
        "activate": "number",
        "dredge": "target",
        "event": "number",
        "reinforce": "model area",
        "march": "target",
        "choose": "area",
        "select": "target",
        "option": "number",
        "catch": "model",
        "sacrifice": "model",
        "guard": "gems=gems? with=item by=model",
        "reroll": "number",
        "leave": "",
        "accept": "",
        "end": "",
    },
)
make_command = GRAMMAR.make


@cache
def with_gems(most: int, verb: str, *words: str, **options: str) -> tuple[Command, ...]:
    """The command with each number of gems from 1 to the most."""
    return tuple(make_command(verb, *words, gems=gems, **options) for gems in range(1, most + 1))


@cache
def numbered(verb: str, most: int) -> tuple[Command, ...]:
    """The command with each number from 1 to the most."""
    return tuple(make_command(verb, number) for number in range(1, most + 1))


END = make_command("end")
ACCEPT = make_command("accept")
LEAVE = make_command("leave")
