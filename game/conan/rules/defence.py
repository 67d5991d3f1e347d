"""Defending against an attack whose power is fixed."""

from dataclasses import dataclass

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import ACCEPT, Command, with_gems
from game.conan.events import Defended, Guarded
from game.conan.rules import casting
from game.conan.rules.costs import funds_refusal, pay
from game.conan.rules.damage import area_of, hurt, life_of
from game.conan.rules.refusals import forbidden, not_held
from game.conan.rules.rolls import Rolling, roll
from game.conan.rules.statuses import expiring
from game.conan.scope import Blow, Scope
from game.conan.state import Model, State, TargetId
from game.core.dice import Pool
from game.engine.records import Amount
from game.script.scope import Happening


def blow_scope(state: State, blow: Blow, target: str) -> Scope:
    them = target if target in state.models else ""
    return Scope(them, area_of(state, target), blow.model, blow=blow)


def attacker_happening(word: str, blow: Blow, amount: int = 0) -> Happening:
    """A happening whose ``them`` is the attacker."""
    scope = Scope(blow.model, blow.origin, blow.model, amount, blow=blow)
    return Happening(word, blow.model, scope)


def parrying_items(model: Model, kind: str) -> list[str]:
    return [item.id for item in model.kit.items if item.guard and (item.shield or kind == w.MELEE)]


def guard_dice(
    state: State, blow: Blow, target: str, gems: int = 0, item: str = "", by: str = ""
) -> Pool:
    """The dice of a defence. ``by`` is a friend who parries."""
    model = state.models.get(target)
    if model is None:
        return ()
    armor: Pool = () if blow.ignores_armor else state.stat(model, stats.ARMOR_DICE, blow=blow)
    if not gems:
        return armor
    guard = state.models[by or target]
    bought = guard.sheet.dice[w.GUARD] * gems + (state.defs.items[item].guard if item else ())
    dice: Pool = state.modified(guard, stats.GUARD, bought, blow=blow)
    return dice + armor


def flat_defence(state: State, target: str, blow: Blow) -> int:
    """What is added to the defence roll. It may be negative."""
    model = state.models.get(target)
    if model is None:
        door = state.defs.doors.get(target)
        armor = door.armor if door else state.defs.items[target].toughness
        return (0 if blow.ignores_armor else armor) - blow.pierce
    armor = 0 if blow.ignores_armor else state.stat(model, stats.ARMOR, blow=blow)
    bonus: int = state.stat(model, stats.DEFENCE, blow=blow)
    return armor + bonus - blow.pierce


@dataclass(slots=True)
class Defence(Rolling):
    tag = "defence"
    actions = ("cast",)
    answers = ("guard",)
    declines = ("accept",)

    blow: Blow
    target: TargetId
    power: Amount
    may_guard: bool = True
    reacted: bool = False

    def advance(self, state: State) -> str | None:
        if not area_of(state, self.target):
            state.stack.pop()
        elif self.target in state.models and len(self.options(state)) > 1:
            return state.models[self.target].side
        else:
            self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        model, options = state.models[self.target], [ACCEPT]
        if model.id in state.defs.reactors and not self.reacted:
            casting.offer(state, model, options, reactions=True)
        if not (self.may_guard and state.stat(model, stats.GUARDS, blow=self.blow)):
            return options
        gems = state.funds(model)
        options += with_gems(gems, "guard")
        for item in parrying_items(model, self.blow.kind):
            options += with_gems(gems, "guard", item=item)
        for friend in state.company(model)[0]:
            if state.stat(friend, stats.PARRIES_FOR_FRIENDS):
                for item in parrying_items(friend, self.blow.kind):
                    options += with_gems(state.funds(friend), "guard", item=item, model=friend.id)
        return options

    def prompt(self, state: State) -> str:
        return f"{state.name(self.target)} faces an attack of {self.power}: guard, or accept it"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        if model.id == self.target and state.defs.spells[command.spell].reaction:
            return "one reaction spell at most answers an attack" if self.reacted else None
        return f"only a reaction spell of {state.name(self.target)} can be cast now"

    def spell_cast(self, state: State) -> None:
        self.reacted = True

    def answer_refusal(self, state: State, command: Command) -> str | None:
        if not self.may_guard:
            if not self.blow.ignores_armor:
                return "a model that sacrifices itself cannot guard"
            return "no guard is allowed against this attack"
        target = state.models[self.target]
        if not (guards := state.explain(target, stats.GUARDS, blow=self.blow)).value:
            return forbidden(state, target, guards, "{model} cannot guard")
        model = state.models[command.model or self.target]
        if command.model and not (command.item and state.stat(model, stats.PARRIES_FOR_FRIENDS)):
            skill = state.defs.skill_names(stats.PARRIES_FOR_FRIENDS)
            return f"only a {skill} in the same area guards a friend, and only by parrying"
        if command.item and (reason := not_held(state, model, command.item)):
            return reason
        if command.item and command.item not in parrying_items(model, self.blow.kind):
            if state.defs.items[command.item].guard:
                return "only a shield can parry what is not a melee attack"
            return f"{state.name(command.item)} cannot parry"
        return funds_refusal(state, model, max(1, command.gems))

    def choose(self, state: State, command: Command) -> None:
        model = state.models[command.model or self.target]
        pay(state, model, w.GUARD, command.gems)
        state.events.append(Guarded(model.id, command.gems, command.item or None))
        dice = guard_dice(state, self.blow, self.target, command.gems, command.item, command.model)
        roll(state, model, dice, w.GUARD)

    def decline(self, state: State) -> None:
        if dice := guard_dice(state, self.blow, self.target):
            roll(state, state.models[self.target], dice, w.GUARD)
        else:
            self.rolled(state, ())

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        defence = max(0, sum(faces) + flat_defence(state, self.target, self.blow))
        damage = max(0, self.power - defence)
        state.events.append(Defended(self.target, self.power, defence))
        scope = blow_scope(state, self.blow, self.target)
        blow, life = self.blow, life_of(state, self.target)
        if blow.kind != w.WEB:
            damage = hurt(state, self.target, damage, blow.model or w.OVERLORD, blow)
        scope.amount, scope.surplus = damage, max(0, damage - life)
        if state.defs.moments.isdisjoint(("attacks", "defends")):
            self._fire_triggers(state, scope)
        else:
            with expiring(state, {"attacks": blow.model, "defends": self.target}):
                self._fire_triggers(state, scope)

    def _fire_triggers(self, state: State, scope: Scope) -> None:
        killed = "kills" in state.rulebook.triggers and not area_of(state, self.target)
        state.rulebook.fire(state, Happening("defends", self.target, scope))
        if killed and self.blow.model:
            blow = self.blow._replace(target=self.target)
            state.rulebook.fire(state, attacker_happening("kills", blow, scope.amount))
