"""Games between the bots of two commits, kept in a file so that a long run can be resumed."""

import argparse
import hashlib
import json
import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from joblib import Parallel, delayed

import game
from benchmarks.earlier import CACHE, check_out, git, short_hash
from benchmarks.earlier_bot import Diverged, EarlierBot
from game.core.chance import derive_seed

DIVERGED = "diverged"


class Duel(NamedTuple):
    scenario: str
    seed: int
    heroes: str
    """A bot and its version, as in ``master@4f78b8e``."""
    overlord: str
    layout: str | None = None


class Ending(NamedTuple):
    winner: str
    """A seat, ``nobody`` or ``DIVERGED``."""
    reason: str


Players = Callable[[str, game.Game[Any], str], Any]
"""Given a name, a new game and a seat, something that can ``choose`` that seat's commands."""


def seed_of(batch: int, number: int) -> int:
    return derive_seed(batch, number) % 10**9


def this_version() -> str:
    """The commit, and a digest of any changes to the game since, so that no two versions mix."""
    folders = ("--", "game", "scenarios", "maps")
    added = git("ls-files", "--others", "--exclude-standard", *folders).splitlines()
    changes = git("diff", "HEAD", *folders) + (git("hash-object", *added) if added else "")
    digest = f"+{hashlib.sha256(changes.encode()).hexdigest()[:7]}" if changes else ""
    return short_hash("HEAD") + digest


def player_for(name: str, match: game.Game[Any], seat: str) -> Any:
    """A bot and its version; with none, this checkout's."""
    bot, _, commit = name.partition("@")
    seed = derive_seed(match.seed, seat)
    return EarlierBot(commit, bot, seed) if commit else game.bot(bot, seed)


def endings(
    duels: Iterable[Duel], args: argparse.Namespace, players: Players = player_for
) -> dict[Duel, Ending]:
    """Plays those that the file lacks, until the time is up or Ctrl+C, and adds each as it ends."""
    args.results.parent.mkdir(parents=True, exist_ok=True)
    args.results.touch()
    known = {}
    for row in map(json.loads, args.results.read_text("utf-8").splitlines()):
        ending = Ending(row.pop("winner"), row.pop("reason"))
        known[Duel(**row)] = ending
    wanted = [duel for duel in dict.fromkeys(duels) if duel not in known]
    ours, end = this_version(), time.monotonic() + args.minutes * 60
    versions = {name.partition("@")[2] for duel in wanted for name in (duel.heroes, duel.overlord)}
    for version in versions - {ours, ""}:
        check_out(version)
    in_time = takewhile(lambda _: time.monotonic() < end, wanted)
    jobs = (delayed(_play)(duel, ours, players, args.saves) for duel in in_time)
    pool = Parallel(args.jobs, return_as="generator_unordered", batch_size=1, pre_dispatch="n_jobs")
    with suppress(KeyboardInterrupt), args.results.open("a", encoding="utf-8") as log:
        for duel, ending in pool(jobs):
            known[duel] = ending
            print(json.dumps(duel._asdict() | ending._asdict()), file=log, flush=True)
    return known


def add_options(parser: "argparse._ActionsContainer", results: str) -> None:
    """Those that ``endings`` reads, but for ``--jobs``."""
    parser.add_argument("--results", type=Path, default=CACHE / results, metavar="FILE")
    parser.add_argument("--minutes", type=float, default=math.inf, help="start no game after that")
    parser.add_argument("--saves", type=Path, metavar="FOLDER", help="for games that heroes win")


def _play(duel: Duel, ours: str, players: Players, saves: Path | None) -> tuple[Duel, Ending]:
    match = game.new(duel.scenario, seed=duel.seed, layout=duel.layout)
    names = {"heroes": duel.heroes, "overlord": duel.overlord}
    seats = {
        seat: players(name.removesuffix(f"@{ours}"), match, seat) for seat, name in names.items()
    }
    try:
        while match.seat:
            match.play(seats[match.seat].choose(match))
    except Diverged as error:
        return duel, Ending(DIVERGED, str(error))
    assert match.outcome
    if saves and match.outcome.winner == "heroes":
        saves.mkdir(parents=True, exist_ok=True)
        match.save(saves / f"{'-'.join(str(part) for part in duel if part)}.json")
    return duel, Ending(match.outcome.winner or "nobody", match.outcome.reason)
