"""What can come about in a Conan scenario: who and what comes into play, and who can get where."""

from collections import Counter
from collections.abc import Collection, Iterable, Set
from functools import cache, cached_property

from game.conan import constants as w
from game.conan import stats
from game.conan.compile import Definitions
from game.conan.definitions import Door, Gait, Status
from game.conan.schema.scenario import starting_items
from game.conan.terrain import Terrain
from game.core.names import unknown
from game.script import survey
from game.script.modifiers import Operation
from game.script.survey import Values, unless_any
from game.script.triggers import Action
from game.script.values import NEVER
from game.script.verbs import Fact

_SPACES = (w.MELEE, w.RANGED, w.GUARD, w.MOVE, w.MANIPULATION, w.REROLL, w.LEADERSHIP)
_BRINGS_NOTHING = ("activation", "acts", "winner")
_FOR_HEROES = {
    "flees": "flee",
    "takes": "take objects",
    "uses": "use objects",
    "opens-chest": "open chests",
    "works": "work tokens",
}


class Survey(survey.Survey):
    """Anything that some rule's changes name, of any kind, is assumed to come into play."""

    innate = ("skills", "items", "spells", "sheets", "units", "marks")

    def __init__(self, defs: Definitions, changes: Set[Fact]) -> None:
        super().__init__(defs, changes)
        self.defs, self.scenario = defs, defs.scenario
        self.stock = Counter(starting_items(defs.scenario))
        self.named = {fact.name for fact in changes if fact.kind not in _BRINGS_NOTHING}
        self.range_of = cache(self._range_of)

    @cached_property
    def tiles(self) -> set[str]:
        first = {tile.key for tile in self.scenario.overlord.river}
        first.update(self.defs.variant.add_tiles)
        return {key for key in self.defs.tiles if key in first or key in self.named}

    @cached_property
    def cast(self) -> list[str]:
        """The models that can come into play, without doors and objects."""
        return [
            key
            for key, sheet in self.defs.sheets.items()
            if sheet.side == w.HEROES or self.tiles & set(sheet.tiles) or sheet.groups & self.named
        ]

    @cached_property
    def models(self) -> list[str]:
        doors = [key for key, door in self.defs.doors.items() if door.life]
        return [*self.cast, *doors, *(key for key in self.items if self.defs.items[key].life)]

    @cached_property
    def items(self) -> list[str]:
        in_play = {*self.stock, *self.named}
        return [key for key, item in self.defs.items.items() if item.base in in_play]

    @cached_property
    def skills(self) -> set[str]:
        printed = {skill for model in self.cast for skill in self.defs.sheets[model].skills}
        return printed | self._changed("skills")

    @cached_property
    def statuses(self) -> set[str]:
        found = self._changed("status")
        found |= {"halo" for hero in self.defs.party if hero.already_cast}
        for _ in self.defs.statuses:
            found |= {after for key in found if (after := self.defs.statuses[key].becomes)}
        return found

    @cached_property
    def spells(self) -> set[str]:
        known = {spell.id for model in self.cast for spell in self.defs.sheets[model].spells}
        return known | (self.named & self.defs.spells.keys())

    def unused(self, section: str, key: str) -> str | None:
        kinds = {self.defs.sheets[model].kind for model in self.cast}
        in_play: dict[str, Collection[str]] = {
            "skills": self.skills,
            "items": self.items,
            "statuses": self.statuses,
            "spells": self.spells,
            "sheets": kinds,
            "units": kinds,
            "marks": [key for key, mark in self.defs.components.marks.items() if mark.at],
        }
        if section not in in_play or key in in_play[section] or key in self.named:
            return None
        if section in ("items", "sheets", "units", "marks"):
            return f'no "{key}" ever comes into play'
        return f'nobody ever has "{key}"'

    def lack(self, fact: Fact) -> str | None:
        defs, (kind, name) = self.defs, fact
        if fact in self.changes or any(each.kind == kind for each in self.changes if not name):
            return None
        if subjects := [] if name else self._subjects(kind):
            return unless_any(self.lack(Fact(kind, subject)) for subject in subjects)
        match kind:
            case "skills" | "status":
                return self.unused("statuses" if kind == "status" else kind, name)
            case "means":
                return unless_any(
                    self.unused(s, name) for s in ("items", "spells", "skills", "statuses")
                )
            case "item" | "takes" | "drops" | "uses":
                return self._item_lack(kind, name) if name else "there is no item in this scenario"
            case "works":
                return self._token_lack(name) if name else "there is no token in this scenario"
            case "opens" if not name:
                return "there is no door in this scenario"
            case "opens" if not self._may_open(defs.doors[name]):
                return f'"{name}" is locked, and has no key in play, difficulty or life'
            case "opens-chest" if not self.scenario.chests.at:
                return "there is no chest in this scenario"
            case "opens-chest" if self.is_beyond_reach(kind, self.scenario.chests.at):
                return "no hero can reach a chest"
            case "flees" if self.is_beyond_reach(kind, self.scenario.exits):
                return "no hero can reach an exit" if defs.exits else 'there are no "exits"'
            case "acts":
                action = f'the action "{name}"' if name else "an action"
                return f"nobody can ever take {action} in its turn"
            case "activates" if name and name not in self.tiles:
                return f'"{name}" is waiting, and no rule adds it to the River'
            case "changes" if Fact("counter", name) not in self.changes:
                return f'nothing changes the counter "{name}"' if name else "there is no counter"
            case "pays" if name and name not in (*_SPACES, *defs.spells, *dict(self._actions)):
                return unknown("action or spell", name, [*_SPACES, *sorted(self.spells)])
            case "pays" if name in defs.spells:
                return self.unused("spells", name)
        return None

    def shortage(self, items: Iterable[str], at_least: int | None = None) -> str | None:
        listed = Counter(items)
        if at_least:
            held = sum(n if k in self.named else min(n, self.stock[k]) for k, n in listed.items())
            reason = f"it needs {at_least} of those, and the scenario holds {held}"
            return reason if held < at_least else None
        for item, wanted in listed.items():
            if wanted > self.stock[item] and item not in self.named:
                return f"it needs {wanted} of {item}, and the scenario holds {self.stock[item]}"
        return None

    def overload(self, hero: str, items: tuple[str, ...]) -> str | None:
        if hero not in self.defs.heroes:
            return f"{hero} is not in the party"
        kit = self.defs.kit(hero, items, ())
        if self._is_modified(stats.MAX_LOAD) or kit.load <= kit.fixed[stats.MAX_LOAD]:
            return None
        return f"{hero} cannot carry a load of {kit.load}"

    def inability(self, model: str, happening: Fact) -> str | None:
        sheet, (word, subject) = self.defs.sheets.get(model), happening
        if word == "acts":
            able = [owner for action, owner in self._actions if subject in ("", action)]
            return None if model in able else f"{self.defs.name(model)} has no such action"
        if sheet is None or any(fact.kind == word for fact in self.changes):
            return None
        bearer = model in self.defs.bearers and word in ("takes", "uses", "drops")
        if bearer or self._is_modified(stats.FLEES if word == "flees" else stats.MANIPULATES):
            return None
        if word in _FOR_HEROES and not sheet.hero:
            return f"only heroes {_FOR_HEROES[word]}"
        leaves = subject in sheet.drops if subject else sheet.drops
        if word == "drops" and not (sheet.hero or leaves):
            return f'{sheet.name} carries nothing, and "drops" no such thing when it dies'
        if word == "opens" and subject and not self._can_open(model, self.defs.doors[subject]):
            return f'{sheet.name} has no way to open "{subject}"'
        return None

    def sites(self, happening: Fact) -> Collection[str] | None:
        word, subject = happening
        if any(fact.kind == word for fact in self.changes):
            return None
        if word == "works" and subject:
            return [self.defs.tokens[subject].at]
        return {"opens-chest": self.scenario.chests.at, "flees": self.scenario.exits}.get(word)

    def areas(self, place: str) -> Collection[str]:
        if secret := self.defs.secrets.get(place):
            return secret.answers
        return [place] if place in self.defs.board.areas else []

    def can_reach(self, model: str, area: str) -> bool:
        return model not in self.defs.sheets or area in self.range_of(model)

    def is_beyond_reach(self, word: str, areas: Collection[str]) -> bool:
        """Whether none of the models whose happening that may be can get to these areas."""
        able = [model for model in self.cast if not self.inability(model, Fact(word))]
        return not any(self.can_reach(model, area) for model in able for area in areas)

    def values(self, fact: Fact, happening: str) -> Values | None:
        defs = self.defs
        match fact.kind:
            case "turn" if happening == "setup":
                return Values(range(1, 2), "the game is set up in turn 1")
            case "turn" if fact not in self.changes:
                reason = f"the game starts with turn 1, and ends with turn {defs.turns}"
                return Values(range(1, defs.turns + 1), reason)
            case "heroes":
                return Values(range(len(defs.heroes) + 1), f"the party is of {len(defs.heroes)}")
            case "counter":
                _, start, least, most = defs.counters[fact.name][:4]
                why = f"it runs from {least} to {most}"
                if fact not in self.changes:
                    least, most, why = start, start, f"it starts at {start}, and nothing changes it"
                reason = f"the counter {fact.name} never has such a value ({why})"
                return Values(range(least, most + 1), reason)
        return None

    def futility(self, operation: Operation, models: Collection[str]) -> str | None:
        key = operation.stat.key
        sheets = [self.defs.sheets[model] for model in models if model in self.defs.sheets]
        if key in stats.FOR_HEROES and not any(sheet.hero for sheet in sheets):
            return f'only heroes have "{key}"'
        if key == stats.LIFE and all(sheet.hero for sheet in sheets):
            return 'a hero\'s life is its gems; only units have "life" to modify'
        if key == stats.PRICE and not any(sheet.tiles for sheet in sheets):
            return f'only the Overlord\'s tiles have a "{key}"'
        if (terrain := stats.TERRAIN_OF.get(key)) and terrain not in self._terrain_kinds:
            return f"the board has no {terrain.replace('-', ' ')}"
        if key in (stats.SURCHARGE, stats.CASTS) and not self.spells:
            return "nobody knows a spell"
        if key == stats.SKILLS and operation.how == "remove":
            return unless_any(self.unused(key, skill) for skill in sorted(operation.operand))
        return None

    def stat_lacks(self, stat: str) -> Collection[str]:
        return ("attack", "attacker") if stat in stats.OUT_OF_COMBAT else ()

    def _changed(self, kind: str) -> set[str]:
        return {fact.name for fact in self.changes if fact.kind == kind}

    def _is_modified(self, stat: str) -> bool:
        verbs = self.defs.verbs
        return any(isinstance(verb, Operation) and verb.stat.key == stat for verb in verbs)

    @cached_property
    def _actions(self) -> list[tuple[str, str]]:
        """Each action, paired with each model that may have it."""
        in_play = self.defs.rulebook.in_play
        return [(rule.action, owner) for rule, owner in in_play if isinstance(rule, Action)]

    @cached_property
    def _terrain_kinds(self) -> set[str]:
        areas = self.defs.board.areas.values()
        kinds = {kind for area in areas for each in area.borders.values() for kind in each}
        doors = ["door"] if self.defs.doors else []
        return {*kinds, *(area.kind for area in areas), *doors, *self.named}

    def _subjects(self, word: str) -> Collection[str]:
        """All that a happening can be about, for a rule that names none."""
        defs = self.defs
        if word in ("takes", "drops", "uses"):
            return self.items
        tables: dict[str, Collection[str]] = {
            "works": defs.tokens,
            "opens": defs.doors,
            "changes": defs.counters,
        }
        return tables.get(word, ())

    def _item_lack(self, word: str, key: str) -> str | None:
        if reason := self.unused("items", key):
            return reason
        if word == "uses" and not self.defs.items[key].heals:
            return f'nobody can use "{key}": it has no "heals", and no action "uses-up" it'
        if word != "takes" or self._is_modified(stats.MAX_LOAD):
            return None
        load, sheets = self.defs.items[key].load, self.defs.sheets
        if all(load > sheets[hero].max_load for hero in self.defs.heroes):
            return f'no hero can carry "{key}", with its load of {load}'
        return None

    def _token_lack(self, key: str) -> str | None:
        token = self.defs.tokens[key]
        if token.hidden and key not in self.named:
            return f'"{key}" is hidden, and no rule shows it'
        if token.needs and (reason := self.unused("items", token.needs)):
            return f'"{key}" needs an item, but {reason}'
        return f"no hero can reach {key}" if self.is_beyond_reach("works", [token.at]) else None

    def _may_open(self, door: Door) -> bool:
        return door.id in self.named or any(self._can_open(model, door) for model in self.cast)

    def _can_open(self, model: str, door: Door) -> bool:
        gaits = self._gaits[model]
        if door.life or gaits is None:
            return True
        yields = not door.locked or door.difficulty is not None or door.key in self.items
        return any(
            (gait.door < NEVER and (yields or door.id in self.named))
            or (gait.door_wrecking < NEVER and not door.sturdy)
            for gait in gaits
        )

    @cached_property
    def _gaits(self) -> dict[str, set[Gait] | None]:
        """By model, every gait that it may have; or None if the position decides."""
        defs, found = self.defs, dict[str, set[Gait] | None]()
        statuses = [(Status(key),) for key in sorted(self.statuses)]
        gear = [
            (key,)
            for key in self.items
            if any(defs.rulebook.abilities[each].rules for each in defs.items[key].abilities)
        ]
        is_fluid = defs.skills_vary or bool(self.changes & {Fact("guise"), Fact("side")})
        for model, sheet in defs.sheets.items():
            kits = [defs.kit(model, (), each) for each in ((), *statuses)]
            kits += [defs.kit(model, each, ()) for each in gear if sheet.hero]
            steady = not is_fluid and all(kit.steady for kit in kits)
            found[model] = {kit.gait for kit in kits} if steady else None
        return found

    @cached_property
    def _terrain(self) -> Terrain:
        """With every door gone and every wall wrecked that may be."""
        defs = self.defs
        sealed = tuple(key for key, door in defs.doors.items() if not self._may_open(door))
        gaps = [door.areas for key, door in defs.doors.items() if key not in sealed]
        gaits = [self._gaits[model] for model in self.cast]
        if any(each is None or any(g.wooden_wall < NEVER for g in each) for each in gaits):
            gaps += [pair for pair, kinds in defs.board.passages.items() if "wooden-wall" in kinds]
        return defs.terrain(sealed, (), tuple(gaps))

    def _range_of(self, model: str) -> Collection[str]:
        defs, gaits = self.defs, self._gaits[model]
        sent = {area for place in self._changed("position") for area in self.areas(place) or [""]}
        if gaits is None or "" in sent or self._changed("border"):
            return defs.board.areas
        sheet = defs.sheets[model]
        sent.update(() if sheet.hero else sheet.entrances or defs.entrances)
        found = {sheet.start, *sent, *(n for area in sent for n in self._terrain.adjoining(area))}
        found.discard("")  # the start of one in a pool
        edge = list(found)
        while edge:
            here = edge.pop()
            onward = {way.area for gait in gaits for way in self._terrain.ways(here, gait)} - found
            found |= onward
            edge += onward
        return found


Setting = survey.Setting[Survey]
