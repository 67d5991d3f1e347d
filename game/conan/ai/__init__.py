"""What the bots know of Conan. It is all derived from the scenario, and none of it is secret."""

from collections.abc import Hashable

from game.conan import constants as w
from game.conan.ai import answers, heroes, units
from game.conan.ai.analysis import Analysis, ScenarioFacts
from game.conan.ai.evaluation import evaluate, prospects
from game.conan.ai.river import River
from game.conan.compile import Definitions
from game.conan.effects.cleave import Cleave
from game.conan.effects.last_blow import LastBlow
from game.conan.queries.objectives import clauses_of_victory
from game.conan.rules.activation import Activation
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import Catch, Loot, Overload
from game.conan.rules.orders import OnOrders
from game.conan.rules.reactions import Reaction
from game.conan.rules.river import Marching
from game.conan.rules.rolls import Roll
from game.conan.rules.secrets import SecretChoice
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import State
from game.core.ruleset import Ruleset
from game.core.tactics import Plan

_LABORIOUS = (Stances, HeroesTurn, OverlordsTurn, Activation, Marching)
_REMEMBERED = 2000
_SIGNS = {w.HEROES: 1, w.OVERLORD: -1}


class ConanTactics:
    def __init__(self, rules: Ruleset[State], defs: Definitions) -> None:
        self._facts = ScenarioFacts(rules, defs)
        self._recent: dict[Hashable, list[Plan]] = {}

    def plans(self, state: State) -> list[Plan]:
        """About half of the positions in a search have come up before."""
        analysis = Analysis(self._facts, state)
        if not isinstance(state.stack[-1], _LABORIOUS):
            return self._plans(analysis)
        key = analysis.position
        if (plans := self._recent.get(key)) is None:
            if len(self._recent) >= _REMEMBERED:
                self._recent = {}
            plans = self._recent[key] = _allowed(state, self._plans(analysis))
        return plans

    def _plans(self, analysis: Analysis) -> list[Plan]:
        """Models are walked about while it thinks, and put back."""
        state = analysis.state
        match frame := state.stack[-1]:
            case Roll():
                return answers.roll(analysis, frame)
            case Defence():
                return answers.defences(analysis, frame)
            case HeroesTurn():
                return heroes.turn(analysis)
            case Activation():
                return units.activation(analysis, frame)
            case Stances():
                return heroes.stances(analysis, frame)
            case OverlordsTurn():
                return River(analysis).turn(frame, frame.options(state))
            case Reaction():
                return answers.reactions(analysis, frame)
            case Cleave() | LastBlow():
                return answers.free_blows(analysis, frame)
            case Loot() | Catch():
                return answers.loot(analysis, frame.options(state), frame.item)
            case Overload():
                return answers.drops(analysis, frame)
            case SecretChoice():
                river = River(Analysis(self._facts, state.copy()))  # it draws on the dice
                return list(map(river.hiding_place, frame.options(state)))
        return list(map(River(analysis).choice, frame.options(state)))

    def planned(self, state: State) -> list[bool]:
        return [side == w.HEROES for side, _, _ in clauses_of_victory(state.defs)]

    def evaluate(self, state: State, seat: str) -> float:
        return _SIGNS[seat] * evaluate(Analysis(self._facts, state), seat)

    def prospects(self, state: State, seat: str) -> float:
        return _SIGNS[seat] * prospects(Analysis(self._facts, state))


def _allowed(state: State, plans: list[Plan]) -> list[Plan]:
    """Without those that break orders, or need a model that cannot act."""
    frame = state.stack[-1]
    if not (state.defs.bends_command or isinstance(frame, OnOrders)):
        return plans
    legal = frame.options(state)
    plans = [plan for plan in plans if plan.commands[0] in legal]
    return plans or [Plan((legal[0],), "There is nothing better to do.", 0.0)]
