"""The spells and special actions worth using from where a model stands, and its other errands."""

from collections.abc import Iterator

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import attack_value, attacks, traits
from game.conan.ai.analysis import Analysis
from game.conan.ai.appraisal import appraise, shift
from game.conan.ai.candidates import SLIGHT, Option
from game.conan.ai.danger import Danger
from game.conan.ai.errands import Errand
from game.conan.ai.values import SIGNS
from game.conan.ai.wording import deed
from game.conan.commands import Command
from game.conan.definitions import Spell
from game.conan.queries.odds import attack_of
from game.conan.rules import casting, movement, special_actions, unit_handling
from game.conan.rules.turns import HeroesTurn
from game.conan.state import Model

_MOST_MOVES = 2
"""Of the ways to move somebody else, only the most promising are tried."""
_MOST_TRIED = 24
_RELUCTANCE = 0.1
_PROPOSED = ("act", "cast", "move", "flee")


def options(
    analysis: Analysis, danger: Danger | None, model: Model, at_home: bool
) -> Iterator[Option]:
    """What it could also do at home is left for there."""
    state = analysis.state
    if analysis.depth > 1:
        return
    errands = _errands_here(analysis, model)
    asked = [each.command.spell for each in errands if each.command]
    for spell in casting.spells_of(state, model):
        is_worth_a_look = at_home or _depends_on_place(spell)
        if traits.is_jump(spell) or not (is_worth_a_look or spell.id in asked):
            continue
        if (most := casting.budget(state, model, spell)) < spell.cost:
            continue
        for command in casting.castings(state, model, spell, most) if spell.id in asked else ():
            if _is_wanted(analysis, command):
                yield from _tried(analysis, model, command)
        if is_worth_a_look:
            yield from _castings(analysis, danger, model, spell, most, at_home)
    offered: list[Command] = []
    if model.kit.actions:
        special_actions.offer(state, model, offered)
    commands = _proposed(analysis, model, offered) if offered else []
    if errands:
        commands += [each for each in offered if _is_wanted(analysis, each)]
        commands += _chores(analysis, model, errands, at_home)
    for command in dict.fromkeys(commands):
        yield from _tried(analysis, model, command)


def _depends_on_place(spell: Spell) -> bool:
    """Whether it matters where its caster stands."""
    return bool(traits.has_range(spell) if spell.target else traits.blast_of(spell))


def _castings(
    analysis: Analysis, danger: Danger | None, caster: Model, spell: Spell, most: int, at_home: bool
) -> Iterator[Option]:
    """A plain attack has exact odds, which are quicker than playing it."""
    state, blast = analysis.state, traits.blast_of(spell)
    is_local = bool(blast) and spell.target is None
    if is_local and not state.company(caster)[1]:
        return
    gems = spell.cost + casting.surcharge(state, caster)
    commands = casting.castings(state, caster, spell, most)
    if commands and attack_of(state, commands[0]):
        for command in _distinct(analysis, commands):
            rated = attacks.rated(analysis, danger, caster, (command,), f"cast {spell.name} on")
            yield from (option._replace(gems=gems) for option in rated)
    elif blast and not is_local:
        enemies = state.heads[w.OPPONENT[caster.side]]
        for command in commands:
            if enemies[command.target] or command.target in analysis.breakables:
                gain = attack_value.bombard(analysis, caster, command.target, blast.dice)
                if gain > SLIGHT:
                    yield Option((command,), gems, gain, deed(state, command), gain)
    else:
        of_note = [each for each in commands if _is_of_note(analysis, each)]
        for command in _proposed(analysis, caster, of_note or commands[: int(at_home)]):
            yield from _tried(analysis, caster, command, once=not is_local)


def _is_of_note(analysis: Analysis, command: Command) -> bool:
    """False if it is aimed at a minion that is neither beside an enemy nor on an errand."""
    target = analysis.state.models.get(command.target)
    if target is None or target.sheet.life > 1 or command.area or target.id in analysis.quarry:
        return True
    is_engaged = analysis.state.heads[w.OPPONENT[target.side]][target.area]
    return bool(is_engaged) or target.id in analysis.unit_errands(target.side)


def _proposed(analysis: Analysis, model: Model, commands: list[Command]) -> list[Command]:
    commands = _distinct(analysis, commands)
    moves = [each for each in commands if each.area and each.target in analysis.state.models]
    if not moves:
        return commands[:_MOST_TRIED]
    sign, models = SIGNS[model.side], analysis.state.models
    gains = {each: sign * shift(analysis, models[each.target], each.area) for each in moves}
    for each in moves:
        target = models[each.target]
        toll = dict(analysis.tolls(target)).get(each.area, 0.0)
        gains[each] += -toll if target.side == model.side else toll
    ranked = sorted(moves, key=lambda each: each.gems - gains[each])
    best = [each for each in ranked[:_MOST_MOVES] if gains[each] > SLIGHT or each.verb == "act"]
    return best + [each for each in commands if each not in gains][:_MOST_TRIED]


def _distinct(analysis: Analysis, commands: list[Command]) -> list[Command]:
    """One for each set of like targets."""
    targets = attacks.distinct(analysis, list(dict.fromkeys([each.target for each in commands])))
    return [each for each in commands if each.target in targets]


def _chores(
    analysis: Analysis, model: Model, errands: list[Errand], at_home: bool
) -> list[Command]:
    """The commands that a plan asks of it here, and which nothing else proposes."""
    state, offered = analysis.state, list[Command]()
    if not model.sheet.hero and state.stat(model, stats.MANIPULATES):
        unit_handling.offer(state, model, offered)
        offered = [each for each in offered if each.verb != "drop" or _is_wanted(analysis, each)]
    elif model.sheet.hero and any(errand.command for errand in errands):
        own = [each for each in HeroesTurn().options(state) if each.model == model.id]
        offered = [e for e in own if e.verb not in _PROPOSED and _is_wanted(analysis, e)]
    if at_home and any(e.command and e.command.verb in ("move", "flee") for e in errands):
        steps: list[Command] = []
        movement.offer(state, model, steps)
        offered += [each for each in steps if _is_wanted(analysis, each)]
    return offered


def _errands_here(analysis: Analysis, model: Model) -> list[Errand]:
    errands = [each for quest in analysis.needs_of(model.side).quests for each in quest.errands]
    return [each for each in errands if model.id in each.doers and model.area in each.areas]


def _is_wanted(analysis: Analysis, command: Command) -> bool:
    model = analysis.state.models[command.model]
    parts = ("verb", "action", "spell", "target", "item", "area")
    return any(
        all(getattr(errand.command, part) == getattr(command, part) for part in parts)
        for errand in _errands_here(analysis, model)
        if errand.command
    )


def _tried(
    analysis: Analysis, model: Model, command: Command, once: bool = False
) -> Iterator[Option]:
    """With ``once``, it does the same from wherever the model stands."""
    state, key = analysis.state, (command, "" if once else model.area)
    if key not in analysis.tried:
        prices, before = analysis.prices(model), state.funds(model)
        wanted = analysis.needs_of(model.side).steps is not None and _is_wanted(analysis, command)
        gain, is_gamble = appraise(analysis, command, model.side, wanted)
        gems = min(before, _gems(analysis, model, command))
        benefit = gain + prices[gems] - _RELUCTANCE
        stake = benefit if is_gamble else None
        text = deed(state, command) + _aim(analysis, model, command)
        analysis.tried[key] = Option((command,), gems, benefit, text, stake)
    option: Option = analysis.tried[key]
    if option.benefit > SLIGHT:
        yield option


def _aim(analysis: Analysis, model: Model, command: Command) -> str:
    """Why an enemy is sent somewhere, since that pays off only in a friend's move."""
    target = analysis.state.models.get(command.target)
    if not (command.area and target) or target.side == model.side:
        return ""
    return ", where you can strike" if target.id in analysis.quarry else ", out of the way"


def _gems(analysis: Analysis, model: Model, command: Command) -> int:
    """Those that the appraisal has counted, and that a plan counts again with those of its walk."""
    state = analysis.state
    if command.spell:
        spell = casting.priced(state, model, command.spell)
        return casting.price(spell, command) + casting.surcharge(state, model)
    return command.gems or int(model.sheet.hero and command.verb not in ("drop", "move", "flee"))
