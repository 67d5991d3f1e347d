"""Warnings: what a scenario may do, but probably does not mean to."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from game.conan import constants as w
from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Status
from game.conan.effects.counters import CountersAre
from game.conan.effects.fields import Condition
from game.conan.effects.objects import CarriedOff, Carries, HasFled, Worked
from game.conan.effects.story import Turn
from game.conan.effects.targets import OnJump
from game.conan.state import State
from game.core.errors import Circumstantial, Fault, Trail
from game.core.names import counted
from game.script.conditions import AnyOf, clauses
from game.script.values import Range
from game.script.verbs import Fact


def warnings(defs: Definitions, opening: State) -> list[Fault]:
    """``opening`` is how the game stands once it is set up."""
    warnings = list(_Survey(defs).warnings())
    if opening.outcome:
        warnings.append(
            (("victory",), f"the game is over before it starts: {opening.outcome.reason}")
        )
    return [
        Circumstantial(("components" if trail[0] == "items" else "scenario", *trail), message)
        for trail, message in warnings
    ]


class _Survey:
    """Errs on the hopeful side, so that a warning is never a false alarm."""

    def __init__(self, defs: Definitions) -> None:
        self.defs = defs
        self.scenario = scenario = defs.scenario
        self.stock = Counter(defs.items_in_play())
        self.endless = {fact.name for fact in defs.changes if fact.kind == "item"}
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
        if Fact("reinforcements") in self.defs.changes and not scenario.overlord.reinforce_at:
            yield ("overlord",), 'reinforcements have no "reinforce-at" area to enter by'
        for winner, condition in self.defs.victory:
            if reason := self._impossible(condition):
                yield ("victory", winner), f"this victory cannot happen: {reason}"
        winners = [self.defs.out_of_time, *(winner for winner, _ in self.defs.victory)]
        if w.HEROES not in winners and Fact("winner", w.HEROES) not in self.defs.changes:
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
        defs = self.defs
        sheet, board = defs.sheets[hero], defs.board
        jumps = any(isinstance(spell.target, OnJump) for spell in sheet.spells)
        boons = [(Status(fact.name),) for fact in defs.changes if fact.kind == "status"]
        kits = [defs.kit(hero, (), statuses) for statuses in ((), *boons)]
        sealed = tuple(key for key in defs.doors if not self._may_open(key))
        broken = tuple(door.areas for key, door in defs.doors.items() if key not in sealed)
        terrain = defs.terrain(sealed, (), broken)
        sent = {fact.name for fact in defs.scripted_changes if fact.kind == "position"}
        if not sent.issubset(board.areas) or defs.skills_vary or not kits[0].steady:
            return set(board.areas)
        found = {sheet.start, *sent}
        edge = list(found)
        while edge:
            here = edge.pop()
            walks = [way.area for kit in kits for way in terrain.ways(here, kit.gait)]
            onward = set(board.areas[here].borders if jumps else walks) - found
            found |= onward
            edge += onward
        return found

    def _may_open(self, key: str) -> bool:
        door = self.defs.doors[key]
        by_rule = Fact("door", key) in self.defs.changes
        by_hand = not door.locked or door.difficulty is not None or door.key in self.stock
        return by_rule or by_hand or door.life > 0

    def _shortage(self, items: tuple[str, ...]) -> str | None:
        for item, wanted in Counter(items).items():
            if wanted > self.stock[item] and item not in self.endless:
                return f"it needs {wanted} of {item}, and the scenario holds {self.stock[item]}"
        return None

    def _impossible(self, condition: Condition) -> str | None:
        return next(filter(None, map(self._obstacle, clauses(condition))), None)

    def _obstacle(self, clause: Condition) -> str | None:
        defs = self.defs
        match clause:
            case AnyOf(ways):
                reasons = [self._impossible(way) for way in ways]
                return reasons[0] if reasons and all(reasons) else None
            case HasFled() | CarriedOff() if not self.has_way_out:
                return "no hero can reach an exit"
            case HasFled(hero, items):
                return self._shortage(items) or (self._unfit(hero, items) if hero else None)
            case CarriedOff(items) | Carries(items):
                return self._shortage(items)
            case Turn(span) if isinstance(span.at_least, int) and span.at_least > defs.turns:
                return f"the game ends with turn {defs.turns}"
            case CountersAre(spans):
                never = [key for key, span in spans.items() if not self._may_show(key, span)]
                return f"the counter {never[0]} never has such a value" if never else None
            case Worked(tokens):
                far = [token for token in tokens if defs.tokens[token].at not in self.reached]
                return f"no hero can reach {far[0]}" if far else None
        return None

    def _unfit(self, hero: str, items: tuple[str, ...]) -> str | None:
        if hero not in self.defs.heroes:
            return f"{hero} is not in the party"
        kit = self.defs.kit(hero, items, ())
        if kit.load > kit.fixed.get(stats.MAX_LOAD, kit.load):
            return f"{hero} cannot carry a load of {kit.load}"
        return None

    def _may_show(self, key: str, span: Range) -> bool:
        counter, changes = self.defs.counters[key], Fact("counter", key) in self.defs.changes
        values = range(counter.min, counter.max + 1) if changes else [counter.start]
        return any(span.parts()) or any(span.holds(value, None, None) for value in values)
