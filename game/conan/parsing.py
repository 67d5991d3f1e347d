"""Reading typed notation, and saying why a command is refused."""

from collections.abc import Collection
from typing import Any

from game.conan import constants as w
from game.conan.commands import ACCEPT, NUMBERS, SYNTAX, Command, make_command
from game.conan.machine import ACTIONS
from game.conan.rules.movement import step_command, way_of
from game.conan.rules.spells import EFFECTS
from game.conan.state import State
from game.core.errors import IllegalCommand
from game.core.names import slug, unknown


def parse(state: State, notation: str) -> Command:
    asked = _read(state, notation)
    frame = state.stack[-1]
    legal = frame.options(state)
    if asked.verb in frame.declines:
        return next(each for each in legal if each.verb in frame.declines)
    asked = _plain(state, asked)
    if asked in legal:
        return legal[legal.index(asked)]
    for each in legal:
        if _completes(each, asked):
            return each
    raise IllegalCommand(_refusal(state, asked))


def _read(state: State, notation: str) -> Command:
    verb, *words = notation.lower().split() or [""]
    if verb not in SYNTAX:
        raise IllegalCommand(unknown("command", verb, SYNTAX))
    syntax = SYNTAX[verb]
    plain = [word for word in words if "=" not in word]
    fewest = len(syntax.words) - (verb == "cast")
    if not fewest <= len(plain) <= len(syntax.words):
        usage = [verb, *map(str.upper, syntax.words), *(f"[{key}=…]" for key in syntax.options)]
        raise IllegalCommand(f"that is written: {' '.join(usage)}")
    parts = dict(zip(syntax.words, plain, strict=False))
    for key, _, value in (word.partition("=") for word in words if "=" in word):
        if key not in syntax.options:
            raise IllegalCommand(f"{verb}: {unknown('option', key, syntax.options)}")
        parts[syntax.options[key]] = value
    values = {name: _value(state, name, text) for name, text in parts.items()}
    if values.get("number") == 0:
        raise IllegalCommand(f"{verb} counts from 1")
    if values.get("gems") == 0:
        if verb == "guard" and len(values) == 1 and verb in state.stack[-1].answers:
            return ACCEPT
        if values.get("model", "") in ("", *state.defs.heroes):
            raise IllegalCommand("that takes at least 1 gem")
    # Typed text must not fill the table of interned commands.
    made: Command = make_command.__wrapped__(verb, **values)
    return made


def _value(state: State, part: str, text: str) -> str | int:
    if part in NUMBERS:
        if not (text.isdecimal() and len(text) <= 4):
            raise IllegalCommand(f'"{text[:20]}" is not a number from 0 to 9999')
        return int(text)
    defs, name = state.defs, slug(text)
    targets = [*defs.sheets, *defs.tiles, *defs.doors, *defs.tokens, *defs.items]
    known: dict[str, tuple[str, Collection[str]]] = {
        "model": ("model", defs.sheets),
        "target": ("target", [*targets, *defs.board.areas]),
        "area": ("area", defs.board.areas),
        "item": ("item", defs.items),
        "second": ("item", defs.items),
        "spell": ("spell", defs.spells),
        "stance": ("stance", (w.AGGRESSIVE, w.CAUTIOUS)),
    }
    if part in known and name not in known[part][1]:
        raise IllegalCommand(unknown(known[part][0], name, known[part][1]))
    return name


def _with(asked: Command, **changes: Any) -> Command:
    parts = {name: getattr(asked, name) for name in Command.__slots__ if name != "verb"}
    made: Command = make_command.__wrapped__(asked.verb, **parts | changes)
    return made


def _plain(state: State, asked: Command) -> Command:
    """The usual spelling of a command that says more than it needs to."""
    if asked.verb == "move" and state.models[asked.model].area and (way := way_of(state, asked)):
        return step_command(state.models[asked.model], way)
    if asked.second:
        item, second = sorted((asked.item, asked.second))
        return _with(asked, item=item, second=second)
    if asked.verb == "cast":
        spell = state.defs.spells[asked.spell]
        if (
            asked.gems == spell.cost
            and not EFFECTS[spell.effect].by_the_area
            and spell.effect != "gift"
        ):
            return _with(asked, gems=0)
    return asked


def _completes(legal: Command, asked: Command) -> bool:
    """Left out, gems are the fewest that work and an item is taken from whoever has it."""
    optional = ("gems", "target") if asked.verb == "take" else ("gems",)
    return all(
        getattr(legal, name) == getattr(asked, name)
        or (name in optional and not getattr(asked, name))
        for name in Command.__slots__
    )


def reason_against(state: State, asked: Command) -> str | None:
    """Why a command is not legal, if there is more to say than that it is not its moment."""
    frame = state.stack[-1]
    if asked.verb in frame.answers:
        return frame.refusal(state, asked)
    if asked.verb in frame.actions:
        return _unable(state, asked) or ACTIONS[asked.verb].refusal(state, asked)
    return None


def _refusal(state: State, asked: Command) -> str:
    whose = "the heroes'" if state.seat == w.HEROES else "the Overlord's"
    return reason_against(state, asked) or (
        f'"{asked}" is not possible now. It is {whose} decision: {state.stack[-1].prompt(state)}'
    )


def _unable(state: State, asked: Command) -> str | None:
    if not asked.model:
        return None
    model = state.models[asked.model]
    if not model.area:
        fate = {w.DEAD: "is dead", w.FLED: "has fled"}.get(model.absence, "is not in play yet")
        return f"{model.sheet.name} {fate}"
    return state.stack[-1].may_act(state, model, asked)
