"""Works out what a model's sheet, items and statuses make of it."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from game.conan import constants as w
from game.conan import stats
from game.conan.definitions import Item, Kit, Sheet, Status, gait_of
from game.core.odds import mean, totals
from game.engine.stats import Bonus, Floor, Stats
from game.script.rulebook import Rulebook
from game.script.scope import Grant
from game.script.values import NEVER
from game.script.verbs import Fact

PROVOKED = Fact("provoked")


def make_kit(
    rulebook: Rulebook,
    names: Any,
    sheet: Sheet,
    carried: Sequence[Item],
    keys: tuple[str, ...],
    statuses: tuple[Status, ...],
    skills: frozenset[str] | None,
) -> Kit:
    """``skills`` is given when a modifier that comes and goes has settled them."""
    items = tuple(dict.fromkeys(carried))
    load = sum(item.load for item in carried)
    printed = frozenset(key for key, off_at in sheet.skills.items() if load < off_at)
    bases = _bases(sheet, items) | {stats.SKILLS: printed}

    def grants_with(skills: frozenset[str]) -> list[Grant]:
        # Later modifiers win, so a skill such as Evasive has the last word on a status.
        ids = [
            *(f"items/{item.id}" for item in items),
            *(f"spells/{spell.id}" for spell in sheet.spells),
            *(f"skills/{skill}" for skill in sorted(skills)),
            f"{'sheets' if sheet.hero else 'units'}/{sheet.kind}",
        ]
        found = [(f"statuses/{each.id}", each.source, each.amount) for each in statuses]
        found += [(key, "", 0) for key in ids]
        return [Grant(key, rulebook.abilities[key].name, *rest) for key, *rest in found]  # type: ignore[arg-type]

    first = Stats(bases, rulebook.modifiers(names, sheet.id, grants_with(printed)))
    skills = first.usual[stats.SKILLS] if skills is None else skills
    grants = grants_with(skills)
    modifiers = (
        dict(first.modifiers) if skills == printed else rulebook.modifiers(names, sheet.id, grants)
    )
    modifiers[stats.SKILLS] = list(first.modifiers.get(stats.SKILLS, ()))
    if slowed := sum(load >= threshold for threshold in sheet.slowed_at):
        modifiers[stats.MOVE] = [Bonus("Load", -slowed), *modifiers.get(stats.MOVE, [Floor(0)])]
    own = Stats(bases, modifiers)

    light = sorted(item.id for item in carried if item.melee and not item.two_handed)
    pairs = tuple(dict.fromkeys(combinations(light, 2)))
    singles = (*((item.id, "") for item in items if item.melee), ("", ""))
    return Kit(
        grants={grant.ability: grant for grant in grants},
        stats=own,
        fixed=own.fixed,
        load=load,
        skills=skills,
        statuses=frozenset(status.id for status in statuses),
        pace=own.usual[stats.MOVE],
        gait=gait_of(*(own.usual[key] for key in stats.GAIT), keys),
        footloose=not any(own.fixed.get(key, True) for key in stats.HOLDS),
        steady=all(key in own.fixed for key in stats.GAIT),
        items=items,
        grips=singles + pairs if own.usual[stats.TWO_WEAPONS] else singles,
        pairs=pairs,
        missiles=tuple(
            item.id
            for item in items
            if item.ranged and not (item.thrown and "throw" in item.forbids)
        ),
        remembers=any(
            PROVOKED in rulebook.reads[key] for key in ("", *(g.ability for g in grants))
        ),
    )


def _bases(sheet: Sheet, items: Sequence[Item]) -> dict[str, Any]:
    limits = sheet.limits if sheet.hero else {w.MOVE: sheet.move}
    armor = max((item.armor for item in items), key=lambda dice: mean(totals(dice)), default=())
    return stats.BASES | {
        stats.MELEE: sheet.dice[w.MELEE],
        stats.RANGED: sheet.dice[w.RANGED],
        stats.ARMOR: sheet.armor,
        stats.ARMOR_DICE: armor,
        stats.MOVE: sheet.move,
        stats.MAX_LOAD: sheet.max_load,
        stats.DOOR: stats.BASES[stats.DOOR] if sheet.opens_doors else NEVER,
        **{stats.LIMITS[space]: limit for space, limit in limits.items()},
    }
