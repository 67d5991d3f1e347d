"""What life, gems, units and gear are worth. The unit is about one hero's gem."""

from functools import cache, lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.ai.traits import is_attack
from game.conan.definitions import Kit, Sheet
from game.core.dice import Pool
from game.core.odds import mean, shifted, totals

DECISIVE = 35.0
"""A death that ends the game."""
PERIL = 0.1
"""How much the Overlord heeds what the heroes could do to their quarry, while they have more to do.
To hinder that is the better defence.
"""
LAST_PERIL = 0.2
"""The same, once it is all that is left. Heroes who are left in peace only grow stronger."""
AMBUSH = 0.5
"""``PERIL`` for master, who judges it only once his whole turn has been played."""
LAST_AMBUSH = 0.8
"""``LAST_PERIL`` for master."""
FULL_HORIZON = 4
"""With fewer turns than this to come, life and units count for less and less."""

SIGNS = {w.HEROES: 1, w.OVERLORD: -1}
"""Turns a worth to the heroes into one to that side."""

Part = Literal["loner", "ward", "escort", "peer"]
"""A hero alone, the one that a party must keep alive, another in that party, or one of equals."""


class Frailty(NamedTuple):
    wound: float
    last_wound: float
    """Divided by the life left, it is what a wound costs besides."""
    death: float
    caution: float
    """How much of a threat is believed. Enemies pass an escort by to get at its ward."""


FRAILTIES: dict[Part, Frailty] = {
    "loner": Frailty(0.45, 5.5, DECISIVE, 0.75),
    "ward": Frailty(1.7, 7.5, DECISIVE, 0.78),
    "escort": Frailty(0.25, 2.4, 6.0, 0.27),
    "peer": Frailty(0.4, 4.0, 10.0, 0.5),
}

_MOST_DICE = 6
_WEAPON = 0.7
_ARMOR = 2.5
_MINION = 1.85
"""For each point of its attack."""
_LEADER = 2.0
_HERO_GEM = 1.2
_OVERLORD_GEM = 2.1
_PLENTY = 0.45
"""The more gems he recovers a turn, the less each is worth."""
_LAST_GEM = 1.6
_PLAIN_GEM = 0.95
_SPARE_GEM = 0.25
_LAST_TURN_GEM = 0.05
_PRIZED_WOUND = 2.6
_PRIZED_DEATH = 7.5

Table = tuple[float, ...]


def average(dice: Pool) -> float:
    return _average(dice) if dice else 0.0


@cache
def _average(dice: Pool) -> float:
    return sum(die.mean * (1.3 if die.starred else 1.0) for die in dice)


@lru_cache(maxsize=4096)
def punch(sheet: Sheet, kit: Kit, gems: float) -> float:
    """Roughly the power of a melee attack: a hero's with so many gems, or a unit's."""
    if not sheet.hero:
        return bite(sheet)
    weapons = [average(item.melee) for item in kit.items if item.melee]
    gems = min(gems, sheet.limits[w.MELEE])
    return gems * average(sheet.dice[w.MELEE]) + max(weapons, default=-stats.BASES[stats.UNARMED])


@lru_cache(maxsize=4096)
def onslaught(sheet: Sheet, kit: Kit, gems: int, armor: int, is_near: bool) -> float:
    """Roughly the most that a hero's gems could get past this armor, in one attack or in many."""
    kind = w.MELEE if is_near else w.RANGED
    kept = [item for item in kit.items if is_near or not item.thrown]
    weapons = [item.melee if is_near else item.ranged for item in kept]
    weapon = max(weapons, key=average, default=())
    penalty = 0 if weapon else stats.BASES[stats.UNARMED]
    most, best = min(gems, sheet.limits[kind]) if weapon or is_near else 0, 0.0
    for each in range(1, min(most, _MOST_DICE) + 1):
        blow = _past(sheet.dice[kind] * each + weapon, armor + penalty)
        best = max(best, blow * most / each)
    spells = [spell for spell in sheet.spells if is_attack(spell) and spell.cost <= gems]
    for spell in spells if kit.stats.usual[stats.CASTS] else ():
        rest = best * min(1.0, (gems - spell.cost) / most) if most else 0.0
        best = max(best, rest + _past(spell.dice, armor))
    return best


@lru_cache(maxsize=4096)
def _past(dice: Pool, armor: int) -> float:
    return mean(shifted(totals(dice), -armor))


@cache
def reserve_table(life: int, recovery: int, hero: bool, horizon: int) -> Table:
    """The worth of each size of Reserve.

    The last gems are the dearest, and those that the next recovery would replace are nearly free.
    """
    scale = _HERO_GEM if hero else _OVERLORD_GEM / max(2, min(10, recovery)) ** _PLENTY

    def gem(number: int) -> float:
        if not horizon:
            return _LAST_TURN_GEM
        if number > life - recovery:
            return _SPARE_GEM * scale
        return scale * (
            _PLAIN_GEM + (_LAST_GEM - _PLAIN_GEM) * max(0.0, min(1.0, (5 - number) / 3))
        )

    return (0.0, *accumulate(gem(number) for number in range(1, life + 1)))


@cache
def hero_table(most: int, part: Part, horizon: int) -> Table:
    """The worth of a hero at each amount of life."""
    wound, last_wound, death, _ = FRAILTIES[part]
    fading = (horizon + 1) / (FULL_HORIZON + 1)
    points = [(wound + last_wound / life) * fading for life in range(1, most + 2)]
    points[0] += death if part in ("loner", "ward") else death * fading
    return (0.0, *accumulate(points))


@cache
def bite(sheet: Sheet) -> float:
    """Roughly the power of a unit's attack, or of its best spell."""
    spells = [average(spell.dice) for spell in sheet.spells if is_attack(spell)]
    return max(average(sheet.dice[w.MELEE]), average(sheet.dice[w.RANGED]), *spells)


@cache
def unit_table(
    sheet: Sheet, most: int, blocks: bool, prized: bool, recovery: int, horizon: int
) -> Table:
    """The worth of a unit's model at each amount of life. A goal hangs on one that is prized."""
    whole = bite(sheet) * (_MINION if sheet.cost else _LEADER) + 1.5 * blocks
    whole *= 0.75 + 0.08 * min(10, recovery)
    whole *= (horizon + 0.5) / (FULL_HORIZON + 0.5)
    wound = 0.65 * whole / most + _PRIZED_WOUND * prized
    death = 0.35 * whole + _PRIZED_DEATH * prized * (1.0 if most > 1 else 0.4)
    return (0.0, *(death + wound * life for life in range(1, most + 1)))


def gear(sheet: Sheet, kit: Kit, horizon: int) -> float:
    """The worth of what a hero carries, apart from any errand."""
    items = kit.items
    arms = _WEAPON * punch(sheet, kit, 0) + _ARMOR * average(kit.stats.usual[stats.ARMOR_DICE])
    arms += max([average(item.ranged) * (0.3 if item.thrown else 1.2) for item in items] or [0])
    arms += max([average(item.guard) * (1.2 if item.shield else 0.7) for item in items] or [0])
    arms += 0.3 * len(kit.skills) + 0.8 * kit.pace
    arms += 0.8 * len(sheet.spells) * bool(kit.stats.usual[stats.CASTS])
    stores = sum([1.5 * item.heals + 0.7 * average(item.explodes) for item in items])
    return (arms + stores) * (horizon + 0.5) / (FULL_HORIZON + 0.5)
