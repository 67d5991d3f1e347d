"""What the bots know of Conan. It is all derived from the scenario, and none of it is secret."""

from typing import Any

from game.conan import constants as w
from game.conan.ai import answers, combinations, endgame, heroes, units, vetting, wariness
from game.conan.ai.agenda import Agenda
from game.conan.ai.analysis import Analysis
from game.conan.ai.danger import Danger
from game.conan.ai.evaluation import evaluate, prospects
from game.conan.ai.hazards import Hazards
from game.conan.ai.positioning import Positioning
from game.conan.ai.river import River
from game.conan.ai.scenario_facts import ScenarioFacts
from game.conan.ai.turn_search import Dice
from game.conan.ai.values import SIGNS
from game.conan.commands import Command
from game.conan.effects.cleave import Cleave
from game.conan.effects.last_blow import LastBlow
from game.conan.queries.objectives import clauses_of_victory
from game.conan.rules.activation import Activation
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import Catch, Loot, Overload
from game.conan.rules.reactions import Reaction
from game.conan.rules.reinforcements import Reinforcing
from game.conan.rules.river import Marching
from game.conan.rules.rolls import Roll
from game.conan.rules.secrets import SecretChoice
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import State
from game.core.tactics import Plan, greediest

__all__ = ["ConanTactics", "ScenarioFacts"]

_LABORIOUS = (Stances, HeroesTurn, OverlordsTurn, Activation, Marching)
_REMEMBERED = 4000


class ConanTactics:
    def __init__(self, facts: ScenarioFacts) -> None:
        self.facts, self.spent, briefs = facts, 0, facts.briefs
        sides = {side: (brief.plot, brief.goals) for side, brief in briefs.items()}
        self.hazards = Hazards(facts.rules, facts.opening, sides)
        self.agendas = {side: Agenda(brief, self.hazards) for side, brief in briefs.items()}
        is_forgetful = not self.hazards.exist and all(each.is_plain for each in briefs.values())
        self.recent: dict[Any, Any] = facts.recent if is_forgetful else {}

    def plans(self, state: State) -> list[Plan]:
        """About half of the positions in a search have come up before."""
        analysis = Analysis(self, state)
        if not isinstance(state.stack[-1], _LABORIOUS):
            return vetting.vetted(analysis, self.answers(analysis))
        if (plans := self.recent.get(analysis.position)) is None:
            if len(self.recent) >= _REMEMBERED:
                self.recent.clear()
            plans = combinations.quick(analysis) or vetting.vetted(analysis, self.answers(analysis))
            self.recent[analysis.position] = plans
        found: list[Plan] = plans
        return found

    def deliberate(self, state: State) -> list[Plan]:
        analysis = Analysis(self, state)
        plans = combinations.thorough(analysis, wariness.wary(analysis, self.plans(state)))
        if state.seat == w.HEROES:
            return plans
        # Trials cost the Overlord more games than they win him, so they get nothing to compare.
        return [greediest(wariness.at_bay(analysis, plans))]

    def winning_line(self, state: State, seat: str, positions: int) -> tuple[Command, ...] | None:
        analysis, effort = Analysis(self, state), endgame.THOROUGH._replace(positions=positions)
        if state.seat == state.side == seat:
            found = endgame.finish(analysis, seat, effort, Dice.WORST)
            return found and found.commands
        threat = endgame.threat(analysis, seat, effort, Dice.WORST)
        return threat.line if threat and not threat.runner else None

    def answers(self, analysis: Analysis) -> list[Plan]:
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
            case Loot() | Catch() if state.seat == w.HEROES:
                return answers.loot(analysis, frame.options(state), frame.item)
            case Overload() if state.seat == w.HEROES:
                return answers.drops(analysis, frame)
            case Marching():
                return list(map(River(analysis).march, frame.options(state)))
            case Reinforcing():
                return list(map(River(analysis).reinforcement, frame.options(state)))
            case SecretChoice():
                river = River(analysis.within(state.copy()))  # it draws on the dice
                return list(map(river.hiding_place, frame.options(state)))
        return answers.choices(analysis, frame.options(state))

    def promise(self, analysis: Analysis, frame: Activation) -> float:
        key = frame.tile if type(frame) is Activation else repr(frame)
        if key not in analysis.promises:
            analysis.promises[key] = 0.0  # in case they would give themselves these orders again
            models = [analysis.state.models[member] for member in frame.models]
            danger = Danger.of(analysis) if frame.side == w.HEROES else None
            own = [model for model in models if model.area and model.side == frame.side]
            gain = units.promise(analysis, Positioning(analysis), danger, own, 0, frame.side, frame)
            analysis.promises[key] = gain
        return analysis.promises[key]

    def planned(self, state: State) -> list[bool]:
        clauses = clauses_of_victory(state.defs)
        return [self.agendas[side].has_plan(state, clause) for side, _, clause in clauses]

    def evaluate(self, state: State, seat: str) -> float:
        return SIGNS[seat] * evaluate(Analysis(self, state), seat)

    def prospects(self, state: State, seat: str) -> float:
        return SIGNS[seat] * prospects(Analysis(self, state))
