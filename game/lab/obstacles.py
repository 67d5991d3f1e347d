"""What stops a side at the step where it sticks: a foe, a distance, the clock or a defeat."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from game.core.balance import Needs, Site
from game.core.names import counted, percent, sentence
from game.core.ruleset import TIME_UP
from game.lab.batch import Row
from game.lab.event_counts import Measure
from game.lab.findings import gauges_at_zero
from game.lab.progress import Clause, Step, quote
from game.lab.results import Results, Tally
from game.lab.statistics import figure

_LATE = 0.6
"""The share of the turns after which a gain shows that a side had not run out of ideas."""
_FEWEST_BLOWS = 6
_SELDOM = 1 / 3
_OUTLYING = 1.5


class Obstacle(NamedTuple):
    verdict: str
    evidence: str
    areas: tuple[str, ...] = ()
    is_decisive: bool = False
    """Whether it explains a loss better than the way in which the game ends."""


def obstacles(results: Results, clause: Clause, step: Step, lost: Sequence[Row]) -> list[Obstacle]:
    """The likeliest cause first. There is always one: how the games that the side lost end."""
    needs = results.needs.get(clause.place, Needs())
    found = [*_victims(results, clause, needs), *_sites(results, clause, step, needs)]
    decisive = [each for each in found if each.is_decisive]
    doubtful = [each for each in found if not each.is_decisive]
    if 2 * len(timed_out := [row for row in lost if row.reason == TIME_UP]) < len(lost):
        # Whoever falls on the way never gets there, which is no fault of the place.
        defeats = [row for row in lost if row.reason != TIME_UP]
        return [
            *decisive,
            _defeat(results, clause.side, defeats),
            *(doubtful if needs.victims else []),
        ]
    turns, often = counted(timed_out[0].turns, "turn"), percent(len(timed_out) / results.count())
    clock = f"Time runs out in {often} of games, after {turns}"
    is_fighting = needs.victims and not found
    if not decisive and (is_fighting or _gains_late(results, clause, needs, timed_out[0].turns)):
        evidence = f"{clock}, with headway still being made."
        return [Obstacle(f"time is too short, at {turns}", evidence), *doubtful]
    return [
        *decisive,
        *doubtful,
        Obstacle(f"{clause.quoted(step)} is the stumbling block", f"{clock}."),
    ]


def usual_ending(results: Results, rows: Sequence[Row]) -> tuple[str, list[Row]]:
    """The commonest among these games, as a sentence, and the games that end so."""
    ((reason, games),) = Counter(row.reason for row in rows).most_common(1)
    alike = [row for row in rows if row.reason == reason]
    turn, often = median_low(row.turns for row in alike), percent(games / results.count())
    return f"{quote(reason)} ends {often} of games, typically on turn {turn}.", alike


def _defeat(results: Results, side: str, lost: Sequence[Row]) -> Obstacle:
    evidence, rows = usual_ending(results, lost)
    dealt = {key[1]: t.total for key, t in results.tallies(Measure.DEALT).items() if key[0] != side}
    if len(dealt) > 1 and 2 * max(dealt.values()) > (total := sum(dealt.values())):
        foe, victims = max(dealt, key=dealt.__getitem__), results.called(side)
        share = percent(dealt[foe] / total)
        evidence += f" {share} of the wounds dealt to {victims} come from {foe}."
    return Obstacle(f"{quote(rows[0].reason)} comes too soon for {results.called(side)}", evidence)


def _victims(results: Results, clause: Clause, needs: Needs) -> list[Obstacle]:
    """The one that loses least of its life: as too tough, or else as too seldom attacked."""
    pieces = {piece.id: piece for piece in results.rules.pieces(results.opening())}
    blows, wounds = results.tallies(Measure.BLOWS), results.tallies(Measure.LIFE_LOST)
    if not (known := [victim for victim in needs.victims if victim.model in pieces]):
        return []

    def loss_of(model: str) -> float:
        return wounds.get((model,), Tally()).total / results.count()

    victim = min(known, key=lambda each: loss_of(each.model) / (pieces[each.model].life or 1))
    piece, struck = pieces[victim.model], blows.get((victim.model,), Tally())
    name, areas = f"{piece.name} ({victim.figures})", (piece.area,) if piece.area else ()
    side, often, loss = clause.side, struck.total / results.count(), loss_of(piece.id)
    empty = [gauge for gauge in gauges_at_zero(results) if gauge.startswith(results.names[side])]
    if empty and not any(key[0] == side for key in results.tallies(Measure.DEALT)):
        evidence = " ".join(f"{gauge}: 0 at the end of every turn." for gauge in empty)
        return [
            Obstacle(f"{results.called(side)} cannot strike a blow", evidence, is_decisive=True)
        ]
    if (attacked := struck.games / results.count()) < 0.5:
        verdict = f"{piece.name} is out of reach, or too hard to kill to be worth a blow"
        return [Obstacle(verdict, f"{name} is attacked in {_only(attacked)}.", areas)]
    enough = max(_FEWEST_BLOWS, results.rules.about.turns or 0)
    if often < _FEWEST_BLOWS / 2:  # The game may just be short, so it takes more to blame the foe.
        enough *= 2
    if clause.goal.reached.value < _SELDOM and loss / often * enough < piece.life:
        evidence = (
            f"{name} is attacked {figure(often)} times a game, and loses {figure(loss)} life."
        )
        return [Obstacle(f"{piece.name} is too hard to kill", evidence, areas, is_decisive=True)]
    return []


def _sites(results: Results, clause: Clause, step: Step, needs: Needs) -> list[Obstacle]:
    """The one place that is most to blame, if any is."""
    uses, presence = results.tallies(Measure.USES), results.tallies(Measure.PRESENCE)

    def visits(site: Site) -> float:
        return presence.get((clause.side, site.area), Tally()).games / results.count()

    def use(site: Site) -> float:
        games = uses.get(site.feature, Tally()).games if site.feature else None
        return visits(site) if games is None else games / results.count()

    def blamed(site: Site, is_outlying: bool) -> list[Obstacle]:
        name, areas, distance = sentence(site.name), (site.area,), site.distance
        if distance is None and not visits(site):
            evidence = f"No way leads to {site.name}."
            return [Obstacle(f"{name} cannot be reached", evidence, areas, is_decisive=True)]
        away = f" lies {counted(distance, 'area')} from the start, and" if distance else ""
        evidence = f"{name}{away} is used in {_only(use(site))}."
        return [Obstacle(f"{name} is too far away", evidence, areas, is_decisive=is_outlying)]

    stops = sorted(needs.stops, key=_far)
    if len(stops) > 1 and _far(stops[-1]) > _OUTLYING * _far(stops[-2]) + 1:
        return blamed(stops[-1], True)
    if step.is_final and needs.ends:
        # Whoever is not yet ready to leave has no cause to go there.
        return blamed(min(needs.ends, key=_far), False) if step.reached.value < 0.1 else []
    if (site := max(stops, key=visits, default=None)) and visits(site) > max(0.5, 3 * use(site)):
        name, reached = sentence(site.name), percent(visits(site))
        evidence = f"{name} is reached in {reached} of games, but used in {_only(use(site))}."
        return [Obstacle(f"{name} is too hard to use", evidence, (site.area,), is_decisive=True)]
    seldom = [site for site in reversed(stops) if use(site) < 0.5]
    return blamed(min(seldom, key=use), False) if seldom else []


def _far(site: Site) -> float:
    return float("inf") if site.distance is None else site.distance


def _gains_late(results: Results, clause: Clause, needs: Needs, turns: int) -> bool:
    """Whether the side often gets somewhere new in the last turns, so that more would help."""
    first_uses = results.tallies(Measure.FIRST_USE)
    gains = [(step.games, step.usual_turn or 0) for step in clause.steps]
    for site in needs.stops:
        if tally := first_uses.get(site.feature or ()):
            gains.append((tally.games, round(tally.total / tally.games)))
    late = max((games for games, turn in gains if turn > _LATE * turns), default=0)
    return turns <= 2 or 4 * late >= results.count()


def _only(share: float) -> str:
    return f"{'only ' if share < 0.5 else ''}{percent(share)} of games" if share else "no game"
