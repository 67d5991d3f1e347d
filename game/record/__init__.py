"""The player's record: the results of finished games, the medals, and what to try next."""

from game.record.aids import note_aids
from game.record.medals import Medal, Tally, medals, tallies
from game.record.results import HUMAN, Aid, Result, result_of
from game.record.store import Record, add_result, read_record
from game.record.suggestions import Suggestion, suggest

__all__ = [
    "HUMAN",
    "Aid",
    "Medal",
    "Record",
    "Result",
    "Suggestion",
    "Tally",
    "add_result",
    "medals",
    "note_aids",
    "read_record",
    "result_of",
    "suggest",
    "tallies",
]
