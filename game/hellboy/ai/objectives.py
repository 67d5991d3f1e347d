"""Where there is work to do, and how strongly each area draws an agent."""

from typing import NamedTuple

from game.engine.records import shallow_copy
from game.hellboy.ai.values import GOAL, ROOM, THREAT, WOUND, Values
from game.hellboy.effects.conditions import Explored
from game.hellboy.rules.case_file import asked
from game.hellboy.rules.investigation import closed_rooms
from game.hellboy.state import State

_FADING = 0.82
"""What is left of an errand's worth for each area between."""
_EAGERNESS = 0.5
"""Standing beside work is worth less than doing it."""
_SPARE_DOOM = 4
"""With no more than this to go, the team makes for the lair."""


class Objective(NamedTuple):
    area: str
    worth: float
    purpose: str
    """Completes "heads for"."""


class Objectives:
    def __init__(self, state: State, worth: Values) -> None:
        self._state = state
        self._worth = worth
        self._ways = state.ways
        self._appeal: dict[str, float] = {}
        wanted = self._wanted()
        self.doors = {
            (area, room): self._behind_door(area, room, wanted)
            for area in self._ways.areas
            for room in closed_rooms(state, area)
        }
        """The best reason to open each closed door, by its area and the room beyond."""
        self._all = [objective for objective in wanted if objective.area in self._ways.areas]
        self._all += self.doors.values()

    def best(self, area: str) -> Objective | None:
        return max(self._all, key=lambda objective: self._draw(objective, area), default=None)

    def appeal(self, area: str) -> float:
        """What it is worth to stand there."""
        if area not in self._appeal:
            draw = max((self._draw(objective, area) for objective in self._all), default=0.0)
            burning = area in self._state.tokens["inferno"]
            self._appeal[area] = _EAGERNESS * draw - WOUND * burning
        return self._appeal[area]

    def busy(self, area: str) -> bool:
        """Whether there is work there, or an enemy in sight."""
        seen = self._ways.adjacent[area]
        return any(objective.area == area for objective in self._all) or any(
            enemy.area in seen for enemy in self._state.enemies.values()
        )

    def swarm(self) -> float:
        """What it is worth to clear one."""
        state = self._state
        spare = state.defs.numbers.swarms_per_doom - len(state.tokens["swarm"])
        return self._worth.doom(state) * (1.3 if spare <= 0 else 0.3 if spare == 1 else 0.1)

    def _draw(self, objective: Objective, area: str) -> float:
        return objective.worth * _FADING ** self._ways.between(objective.area, area)

    def _wanted(self) -> list[Objective]:
        state, worth, defs = self._state, self._worth, self._state.defs
        found = [
            Objective(e.area, self._hunt(e.id, worth.burden(state, e)), defs.mention(e.id))
            for e in state.enemies.values()
        ]
        clue = worth.information(state)
        found += [Objective(area, clue, "a clue") for area in state.tokens["clue"]]
        found += [Objective(area, self.swarm(), "a swarm") for area in state.tokens["swarm"]]
        for name in state.points:
            point = defs.case.points[name]
            value = worth.point(state, name, shallow_copy(state.standing()[0]))
            found.append(Objective(point.at, value, f"the {point.name}"))
        for test in (test for test in asked(state) if isinstance(test, Explored)):
            for room in (room for room in test.wanted if room not in state.explored):
                found.append(
                    Objective(defs.layout.rooms[room][0], GOAL, f"the {defs.room_name(room)}")
                )
        if not state.confrontation and self._ready():
            found.append(Objective(defs.case.confrontation.lair, 1.5 * GOAL, "the lair"))
        return [objective for objective in found if objective.worth > 0]

    def _hunt(self, enemy: str, burden: float) -> float:
        if enemy != self._state.boss:
            return burden
        return 2 * GOAL if self._state.confrontation else 0.6 * THREAT

    def _ready(self) -> bool:
        """The boss can wait while there is time, and insight to be had."""
        state = self._state
        spare = state.defs.case.doom - state.doom
        unopened = len(state.defs.rooms) - len(state.explored | state.hidden)
        more = state.tokens["clue"] or unopened > 1
        return spare <= _SPARE_DOOM or not (more and self._worth.information(state))

    def _behind_door(self, area: str, room: str, wanted: list[Objective]) -> Objective:
        state, layout = self._state, self._state.defs.layout
        lair = state.defs.lair_room
        curiosity = 0.0 if room == lair else ROOM * (1 if self._worth.information(state) else 0.2)
        best = Objective(area, curiosity, f"the {state.defs.room_name(room)}")
        inside = next(other for other in layout.beyond[area] if layout.room_of[other] == room)
        ways = state.all_ways
        for objective in wanted:
            beyond = layout.room_of[objective.area]
            distance = ways.between(inside, objective.area)
            on_the_way = distance < ways.between(area, objective.area) and (
                room != lair or beyond == lair
            )
            value = objective.worth * _FADING ** (distance + 1) + 0.3 * curiosity
            if on_the_way and beyond not in state.explored and value > best.worth:
                best = Objective(area, value, objective.purpose)
        return best
