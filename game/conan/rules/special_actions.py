"""The actions that a scenario or a component adds: ``act conan ring``."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.action_terms import Terms, Use
from game.conan.commands import GRAMMAR, Command, make_command
from game.conan.events import Acted, Tried, Used
from game.conan.rules.costs import effort_refusal, exert, funds_refusal, tire_for_action
from game.conan.rules.damage import release
from game.conan.rules.inventory import held
from game.conan.rules.manipulation import manipulation_dice
from game.conan.rules.movement import roll_penalty
from game.conan.rules.rolls import Rolling, roll
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.dice import Pool
from game.core.names import counted, listed
from game.core.references import refers
from game.engine.records import Amount, Dice, ModelId, shallow_copy
from game.script.triggers import Action
from game.script.values import quantity


class Opening(NamedTuple):
    """An action that is in force for a model."""

    rule: Action
    model: Model
    scope: Scope

    @property
    def terms(self) -> Terms:
        terms: Terms = self.rule.terms
        return terms

    def cost(self, state: State) -> int:
        """The gems that go straight to Fatigue."""
        return quantity(self.terms.cost or 0, state, self.scope)

    @property
    def manipulates(self) -> bool:
        """Whether a hero puts gems on Manipulation for it."""
        terms = self.terms
        by_the_area = terms.target and terms.target.by_the_area
        return terms.difficulty is not None or (terms.cost is None and not by_the_area)


def openings(state: State, model: Model) -> Iterator[Opening]:
    for rule, owner in model.kit.actions:
        section, _, key = rule.ability.partition("/")
        scope = Scope(model.id, model.area, owner=owner, item=key if section == "items" else "")
        if rule.ability:
            if not (state.area_of(owner) and (grant := state.grants(owner).get(rule.ability))):
                continue
            scope.source = grant.source
        if rule.who is None or rule.who.includes(state, scope, model.id):
            yield Opening(rule, model, scope)


def offer(state: State, model: Model, options: list[Command]) -> None:
    found = [each for opening in openings(state, model) for each in _commands(state, opening)]
    options += dict.fromkeys(found)


def _commands(state: State, opening: Opening) -> list[Command]:
    if _obstacle(state, opening):
        return []
    rule, model, _ = opening
    terms, cost = opening.terms, opening.cost(state)
    commands = [make_command("act", model.id, rule.action)]
    if terms.target:
        use = Use("act", rule.action, max(1, cost) if terms.target.by_the_area else cost)
        commands = terms.target.options(state, model, use, state.funds(model))
    if terms.difficulty is not None and model.sheet.hero:
        most = min(state.spendable(model, w.MANIPULATION), state.funds(model) - cost)
        commands = [GRAMMAR.changed(each, gems=n + 1) for each in commands for n in range(most)]
    if terms.with_:
        partners = _partners(state, opening)
        commands = [GRAMMAR.changed(each, partner=key) for each in commands for key in partners]
    return commands


def _obstacle(state: State, opening: Opening) -> str | None:
    """Why the model cannot take it now, whatever the target."""
    rule, model, scope = opening
    terms, name = opening.terms, model.sheet.name
    if rule.at and model.area not in rule.at:
        return f"{rule.title} is done {state.defs.where(*rule.at)}"
    if rule.is_spent(state, scope):
        return f"{rule.title} is done only once"
    if rule.condition and not rule.condition.holds(state, scope):
        return f"{rule.title} is done only if {rule.condition.describe(state.defs)}"
    if terms.per_turn and state.acted.count((model.id, rule.id)) >= terms.per_turn:
        return f"{name} may try that {counted(terms.per_turn, 'time')} in a turn"
    for item, copies in (Counter(terms.needs) | Counter(terms.uses_up)).items():
        if len(held(state, model, item)) < copies:
            return f"{rule.title} needs {state.name(item)}" + (f" ×{copies}" if copies > 1 else "")
    gems = int(opening.manipulates and model.sheet.hero)
    if reason := effort_refusal(state, model, gems):
        return reason
    return funds_refusal(state, model, gems + opening.cost(state))


def _partners(state: State, opening: Opening) -> list[str]:
    terms, model = opening.terms, opening.model
    assert terms.with_
    areas, active = terms.with_at or (model.area,), _active(state)
    return [
        other.id
        for other in state.models.values()
        if other.area in areas and other is not model and other.side == model.side
        if terms.with_.includes(state, opening.scope, other.id)
        if _can_help(state, opening, other, active)
    ]


def _active(state: State) -> Collection[str]:
    """The units whose activation is under way."""
    members: Collection[str] = getattr(state.stack[-1], "models", ())
    return members


def _can_help(state: State, opening: Opening, partner: Model, active: Collection[str]) -> bool:
    if not partner.sheet.hero:
        return not (partner.attacked and partner.id in active)
    gems = int(opening.manipulates)
    return partner.stance == w.AGGRESSIVE and not effort_refusal(state, partner, gems)


def opening_for(state: State, command: Command) -> Opening:
    """The one that offers this legal command. Several rules may share an action's name."""
    found = openings(state, state.models[command.model])
    return next(each for each in found if command in _commands(state, each))


def act(state: State, command: Command) -> None:
    rule, model, scope = opening = opening_for(state, command)
    terms, cost = opening.terms, opening.cost(state)
    if terms.target:
        aimed = terms.target.scope(state, Use("act", rule.action, max(1, cost)), command)
        scope.them, scope.here, scope.amount = aimed.them, aimed.here, aimed.amount
        scope.item = aimed.item or scope.item
        cost = command.gems if terms.target.by_the_area else cost
    gems = command.gems if terms.difficulty is not None else int(opening.manipulates)
    shares = [(model, gems)]
    if partner := state.models.get(command.partner):
        able = state.spendable(partner, w.MANIPULATION) if partner.sheet.hero else 0
        shares.append((partner, min(max(gems, int(opening.manipulates)), able)))

    dice: Pool = ()
    difficulty = penalty = 0
    if terms.difficulty is not None:
        dice = tuple(die for each in shares for die in manipulation_dice(state, *each))
        difficulty, penalty = quantity(terms.difficulty, state, scope), roll_penalty(state, model)
        difficulty = state.for_task(model, stats.DIFFICULTY, difficulty, "action", rule.action)
    for each, share in shares:
        exert(state, each, share)
    tire_for_action(state, model, cost)
    if terms.per_turn:
        state.acted += ((model.id, rule.id),)
    target = command.item or command.target or None
    state.events.append(Acted(model.id, rule.action, rule.title, target, command.partner or None))
    if terms.difficulty is None:
        _succeed(state, rule, model, scope)
    else:
        state.stack.append(ActionAttempt(model.id, rule.id, scope, dice, difficulty, penalty))


def _succeed(state: State, rule: Action, model: Model, scope: Scope) -> None:
    rule.note(state, scope)
    for name in rule.terms.uses_up:
        for item in held(state, model, name)[:1]:
            release(state, model, item)
            state.events.append(Used(model.id, item))
    state.start(rule.block, scope)


@dataclass(slots=True)
class ActionAttempt(Rolling):
    tag = "action-attempt"

    model: ModelId
    rule: Annotated[str, refers("script")]
    scope: Scope
    dice: Dice
    difficulty: Amount
    penalty: Amount

    def advance(self, state: State) -> None:
        if state.models[self.model].area:
            roll(state, state.models[self.model], self.dice, "action")
        else:
            state.stack.pop()

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        rule, scope = state.rulebook.by_id[self.rule], shallow_copy(self.scope)
        assert isinstance(rule, Action)
        scope.amount = successes = max(0, sum(faces) - self.penalty)
        state.events.append(Tried(self.model, "action", successes, self.difficulty))
        if successes >= self.difficulty:
            _succeed(state, rule, state.models[self.model], scope)
        elif rule.otherwise:
            state.start(rule.otherwise, scope)

    def fits(self, state: State) -> bool:
        return getattr(state.rulebook.by_id.get(self.rule), "terms", None) is not None


def act_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    found = [each for each in openings(state, model) if each.rule.action == command.action]
    if not found:
        return f'"{command.action}" is not an action that {model.sheet.name} can take'
    opening = min(found, key=lambda each: _obstacle(state, each) is not None)
    return _obstacle(state, opening) or _misfit(state, opening, command)


def _misfit(state: State, opening: Opening, command: Command) -> str:
    """What is wrong with the way in which an action that is open was asked for."""
    terms, title, model = opening.terms, opening.rule.title, opening.model
    partners = _partners(state, opening) if terms.with_ else []
    if terms.with_ and command.partner not in partners and (command.partner or not partners):
        able = listed([state.name(key) for key in partners], "or") or "nobody"
        return f"{title} takes a partner, and {able} can help now"
    if command.partner and not terms.with_:
        return f"{title} takes no partner"
    if command.gems and not (terms.target and terms.target.takes_gems):
        if terms.difficulty is None or not model.sheet.hero:
            return f"no gems are named for {title}"
        gems = command.gems + opening.cost(state)
        reason = effort_refusal(state, model, command.gems) or funds_refusal(state, model, gems)
        if reason:
            return reason
    if terms.target is None:
        return f"{title} takes no target"
    reason = terms.target.refusal(state, model)
    return reason or f"{title} is done on {terms.target.describe(state.defs)}"
