"""All that the lab has to say of a batch, with the cause first."""

from game.lab import progress
from game.lab.causes import blind_spots, cause
from game.lab.chart_data import Bars
from game.lab.findings import ENOUGH_GAMES, Finding, findings
from game.lab.results import Results
from game.lab.turning_points import deals, turning_point


class Explanation:
    def __init__(self, results: Results) -> None:
        self.clauses = progress.clauses(results)
        self.turns = progress.last_turn(results) if self.clauses else 0
        self.causes = blind_spots(results, self.clauses)
        """What the bots cannot see; or else, given enough games, why a side loses."""
        self.sticking_point: progress.Step | None = None
        self.influences: list[Finding] = []
        """What turns a game, and what the deal decides."""
        self.deals: Bars | None = None
        self.others = findings(results)
        if results.count() < ENOUGH_GAMES:
            return
        if not self.causes:
            finding, self.sticking_point = cause(results, self.clauses)
            self.causes.append(finding)
        if turning := turning_point(results, self.clauses):
            self.influences.append(turning)
        if dealt := deals(results):
            finding, self.deals = dealt
            self.influences.append(finding)

    @property
    def findings(self) -> list[Finding]:
        return [*self.causes, *self.influences, *self.others]
