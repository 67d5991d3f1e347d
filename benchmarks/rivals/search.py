"""Looking for the prizes, and getting them into the right hands."""

from collections.abc import Sequence
from itertools import permutations

from benchmarks.rivals.missions import Mission
from benchmarks.rivals.position import FAR, Position, Script
from game.conan.constants import MANIPULATION
from game.conan.queries.odds import success_chance

GOOD_CHANCE = 0.35
"""Enough to try a chest at, since rerolls can be bought once the dice are seen."""
_ANOTHER_TURN = 6
"""In movement points."""


def search(
    now: Position, mission: Mission, heroes: Sequence[str], keep: int, presses_on: bool
) -> Script:
    """The bearer goes last, in case another finds the prize and it needs its gems to run."""
    done: set[tuple[str, str]] = set()
    while sites := mission.sites(now):
        errands = _errands(now, [hero for hero in now.active if hero in heroes], sites)
        errands.sort(key=lambda errand: errand[0] == mission.bearer)
        ready = [each for each in errands if each not in done and can_search(now, *each)]
        if not ready:
            for hero, site in errands:
                if presses_on or hero not in dict(done):
                    yield from now.advance(hero, [site], keep)
            return
        hero, site = ready[0]
        done.add((hero, site))
        yield from now.trips(hero)[site].commands
        while not now.view["suspects"] and site in mission.sites(now):
            if not (tries := now.legal("unlock", model=hero)):
                break
            good = [each for each in tries if success_chance(now.state, each) > GOOD_CHANCE]
            yield good[0] if good else tries[-1]


def _errands(now: Position, heroes: list[str], sites: list[str]) -> list[tuple[str, str]]:
    """A site for each hero, such that most are searched in this turn, by the shortest walks."""
    costs = {}
    for hero in heroes:
        routes = now.routes(hero)
        for site in sites:
            points = routes[site].points if site in routes else FAR
            costs[hero, site] = points + (0 if can_search(now, hero, site) else _ANOTHER_TURN)
    places = sites * len(heroes) if len(sites) < len(heroes) else sites
    choices = set(permutations(places, len(heroes)))
    spread = max(len(set(each)) for each in choices)
    shares = [list(zip(heroes, e, strict=True)) for e in sorted(choices) if len(set(e)) == spread]
    return min(shares, key=lambda errands: sum(costs[each] for each in errands))


def can_search(now: Position, hero: str, site: str) -> bool:
    """Entering is enough where a secret is sought; a chest takes gems."""
    if (trip := now.trips(hero).get(site)) is None:
        return False
    has_gems = now.spendable(hero, MANIPULATION) and now[hero]["reserve"] - trip.gems >= 2
    return bool(now.view["suspects"] or has_gems)


def fetch(now: Position, mission: Mission, heroes: Sequence[str], keep: int) -> Script:
    """Whoever is nearest picks up each prize, and hands it to the bearer if there is one."""
    bearer = mission.bearer
    for item, area in mission.lying(now):
        able = [
            hero for hero in now.active if hero in heroes and _could_lift(now, mission, hero, item)
        ]
        walks = {hero: route.points for hero in able if (route := now.routes(hero).get(area))}
        if walks:
            hero = bearer if bearer in walks else min(walks, key=walks.__getitem__)
            yield from now.advance(hero, [area], 1 if area in now.trips(hero) else keep)
            if now[hero]["area"] == area:
                yield from take(now, mission, hero, item)
    for hero in now.heroes if bearer in now.active else ():
        for item in mission.held(now, hero) if hero != bearer else ():
            yield from _hand_over(now, mission, hero, item, keep)


def take(now: Position, mission: Mission, hero: str, item: str) -> Script:
    """Dropping what it must to make room."""
    while _room(now, hero) < now.printed.items[item].load:
        drops = [each for each in now.legal("drop", model=hero) if each.item not in mission.prizes]
        if not drops:
            return
        yield drops[-1]
    yield from now.legal("give", target=hero, item=item)[:1]
    if item not in now[hero]["carries"] or mission.prizes.count(item) > 1:
        yield from now.legal("take", model=hero, item=item)[:1]


def _room(now: Position, hero: str) -> int:
    return int(now.printed.sheets[hero].max_load - now[hero]["load"])


def _could_lift(now: Position, mission: Mission, hero: str, item: str) -> bool:
    """A caster leaves to others what would cost it its spells."""
    loads = [now.printed.items[each].load for each in (item, *mission.held(now, hero))]
    sheet = now.printed.sheets[hero]
    is_needed = hero == mission.bearer or len(now.heroes) == 1
    most = sheet.max_load + 1 if is_needed else sheet.skills.get("spell-caster", sheet.max_load + 1)
    return sum(loads) < most


def _hand_over(now: Position, mission: Mission, finder: str, item: str, keep: int) -> Script:
    """They meet where it takes the bearer least out of its way."""
    bearer = mission.bearer
    theirs = now.trips(finder) if finder in now.active else {now[finder]["area"]: None}
    ours, routes = now.trips(bearer), now.routes(bearer)

    def detour(area: str) -> tuple[int, int]:
        onward = now.routes(bearer, area, shortcuts=False)
        rest = min((onward[e].points for e in now.printed.exits if e in onward), default=FAR)
        return routes[area].points + rest, trip.gems if (trip := theirs[area]) else 0

    meeting = min((a for a in theirs if a in ours and a in routes), key=detour, default=None)
    if meeting:
        yield from now.advance(finder, [meeting], 0)
        yield from ours[meeting].commands
        yield from take(now, mission, bearer, item)
    else:
        yield from now.advance(finder, [now[bearer]["area"]], keep)
        yield from now.advance(bearer, [now[finder]["area"]], keep)
