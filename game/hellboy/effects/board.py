"""What a card puts on the board, takes off it or moves about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from game.core.references import labelled, refers
from game.core.schema import Id, Positive
from game.engine.records import without
from game.hellboy.constants import SLOTS, TOKEN_NAMES, TOKENS
from game.hellboy.definitions import Definitions
from game.hellboy.effects.models import WAYS, Direction, whom
from game.hellboy.events import BehaviourForetold, PointPlaced, PointRemoved, RoomRevealed
from game.hellboy.language import LANGUAGE
from game.hellboy.rules import enemies, placement, targeting, tracks
from game.hellboy.schema.field_types import BehaviourName, Bonus, RoomName
from game.hellboy.state import State
from game.hellboy.survey import Setting
from game.script.scope import Scope
from game.script.verbs import Effect, Fact

PLACES = {
    "boss": "in the boss's area",
    "room": "in the room",
    "target": "in the target's area",
    "farthest": "in the explored area farthest from the agents",
}
"""What ``at`` takes, besides an area and a group of agents."""
Place = Annotated[
    Id, labelled(*PLACES, *targeting.GROUPS), refers("place", "area or place", local=True)
]


@LANGUAGE.effect("set-up")
@dataclass(frozen=True, slots=True)
class SetUp(Effect[State, Scope]):
    """A minion's slot, a token or a point of interest."""

    thing: Annotated[Id, refers("thing", "slot, token or point", local=True)]
    at: Place = "room"
    count: Positive = 1
    only_one: bool = False
    bonus: Bonus = 0

    @property
    def is_point(self) -> bool:
        return self.thing not in SLOTS and self.thing not in TOKENS

    def run(self, state: State, scope: Scope) -> None:
        """When a minion's figures run out, doom advances instead: once for the whole effect."""
        thing, short = self.thing, False
        if self.is_point:
            if thing not in state.points and thing not in state.used:
                state.points += (thing,)
                state.emit(PointPlaced(thing, state.defs.case.points[thing].at))
            return
        for _ in range(self.count):
            for area in self._areas(state, scope):
                if thing in TOKENS:
                    placement.place_token(state, thing, area)
                elif not placement.set_up_minion(state, thing, area, self.bonus):
                    short = True
        if short:
            tracks.move_doom(state, 1, "figures")

    def describe(self, names: Definitions) -> str:
        if self.is_point:
            point = names.case.points[self.thing]
            return f"set up the {point.name} in {names.area_name(point.at)}"
        return f"set up {self.what(names, self.count)} {self.where(names)}"

    def what(self, defs: Definitions, number: int) -> str:
        thing = self.thing
        one = TOKEN_NAMES.get(thing) or f"a {defs.name(defs.slots[thing])} ({thing.upper()})"
        bare = one.removeprefix("an ").removeprefix("a ")
        if number > 1 and thing in TOKENS and bare != one:
            return f"{number} {bare}s"
        return one if number == 1 else f"{number} × {bare}"

    def where(self, defs: Definitions) -> str:
        if self.at == "everyone" and not self.only_one:
            where = "in each area that holds an agent"
        elif self.at == "self":
            where = "in the agent's area"
        elif group := targeting.GROUPS.get(self.at):
            where = f"in the area of {whom(defs, group, self.only_one)}"
        else:
            where = PLACES.get(self.at) or f"in {defs.area_name(self.at)}"
        return f"{where}, with {self.bonus:+} Melee for this phase" if self.bonus else where

    def changes(self) -> list[Fact]:
        return [Fact("on-board", self.thing)]

    def ignores(self, compiler: Any) -> Iterator[tuple[str, str]]:
        if self.bonus and self.thing not in SLOTS:
            yield "bonus", "only a minion has Melee"
        if self.only_one and (self.is_point or self.at not in targeting.GROUPS):
            yield "only-one", 'it picks one of a group of agents that "at" names'
        if self.is_point and self.at not in ("room", _point_area(compiler, self.thing)):
            yield "at", 'a point is set up at its own "at"'
        if self.is_point and self.count > 1:
            yield "count", "there is only one of each point"

    def _areas(self, state: State, scope: Scope) -> list[str]:
        own = targeting.own_area(state, scope)
        match self.at:
            case "boss":
                areas = [state.area_of(state.boss or "")]
            case "farthest":
                areas = [
                    max(state.ways.areas, key=lambda a: targeting.distance_to_agents(state, a))
                ]
            case "self":
                areas = [own]
            case "target":
                areas = [scope.here or own]
            case "room":
                areas = [(here := scope.here or own) and self._spot_in_room(state, here)]
            case word if word in targeting.GROUPS:
                agents = targeting.picked_agents(state, targeting.GROUPS[word], scope)
                areas = list(dict.fromkeys(agent.area for agent in agents))
                if self.only_one and areas[1:]:
                    areas = [targeting.by_priority(state, agents).area]
            case area:
                areas = [area]
        return [area for area in areas if area]

    def _spot_in_room(self, state: State, area: str) -> str:
        """Things spread out over a room, from the far side."""
        layout, tokens = state.defs.layout, state.tokens.get(self.thing)

        def appeal(spot: str) -> tuple[int, int]:
            taken = len(state.enemies_in(spot)) if tokens is None else tokens.count(spot)
            return -taken, targeting.distance_to_agents(state, spot)

        return max(layout.rooms[layout.room_of[area]], key=appeal)


def _point_area(compiler: Any, name: str) -> str:
    point = compiler.case.points.get(name)
    return point.at if point else ""


@LANGUAGE.effect("remove")
@dataclass(frozen=True, slots=True)
class Remove(Effect[State, Scope]):
    """Take every such token off the board, or a point of interest."""

    thing: Annotated[Id, refers("marker", "token or point", local=True)]

    def run(self, state: State, scope: Scope) -> None:
        for area in state.tokens.get(self.thing, ()):
            placement.remove_token(state, self.thing, area)
        if self.thing in state.points:
            state.points = without(state.points, self.thing)
            state.emit(PointRemoved(self.thing))

    def describe(self, names: Definitions) -> str:
        if self.thing in TOKENS:
            return f"remove every {self.thing} token"
        return f"remove the {names.name(self.thing)}"

    def changes(self) -> list[Fact]:
        return [Fact("on-board", self.thing)] if self.thing in TOKENS else []


@LANGUAGE.effect("reveal")
@dataclass(frozen=True, slots=True)
class Reveal(Effect[State, Scope]):
    """A hidden room joins the board, unexplored."""

    room: RoomName

    def run(self, state: State, scope: Scope) -> None:
        if self.room in state.hidden and not state.defs.rooms[self.room].sealed:
            state.hidden -= {self.room}
            state.emit(RoomRevealed(self.room))

    def describe(self, names: Definitions) -> str:
        return f"the {names.room_name(self.room)} joins the board, unexplored"

    def changes(self) -> list[Fact]:
        return [Fact("hidden", self.room)]

    def obstacle(self, setting: Setting) -> str | None:
        hidden = setting.survey.defs.rooms[self.room].hidden
        return None if hidden else f'"{self.room}" is not "hidden"'


@LANGUAGE.effect("move")
@dataclass(frozen=True, slots=True)
class MoveBoss(Effect[State, Scope]):
    """The boss moves toward or away from the agents."""

    way: Direction
    bonus: Bonus = 0

    def run(self, state: State, scope: Scope) -> None:
        if state.boss:
            enemies.move_boss(state, state.enemies[state.boss], self.way, self.bonus)

    def describe(self, names: Definitions) -> str:
        change = f"{abs(self.bonus)} {'more' if self.bonus > 0 else 'less'}"
        bonus = f", with {change} Move" if self.bonus else ""
        return f"the boss moves {WAYS[self.way]} the nearest agent{bonus}"

    def changes(self) -> list[Fact]:
        return [Fact("area", "boss")]


@LANGUAGE.effect("foretell")
@dataclass(frozen=True, slots=True)
class Foretell(Effect[State, Scope]):
    """That Behaviour card is the boss's next, if it is still in the deck."""

    card: BehaviourName

    def run(self, state: State, scope: Scope) -> None:
        if self.card in state.decks["behaviour"].cards:
            state.foretold = self.card
            state.emit(BehaviourForetold(self.card))

    def describe(self, names: Definitions) -> str:
        return f"{names.parts.behaviours[self.card].name} goes on top of the Behaviour deck"

    def changes(self) -> list[Fact]:
        return [Fact("deck", "behaviour")]
