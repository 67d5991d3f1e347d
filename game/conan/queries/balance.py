"""What the lab needs to explain a scenario, and to balance it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from game.conan import constants as w
from game.conan.effects.carrying import CarriedOff, Carries, HasFled, HaveEscaped, Lies
from game.conan.effects.life import Dead, Killed, victims
from game.conan.effects.movement import HeroesLeft, Stands
from game.conan.effects.tokens import Worked
from game.conan.queries.levers import Distances, levers
from game.conan.queries.objectives import clauses_of_victory, prizes
from game.conan.scope import Scope
from game.conan.state import State
from game.conan.text.objectives import in_prose
from game.core.balance import Balance, Deal, Lever, Needs, Site, Victim
from game.core.source import Json
from game.script.selectors import Selector

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class ConanBalance(Balance[State]):
    def needs(self, state: State) -> Mapping[int, Needs]:
        distances = _walker(state)
        return {
            place: _needs(state, side, clause, distances)
            for place, (side, _, clause) in enumerate(clauses_of_victory(state.defs))
        }

    def deal(self, state: State) -> Deal | None:
        """Whichever chest is opened gives the top card, so only the deck's order matters."""
        defs, deck = state.defs, state.deck
        chests = sum(area not in defs.chest_decks for area in state.chests)
        if not (deck and chests):
            return None
        wanted = prizes(defs)
        if not (places := [place for place, card in enumerate(deck) if card in wanted]):
            return Deal(0, f"the first chest opened holds {in_prose(defs, deck[0])}")
        last, kinds = min(places[-1], chests), {deck[place] for place in places}
        card = in_prose(defs, deck[places[0]])
        if len(places) > 1:
            card = f"the last {defs.name(deck[places[0]]) if len(kinds) == 1 else 'prize'}"
        if last == chests:
            return Deal(last, f"{card} is in no chest")
        if last >= len(_ORDINALS):
            return Deal(len(_ORDINALS), f"{card} comes after the {_ORDINALS[-1]} chest")
        return Deal(last, f"{card} is in the {_ORDINALS[last]} chest opened")

    def levers(self, state: State, scenario: Json) -> Iterator[Lever]:
        doomed = {each.model for needs in self.needs(state).values() for each in needs.victims}
        return levers(state.defs, scenario, doomed, _walker(state))


def _needs(state: State, side: str, clause: object, distances: Distances) -> Needs:
    defs, site = state.defs, partial(_site, state, distances)
    match clause:
        case Dead(mortals):
            return Needs(_victims(state, mortals))
        case Killed(what):
            return Needs(_victims(state, [what]))
        case HeroesLeft() if defs.scenario.exits:  # Those who flee in triumph would count too.
            return Needs(counting=None)
    if side != w.HEROES:
        return Needs()
    searched = dict.fromkeys(state.chests if prizes(defs) & set(state.deck) else ())
    chests = tuple(site("the chest in {}", area, ("chest", area)) for area in searched)
    names = [defs.name(item) for item in prizes(defs)]
    holding = f"Hold {{}} {names[0] if len(names) == 1 and ' of ' not in names[0] else 'prize'}s"
    match clause:
        case HasFled() | HaveEscaped() | CarriedOff():
            exits = (site("the exit at {}", area, ("exit", area)) for area in defs.scenario.exits)
            return Needs(
                (), chests, tuple(exits), "" if isinstance(clause, HaveEscaped) else holding
            )
        case Carries():
            return Needs(stops=chests, counting=holding)
        case Lies(at=areas):
            return Needs(stops=chests, ends=tuple(site("{}", area) for area in areas if area))
        case Stands(areas):
            return Needs(ends=tuple(site("{}", area) for area in areas if area))
        case Worked(tokens):
            sites = (site("{}", defs.tokens[key].at, ("token", key)) for key in tokens)
            named = zip(tokens, sites, strict=True)
            return Needs(stops=tuple(at._replace(name=in_prose(defs, key)) for key, at in named))
    return Needs()


def _victims(state: State, mortals: Iterable[Selector]) -> tuple[Victim, ...]:
    """Doors and objects, which can be destroyed too, are left out."""
    found = []
    for key in (key for mortal in mortals for key in victims(state, Scope(), mortal)):
        if sheet := state.defs.sheets.get(key):
            armor = "" if sheet.hero else f", armor {state.defs.components.units[sheet.kind].armor}"
            found.append(Victim(key, f"life {sheet.life}{armor}"))
    return tuple(found)


def _site(
    state: State,
    distances: Distances,
    wording: str,
    area: str,
    feature: tuple[str, str] | None = None,
) -> Site:
    defs = state.defs
    ways = [distances(hero.at)[area] for hero in defs.party if area in distances(hero.at)]
    return Site(wording.format(defs.label(area)), area, min(ways, default=None), feature)


def _walker(state: State) -> Distances:
    """In areas, by any way that one of the heroes could take if every door were open."""
    terrain = state.defs.terrain((), (), ())
    gaits = {state.models[hero].kit.gait for hero in state.defs.heroes}

    @cache
    def distances(origin: str) -> Mapping[str, int]:
        found, queue = {origin: 0}, [origin]
        for here in queue:
            onward = {way.area for gait in gaits for way in terrain.ways(here, gait)} - found.keys()
            found |= dict.fromkeys(onward, found[here] + 1)
            queue += onward
        return found

    return distances
