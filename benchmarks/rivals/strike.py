"""All that the heroes can do to one model in one turn."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.rivals.position import Position, Script
from game.conan.commands import Command
from game.conan.constants import MELEE, OVERLORD
from game.conan.queries.odds import attack_of, defence_odds, power_odds
from game.core.odds import mean, shifted

GUARD_WORTH = 0.8
"""The wounds that each of the Overlord's gems is taken to save."""
AMPLE = 1.2
"""Of the target's life. Of the strikes that promise so much, the one nearest home is best."""
WORTH_A_GEM = 0.6
"""The wounds for which a gem is spent on anyone but the quarry."""


class Strike(NamedTuple):
    wounds: float
    """Expected, after the Overlord has guarded with all that he has."""
    approach: tuple[Command, ...] = ()
    heroes: tuple[str, ...] = ()

    def carry_out(self, now: Position, target: str) -> Script:
        yield from self.approach
        for hero in self.heroes:
            while blow := best_blow(now, hero, target):
                yield blow.command


class Blow(NamedTuple):
    wounds: float
    gems: int
    command: Command

    @property
    def rate(self) -> float:
        return self.wounds / self.gems


def best_blow(now: Position, hero: str, target: str) -> Blow | None:
    """By the wounds for each gem. A weapon adds its dice to every attack, however small."""
    state, found = now.state, []
    life = now[target]["life"]
    useful = life + GUARD_WORTH * min(life, now.view["overlord"]["reserve"])
    for command in now.legal("melee", "shoot", "cast", model=hero, target=target):
        if attack := attack_of(state, command):
            armor = round(mean(defence_odds(state, attack.blow, target)))
            odds = shifted(power_odds(state, attack), -armor)
            wounds = sum(min(amount, useful) * chance for amount, chance in enumerate(odds))
            gems = command.gems or now.printed.spells[command.spell].cost
            found.append(Blow(wounds, gems, command))
    best = max(found, key=lambda blow: blow.rate, default=None)
    return best if best and best.rate > 0.2 else None


def brawl(now: Position, hero: str, keep: int) -> Script:
    """Cut down whoever shares its area, with the gems that it can spare."""
    while now[hero]["area"]:
        enemies = now.models_in(now[hero]["area"], OVERLORD)
        blows = [blow for key in enemies if (blow := best_blow(now, hero, key))]
        blows = [b for b in blows if b.rate > WORTH_A_GEM and b.gems <= now[hero]["reserve"] - keep]
        if not blows:
            return
        yield max(blows, key=lambda blow: blow.rate).command


def best_strike(now: Position, heroes: Sequence[str], target: str) -> Strike:
    """Where it stands, or wherever a spell can drag it."""
    casts = [each for each in now.legal("cast", target=target) if each.model in heroes]
    strikes = [_strike(now, heroes, target, (each,)) for each in casts if each.area]
    strikes.append(_strike(now, heroes, target, ()))
    ample = AMPLE * now[target]["life"]
    return max(strikes, key=lambda strike: min(strike.wounds, ample) - len(strike.approach) / 100)


def _strike(
    now: Position, heroes: Sequence[str], target: str, approach: tuple[Command, ...]
) -> Strike:
    sketch = now.after(approach)
    area, wounds, strikers = sketch[target]["area"], 0.0, []
    if not area:
        return Strike(0)
    friends = [sketch[key] for key in sketch.models_in(area, OVERLORD) if key != target]
    shields = sum(each["life"] + each["armor"] for each in friends if "sacrifice" in each["skills"])
    saved = shields + GUARD_WORTH * now.view["overlord"]["reserve"]
    draggers = {each.model for each in approach}
    for hero in sorted(heroes, key=draggers.__contains__):
        if wounds - saved > AMPLE * sketch[target]["life"]:
            break
        tries = [_blows(sketch, hero, target, walk) for walk in _walks(sketch, hero, area)]
        dealt, walk = max(tries, default=(0, ()))
        if hero in draggers and wounds + dealt - saved < sketch[target]["life"]:
            dealt, walk = _blows(sketch, hero, target, ())  # It must live to try again.
        if dealt:
            sketch, approach = sketch.after(walk), approach + walk
            wounds += dealt
            strikers.append(hero)
    return Strike(max(wounds / (10 + saved), wounds - saved), approach, tuple(strikers))


def _walks(now: Position, hero: str, area: str) -> list[tuple[Command, ...]]:
    """The cheapest into the area or else beside it, and the cheapest into sight of it."""
    trips, terrain = now.trips(hero), now.state.terrain
    close = [area] if area in trips or not now.spendable(hero, MELEE) else terrain.adjoining(area)
    choices = [[trips[a] for a in areas if a in trips] for areas in (close, terrain.sight(area))]
    return list(dict.fromkeys(min(each).commands for each in choices if each))


def _blows(
    now: Position, hero: str, target: str, walk: tuple[Command, ...]
) -> tuple[float, tuple[Command, ...]]:
    sketch, wounds = now.after(walk), 0.0
    while blow := best_blow(sketch, hero, target):
        wounds += blow.wounds
        sketch.suppose(blow.command)
    return wounds, walk
