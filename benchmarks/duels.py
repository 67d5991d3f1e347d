"""Games between the bots of two commits, kept in a file so that a long run can be resumed."""

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from joblib import Parallel, delayed

import game
from benchmarks.earlier import check_out, git, short_hash
from benchmarks.earlier_bot import Diverged, bot_of
from game.core.chance import derive_seed

DIVERGED = "diverged"


class Duel(NamedTuple):
    scenario: str
    seed: int
    heroes: str
    """A bot and its version, as in ``master@4f78b8e``."""
    overlord: str


def this_version() -> str:
    """The commit, and a digest of any changes to the game since, so that no two versions mix."""
    folders = ("--", "game", "scenarios", "maps")
    added = git("ls-files", "--others", "--exclude-standard", *folders).splitlines()
    changes = git("diff", "HEAD", *folders) + (git("hash-object", *added) if added else "")
    digest = f"+{hashlib.sha256(changes.encode()).hexdigest()[:7]}" if changes else ""
    return short_hash("HEAD") + digest


def winners(duels: Iterable[Duel], file: Path, jobs: int, seconds: float) -> dict[Duel, str]:
    """Plays those that the file lacks, until the time is up or Ctrl+C, and adds each as it ends."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    rows = map(json.loads, file.read_text("utf-8").splitlines())
    known = {Duel(*(row[key] for key in Duel._fields)): row["winner"] for row in rows}
    wanted = [duel for duel in dict.fromkeys(duels) if duel not in known]
    ours, end = this_version(), time.monotonic() + seconds
    versions = {name.partition("@")[2] for duel in wanted for name in (duel.heroes, duel.overlord)}
    for version in versions - {ours}:
        check_out(version)
    in_time = takewhile(lambda _: time.monotonic() < end, wanted)
    pool = Parallel(jobs, return_as="generator_unordered", batch_size=1, pre_dispatch="n_jobs")
    with suppress(KeyboardInterrupt), file.open("a", encoding="utf-8") as log:
        for duel, winner, reason in pool(delayed(_play)(duel, ours) for duel in in_time):
            known[duel] = winner
            row = duel._asdict() | {"winner": winner, "reason": reason}
            print(json.dumps(row), file=log, flush=True)
    return known


def _play(duel: Duel, ours: str) -> tuple[Duel, str, str]:
    match, bots = game.new(duel.scenario, seed=duel.seed), {}
    for seat in match.rules.about.seats:
        name, _, version = getattr(duel, seat).partition("@")
        bots[seat] = bot_of(
            None if version == ours else version, name, derive_seed(duel.seed, seat)
        )
    try:
        while match.seat:
            match.play(bots[match.seat].choose(match))
    except Diverged as error:
        return duel, DIVERGED, str(error)
    assert match.outcome
    return duel, match.outcome.winner or "nobody", match.outcome.reason
