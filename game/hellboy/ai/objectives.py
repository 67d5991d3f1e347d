"""Where there is work to do, and how strongly each area draws an agent."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.hellboy.ai.values import CUBE, ROOM, TASK, WOUND, Values
from game.hellboy.commands import Command
from game.hellboy.rules import actions, special_actions
from game.hellboy.rules.investigation import closed_rooms, use_point
from game.hellboy.state import State

_FADING = 0.82
"""What is left of an errand's worth for each area between."""
_EAGERNESS = 0.5
"""Standing beside work is worth less than doing it."""
_EASY_SCORE = 3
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
        self._deeds: dict[Command, float] = {}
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

    def of_doing(self, command: Command) -> float:
        """An action that rolls nothing, wherever it is first found to be legal."""
        if command not in self._deeds:
            gain = self._worth.change(self._state, partial(actions.perform, command=command))
            self._deeds[command] = gain + CUBE * actions.price(self._state, command)
        return self._deeds[command]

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
            value = worth.change(state, partial(_use, point=name))
            found.append(
                Objective(point.at, value - _toil(point.skill and point.score), f"the {point.name}")
            )
        found += self._special_actions()
        for room in worth.wanted_rooms(state):
            purpose = f"the {defs.room_name(room)}"
            found.append(Objective(defs.layout.rooms[room][0], TASK / 2, purpose))
        if defs.lair and not state.confrontation and self._ready():
            found.append(Objective(defs.lair, 0.8 * TASK, "the lair"))
        return [objective for objective in found if objective.worth > 0]

    def _special_actions(self) -> Iterator[Objective]:
        """Those that are done in some one place."""
        state, seen = self._state, set()
        for agent in state.standing():
            for rule, scope in special_actions.openings(state, agent):
                if rule.at and rule.id not in seen and rule.is_open(state, scope):
                    seen.add(rule.id)
                    done = partial(_succeed, agent=agent.id, area=rule.at[0], rule=rule.id)
                    gain = self._worth.change(state, done)
                    yield from (Objective(area, gain, rule.title) for area in rule.at)

    def _hunt(self, enemy: str, burden: float) -> float:
        if enemy != self._state.boss:
            return burden
        return TASK if self._state.confrontation else 0.6 * self._worth.threat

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


def _toil(score: int | None) -> float:
    """The cubes that it may take to reach a score, at their worth."""
    return CUBE * max(0, (score or 0) - _EASY_SCORE)


def _use(state: State, point: str) -> None:
    agent = state.standing()[0]
    agent.area = state.defs.case.points[point].at
    use_point(state, agent, point)


def _succeed(state: State, agent: str, area: str, rule: str) -> None:
    state.agents[agent].area = area
    if opening := special_actions.resumed(state, agent, rule):
        special_actions.conclude(state, opening, succeeded=True)
