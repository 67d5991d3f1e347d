"""What a scenario's results come to: its three medals, and its wins and losses."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.record.results import Result


class Medal(StrEnum):
    WIN = "win"
    MASTER = "master"
    FEAT = "feat"


class Heading(NamedTuple):
    layout: str
    side: str
    difficulty: str


@dataclass(slots=True)
class Tally:
    won: int = 0
    played: int = 0
    aided_won: int = 0
    aided_played: int = 0


def medals(results: Iterable[Result], scenario: str) -> set[Medal]:
    return {
        medal
        for each in results
        if each.scenario == scenario and each.counts
        for medal, earned in zip(Medal, (each.won, each.mastered, each.feat), strict=True)
        if earned
    }


def tallies(results: Iterable[Result], scenario: str) -> dict[Heading, Tally]:
    found: dict[Heading, Tally] = defaultdict(Tally)
    for each in results:
        if each.scenario != scenario:
            continue
        tally = found[Heading(each.layout, each.side, each.difficulty)]
        if each.aids:
            tally.aided_played += 1
            tally.aided_won += each.won
        else:
            tally.played += 1
            tally.won += each.won
    return dict(found)
