"""Commands in a hint's words."""

from collections.abc import Sequence
from itertools import groupby

from game.conan.commands import Command
from game.conan.state import State
from game.core.names import listed, titled

_PHRASES = {
    "melee": "attack {target}",
    "shoot": "shoot {target}",
    "web": "web {target}",
    "unlock": "open the chest",
    "pick": "force {target}",
    "work": "work {target}",
    "take": "take {item}",
    "drop": "drop {item}",
    "use": "drink {item}",
    "give": "hand {item} to {target}",
    "throw": "throw {item} to {area}",
    "move": "go to {area}",
    "lead": "lead {target}",
    "struggle": "struggle free",
    "reinforce": "come back at {area}",
    "march": "march {target}",
}
_UNSAID = ("stance", "activate", "end", "accept", "leave", "event")


def deed(state: State, command: Command) -> str:
    """To follow "to", or a model's name and a colon."""
    defs = state.defs
    is_area = command.target in defs.board.areas and command.target not in defs.sheets
    target = defs.label(command.target) if is_area else defs.name(command.target or "it")
    if command.verb in _PHRASES:
        item, area = defs.name(command.item or "it"), defs.label(command.area)
        return _PHRASES[command.verb].format(target=target, item=item, area=area)
    text = command.verb
    if command.spell:
        text = f"cast {defs.name(command.spell)}"
    elif command.action:
        text = f"use {_action_name(state, command)}"
    is_aimed = command.target not in ("", command.model)
    if command.area and is_aimed:
        return f"{text} to send {target} to {defs.label(command.area)}"
    if command.area:
        return f"{text} at {defs.label(command.area)}"
    return f"{text} on {target}" if is_aimed else text


def _action_name(state: State, command: Command) -> str:
    actions = [rule for rule, _ in state.models[command.model].kit.actions]
    return next((a.title for a in actions if a.action == command.action), titled(command.action))


def line(state: State, commands: Sequence[Command]) -> str:
    """Such as ``Conan: go to the Gate; then Yogah: go to the Trail and flee``."""
    said = [each for each in commands if each.verb not in _UNSAID]
    parts = []
    for key, group in groupby(said, lambda command: command.model):
        own = list(group)
        steps = zip(own, [*own[1:], None], strict=True)
        last = [
            now for now, then in steps if not (now.verb == "move" and then and then.verb == "move")
        ]
        deeds = listed([deed(state, command) for command in last])
        parts.append(f"{state.name(key)}: {deeds}" if key else deeds)
    return "; then ".join(parts)
