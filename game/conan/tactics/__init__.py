"""What the bots know of Conan. It is all derived from the scenario, and none of it is secret."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.conan import words as w
from game.conan.rules.activation import Activation
from game.conan.rules.defence import Defence
from game.conan.rules.handling import Catch, Loot
from game.conan.rules.river import Marching
from game.conan.rules.rolls import Roll
from game.conan.rules.strikes import Attack, Cleave, LastBlow
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.script.secrets import SecretChoice
from game.conan.state import State
from game.conan.tactics import answers, heroes, units
from game.conan.tactics.evaluation import evaluate, prospects
from game.conan.tactics.outlook import Lore, Outlook
from game.conan.tactics.positions import position
from game.conan.tactics.river import River
from game.core.plans import Plan

if TYPE_CHECKING:
    from game.conan.ruleset import Conan

_LABORIOUS = (Stances, HeroesTurn, OverlordsTurn, Activation, Marching)
_REMEMBERED = 2000
_SIGNS = {w.HEROES: 1, w.OVERLORD: -1}


class ConanTactics:
    def __init__(self, rules: "Conan") -> None:
        self._lore = Lore(rules)
        self._recent: dict[Hashable, list[Plan]] = {}

    def plans(self, state: State) -> list[Plan]:
        """About half of the positions in a search have come up before."""
        if not isinstance(state.stack[-1], _LABORIOUS):
            return self._plans(state)
        key = position(state)
        if (plans := self._recent.get(key)) is None:
            if len(self._recent) >= _REMEMBERED:
                self._recent = {}
            plans = self._recent[key] = self._plans(state)
        return plans

    def _plans(self, state: State) -> list[Plan]:
        """Models are walked about while it thinks, and put back."""
        outlook = Outlook(self._lore, state)
        match frame := state.stack[-1]:
            case Roll():
                return answers.roll(outlook, frame)
            case Defence():
                return answers.defences(outlook, frame)
            case HeroesTurn():
                return heroes.turn(outlook)
            case Activation():
                return units.activation(outlook, frame)
            case Stances():
                return heroes.stances(outlook, frame)
            case OverlordsTurn():
                return River(outlook).turn(frame, frame.options(state))
            case Attack():
                return answers.sacrifices(outlook, frame)
            case Cleave() | LastBlow():
                return answers.free_blows(outlook, frame)
            case Loot() | Catch():
                return answers.loot(outlook, frame.options(state), frame.item)
            case SecretChoice():
                river = River(Outlook(self._lore, state.copy()))  # it draws on the dice
                return list(map(river.hiding_place, frame.options(state)))
        return list(map(River(outlook).choice, frame.options(state)))

    def evaluate(self, state: State, seat: str) -> float:
        return _SIGNS[seat] * evaluate(Outlook(self._lore, state), seat)

    def prospects(self, state: State, seat: str) -> float:
        return _SIGNS[seat] * prospects(Outlook(self._lore, state))
