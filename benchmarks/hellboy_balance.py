"""How Hellboy's cases go for the bots, and whether their choices matter.

python -m benchmarks.hellboy_balance [PART...] [-n 100] [--case C] [--team T] [--set K=V]

A team is agents with commas, or a number: every team of that size shares the games equally.

cases         wins, roads, early pressure and Baba Yaga's part, for each team
difficulties  wins at the easiest and the hardest
thrift        wins of a bot that never upgrades
habits        wins of bots that always upgrade, or ignore minions at the end
roads         wins when a case offers just one of its roads
threat        a chosen Counting Fingers: how often it comes, and wins by how it is met
"""

import argparse
import copy
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean, median
from typing import Any, cast

import game
from game import library
from game.core.events import Attacked, Event
from game.core.game import Game
from game.hellboy import Hellboy, events
from game.hellboy.ai import AgentTactics
from game.hellboy.ai.values import Values
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import Agent, Enemy, State
from game.lab import statistics

CASES = ("drowned-manor", "hut-on-hens-legs")
AGENTS = ("hellboy", "abe", "liz", "johann")
PRINTED = {"servants-of-the-thrice-tenth-kingdom", "thrall-of-the-thrice-tenth-kingdom"}
FIRST_SEED = 400_000
"""The house values were tuned on seeds below this."""


class NeverUpgrades(Values):
    """It knows that it will not, and plans accordingly."""

    def payers(self, state: State, test: SkillTest) -> list[Agent]:
        return []


class AlwaysUpgrades(Values):
    """It plays as usual, but ``play`` spends a cube for it on every test that has had none."""


class IgnoresMinions(Values):
    """In the Confrontation, it sees nothing to gain from a minion's harm."""

    def _unhurt(self, state: State, enemy: Enemy) -> float:
        return 0.0 if state.confrontation else super()._unhurt(state, enemy)

    def stun(self, state: State, enemy: Enemy) -> float:
        return 0.0 if state.confrontation else super().stun(state, enemy)


class BearsTheThreat(Values):
    threat = 0.0


class HuntsTheThreat(Values):
    threat = 200.0


@dataclass
class Record:
    """One game."""

    state: State
    events: list[Event] = field(default_factory=list)
    early_attacks: int = 0
    """On the agents, up to the fourth round."""

    @property
    def won(self) -> bool:
        return bool(self.state.outcome and self.state.outcome.winner == "heroes")

    @property
    def team(self) -> str:
        return ",".join(self.state.agents)

    def of(self, kind: type[Event]) -> list[Any]:
        return [event for event in self.events if isinstance(event, kind)]

    def drawn(self, section: str) -> list[str]:
        return [event.card for event in self.of(events.CardDrawn) if event.section == section]


@dataclass
class Bench:
    case: str
    team: str
    args: argparse.Namespace

    def play(self, habit: type[Values] = Values, **changes: Any) -> list[Record]:
        changes |= dict(setting.split("=", 1) for setting in self.args.set)
        seeds = range(self.args.seed, self.args.seed + self.args.n)
        teams, records = self._teams(), []
        for index, team in enumerate(teams):
            source = library.open_source(self.case, changes | {"team": team})
            rules = copy.copy(cast(Hellboy, library.compile_rules(source)))
            rules.tactics = AgentTactics(habit(rules, rules.defs))
            records += [
                self._game(Game(cast(Any, rules), source, seed), habit is AlwaysUpgrades)
                for seed in seeds[index :: len(teams)]
            ]
        return records

    def _teams(self) -> list[list[str]]:
        if self.team.isdigit():
            return [list(team) for team in combinations(AGENTS, int(self.team))]
        return [self.team.split(",")]

    def _game(self, match: Game[Any], eager: bool) -> Record:
        record, bot = Record(match.state), game.bot(self.args.bot, seed=match.seed)
        while match.outcome is None:
            command, test = bot.choose(match), match.state.stack[-1]
            if eager and command == "roll" and not test.boosts:
                command = match.legal()[1]
            happened = match.play(command)
            record.events += happened
            if match.state.turn <= 4:
                attacks = (event for event in happened if isinstance(event, Attacked))
                record.early_attacks += sum(each.target in match.state.agents for each in attacks)
        record.state = match.state
        return record


def share(records: list[Record], test: Callable[[Record], object]) -> str:
    """With its 95% interval."""
    rate, low, high = statistics.share(sum(bool(test(each)) for each in records), len(records))
    return f"{rate:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def wins(records: list[Record]) -> str:
    return share(records, lambda record: record.won)


def cases(bench: Bench) -> Iterator[str]:
    began, records = time.process_time(), bench.play()
    seconds, defs = (time.process_time() - began) / len(records), records[0].state.defs
    yield f"won {wins(records)}"
    if len(teams := dict.fromkeys(record.team for record in records)) > 1:
        for team in teams:
            yield f"{team} {wins([record for record in records if record.team == team])}"
    yield f"found the boss {share(records, lambda r: r.state.confrontation == defs.finales()[0])}"
    yield f"all knocked out {share(records, lambda r: not r.state.standing())}"
    yield f"{fmean(r.state.turn for r in records):.1f} rounds"
    yield f"{fmean(r.early_attacks for r in records):.1f} attacks suffered by round 4"
    boosts = [event for record in records for event in record.of(events.Boosted)]
    tests, assists = (
        sum(len(r.of(events.Scored)) for r in records),
        [b.by != b.model for b in boosts],
    )
    yield f"{len(boosts) / tests:.2f} cubes a test, {sum(assists) / (len(boosts) or 1):.0%} assists"
    roads = Counter(road for record in records for road in record.state.roads)
    yield ", ".join(f"{road} {roads[road] / len(records):.0%}" for road in defs.case.roads)
    if defs.case.unexpected_threat:
        met = share(records, lambda r: "counting-fingers" in r.drawn("threats"))
        yield f"Counting Fingers {met}"
    if "baba-yaga" in (defs.parts.confrontations[card].boss for card in defs.finales()):
        yield f"a printed card {share(records, lambda r: PRINTED & set(r.drawn('behaviours')))}"
        yield f"both {share(records, lambda r: PRINTED.issubset(r.drawn('behaviours')))}"
        yield f"she acts {median(len(r.drawn('behaviours')) for r in records):g} times (median)"
    yield f"{seconds:.2f} CPU s a game"


def difficulties(bench: Bench) -> Iterator[str]:
    for difficulty in ("easy", "hard"):
        yield f"{difficulty} {wins(bench.play(difficulty=difficulty))}"


def thrift(bench: Bench) -> Iterator[str]:
    yield f"never upgrades {wins(bench.play(NeverUpgrades))}"


def habits(bench: Bench) -> Iterator[str]:
    yield f"always upgrades {wins(bench.play(AlwaysUpgrades))}"
    yield f"ignores minions {wins(bench.play(IgnoresMinions))}"


def roads(bench: Bench) -> Iterator[str]:
    defs = cast(Hellboy, library.compile_rules(library.open_source(bench.case))).defs
    for number, card in enumerate(defs.case.case):
        for road in card.roads:
            yield f"only {road} {wins(bench.play(Values, **{f'case.{number}.roads': [road]}))}"


def threat(bench: Bench) -> Iterator[str]:
    if bench.case != CASES[0]:
        return
    chosen = {"unexpected-threat": "counting-fingers"}
    records = bench.play(Values, **chosen)
    yield f"it comes {share(records, lambda r: r.drawn('threats'))}"
    yield f"she is driven off {share(records, lambda r: any(e.by for e in r.of(events.Withdrew)))}"
    yield f"won {wins(records)}"
    yield f"hunting her {wins(bench.play(HuntsTheThreat, **chosen))}"
    yield f"bearing the minions {wins(bench.play(BearsTheThreat, **chosen))}"


PARTS = {part.__name__: part for part in (cases, difficulties, thrift, habits, roads, threat)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("-n", type=int, default=100, help="games for each figure")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--case", action="append", help="may be repeated")
    parser.add_argument("--team", action="append", help="by default 2, 3 and 4; may be repeated")
    parser.add_argument("--set", action="append", default=[], help="a change, as PATH=VALUE")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    print(f"{args.n} games a figure, by {args.bot}, from seed {args.seed}")
    for case in args.case or CASES:
        for team in args.team or "234":
            print(f"{case}: {team}")
            for part in args.parts or PARTS:
                if figures := list(PARTS[part](Bench(case, team, args))):
                    print(f"  {part}: {'; '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
