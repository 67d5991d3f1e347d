"""The order in which a rival does things in a turn, and who rests."""

import game
from benchmarks.rivals.answers import answer
from benchmarks.rivals.escape import escape, flight, unblock
from benchmarks.rivals.missions import MISSIONS
from benchmarks.rivals.position import Position, Script
from benchmarks.rivals.search import can_search, fetch, search
from benchmarks.rivals.strike import Strike, best_strike, brawl
from benchmarks.rivals.styles import Style
from game.conan.commands import END, Command, make_command
from game.conan.constants import AGGRESSIVE, CAUTIOUS
from game.conan.queries.decision import HeroActions, StanceChoice, decision
from game.conan.state import State

READY = 9
"""The gems with which a hunter stops resting, and stalks."""


class Rival:
    """Plays the heroes of one game."""

    def __init__(self, style: Style, match: game.Game[State]) -> None:
        self.style, self.mission, self.now = style, MISSIONS[match.source.name], Position(match)
        self.turn = 0
        self.script: Script = iter(())

    def choose(self, match: game.Game[State]) -> Command:
        if not isinstance(decision(match.state), HeroActions | StanceChoice):
            return answer(self.now, self.mission, self.style.gem)
        if self.turn != self.now.view["turn"]:
            self.turn, self.script = self.now.view["turn"], self._play_turn()
        # Dice or a scenario's rule may have spoilt the rest of a walk.
        return next((each for each in self.script if each in match.legal()), END)

    def _play_turn(self) -> Script:
        now, mission, style = self.now, self.mission, self.style
        eager = now.after(make_command("stance", hero, AGGRESSIVE) for hero in now.heroes)
        strike = self._strike(eager, eager.heroes, style.sure)
        hunters = self._hunters(eager)
        strike = strike or self._strike(eager, hunters, style.worthwhile)
        for hero in now.heroes:
            busy = strike and hero in (*strike.heroes, *(each.model for each in strike.approach))
            rests = not busy and self._rests(eager, hero, hero in hunters)
            yield make_command("stance", hero, CAUTIOUS if rests else AGGRESSIVE)
        for hero in now.active:
            yield from self._drink(hero)
            if not (strike or hero in hunters or self._can_leave(hero)):
                yield from brawl(now, hero, style.brawl)
            yield from unblock(now, hero)
        if strike:
            yield from strike.carry_out(now, mission.quarry)
        yield from self._fetch()
        seekers = [hero for hero in now.active if hero not in self._hunters(now)]
        seekers = [hero for hero in seekers if not mission.may_leave(now, hero)]
        yield from search(now, mission, seekers, style.keep, style.presses_on)
        yield from self._fetch()
        for hero in now.active:
            if now[hero]["area"] and mission.may_leave(now, hero):
                helpers = now.active if style.escorts else []
                yield from escape(now, hero, mission.prizes, helpers, style.run_up)
        yield from self._follow_up()

    def _follow_up(self) -> Script:
        """With whatever is left of the turn."""
        now, mission = self.now, self.mission
        friends = [hero for hero in now.active if hero != mission.bearer]
        if strike := self._strike(now, friends, self.style.worthwhile):
            yield from strike.carry_out(now, mission.quarry)
            yield from self._fetch()
        hunters = self._hunters(now)
        runners = [now[hero]["area"] for hero in now.heroes if mission.held(now, hero)]
        for hero in now.active:
            if hero in hunters:
                yield from now.advance(hero, [now[mission.quarry]["area"]], now[hero]["reserve"])
                continue
            yield from brawl(now, hero, self.style.brawl)
            if now[hero]["area"] and not (mission.held(now, hero) or mission.sites(now)):
                yield from now.advance(hero, runners, self.style.winded)

    def _fetch(self) -> Script:
        hunters = self._hunters(self.now)
        idle = [hero for hero in self.now.active if hero not in hunters]
        return fetch(self.now, self.mission, idle, self.style.keep)

    def _hunters(self, now: Position) -> list[str]:
        """Those whose only business is the quarry."""
        mission = self.mission
        if not mission.is_at_large(now):
            return []
        free = [h for h in now.heroes if h != mission.bearer and not mission.held(now, h)]
        if mission.trophy:
            return free[:1] if mission.sites(now) or mission.lying(now) else free
        if mission.sites(now):
            return []
        is_needed = mission.lying(now) or (self.style.escorts and mission.bearer in now.heroes)
        return [] if is_needed else free

    def _strike(self, now: Position, heroes: list[str], share: float) -> Strike | None:
        """The best, if it promises that share of the quarry's life or is the last chance."""
        if not (heroes and self.mission.is_at_large(now)):
            return None
        strike = best_strike(now, heroes, self.mission.quarry)
        is_last = now.view["turn"] == now.view["turns"] and self.mission.bearer not in heroes
        enough = is_last or strike.wounds >= share * now[self.mission.quarry]["life"]
        return strike if strike.heroes and enough else None

    def _rests(self, eager: Position, hero: str, hunts: bool) -> bool:
        """Given the turn as it would be with everyone aggressive."""
        seen, style = eager[hero], self.style
        if eager.view["turn"] == eager.view["turns"] or not seen["fatigue"]:
            return False
        if hunts:
            return bool(seen["reserve"] < READY)
        runners = [key for key in eager.heroes if self.mission.may_leave(eager, key)]
        if (runners and style.escorts) or (hero in runners and flight(eager, hero)):
            return False
        if hero == self.mission.bearer and len(eager.heroes) > 1 and not self.mission.sites(eager):
            return False
        if any(can_search(eager, hero, site) for site in self.mission.sites(eager)):
            return False
        fights = next(brawl(eager, hero, style.brawl + 2), None)
        return bool(seen["reserve"] < style.winded and not fights)

    def _can_leave(self, hero: str) -> bool:
        return self.mission.may_leave(self.now, hero) and bool(flight(self.now, hero))

    def _drink(self, hero: str) -> Script:
        """Any potions, as soon as they would not be wasted."""
        now = self.now
        while now[hero]["wound"] + now[hero]["fatigue"] > 1 and now.legal("use", model=hero):
            yield now.legal("use", model=hero)[0]
