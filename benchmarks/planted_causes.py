"""Shipped scenarios with a flaw planted in each: does the lab name it, and can it mend it?"""

import argparse
import sys
from dataclasses import replace
from typing import Any, NamedTuple

from game import library
from game.core.names import percent
from game.lab import Batch, Workers, simulate
from game.lab.balancing import USUAL_BUDGET, Balancing
from game.lab.batch import SIDES, USUAL_BOT
from game.lab.explanation import Explanation
from game.lab.runner import never
from game.lab.statistics import percent_range

_BOTS = dict.fromkeys(SIDES, USUAL_BOT)
_CROWNS = ["xuthals-crown"] * 2
_FAIR = 0.3
"""Once it is mended, the heroes win and lose at least this share of fresh games."""


class Flaw(NamedTuple):
    scenario: str
    changes: dict[str, Any]
    words: str
    """What the first finding's first sentence must say."""
    mend: str = ""
    """A part of the path that a suggestion must change, if one small change can mend it."""


FLAWS = {
    "unkillable-leader": Flaw(
        "yaras-trap",
        {"victory.heroes": {"dead": "thak"}, "overlord.river.thak.life": 40},
        "Thak is too hard to kill",
        "thak",
    ),
    "chest-too-far": Flaw(
        "yaras-trap",
        {"chests.at": [21, 6], "chests.deck": _CROWNS, "turns": 5},
        "North stone hut is too far away",
        "chests.at",
    ),
    "too-few-turns": Flaw("yaras-trap", {"turns": 3}, "Time is too short", "turns"),
    "overwhelming-overlord": Flaw(
        "yaras-trap", {"overlord.reserve": 12, "overlord.recovery": 9}, "died” comes too soon"
    ),
    "penniless-overlord": Flaw(
        "yaras-trap", {"overlord.reserve": 0, "overlord.recovery": 0}, "cannot strike a blow"
    ),
}


def is_named(flaw: Flaw, batch: Batch, jobs: int | None) -> bool:
    first = Explanation(simulate(batch, jobs)).findings[0]
    print(f"  {first}", flush=True)
    return flaw.words in first.headline


def is_mended(flaw: Flaw, batch: Batch, jobs: int | None) -> bool:
    search = Balancing(batch, SIDES[0], 0.5)
    with Workers.hire(jobs) as workers:
        search.run(workers, never, lambda _: None)
    for each in search.suggestions:
        rate = search.rate(each.results)
        print(f"  {each.setting.text}: {percent(rate.value)} ({percent_range(rate)})", flush=True)
    return any(
        _FAIR <= search.rate(each.results).value <= 1 - _FAIR
        for each in search.suggestions
        if any(flaw.mend in path for path in each.setting.changes)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flaws", nargs="*", default=list(FLAWS), help=", ".join(FLAWS))
    parser.add_argument("--games", type=int, default=100, help="to find a cause in")
    parser.add_argument("--budget", type=int, default=USUAL_BUDGET, help="games to mend one with")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="how many processes play (one for each core)")
    args, passed = parser.parse_args(), list[bool]()
    for name in args.flaws:
        flaw = FLAWS[name]
        batch = Batch(
            library.open_source(flaw.scenario, flaw.changes), _BOTS, args.games, args.seed
        )
        print(name)
        verdicts = {"named": is_named(flaw, batch, args.jobs)}
        if flaw.mend and args.budget:
            verdicts["mended"] = is_mended(flaw, replace(batch, games=args.budget), args.jobs)
        print(" ", ", ".join(word if so else f"NOT {word}" for word, so in verdicts.items()))
        passed += verdicts.values()
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
