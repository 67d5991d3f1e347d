"""A batch's results as JSON."""

from collections import Counter

from game.core.source import Json
from game.lab.batch import ERROR, SIDES, STALL, WINNERS
from game.lab.chart_data import bars_of, sections
from game.lab.event_counts import Measure
from game.lab.explanation import Explanation
from game.lab.heat_maps import UNITS, heat_map
from game.lab.progress import Clause, Step
from game.lab.results import Results
from game.lab.statistics import mean_of


def summary(results: Results) -> Json:
    """The same batch always gives the same summary: it holds no times and no paths."""
    batch, finished = results.batch, results.finished
    endings = Counter((row.result, row.reason) for row in finished)
    lengths = sorted(Counter((row.turns, row.result) for row in finished).items())
    gauges, damage, uses = _charted(results)
    explanation = Explanation(results)
    return {
        "title": results.rules.about.title,
        "bots": batch.players,
        "seed": batch.seed,
        "requested": batch.games,
        "games": len(results.rows),
        "wins": {winner: results.count(winner) for winner in WINNERS},
        "errors": results.count(ERROR),
        "stalls": results.count(STALL),
        "rates": {winner: results.rate(winner)._asdict() for winner in WINNERS},
        "turns": mean_of([row.turns for row in finished])._asdict(),
        "endings": [
            {"winner": winner, "reason": reason, "games": games}
            for (winner, reason), games in endings.most_common()
        ],
        "lengths": {
            winner: {str(turn): games for (turn, won), games in lengths if won == winner}
            for winner in WINNERS
        },
        "findings": [
            {"weight": found.weight, "text": str(found), "areas": list(found.areas)}
            for found in explanation.findings
        ],
        "objectives": [_objective(clause) for clause in explanation.clauses],
        "gauges": gauges,
        "damage": damage,
        "uses": uses,
        "heat": {
            measure.value: {
                side: {
                    " ".join(place): cell.value
                    for place, cell in heat_map(results, measure, side).cells.items()
                }
                for side in SIDES
            }
            for measure in UNITS
        },
    }


def _objective(clause: Clause) -> Json:
    milestones = [_step(step) for step in clause.steps[:-1]]
    details = {"planned": clause.planned, "way": clause.way, "milestones": milestones}
    return {"side": clause.side, **_step(clause.goal), **details}


def _step(step: Step) -> Json:
    return {"text": step.label, "reached": step.reached._asdict(), "turn": step.usual_turn}


def _charted(results: Results) -> tuple[Json, Json, Json]:
    """The figures of the charts, under ids that do not change with their wording."""
    gauges: Json = {}
    damage: Json = {}
    uses: Json = {}
    for chart in (chart for section in sections(results).values() for chart in section):
        for bar in bars_of(chart):
            estimate = bar.estimate._asdict()
            match bar.key:
                case (Measure.GAUGE, name, turn):
                    gauges.setdefault(name, {})[turn] = estimate
                case (Measure.USES, kind, key):
                    uses.setdefault(kind, {})[key] = {"name": bar.label, **estimate}
                case (measure, side, unit):
                    damage.setdefault(side, {}).setdefault(unit, {})[str(measure)] = estimate
    return gauges, damage, uses
