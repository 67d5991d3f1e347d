"""What a designer should know about a batch, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.core.names import counted, listed, percent
from game.lab.batch import NOBODY, SIDES
from game.lab.chart_data import plural
from game.lab.event_counts import BOTH, Measure
from game.lab.heat_maps import place_name
from game.lab.results import Results, Tally, examples
from game.lab.statistics import percent_range, share

ENOUGH_GAMES = 10

Weight = Literal["flaw", "doubt", "note"]

WEIGHTS: dict[Weight, str] = {
    "flaw": "almost surely needs mending",
    "doubt": "may not be what you meant",
    "note": "is only worth knowing",
}

_RARE = 0.03
_LOPSIDED = 0.3
_MOST_NAMED = 6
_ENOUGH_FOR_NEVER = 50
"""What one game in twenty does is easily missed in fewer."""
_HOT_SPOT = 0.25
_FEWEST_TO_CONTRAST = 20
_STARK = 0.1
"""The room between two intervals. Dozens of pairs are looked at, so some barely part by chance."""
_TIMED_KINDS = ("exit", "tile", "event", "Doom card")
"""Their use follows from how long a game lasts or how it ends, and explains nothing."""


@dataclass(frozen=True, slots=True)
class Finding:
    weight: Weight
    text: str
    games: tuple[int, ...] = ()
    """The numbers of some games that show it."""
    areas: tuple[str, ...] = ()
    headline: str = ""
    """A first sentence, for which the text is the evidence."""

    def __str__(self) -> str:
        return f"{self.headline} {self.text}".strip()


def findings(results: Results) -> list[Finding]:
    """The weightiest first. Too few games say nothing but that they failed."""
    found = list(_failures(results))
    if results.count() >= ENOUGH_GAMES:
        for finder in (_balance, _pace, _gauges, _units, _places, _features, _hot_spot, _swings):
            found += finder(results)
    return sorted(found, key=lambda finding: list(WEIGHTS).index(finding.weight))


def no_findings(results: Results) -> str:
    """What to say instead."""
    enough = results.count() >= ENOUGH_GAMES
    return "Nothing stands out." if enough else f"Findings need {ENOUGH_GAMES} games or more."


def weight_of_losing(results: Results, side: str) -> Weight:
    high = results.rate(side).high
    return "flaw" if high < _LOPSIDED / 2 else "doubt" if high < _LOPSIDED else "note"


def _failures(results: Results) -> Iterator[Finding]:
    failures = results.failures
    for reason, games in Counter(row.reason for row in failures).most_common(3):
        them = "it" if games == 1 else "them"
        text = f"{counted(games, 'game')} failed, and no figure counts {them}: {reason}."
        yield Finding("flaw", text, examples(row for row in failures if row.reason == reason))


def _balance(results: Results) -> Iterator[Finding]:
    if results.is_blind:
        return
    rates = {side: results.rate(side) for side in SIDES}
    for side, rate in rates.items():
        won = examples(row for row in results.rows if row.result == side)
        if rate.high < _LOPSIDED:
            called = results.called(side)
            text = f"Only {results.percent(side)} of games go to {called} ({percent_range(rate)})."
            text = text if won else f"Not one of {_all(results)} goes to {called}."
            yield Finding(weight_of_losing(results, side), text, won)
    if min(rate.low for rate in rates.values()) > _LOPSIDED:
        shares = [f"{results.percent(side)} to {results.called(side)}" for side in SIDES]
        yield Finding("note", f"Either side can win: games go {listed(shares)}.")
    if results.rate(NOBODY).low > _LOPSIDED:
        games = examples(row for row in results.rows if row.result == NOBODY)
        yield Finding("doubt", f"Nobody wins {results.percent(NOBODY)} of games.", games)


def _pace(results: Results) -> Iterator[Finding]:
    rows, limit = results.finished, results.rules.about.turns
    if limit is None:
        return
    early = [row for row in rows if row.turns <= limit // 3]
    late = [row for row in rows if row.turns >= limit]
    if (part := share(len(early), len(rows))).low > 0.1:
        text = f"{percent(part.value)} of games are over by turn {limit // 3} of {limit}."
        yield Finding("doubt", text, examples(early))
    if limit > 1 and (part := share(len(late), len(rows))).low > 0.6:
        text = f"{percent(part.value)} of games run to the last turn."
        yield Finding("doubt", text, examples(late))
    if (longest := max(row.turns for row in rows)) < limit - 1:
        text = f"Time never presses: none of {_all(results)} passes turn {longest} of {limit}."
        yield Finding("note", text, examples(row for row in rows if row.turns == longest))


def gauges_at_zero(results: Results) -> list[str]:
    tallies = results.tallies(Measure.GAUGE)
    alive = {name for (name, _), tally in tallies.items() if tally.squares}
    return list(dict.fromkeys(name for name, _ in tallies if name not in alive))


def _gauges(results: Results) -> Iterator[Finding]:
    for name in gauges_at_zero(results):
        yield Finding("flaw", f"{name}: 0 at the end of every turn of {_all(results)}.")


def _units(results: Results) -> Iterator[Finding]:
    fielded = results.tallies(Measure.FIELDED)
    idle, still = results.tallies(Measure.NEVER_ATTACKS), results.tallies(Measure.NEVER_MOVES)
    for side in SIDES:
        units = {key: tally for key, tally in fielded.items() if key[0] == side}
        never = {key: share(idle.get(key, Tally()).games, t.games) for key, t in units.items()}
        if len(units) > 1 and min(never.values()).value == 1:
            yield Finding("flaw", f"Nobody on the side of {results.called(side)} ever attacks.")
            continue
        for key in sorted(units, key=lambda key: -never[key].value):
            name, games = key[1], units[key].games
            if games < ENOUGH_GAMES or never[key].value < 0.5 or never[key].low < _LOPSIDED:
                continue
            s = "" if _is_plural(name, units[key]) else "s"
            if never[key].value == 1 and still.get(key, Tally()).games == games:
                text = f"{name} never move{s} and never attack{s}: walled in, or never needed?"
                yield Finding("flaw", text, idle[key].examples, _starting_areas(results, name))
            else:
                often = percent(never[key].value)
                text = f"{name} never attack{s} in {often} of games."
                if games < results.count():
                    text = f"{name} appear{s} in {games:,} games, and never attack{s} in {often}."
                yield Finding("doubt", text, idle[key].examples)


def _is_plural(name: str, fielded: Tally) -> bool:
    several = fielded.total > fielded.games
    return name.endswith("s") and (several or not name.endswith(("ss", "us", "as")))


def _starting_areas(results: Results, group: str) -> tuple[str, ...]:
    pieces = results.rules.pieces(results.opening())
    return tuple(piece.area for piece in pieces if piece.group == group and piece.area)


def _places(results: Results) -> Iterator[Finding]:
    board, presence = results.rules.board, results.tallies(Measure.PRESENCE)
    visits = {
        area: presence.get((BOTH, area), Tally())
        # Buildings and the like come first: somebody took trouble over them.
        for area in sorted(board.areas, key=lambda area: board.areas[area].kind == "ground")
    }
    if empty := tuple(area for area, tally in visits.items() if not tally.games):
        names = _some([place_name(board, (area,)) for area in empty], "or")
        text = f"Nobody enters {names} in {_all(results)}."
        yield Finding(_weight_of_never(results), text, areas=empty)
    if rare := tuple(a for a, tally in visits.items() if 0 < tally.games < _RARE * results.count()):
        names = _some([place_name(board, (area,)) for area in rare], "or")
        text = f"Hardly anyone enters {names}: under {percent(_RARE)} of games each."
        yield Finding("note", text, visits[rare[0]].examples, rare)


def _features(results: Results) -> Iterator[Finding]:
    uses, areas = results.tallies(Measure.USES), results.rules.board.areas
    for kind, names in results.rules.features().items():
        used = {key: uses.get((kind, key), Tally()) for key in names}
        unused = [key for key in names if not used[key].games]
        rare = [key for key in names if 0 < used[key].games < _RARE * results.count()]
        cases: list[tuple[Weight, list[str], str]] = [
            (_weight_of_never(results), unused, f"never used in {_all(results)}"),
            ("note", rare, f"used in under {percent(_RARE)} of games"),
        ]
        for weight, keys, verdict in cases:
            if keys:
                what = (kind if len(keys) == 1 else plural(kind)).capitalize()
                text = f"{what} {verdict}: {_some([names[key] for key in keys])}."
                places = tuple(k for k in keys if k in areas and areas[k].label == names[k])
                yield Finding(weight, text, used[keys[0]].examples, places)


def _hot_spot(results: Results) -> Iterator[Finding]:
    wounds = {key[1]: t for key, t in results.tallies(Measure.WOUNDS).items() if key[0] == BOTH}
    if not wounds:
        return
    area, board = max(wounds, key=lambda area: wounds[area].total), results.rules.board
    part = wounds[area].total / sum(tally.total for tally in wounds.values())
    if part >= max(_HOT_SPOT, 2 / len(board.areas)):
        text = f"{place_name(board, (area,))} sees the most fighting: {percent(part)} of wounds."
        yield Finding("note", text, wounds[area].examples, (area,))


def _swings(results: Results) -> Iterator[Finding]:
    """What goes with winning. A use that no win lacks is only the victory condition again."""
    side, features = SIDES[0], results.rules.features()
    swings: dict[tuple[int, int], tuple[float, str, tuple[int, ...]]] = {}
    in_wins = results.tallies(Measure.USES, side)
    for (kind, key), tally in results.tallies(Measure.USES).items():
        name, others = features.get(kind, {}).get(key), results.count() - tally.games
        if not name or kind in _TIMED_KINDS or min(tally.games, others) < _FEWEST_TO_CONTRAST:
            continue
        won = in_wins.get((kind, key), Tally()).games
        used, unused = share(won, tally.games), share(results.count(side) - won, others)
        gap = max(used.low - unused.high, unused.low - used.high)
        if unused.value and gap > _STARK:
            text = (
                f"The {results.names[side]} win {percent(used.value)} of the {tally.games:,} games "
                f"that use the {kind} “{name}”, and {percent(unused.value)} of the rest."
            )
            # Two things that are always used together are one finding.
            swings.setdefault((tally.games, won), (-gap, text, tally.examples))
    for _, text, games in sorted(swings.values())[:2]:
        yield Finding("note", text, games)


def _all(results: Results) -> str:
    return f"{results.count():,} games"


def _weight_of_never(results: Results) -> Weight:
    return "doubt" if results.count() >= _ENOUGH_FOR_NEVER else "note"


def _some(names: Sequence[str], joint: str = "and") -> str:
    more = len(names) - _MOST_NAMED
    shown = [*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names
    if any("," in name for name in shown) and len(shown) > 1:
        return f"{'; '.join(shown[:-1])}; {joint} {shown[-1]}"
    return listed(shown, joint)
