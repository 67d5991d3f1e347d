"""An attack under way, and the further attacks that skills set off."""

from dataclasses import dataclass

from game.conan import constants as w
from game.conan.commands import ACCEPT, Command, make_command
from game.conan.events import AreaAttacked, Sacrificed
from game.conan.rules.damage import area_of, living_objects
from game.conan.rules.defence import Blow, Defence
from game.conan.rules.rolls import roll
from game.conan.rules.targeting import enemies_in
from game.conan.state import Amount, AreaId, Dice, Frame, Model, ModelId, State, TargetId
from game.core.dice import Pool
from game.core.events import Attacked, Died

CONSTRICTING_FACE = 2


def melee_blow(model: Model, origin: str, means: str, two_handed: bool = False) -> Blow:
    skills = model.kit.skills
    cleaves = two_handed and w.CIRCULAR_STRIKE in skills
    pierce = int(w.PRECISION_STRIKE in skills and not cleaves)
    return Blow(model.id, w.MELEE, origin, means, cleaves, pierce=pierce)


def launch(state: State, attack: "Attack") -> None:
    _announce(state, attack.blow, attack.target)
    state.stack.append(attack)


def _announce(state: State, blow: Blow, target: str) -> None:
    attacker = state.models[blow.model]
    if w.FASCINATION in attacker.kit.skills and target in state.models:
        attacker.provoked = tuple(dict.fromkeys((*attacker.provoked, target)))
    state.events.append(Attacked(blow.model, target, blow.kind, blow.means or None))


def martyrs(state: State, target: str) -> list[Model]:
    """The friends who could take an attack in the target's place."""
    model = state.models.get(target)
    friends = state.company(model)[0] if model else ()
    return [friend for friend in friends if w.SACRIFICE in friend.kit.skills]


@dataclass(slots=True)
class Attack(Frame):
    """Declared and paid for, but its power is not yet fixed."""

    answers = ("sacrifice",)
    declines = ("accept",)

    blow: Blow
    target: TargetId
    dice: Dice
    penalty: Amount = 0
    sacrificed: bool = False

    def advance(self, state: State) -> str | None:
        if not area_of(state, self.target):
            state.stack.pop()
        elif martyrs(state, self.target):
            return state.models[self.target].side
        else:
            self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        return [
            ACCEPT,
            *[make_command("sacrifice", friend.id) for friend in martyrs(state, self.target)],
        ]

    def prompt(self, state: State) -> str:
        attacker, target = state.name(self.blow.model), state.name(self.target)
        return f"{attacker} attacks {target}: a friend may take the blow instead"

    def refusal(self, state: State, command: Command) -> str | None:
        return f"only a friend with Sacrifice beside {state.name(self.target)} can do that"

    def choose(self, state: State, command: Command) -> None:
        state.events.append(Sacrificed(command.model, self.target))
        self.target, self.sacrificed = command.model, True
        self.decline(state)

    def decline(self, state: State) -> None:
        roll(state, state.models[self.blow.model], self.dice, "attack", self.blow.origin)

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        constricts = (
            self.blow.kind in (w.MELEE, w.RANGED)
            and w.CONSTRICTION in state.models[self.blow.model].kit.skills
            and any(face >= CONSTRICTING_FACE for face in faces)
        )
        power = max(0, sum(faces) - self.penalty)
        frame = MeleeDefence if self.blow.kind == w.MELEE else Defence
        state.stack[-1] = frame(self.blow, self.target, power, not self.sacrificed, constricts)


@dataclass(slots=True)
class MeleeDefence(Defence):
    def follow_through(self, state: State, area: str, surplus: int) -> None:
        attacker, defender = state.models[self.blow.model], state.models.get(self.target)
        if defender is None or not attacker.area:
            return
        if not defender.area:
            if self.blow.cleaves and surplus > 0 and area:
                state.stack.append(Cleave(self.blow, area, surplus))
        elif (
            w.COUNTERATTACK in defender.kit.skills
            and attacker.area == area
            and not self.blow.riposte
        ):
            blow = melee_blow(defender, area, w.COUNTERATTACK)._replace(riposte=True)
            launch(state, Attack(blow, attacker.id, state.defs.skill_dice[w.COUNTERATTACK]))


@dataclass(slots=True)
class Cleave(Frame):
    """Circular Strike: surplus damage looks for another enemy."""

    answers = ("cleave",)
    declines = ("accept",)

    blow: Blow
    area: AreaId
    power: Amount

    def advance(self, state: State) -> str | None:
        attacker = state.models[self.blow.model]
        if attacker.area and len(self.options(state)) > 1:
            return attacker.side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        targets = enemies_in(state, state.models[self.blow.model], [self.area], w.MELEE)
        return [ACCEPT, *[make_command("cleave", target) for target in targets]]

    def prompt(self, state: State) -> str:
        return f"Circular Strike: choose who takes the {self.power} damage left over"

    def choose(self, state: State, command: Command) -> None:
        blow = self.blow._replace(means=w.CIRCULAR_STRIKE)
        _announce(state, blow, command.target)
        state.stack[-1] = MeleeDefence(blow, command.target, self.power)


@dataclass(slots=True)
class LastBlow(Frame):
    """Attack from Beyond."""

    answers = ("melee",)
    declines = ("accept",)

    model: ModelId
    area: AreaId

    def advance(self, state: State) -> str | None:
        if len(self.options(state)) > 1:
            return state.models[self.model].side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        targets = enemies_in(state, state.models[self.model], [self.area], w.MELEE)
        return [ACCEPT, *[make_command("melee", self.model, target) for target in targets]]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} may strike one last blow: choose the target"

    def attack(self, state: State, target: str) -> Attack:
        blow = melee_blow(state.models[self.model], self.area, w.ATTACK_FROM_BEYOND)
        return Attack(blow, target, state.defs.skill_dice[w.ATTACK_FROM_BEYOND])

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        launch(state, self.attack(state, command.target))


def strike_from_beyond(state: State, death: Died) -> None:
    if w.ATTACK_FROM_BEYOND in state.models[death.model].kit.skills:
        state.stack.append(LastBlow(death.model, death.area))


def blast(state: State, model: Model, area: str, dice: Pool, means: str) -> None:
    state.events.append(AreaAttacked(model.id, area, means))
    state.stack.append(Blast(Blow(model.id, w.AREA, model.area, means), area, dice))


def everyone_in(state: State, area: str) -> list[str]:
    """What an area attack hits."""
    models = [model.id for model in state.occupants(area)]
    return models + living_objects(state, area, carried_too=True)


@dataclass(slots=True)
class Blast(Frame):
    """An area attack: one roll, against which everyone there defends in turn."""

    blow: Blow
    area: AreaId
    dice: Dice

    def advance(self, state: State) -> None:
        roll(state, state.models[self.blow.model], self.dice, "attack", self.blow.origin)

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        victims = reversed(everyone_in(state, self.area))
        state.stack[-1:] = [Defence(self.blow, victim, sum(faces)) for victim in victims]
