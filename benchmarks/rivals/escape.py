"""Getting a hero off the board, past whoever hinders it."""

from collections.abc import Collection, Sequence

from benchmarks.rivals.position import FAR, Position, Script
from benchmarks.rivals.strike import best_blow
from game.conan.commands import Command
from game.conan.constants import HEROES, OVERLORD


def shortfall(now: Position, hero: str) -> int:
    """The movement points that it lacks to flee in this turn."""
    routes, costs = now.routes(hero), []
    for area in now.printed.exits & routes.keys():
        enemies = now.models_in(area, OVERLORD)
        friends = [key for key in now.models_in(area, HEROES) if key != hero]
        if not any("blocking" in now[key]["skills"] for key in enemies):
            costs.append(routes[area].points + 1 + max(0, len(enemies) - len(friends)))
    return min(costs, default=FAR) - now.points(hero)


def flight(now: Position, hero: str) -> list[Command]:
    """The commands by which it flees in this turn, if it can."""
    trips = now.trips(hero)
    for trip in sorted(trips[area] for area in now.printed.exits & trips.keys()):
        if flee := now.after(trip.commands).legal("flee", model=hero):
            return [*trip.commands, *flee]
    return []


def escape(
    now: Position, hero: str, prizes: Collection[str], helpers: Sequence[str], run_up: int
) -> Script:
    """Flee, or else come within so many points of it, and keep the other gems to guard with."""
    for drop in [each for each in now.legal("drop", model=hero) if each.item not in prizes]:
        if now.after([drop]).points(hero) > now.points(hero):
            yield drop
    while now[hero]["area"] and not flight(now, hero) and (aid := _help(now, hero, helpers)):
        step = now.match.step_count
        yield from aid
        if now.match.step_count == step:
            break
    if now[hero]["area"]:
        yield from flight(now, hero) or now.advance(hero, _brink(now, hero, run_up), 0)


def _brink(now: Position, hero: str, run_up: int) -> list[str]:
    """The first area on its way from which it could flee with so many points, if not hindered."""
    routes = now.routes(hero)
    ways_out = [routes[area] for area in sorted(now.printed.exits & routes.keys())]
    ways = min(ways_out, key=lambda route: route.points).ways if ways_out else ()
    for number, area in enumerate([now[hero]["area"], *(way.area for way in ways)]):
        if sum(way.cost for way in ways[number:]) < run_up:
            return [area]
    return []


def unblock(now: Position, hero: str) -> Script:
    """Cast any spell that lets it leave its area."""
    if len(now.routes(hero)) == 1:
        casts = now.legal("cast", model=hero)
        yield from [each for each in casts if len(now.after([each]).routes(hero)) > 1][:1]


def _help(now: Position, hero: str, helpers: Sequence[str]) -> tuple[Command, ...]:
    """What shortens its way most for each gem: a spell or a friend's company, or else a blow."""
    routes, lack = now.routes(hero), shortfall(now, hero)
    ways_out = [routes[area] for area in sorted(now.printed.exits & routes.keys())]
    near = [each for each in ways_out if each.points - each.hindering < now.points(hero)]
    areas = dict.fromkeys([now[hero]["area"], *(way.area for each in near for way in each.ways)])
    enemies = [key for area in areas for key in now.models_in(area, OVERLORD)]
    helpers = [key for key in now.active if key in helpers and key != hero]
    offers: list[tuple[int, tuple[Command, ...]]] = [
        (each.gems or now.printed.spells[each.spell].cost, (each,))
        for each in now.legal("cast")
        if each.target in enemies and each.gems <= 1 and each.model in (hero, *helpers)
    ]
    for helper in helpers:
        trips = now.trips(helper)
        offers += [trips[a] for a in areas if a in trips and now.models_in(a, OVERLORD)]
    gains = [
        ((lack - shortfall(now.after(commands), hero)) / (gems + 1), commands)
        for gems, commands in offers
    ]
    gain, commands = max(gains, default=(0, ()))
    if gain > 0:
        return commands
    weak = [key for key in enemies if now[key]["life"] <= 2]
    spare = now[hero]["reserve"] > now.points(hero)
    fighters = [*helpers, hero] if spare else helpers
    blows = [blow for key in fighters for each in weak if (blow := best_blow(now, key, each))]
    return (max(blows).command,) if blows else ()
