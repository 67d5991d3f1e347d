"""Defending against an attack whose power is fixed."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, with_gems
from game.conan.events import Affected, Defended, Guarded
from game.conan.rules.casting import reactions
from game.conan.rules.costs import funds_refusal, pay
from game.conan.rules.damage import area_of, hurt, life_of
from game.conan.rules.movement import transport
from game.conan.rules.rolls import roll
from game.conan.state import Amount, AreaIdOrNone, Frame, Model, ModelIdOrNone, State, TargetId
from game.core.dice import Pool


class Blow(NamedTuple):
    """What stays true of an attack from its declaration to its last victim."""

    model: ModelIdOrNone
    """Empty when a scenario's rule deals it."""
    kind: Literal["melee", "ranged", "spell", "area", "web"]
    origin: AreaIdOrNone
    means: str = ""
    cleaves: bool = False
    """Whether surplus damage may carry on, by Circular Strike."""
    riposte: bool = False
    """A counterattack is not countered."""
    pierce: Amount = 0
    """How much lower the defence is."""


def parrying_items(model: Model, kind: str) -> list[str]:
    return [item.id for item in model.kit.items if item.guard and (item.shield or kind == w.MELEE)]


def guard_dice(state: State, target: str, gems: int = 0, item: str = "", by: str = "") -> Pool:
    """The dice of a defence. ``by`` is a bodyguard."""
    model = state.models.get(target)
    if model is None:
        return ()
    parry = state.defs.items[item].guard if item else ()
    return state.models[by or target].sheet.dice[w.GUARD] * gems + parry + model.kit.armor


def flat_defence(state: State, target: str, blow: Blow) -> int:
    """What is added to the defence roll. It may be negative."""
    model = state.models.get(target)
    if model is None:
        door = state.defs.doors.get(target)
        return (door.armor if door else 0) - blow.pierce
    elusive = blow.kind in (w.RANGED, w.WEB) and w.UNTOUCHABLE in model.kit.skills
    return model.sheet.armor + model.halo + elusive - blow.pierce


@dataclass(slots=True)
class Defence(Frame):
    actions = ("cast",)
    answers = ("guard",)
    declines = ("accept",)

    blow: Blow
    target: TargetId
    power: Amount
    may_guard: bool = True
    constricts: bool = False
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
        if model.sheet.spells and not self.reacted:
            options += reactions(state, model)
        if not self.may_guard:
            return options
        gems = state.funds(model)
        options += with_gems(gems, "guard")
        for item in parrying_items(model, self.blow.kind):
            options += with_gems(gems, "guard", item=item)
        if w.BODYGUARD in state.defs.skills_in_play:
            for friend in state.company(model)[0]:
                if w.BODYGUARD in friend.kit.skills:
                    for item in parrying_items(friend, self.blow.kind):
                        options += with_gems(
                            state.funds(friend), "guard", item=item, model=friend.id
                        )
        return options

    def prompt(self, state: State) -> str:
        return f"{state.name(self.target)} faces an attack of {self.power}: guard, or accept it"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        if model.id == self.target and state.defs.spells[command.spell].reaction:
            return "one reaction spell at most answers an attack" if self.reacted else None
        return f"only a reaction spell of {state.name(self.target)} can be cast now"

    def refusal(self, state: State, command: Command) -> str | None:
        if not self.may_guard:
            return "a model that sacrifices itself cannot guard"
        model = state.models[command.model or self.target]
        if command.model and not (command.item and w.BODYGUARD in model.kit.skills):
            return "only a Bodyguard in the same area guards a friend, and only by parrying"
        if command.item and command.item not in model.carries:
            return f"{model.sheet.name} does not carry {state.name(command.item)}"
        if command.item and command.item not in parrying_items(model, self.blow.kind):
            if state.defs.items[command.item].guard:
                return "only a shield can parry what is not a melee attack"
            return f"{state.name(command.item)} cannot parry"
        return funds_refusal(state, model, max(1, command.gems))

    def choose(self, state: State, command: Command) -> None:
        model = state.models[command.model or self.target]
        pay(state, model, w.GUARD, command.gems)
        state.events.append(Guarded(model.id, command.gems, command.item or None))
        dice = guard_dice(state, self.target, command.gems, command.item, command.model)
        roll(state, model, dice, w.GUARD)

    def decline(self, state: State) -> None:
        if dice := guard_dice(state, self.target):
            roll(state, state.models[self.target], dice, w.GUARD)
        else:
            self.rolled(state, ())

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        defence = max(0, sum(faces) + flat_defence(state, self.target, self.blow))
        damage = max(0, self.power - defence)
        state.events.append(Defended(self.target, self.power, defence))
        if self.blow.kind == w.WEB:
            if damage:
                state.afflict(state.models[self.target], w.WEBBED)
                state.events.append(Affected(self.target, w.WEBBED))
            return
        area, surplus = area_of(state, self.target), damage - life_of(state, self.target)
        hurt(state, self.target, damage, self.blow.model or w.OVERLORD)
        if self.constricts:
            self._constrict(state)
        self.follow_through(state, area, surplus)

    def follow_through(self, state: State, area: str, surplus: int) -> None:
        """What the attack leads to once its damage is dealt."""

    def _constrict(self, state: State) -> None:
        attacker, victim = state.models[self.blow.model], state.models.get(self.target)
        if not (victim and victim.area and attacker.area):
            return
        if victim.area != attacker.area and state.has_room(attacker.area, victim):
            transport(state, victim, attacker.area, "pulled")
        if victim.area == attacker.area:
            victim.held_by = attacker.id
            state.events.append(Affected(victim.id, "held"))
