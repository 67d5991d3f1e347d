"""Works out what a model's sheet, items and statuses make of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from game.conan import constants as w
from game.conan import stats
from game.conan.definitions import Item, Kit, Sheet, Status, gait_of
from game.core.dice import Pool
from game.core.odds import mean, totals
from game.engine.stats import Bonus, Floor, Stats
from game.script.rulebook import Rulebook
from game.script.scope import Grant
from game.script.values import NEVER
from game.script.verbs import Fact

PROVOKED = Fact("provoked")


def skills_off(thresholds: Mapping[str, int | None], load: int) -> list[str]:
    return [key for key, off_at in thresholds.items() if off_at is not None and load >= off_at]


def movement_lost(thresholds: Sequence[int], load: int) -> int:
    return sum(load >= threshold for threshold in thresholds)


def make_kit(
    rulebook: Rulebook,
    names: Any,
    sheet: Sheet,
    carried: Sequence[Item],
    keys: tuple[str, ...],
    shut: tuple[str, ...],
    statuses: tuple[Status, ...],
    skills: frozenset[str] | None,
) -> Kit:
    """``skills`` is given only when they depend on the position, which has already been asked."""
    items = tuple(dict.fromkeys(carried))
    load = sum(item.load for item in carried)
    printed = frozenset(sheet.skills).difference(skills_off(sheet.skills, load))
    abilities = dict.fromkeys(key for item in items for key in item.abilities)
    ruled = tuple(key for key in abilities if rulebook.abilities[key].rules)
    ruled += tuple(mark.ability for mark in names.marks_in_play)
    armor = max((item.armor for item in items), key=lambda dice: mean(totals(dice)), default=())
    slowed = movement_lost(sheet.slowed_at, load)
    loadout = _Loadout(sheet, printed, ruled, statuses, armor, slowed)
    skills, grants, own = _abilities(rulebook, names, loadout, skills)

    light = sorted(item.id for item in carried if item.melee and not item.two_handed)
    pairs = tuple(dict.fromkeys(combinations(light, 2)))
    singles = (*((item.id, "") for item in items if item.melee), ("", ""))
    return Kit(
        grants=grants,
        stats=own,
        fixed=own.fixed,
        load=load,
        skills=skills,
        statuses=frozenset(status.id for status in statuses),
        pace=own.usual[stats.MOVE],
        gait=gait_of(*(own.usual[key] for key in stats.GAIT), keys, shut),
        footloose=not any(own.fixed.get(key, True) for key in stats.HOLDS),
        steady=all(key in own.fixed for key in stats.GAIT),
        items=items,
        grips=singles + pairs if own.usual[stats.TWO_WEAPONS] else singles,
        pairs=pairs,
        choices={
            key: excluded
            for key in sorted(skills)
            if (excluded := tuple(s for s in names.components.skills[key].excludes if s in skills))
        },
        missiles=tuple(
            item.id
            for item in items
            if item.ranged and not (item.thrown and "throw" in item.forbids)
        ),
        actions=rulebook.turn_actions(names, sheet.id, grants),
        remembers=any(PROVOKED in rulebook.reads[key] for key in ("", *grants)),
    )


class _Loadout(NamedTuple):
    """All that decides a model's stats. Many kits have the same."""

    sheet: Sheet
    skills: frozenset[str]
    """The skills of its sheet that its load leaves on."""
    items: tuple[str, ...]
    """The abilities of its items that have rules, and of the area marks."""
    statuses: tuple[Status, ...]
    armor: Pool
    slowed: int


@lru_cache(maxsize=4096)
def _abilities(
    rulebook: Rulebook, names: Any, loadout: _Loadout, skills: frozenset[str] | None
) -> tuple[frozenset[str], dict[str, Grant], Stats]:
    """Skills come first, since they decide which other rules are in force."""
    model, bases = loadout.sheet.id, _bases(loadout)
    grants = _grants(rulebook, loadout, loadout.skills)
    first = Stats(bases, rulebook.modifiers(names, model, grants))
    skills = first.usual[stats.SKILLS] if skills is None else skills
    modifiers = dict(first.modifiers)
    if skills != loadout.skills:
        grants = _grants(rulebook, loadout, skills)
        modifiers = {
            **rulebook.modifiers(names, model, grants),
            stats.SKILLS: modifiers.get(stats.SKILLS, ()),
        }
    if loadout.slowed:
        slowing = Bonus("Load", -loadout.slowed)
        modifiers[stats.MOVE] = [slowing, *modifiers.get(stats.MOVE, [Floor(0)])]
    return skills, {grant.ability: grant for grant in grants}, Stats(bases, modifiers)


def _grants(rulebook: Rulebook, loadout: _Loadout, skills: frozenset[str]) -> list[Grant]:
    """Later modifiers win, so a skill such as Evasive has the last word on a status."""
    sheet, abilities = loadout.sheet, rulebook.abilities
    statuses = [
        Grant(key := f"statuses/{each.id}", abilities[key].name, each.source, each.amount)
        for each in loadout.statuses
    ]
    others = [
        *loadout.items,
        *(f"spells/{spell.id}" for spell in sheet.spells),
        *(f"skills/{skill}" for skill in sorted(skills)),
        f"{'sheets' if sheet.hero else 'units'}/{sheet.kind}",
    ]
    return statuses + [Grant(key, abilities[key].name) for key in others]


def _bases(loadout: _Loadout) -> dict[str, Any]:
    sheet = loadout.sheet
    limits = sheet.limits if sheet.hero else {w.MOVE: sheet.move}
    return stats.BASES | {
        stats.MELEE: sheet.dice[w.MELEE],
        stats.RANGED: sheet.dice[w.RANGED],
        stats.ARMOR: sheet.armor,
        stats.ARMOR_DICE: loadout.armor,
        stats.SKILLS: loadout.skills,
        stats.MOVE: sheet.move,
        stats.MAX_LOAD: sheet.max_load,
        stats.MANIPULATES: sheet.hero,
        stats.FLEES: sheet.hero,
        stats.DOOR: stats.BASES[stats.DOOR] if sheet.opens_doors else NEVER,
        **{stats.LIMITS[space]: limit for space, limit in limits.items()},
    }
