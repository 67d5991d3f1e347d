"""An attack under way: on one target, or on everyone in an area."""

from dataclasses import dataclass, replace

from game.conan import constants as w
from game.conan import stats
from game.conan.events import AreaAttacked
from game.conan.rules.damage import area_of, hurt, is_open_to, living_objects
from game.conan.rules.defence import Defence, attacker_happening, blow_scope
from game.conan.rules.reactions import offer_reactions
from game.conan.rules.rolls import Rolling, roll
from game.conan.scope import Blow, Scope
from game.conan.state import Model, State, TargetId
from game.core.dice import Pool
from game.core.events import Attacked
from game.engine.records import Amount, AreaId, Dice
from game.script.scope import Happening


def wielder(state: State, blow: Blow) -> Model:
    """The attacker; or a copy of it without the skills that it gave up for this blow."""
    model = state.models[blow.model]
    if not blow.forgone:
        return model
    skills = model.kit.skills.difference(blow.forgone)
    kit = state.defs.kit(model.id, model.carries, model.statuses, skills, model.sheet)
    return replace(model, kit=kit)


def with_attack_stats(state: State, blow: Blow) -> Blow:
    """The blow with its attacker's power, piercing and so on."""
    model = wielder(state, blow)
    if state.stat(model, stats.CLEAVES, blow.origin, blow):
        blow = blow._replace(cleaves=True)
    if state.stat(model, stats.IGNORES_ARMOR, blow.origin, blow):
        blow = blow._replace(ignores_armor=True)
    if power := state.stat(model, stats.POWER, blow.origin, blow):
        blow = blow._replace(power=power)
    pierce = state.stat(model, stats.PIERCE, blow.origin, blow)
    return blow._replace(pierce=pierce) if pierce else blow


def launch(state: State, attack: "Attack") -> None:
    announce(state, attack.blow, attack.target)
    state.stack.append(attack)


def announce(state: State, blow: Blow, target: str) -> None:
    attacker = state.models[blow.model]
    if attacker.kit.remembers and target in state.models:
        attacker.provoked = tuple(dict.fromkeys((*attacker.provoked, target)))
    state.events.append(Attacked(blow.model, target, blow.kind, blow.means or None))


@dataclass(slots=True)
class Attack(Rolling):
    """Declared and paid for, but its power is not yet fixed."""

    tag = "attack"

    blow: Blow
    target: TargetId
    dice: Dice
    penalty: Amount = 0
    may_guard: bool = True
    declared: bool = False
    """Whether rules and reactions have had their chance to answer it."""
    mortal: bool = False
    """Whether its attacker was on the board then, and so can be stopped by being killed."""

    def advance(self, state: State) -> None:
        if not area_of(state, self.target) or (self.mortal and not state.area_of(self.blow.model)):
            state.stack.pop()
        elif self.declared:
            roll(state, state.models[self.blow.model], self.dice, "attack", self.blow.origin)
        else:
            self.declared, self.mortal = True, bool(state.area_of(self.blow.model))
            happening = Happening(
                "attacked", self.target, blow_scope(state, self.blow, self.target)
            )
            offer_reactions(state, happening)
            state.rulebook.fire(state, happening)
            if "attacks" in state.rulebook.triggers:
                state.rulebook.fire(state, attacker_happening("attacks", self.blow))

    @property
    def bonus(self) -> int:
        """What is added to its roll. It may be negative."""
        return self.blow.power - self.penalty

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        power = max(0, sum(faces) + self.bonus)
        state.stack[-1] = Defence(self.blow, self.target, power, self.may_guard)
        if "attack-rolled" in state.rulebook.triggers:
            scope = blow_scope(state, self.blow, self.target)
            scope.amount, scope.highest = power, max(faces, default=0)
            state.rulebook.fire(state, Happening("attack-rolled", self.target, scope))


def blast(
    state: State, model: Model, area: str, dice: Pool, means: str, defended: bool = True
) -> None:
    state.events.append(AreaAttacked(model.id, area, means))
    blow = with_attack_stats(state, Blow(model.id, w.AREA, model.area, means))
    state.stack.append(Blast(blow, area, dice, defended))
    if defended:
        offer_reactions(state, Happening("area-attacked", "", Scope(here=area, by=model.id)))


def everyone_in(state: State, area: str, attacker: Model | None = None) -> list[str]:
    """What an area attack hits."""
    models = [model.id for model in state.occupants(area)]
    items, things = state.defs.items, living_objects(state, area, carried_too=True)
    return models + [key for key in things if is_open_to(items[key], attacker, w.AREA)]


@dataclass(slots=True)
class Blast(Rolling):
    """An area attack: one roll, against which everyone there defends in turn."""

    tag = "blast"

    blow: Blow
    area: AreaId
    dice: Dice
    defended: bool = True
    """If not, everyone but the attacker suffers the whole roll."""

    def advance(self, state: State) -> None:
        roll(state, state.models[self.blow.model], self.dice, "attack", self.blow.origin)

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        victims = everyone_in(state, self.area, state.models[self.blow.model])
        power = max(0, sum(faces) + self.blow.power)
        if self.defended:
            state.push(*(Defence(self.blow, victim, power) for victim in victims))
            return
        for victim in victims:
            if victim != self.blow.model:
                hurt(state, victim, power, self.blow.model, self.blow)
