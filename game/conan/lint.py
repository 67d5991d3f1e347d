"""Warnings: what a scenario may do, but probably does not mean to."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.schema.script import Condition
from game.conan.state import State
from game.conan.terrain import TERRAIN_SKILLS
from game.core.errors import Fault, Trail
from game.core.names import counted


def warnings(defs: Definitions, opening: State) -> list[Fault]:
    """``opening`` is how the game stands once it is set up."""
    warnings = list(_Survey(defs).warnings())
    if opening.outcome:
        warnings.append(
            (("victory",), f"the game is over before it starts: {opening.outcome.reason}")
        )
    return [
        Fault(("components" if trail[0] == "items" else "scenario", *trail), message)
        for trail, message in warnings
    ]


class _Survey:
    """Errs on the hopeful side, so that a warning is never a false alarm."""

    def __init__(self, defs: Definitions) -> None:
        self.defs = defs
        self.scenario = scenario = defs.scenario
        self.steps = defs.scripted_steps()
        self.stock = Counter(defs.items_in_play())
        self.endless = {made.item for s in self.steps for made in (s.place, s.give) if made}
        self.reached = {area for hero in defs.heroes for area in self._range_of(hero)}
        self.has_way_out = any(area in self.reached for area in scenario.exits)

    def warnings(self) -> Iterator[tuple[Trail, str]]:
        scenario = self.scenario
        places: dict[tuple[Trail, str], list[str]] = {
            (("chests", "at"), "chest"): scenario.chests.at,
            (("exits",), "exit"): scenario.exits,
            (("tokens",), "token"): [token.at for token in scenario.tokens],
            (("objects",), "object"): [thing.at for thing in scenario.objects],
        }
        for (trail, noun), areas in places.items():
            for number, area in enumerate(areas):
                if area not in self.reached:
                    yield (*trail, number), f"no hero can reach the {noun} in area {area}"
        chests, cards = len(scenario.chests.at), len(scenario.chests.deck)
        if chests > cards:
            sizes = f"{counted(chests, 'chest')} and {counted(cards, 'card')}"
            yield ("chests", "deck"), f"there are {sizes}, so a chest will be empty"
        elif cards > chests:
            yield (
                ("chests", "deck"),
                f"with {counted(chests, 'chest')}, some cards will never be found",
            )
        yield from self._idle_items()
        if any(not self.defs.sheets[ally].payer for ally in self.defs.allies):
            yield ("allies",), "no hero in the party has Leadership, so the allies cannot act"
        tiles = self.defs.tiles.values()
        if bool(scenario.overlord.events) != any(tile.unit == w.EVENT for tile in tiles):
            yield ("overlord", "events"), "events and an event tile in the River go together"
        if any(step.reinforce for step in self.steps) and not scenario.overlord.reinforce_at:
            yield ("overlord",), 'reinforcements have no "reinforce-at" area to enter by'
        for winner, condition in scenario.victory.entries:
            if reason := self._impossible(condition):
                yield ("victory", winner), f"this victory cannot happen: {reason}"
        winners = [winner for winner, _ in scenario.victory.entries]
        if w.HEROES not in (*winners, scenario.victory.out_of_time, *(s.win for s in self.steps)):
            yield ("victory",), "the heroes have no way to win"

    def _idle_items(self) -> Iterator[tuple[Trail, str]]:
        """A misspelt override makes a new item, which has no name and is never used."""
        items = self.defs.components.items
        for key, item in items.items():
            if not item.name and key not in self.stock:
                others = [other for other in items if other != key]
                hint = "".join(
                    f'; did you mean "{each}"?' for each in get_close_matches(key, others, 1)
                )
                yield ("items", key), f'nothing in this scenario is a "{key}"{hint}'

    def _range_of(self, hero: str) -> set[str]:
        sheet, board = self.defs.sheets[hero], self.defs.board
        effects = {spell.effect for spell in sheet.spells}
        gait = TERRAIN_SKILLS & {*sheet.skills, *([w.FLYING] if "fly" in effects else [])}
        sealed = tuple(key for key in self.defs.doors if not self._may_open(key))
        broken = tuple(door.areas for key, door in self.defs.doors.items() if key not in sealed)
        terrain = self.defs.terrain(sealed, (), broken)
        found = {sheet.start}
        for step in self.steps:
            if step.move:
                found |= {step.move.to} if step.move.to in board.areas else set(board.areas)
        edge = list(found)
        while edge:
            here = edge.pop()
            walks = [way.area for way in terrain.ways(here, gait)]
            onward = set(board.areas[here].borders if "teleport" in effects else walks) - found
            found |= onward
            edge += onward
        return found

    def _may_open(self, key: str) -> bool:
        door = self.defs.doors[key]
        by_rule = any(key in (step.open, step.unlock) for step in self.steps)
        by_hand = not door.locked or door.difficulty is not None or door.key in self.stock
        return by_rule or by_hand or door.life > 0

    def _shortage(self, items: list[str]) -> str | None:
        for item, wanted in Counter(items).items():
            if wanted > self.stock[item] and item not in self.endless:
                return f"it needs {wanted} of {item}, and the scenario holds {self.stock[item]}"
        return None

    def _impossible(self, condition: Condition) -> str | None:
        reasons = [self._impossible(each) for each in condition.all or ()]
        options = [self._impossible(each) for each in condition.any or ()]
        reasons += options[:1] if all(options) else []
        if (condition.fled or condition.carried_off) and not self.has_way_out:
            reasons.append("no hero can reach an exit")
        if fled := condition.fled:
            reasons.append(self._shortage(fled.with_))
            if fled.hero and fled.hero not in self.defs.heroes:
                reasons.append(f"{fled.hero} is not in the party")
            elif fled.hero in self.defs.sheets:
                load = sum(self.defs.items[item].load for item in fled.with_)
                if load > self.defs.sheets[fled.hero].max_load:
                    reasons.append(f"{fled.hero} cannot carry a load of {load}")
        reasons.append(self._shortage(condition.carried_off or []))
        reasons.append(self._shortage(condition.carries.item if condition.carries else []))
        if condition.turn and (condition.turn.at_least or 0) > self.defs.turns:
            reasons.append(f"the game ends with turn {self.defs.turns}")
        for key, span in (condition.counter or {}).items():
            counter = self.scenario.counters[key]
            changes = any(key in (step.add or {}) or key in (step.set or {}) for step in self.steps)
            values = range(counter.min, counter.max + 1) if changes else [counter.start]
            if not any(map(span.holds, values)):
                reasons.append(f"the counter {key} never has such a value")
        for token in condition.worked or ():
            if self.defs.tokens[token].at not in self.reached:
                reasons.append(f"no hero can reach {token}")
        return next(filter(None, reasons), None)
