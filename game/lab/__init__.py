"""The playtest lab: batches of bot games, and what can be learnt from them.

It knows a game only through its ``Ruleset`` and the core events.
"""

from game.lab.batch import NOBODY, WINNERS, Batch, Row
from game.lab.results import Results
from game.lab.workers import Workers, WorkersLost, simulate

__all__ = ["NOBODY", "WINNERS", "Batch", "Results", "Row", "Workers", "WorkersLost", "simulate"]
