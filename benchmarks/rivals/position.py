"""A game as a script sees it, and the walks that its heroes could take."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, cast

import game
from game.conan.commands import ACCEPT, Command
from game.conan.constants import AGGRESSIVE, HEROES, MOVE
from game.conan.queries.decision import HeroActions, StanceChoice, decision
from game.conan.queries.routes import Route, routes
from game.conan.state import State

Script = Iterator[Command]
"""Each command is played, and the questions that it raises answered, before the script goes on."""

FAR = 99
_BLANKS = (0,) * 40


class Trip(NamedTuple):
    gems: int
    commands: tuple[Command, ...]


class Position:
    def __init__(self, match: game.Game[State]) -> None:
        self.match, self.printed = match, match.state.defs
        self._seen: tuple[int, dict[str, Any]] = -1, {}

    @property
    def state(self) -> State:
        """For the queries."""
        return self.match.state

    @property
    def view(self) -> dict[str, Any]:
        if self._seen[0] != self.match.step_count:
            self._seen = self.match.step_count, self.match.view(HEROES)
        return self._seen[1]

    def __getitem__(self, model: str) -> Any:
        return self.view["models"][model]

    @property
    def heroes(self) -> list[str]:
        """Those on the board."""
        return [key for key in self.printed.heroes if self[key]["area"]]

    @property
    def active(self) -> list[str]:
        return [key for key in self.heroes if self[key]["stance"] == AGGRESSIVE]

    def models_in(self, area: str, side: str) -> list[str]:
        models = self.view["models"].items()
        return [key for key, model in models if (model["area"], model["side"]) == (area, side)]

    def legal(self, *verbs: str, **parts: object) -> list[Command]:
        commands = cast(list[Command], self.match.legal())
        return [
            each
            for each in commands
            if not verbs or each.verb in verbs
            if all(getattr(each, part) == value for part, value in parts.items())
        ]

    def after(self, commands: Iterable[Command] = ()) -> "Position":
        """A copy on which they are played. Never open a chest on it: that would show the card."""
        sketch = Position(self.match.copy())
        for command in commands:
            sketch.suppose(command)
        return sketch

    def suppose(self, command: Command) -> None:
        """Every die shows 0, and every offer is passed over."""
        match = self.match
        while command in match.legal():
            match.rig(_BLANKS)
            match.play(command)
            if not match.seat or isinstance(decision(self.state), HeroActions | StanceChoice):
                return
            command = ACCEPT

    def points(self, hero: str) -> int:
        """The movement points that it can still have in this turn."""
        return int(self[hero]["free_movement"]) + self.spendable(hero, MOVE)

    def spendable(self, hero: str, space: str) -> int:
        return self.state.spendable(self.state.models[hero], space)

    def routes(self, hero: str, start: str = "", shortcuts: bool = True) -> dict[str, Route]:
        """To everywhere, however many turns that takes."""
        model = self.state.models[hero]
        walker = replace(model, area=start) if start else model
        return dict(routes(self.state, walker, shortcuts, FAR))

    def trips(self, hero: str) -> dict[str, Trip]:
        """The cheapest way to each area in reach in this turn, on foot or by a spell."""
        state, model = self.state, self.state.models[hero]
        found = {
            area: Trip(route.gems(state, model), route.commands)
            for area, route in routes(state, model).items()
        }
        for jump in self.legal("cast", model=hero):
            if jump.gems and jump.target in self.printed.board.areas:
                trip = Trip(jump.gems, (jump,))
                found[jump.target] = min(found.get(jump.target, trip), trip, key=lambda t: t.gems)
        return found

    def advance(self, hero: str, goals: Collection[str], keep: int) -> Script:
        """As far towards the nearest of the goals as leaves so many gems in Reserve."""
        everywhere, trips = self.routes(hero), self.trips(hero)
        found = [everywhere[goal] for goal in goals if goal in everywhere]
        spare = max(0, self[hero]["reserve"] - keep)
        for way in reversed(min(found, key=lambda route: route.points).ways if found else ()):
            if way.area in trips and trips[way.area].gems <= spare:
                yield from trips[way.area].commands
                return
