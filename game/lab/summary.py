"""A batch's results as JSON."""

from collections import Counter

from game.core.source import Json
from game.lab.batch import ERROR, SIDES, STALL, WINNERS
from game.lab.charts import bars_of, sections
from game.lab.findings import findings
from game.lab.heat import UNITS, heat_map
from game.lab.results import Results
from game.lab.statistics import mean_of


def summary(results: Results) -> Json:
    """The same batch always gives the same summary: it holds no times and no paths."""
    batch, finished = results.batch, results.finished
    endings = Counter((row.result, row.reason) for row in finished)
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
        "findings": [{"weight": found.weight, "text": found.text} for found in findings(results)],
        "charts": {
            chart.title: [{"label": bar.label, **bar.estimate._asdict()} for bar in bars_of(chart)]
            for charts in sections(results).values()
            for chart in charts
        },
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
