"""The small changes that could balance a case."""

from collections.abc import Iterator
from functools import partial

from game.core.balance import Balance, Lever, dial, entry_paths, house_mark
from game.core.source import Json
from game.hellboy.constants import HEROES, OVERLORD
from game.hellboy.state import State


class CaseBalance(Balance[State]):
    def levers(self, state: State, scenario: Json) -> Iterator[Lever]:
        case, parts = state.defs.case, state.defs.parts
        marked = partial(house_mark, house=case.house, whole="case")
        doom = int(float(scenario["doom"]))  # as written, before any difficulty shifts it
        ends = {HEROES: doom + 8, OVERLORD: (doom + 1) // 2}
        yield from dial("doom", doom, ends, "Put the doom marker at {}", marked("doom"))
        markers = zip(entry_paths(scenario, "insight"), case.insight, strict=False)
        for number, (path, at) in enumerate(markers, 1):
            ends = {HEROES: max(1, at - 3), OVERLORD: at + 3}
            yield from dial(
                path, at, ends, f"Put Insight marker {number} at {{}}", marked("insight")
            )
        for key, point in case.points.items():
            if point.skill:
                ends = {HEROES: 1, OVERLORD: point.score + 3}
                wording = f"Ask for a score of {{}} at {point.name or key}"
                yield from dial(f"points.{key}.score", point.score, ends, wording, marked("scores"))
        finale = case.confrontation
        for key in dict.fromkeys([finale.found, finale.late] if finale else []):
            card, path = parts.confrontations[key], f"confrontations.{key}"
            name = card.name or key
            mark = None if card.source == "house" else {f"{path}.source": "house"}
            ends = {HEROES: 0, OVERLORD: 2 * card.health + 4}
            wording = f"In {name}, raise the boss's health for each agent by {{}}"
            yield from dial(f"{path}.health", card.health, ends, wording, mark)
            ends = {HEROES: 0, OVERLORD: card.fury + 3}
            wording = f"In {name}, raise the boss's attacks by {{}}"
            yield from dial(f"{path}.fury", card.fury, ends, wording, mark)
            if card.rounds:
                ends = {HEROES: card.rounds + 4, OVERLORD: (card.rounds + 1) // 2}
                wording = f"In {name}, set the number of rounds to {{}}"
                yield from dial(f"{path}.rounds", card.rounds, ends, wording, mark)
