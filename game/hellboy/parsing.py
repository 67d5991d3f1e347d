"""From loosely typed text to a legal command, or to the reason why there is none."""

from collections.abc import Collection

from game.core.errors import IllegalCommand
from game.core.names import listed, slug, unknown
from game.hellboy.commands import SYNTAX, Command, spelt
from game.hellboy.frames import AgentPhase, SkillTest
from game.hellboy.rules import actions, dice_pools, flow
from game.hellboy.state import State
from game.hellboy.text.prompts import prompt

_MOST_SHOWN = 8
_PARTS = {"agent": "AGENT", "area": "AREA", "target": "TARGET", "means": "ACTION-OR-ITEM"}


def words_of(notation: str) -> list[str]:
    return [word for typed in notation.split() if (word := slug(typed.rpartition("=")[2]))]


def parse(state: State, notation: str) -> Command:
    """Words at the end may be left out when only one legal command begins with the others."""
    if not (words := words_of(notation)):
        raise IllegalCommand(f"no command was given. {prompt(state)}")
    verb, *rest = words
    if verb not in SYNTAX:
        raise IllegalCommand(unknown("command", verb, SYNTAX))
    if verb == "reroll":
        words = [verb, *sorted(rest)]
    legal = flow.legal(state)
    fitting = [command for command in legal if words_of(command)[: len(words)] == words]
    exact = [command for command in fitting if words_of(command) == words]
    if exact or len(fitting) == 1:
        return (exact or fitting)[0]
    if fitting:
        raise IllegalCommand(f"say which: {_some(fitting)}")
    frame = state.stack[-1]
    if isinstance(frame, AgentPhase) and verb in actions.VERBS:
        raise IllegalCommand(_why_not_act(state, verb, rest))
    if isinstance(frame, SkillTest) and frame.faces is None and verb == "boost" and len(rest) == 1:
        raise IllegalCommand(_why_not_boost(state, frame, rest[0]))
    choices = "" if isinstance(frame, AgentPhase) else f" Choose {_some(legal)}."
    raise IllegalCommand(f'"{" ".join(words)}" is not possible now. {prompt(state)}{choices}')


def require(kind: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise IllegalCommand(unknown(kind, name, known))
    return name


def _some(commands: list[Command]) -> str:
    shown = [f'"{command}"' for command in commands[:_MOST_SHOWN]]
    return listed(shown + ["others"] * (len(commands) > _MOST_SHOWN), "or")


def _why_not_act(state: State, verb: str, words: list[str]) -> str:
    defs, parts = state.defs, SYNTAX[verb]
    usage = f"write it as: {verb} {' '.join(_PARTS[part] for part in parts)}"
    if not len(parts) - (verb in ("shoot", "use")) <= len(words) <= len(parts):
        return usage
    agent = state.agents[require("agent in the team", words[0], state.agents)]
    if verb == "shoot" and len(words) < len(parts):
        words += [item for item in agent.carries if defs.parts.items[item].gun][:1]
    command = spelt(verb, *words)
    match verb:
        case "move":
            require("area", command.area, defs.board.areas)
        case "explore":
            require("room", command.target, [r for r in defs.rooms if r not in state.hidden])
        case "interact":
            require("point of interest", command.target, defs.case.points)
        case "trade":
            require("agent in the team", command.target, state.agents)
        case _ if verb in actions.DEEDS and command.target:
            require("enemy or area", command.target, [*state.enemies, *defs.board.areas])
    if verb in ("reload", "trade"):
        require("item", command.means, defs.parts.items)
    return actions.refusal(state, command) or usage


def _why_not_boost(state: State, test: SkillTest, name: str) -> str:
    payer = state.agents[require("agent in the team", name, state.agents)]
    if payer in dice_pools.helpers(state, test):
        return f"{state.defs.name(name)} has no cubes left"
    if test.skill == "shoot":
        return "friends cannot assist a shot"
    return f"only a friend standing in {state.defs.name(test.agent)}'s area can assist"
