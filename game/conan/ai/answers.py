"""Answers to the questions that an action raises: rerolls, guards, sacrifices and loot."""

from collections.abc import Callable, Sequence

from game.conan import constants as w
from game.conan.ai import attack_value, inventory, manipulation
from game.conan.ai.analysis import Analysis
from game.conan.ai.appraisal import appraise
from game.conan.ai.attack_value import Guard
from game.conan.ai.goals import slayings
from game.conan.ai.peril import onset
from game.conan.ai.shortfall import Shortfall
from game.conan.ai.values import DECISIVE, Table
from game.conan.ai.wording import deed
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.definitions import NO_LIMIT
from game.conan.effects.attacks import Redirect
from game.conan.effects.cleave import Cleave
from game.conan.effects.last_blow import LastBlow
from game.conan.effects.life import Healing
from game.conan.queries.odds import defence_odds, power_odds
from game.conan.rules.defence import Defence, flat_defence
from game.conan.rules.inventory import Overload
from game.conan.rules.manipulation import Attempt
from game.conan.rules.movement import Fall
from game.conan.rules.reactions import Reaction
from game.conan.rules.rolls import Roll
from game.conan.rules.special_actions import ActionAttempt
from game.conan.rules.strikes import Attack, Blast
from game.conan.state import Model, State
from game.core.names import counted
from game.core.odds import certain
from game.core.tactics import Plan

_THROW = 5.0
_RUINOUS = 20.0
"""Dropping a bomb, or a thing that the heroes need."""
_TIE = 1e-6
_MOST_CHOICES = 40


def _answer(command: Command, reason: str, gain: float, defends: bool = False) -> Plan:
    return Plan((command,), reason, gain, answer=True, defends=defends)


def _rerolls(analysis: Analysis, roll: Roll) -> list[Plan]:
    state = analysis.state
    dice = [state.defs.dice[key] for key in roll.dice]
    total, found = sum(roll.faces), [_answer(ACCEPT, "Keep the roll.", _TIE)]
    poor = {
        (roll.dice[n], face, roll.is_free(n)): n
        for n, face in enumerate(roll.faces)
        if face < dice[n].mean
    }
    prices, frame = analysis.prices(state.models[roll.model]), state.stack[-2]
    if isinstance(frame, Attempt | ActionAttempt):
        return found + _persist(analysis, roll, frame)
    payoff = _payoff(analysis, roll) if poor else float
    for index in poor.values():
        free, faces = roll.is_free(index), dice[index].faces
        if free or len(prices) > 1:
            rest = total - roll.faces[index]
            gain = sum([payoff(rest + face) for face in faces]) / len(faces) - payoff(total)
            # A free reroll may make a paid one needless, so it goes first.
            gain = gain + 100 * (gain > _TIE) if free else gain - prices[1]
            reason = f"Reroll the {roll.faces[index]}" + (", which is free." if free else ".")
            defends = roll.purpose == w.GUARD and not free
            found.append(_answer(make_command("reroll", index + 1), reason, gain, defends))
    return found


def _persist(analysis: Analysis, roll: Roll, attempt: Attempt | ActionAttempt) -> list[Plan]:
    state, hero = analysis.state, analysis.state.models[roll.model]
    needed, prices = attempt.difficulty + attempt.penalty, analysis.prices(hero)
    shown = tuple(
        [(state.defs.dice[d].faces, f) for d, f in zip(roll.dice, roll.faces, strict=True)]
    )
    poor = [n for n, (faces, face) in enumerate(shown) if face * len(faces) < sum(faces)]
    choices = [n for n in poor if roll.is_free(n)] or range(len(shown))
    index = choices[manipulation.weakest(tuple([shown[n] for n in choices]))]
    free, paid = int(roll.is_free(index)), min(5, len(prices) - 1)
    if sum(roll.faces) >= needed or not free + paid:
        return []
    chance, used = manipulation.persisting(tuple(sorted(shown)), needed, free + paid)
    value = _THROW
    if isinstance(attempt, Attempt) and attempt.purpose != "throw" and hero.sheet.hero:
        subject = attempt.area if attempt.purpose == "chest" else attempt.subject
        value = manipulation.prize(analysis, hero, attempt.purpose, subject)
    gain = chance * value - (0.0 if free else used * prices[paid] / paid)
    reason = f"Reroll the {roll.faces[index]}: keeping at it succeeds {chance:.0%} of the time."
    return [_answer(make_command("reroll", index + 1), reason, gain)]


def _payoff(analysis: Analysis, roll: Roll) -> Callable[[int], float]:
    """What each total would be worth to whoever is rolling."""
    state, frame = analysis.state, analysis.state.stack[-2]
    model = state.models[roll.model]
    if isinstance(frame, Attack):
        victim = attack_value.defender(analysis, frame.target, frame.blow, frame.may_guard)
        return lambda total: victim.against(max(0, total + frame.bonus)).loss
    if isinstance(frame, Defence):
        table = attack_value.losses(analysis, frame.target, w.OPPONENT[model.side])
        flat, life = flat_defence(state, frame.target, frame.blow), len(table) - 1
        return lambda total: -table[max(0, min(life, frame.power - max(0, total + flat)))]
    if isinstance(frame, Blast) and frame.defended:
        return lambda total: attack_value.blast(
            analysis, frame.blow, model.side, frame.area, certain(total)
        )
    if isinstance(frame, Healing):
        patient = state.models[frame.target]
        wounds = state.purses[patient.id].wound if patient.sheet.hero else patient.damage
        return lambda total: 2.0 * min(total + frame.amount, wounds)
    return float


def _softer_fall(analysis: Analysis, roll: Roll) -> list[Plan]:
    """In a fall, it is the high dice that are worth rerolling."""
    state, model = analysis.state, analysis.state.models[roll.model]
    table = attack_value.losses(analysis, model.id, w.OPPONENT[model.side])
    prices = analysis.prices(model)
    total, found = sum(roll.faces), [_answer(ACCEPT, "Take the fall.", _TIE)]
    for index, face in enumerate(roll.faces):
        if roll.is_free(index) or len(prices) > 1:
            faces, life = state.defs.dice[roll.dice[index]].faces, len(table) - 1
            after = sum([table[min(life, total - face + new)] for new in faces]) / len(faces)
            gain = table[min(life, total)] - after - (0.0 if roll.is_free(index) else prices[1])
            found.append(
                _answer(make_command("reroll", index + 1), f"Reroll the {face}.", gain, True)
            )
    return found


def roll(analysis: Analysis, frame: Roll) -> list[Plan]:
    is_a_fall = isinstance(analysis.state.stack[-2], Fall)
    return _softer_fall(analysis, frame) if is_a_fall else _rerolls(analysis, frame)


def defences(analysis: Analysis, frame: Defence) -> list[Plan]:
    state, model = analysis.state, analysis.state.models[frame.target]
    guards = list(attack_value.defender(analysis, frame.target, frame.blow, frame.may_guard).guards)
    if analysis.is_ward(model) and len(guards) > 1:
        guards = _against_more(analysis, model, guards)
    bare, found = attack_value.outcome(guards[0], frame.power), []
    spells: list[Command] = []
    special = model.sheet.spells or state.company(model)[0]
    for command in frame.options(state) if special else ():
        if command.verb == "guard" and command.model:
            odds = defence_odds(
                state, frame.blow, model.id, command.gems, command.item, command.model
            )
            price = analysis.prices(state.models[command.model])[command.gems]
            losses = tuple([price + loss for loss in guards[0].losses])
            guards.append(Guard(command, odds, losses, guards[0].taken))
        elif command.verb == "cast" and not analysis.depth:
            spells.append(command)
    best = min(guards, key=lambda guard: attack_value.outcome(guard, frame.power).loss)
    if best.command is not ACCEPT:
        result = attack_value.outcome(best, frame.power)
        why = (
            f", or {model.sheet.name} may die"
            if bare.death
            else ", which costs less than the wounds"
        )
        reason = f"Guard with {counted(best.command.gems, 'gem')}{why}."
        found.append(_answer(best.command, reason, bare.loss - result.loss, True))
    usual = max(found, key=lambda plan: plan.gain, default=None)
    found += _retorts(analysis, spells, best.command, usual.gain if usual else 0.0)
    reason = "A guard is not worth its gems." if bare.loss else "The attack can do no harm."
    return [_answer(ACCEPT, reason, _TIE), *found]


def _against_more(analysis: Analysis, ward: Model, guards: list[Guard]) -> list[Guard]:
    """With what each would leave to meet the blows that are still to come in this turn."""
    state, life = analysis.state, analysis.state.life(ward)
    hunt = slayings(state, [ward.id], w.HEROES)[0]
    power = Shortfall(analysis, w.HEROES).firepower(hunt) if state.side == w.HEROES else 0.0

    def losses(guard: Guard) -> Table:
        gems = state.funds(ward) - guard.command.gems
        deaths = [onset(state, power, life - damage, gems).death for damage in range(life)]
        stake = guard.losses[-1] + DECISIVE * analysis.is_at_bay
        later = [
            loss + death * (stake - loss)
            for loss, death in zip(guard.losses[:-1], deaths, strict=True)
        ]
        return (*later, stake)

    return [guard._replace(losses=losses(guard)) for guard in guards]


def _retorts(
    analysis: Analysis, commands: list[Command], usual: Command, gain: float
) -> list[Plan]:
    """Each against the usual answer, which gains so much."""
    side = analysis.state.seat or ""
    gain -= appraise(analysis, usual, side).gain if commands else 0.0
    return [
        _answer(
            each,
            f"{analysis.state.name(each.model)}: {deed(analysis.state, each)}.",
            gain + appraise(analysis, each, side).gain - _TIE,
            True,
        )
        for each in commands[:_MOST_CHOICES]
    ]


def reactions(analysis: Analysis, reaction: Reaction) -> list[Plan]:
    """Taking a blow for a friend has exact odds. Anything else is tried."""
    state, frame = analysis.state, analysis.state.stack[-2]
    shields = [
        command
        for command, (action, _) in reaction.offers(state).items()
        if isinstance(frame, Attack) and any(isinstance(verb, Redirect) for verb in action.walk())
    ]
    others = [each for each in reaction.options(state)[1:] if each not in shields]
    found = _retorts(analysis, [] if analysis.depth else others, ACCEPT, 0.0)
    if not isinstance(frame, Attack) or reaction.word != "attacked":
        return [_answer(ACCEPT, "Let it pass.", _TIE), *found]
    powers, name = power_odds(state, frame), state.name(frame.target)
    loss = attack_value.defender(analysis, frame.target, frame.blow).facing(powers).loss
    found.insert(0, _answer(ACCEPT, f"Let {name} take the attack.", _TIE))
    for command in [each for each in shields if not analysis.is_vital(state.models[each.model])]:
        shield = attack_value.defender(analysis, command.model, frame.blow, may_guard=False)
        reason = f"{state.name(command.model)} can better afford the blow than {name}."
        found.append(_answer(command, reason, loss - shield.facing(powers).loss, True))
    return found


def free_blows(analysis: Analysis, frame: Cleave | LastBlow) -> list[Plan]:
    """Circular Strike, and Attack from Beyond."""
    state = analysis.state
    found = [_answer(ACCEPT, "Strike nobody.", -_TIE)]
    for command in frame.options(state)[1:]:
        if isinstance(frame, Cleave):
            blow, powers = frame.blow, certain(frame.power)
        else:
            attack = frame.attack(state, command.target)
            blow, powers = attack.blow, power_odds(state, attack)
        gain = attack_value.defender(analysis, command.target, blow).facing(powers).loss
        found.append(_answer(command, f"Strike {state.name(command.target)}.", gain))
    return found


def loot(analysis: Analysis, options: list[Command], item: str) -> list[Plan]:
    """A chest's card, or something thrown."""
    name = analysis.state.name(item)
    found = []
    for command in options:
        if command.model and command.model not in analysis.state.defs.heroes:
            found.append(_answer(command, f"Take {name}.", _TIE))
        elif command.model:
            gain = _after_unloading(analysis, command) + _TIE
            if duty := inventory.fetching(analysis, analysis.state.models[command.model], item):
                gain = max(gain, duty)
            found.append(_answer(command, f"Take {name}.", gain))
        else:
            found.append(_answer(command, f"Leave {name}: it is not worth carrying.", 0.0))
    return found


def drops(analysis: Analysis, frame: Overload) -> list[Plan]:
    name = analysis.state.name
    return [
        _answer(each, f"Drop {name(each.item)}.", _after_unloading(analysis, each))
        for each in frame.options(analysis.state)
    ]


def _after_unloading(analysis: Analysis, *commands: Command) -> float:
    """What the commands gain, if whatever is then too heavy is dropped, the heaviest first."""
    state, items = analysis.after(*commands).state, analysis.state.defs.items
    dropped = [items[each.item] for each in commands if each.verb == "drop"]
    if state.stack and isinstance(frame := state.stack[-1], Overload):
        most = dropped[-1].load if dropped else NO_LIMIT
        onward = [each for each in frame.options(state) if items[each.item].load <= most]
        gains = [_after_unloading(analysis, *commands, each) for each in onward]
        return max(gains, default=-2 * _RUINOUS)
    ruinous = any(item.explodes or item.id in analysis.needs.kept for item in dropped)
    return inventory.change(analysis, *commands) - (_RUINOUS if ruinous else 0.0)


def choices(analysis: Analysis, options: Sequence[Command]) -> list[Plan]:
    """For any other question, such as an event or a choice that a rule offers: each is tried."""
    state, side = analysis.state, analysis.state.seat or ""
    plot = analysis.mind.agendas[side].plot
    found = []
    for command in plot.foremost(options, _MOST_CHOICES // (1 + 3 * analysis.depth)):
        gain = appraise(analysis, command, side).gain - _TIE * (command == ACCEPT)
        found.append(Plan((command,), f"{_name_of(state, command)} does most now.", gain))
    return found


def _name_of(state: State, choice: Command) -> str:
    if key := choice.target or choice.model:
        return state.name(key)
    event = state.defs.event_name(choice.number) if choice.verb == "event" else ""
    return event or (state.defs.label(choice.area) if choice.area else "This")
