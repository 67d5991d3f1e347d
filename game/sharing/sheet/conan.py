"""A Conan scenario's sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from game.conan import Conan
from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.definitions import Door, Tile
from game.conan.setup import lay_out
from game.conan.state import Model, State
from game.conan.text.reference import rule_text
from game.core.names import counted, full_sentence, listed
from game.core.ruleset import Entry
from game.core.source import Source
from game.sharing.sheet.contents import (
    Card,
    Contents,
    Marker,
    Note,
    Row,
    Section,
    notes,
)

_WINS = {w.HEROES: "The heroes win", w.OVERLORD: "The Overlord wins"}
_NOBODY_WINS = "Both sides lose"


def contents(rules: Conan, source: Source) -> Contents:
    defs, entries = rules.defs, rules.reference()
    state = lay_out(defs)
    own = {entry.id: entry for entry in entries if entry.section == "Scenario"}
    events = [own.pop(key) for key in list(own) if key.startswith("event-")]
    unseen = [own.pop(key) for key, token in defs.tokens.items() if token.hidden and key in own]
    return Contents(
        facts=[counted(defs.turns, "turn"), f"first turn: {defs.side_name(defs.first)}"],
        markers=list(_markers(state)),
        doors={defs.doors[key].areas: _door_marker(defs.doors[key]) for key in state.doors},
        rows=[_river(state), _party(state)],
        sections=[
            Section("Victory", list(_victory(rules, state))),
            Section("Setting up", list(_setting_up(state))),
            Section("Events", notes(events)),
            Section("Special rules", notes(own.values())),
            *_components(defs, entries, source),
        ],
        sealed=Section(
            "For the Overlord only",
            list(_surprises(state, unseen)),
            "Cut this off, or fold it under. Tell the heroes of each when it happens.",
        ),
    )


def _areas(areas: Iterable[str]) -> str:
    names = _tallied(areas)
    return f"{'areas' if len(names) > 1 else 'area'} {listed(names)}" if names else ""


def _things(defs: Definitions, keys: Iterable[str]) -> str:
    return listed(_tallied(map(defs.name, keys)))


def _tallied(names: Iterable[str]) -> list[str]:
    return [name if n == 1 else f"{name} (×{n})" for name, n in Counter(names).items()]


def _model_marker(state: State, model: Model) -> Marker:
    """An Overlord's model bears its tile's letter, which needs no colour."""
    letter = next((_letter(state, tile) for tile in model.sheet.tiles if tile in state.river), "")
    return Marker(model.sheet.name, f"emblems/{model.sheet.kind}", model.side, letter)


def _letter(state: State, tile: str) -> str:
    return chr(ord("A") + state.river.index(tile) % 26)


def _door_marker(door: Door) -> Marker:
    if door.barricade:
        return Marker("Barricade", "pieces/splinter")
    return Marker("Locked door", "pieces/lock") if door.locked else Marker("Door", "pieces/door")


def _markers(state: State) -> Iterator[tuple[str, Marker]]:
    defs = state.defs
    yield from ((m.area, _model_marker(state, m)) for m in state.models.values() if m.area)
    yield from ((area, Marker("Chest", "pieces/chest")) for area in state.chests)
    for area, key in state.floor:
        item = defs.items[defs.items[key].base]
        yield area, Marker(item.name, f"cards/{item.id}")
    for token in (defs.tokens[key] for key in state.tokens):
        picture = "pieces/face-down" if token.deck else f"tokens/{token.id}"
        yield token.at, Marker(defs.name(token.id), picture)
    yield from ((area, Marker(defs.marks[key].name, f"marks/{key}")) for area, key in state.marks)
    for secret in defs.secrets.values():
        for area in secret.answers if secret.kind == "area" else ():
            yield area, Marker(f"{secret.name} may be here", "", badge="?")
    yield from ((area, Marker("Exit", "pieces/exit")) for area in defs.scenario.exits)
    own = (area for sheet in defs.sheets.values() for area in sheet.entrances)
    for area in dict.fromkeys((*defs.entrances, *own)):
        yield area, Marker("Reinforcements", "pieces/reinforcement")


def _river(state: State) -> Row:
    purse = state.purses[w.OVERLORD]
    gems = (
        f"{counted(purse.reserve, 'gem')} in Reserve, {purse.fatigue} in Fatigue. "
        f"Recovery {state.recovery}. The first tile is on the left."
    )
    tiles = (state.defs.tiles[key] for key in state.river)
    return Row("The River", gems, [_tile(state, tile) for tile in tiles])


def _tile(state: State, tile: Tile) -> Card:
    marker = Marker(tile.name, f"emblems/{tile.unit}", w.OVERLORD, _letter(state, tile.id))
    return Card(marker, _whereabouts([state.models[key] for key in tile.models]))


def _whereabouts(models: list[Model]) -> list[str]:
    placed = [model.area for model in models if model.area]
    life = max((model.sheet.life for model in models), default=1)
    return [
        _areas(placed).replace("area", "Area", 1),
        f"{len(models) - len(placed)} off the board" if len(placed) < len(models) else "",
        f"Life {life}" if life > 1 else "",
    ]


def _party(state: State) -> Row:
    defs, cards = state.defs, []
    for entry in defs.party:
        hero, purse = state.models[entry.hero], state.purses[entry.hero]
        gems = [f"{purse.reserve} in Reserve"]
        gems += [f"{purse.fatigue} in Fatigue"] if purse.fatigue else []
        gems += [counted(purse.wound, "wound")] if purse.wound else []
        lines = [
            f"Area {hero.area}. Gems: {', '.join(gems)}.",
            f"Carries {_things(defs, entry.carries)}." if entry.carries else "",
            f"Spells: {_things(defs, entry.spells)}." if entry.spells else "",
            f"Already cast: {_things(defs, entry.already_cast)}." if entry.already_cast else "",
        ]
        cards.append(Card(_model_marker(state, hero), lines))
    allies = [state.models[key] for key in defs.allies]
    for kind in dict.fromkeys(ally.sheet.kind for ally in allies):
        band = [ally for ally in allies if ally.sheet.kind == kind]
        name = band[0].sheet.name if len(band) == 1 else defs.components.units[kind].name
        marker = _model_marker(state, band[0])._replace(name=name or defs.name(kind))
        cards.append(Card(marker, ["Ally", *_whereabouts(band)]))
    fallen = f"They recover gems as if {counted(defs.fallen, 'hero', 'heroes')} had died."
    return Row("The heroes", fallen if defs.fallen else "", cards)


def _victory(rules: Conan, state: State) -> Iterator[Note]:
    defs = rules.defs
    for side, title in _WINS.items():
        own = (each for each in rules.objectives(state) if each.side == side)
        for number, (_, way) in enumerate(groupby(own, attrgetter("way"))):
            yield Note("Or" if number else title, " And: ".join(f"{each.text}." for each in way))
    for winner, condition in defs.victory:
        if winner not in _WINS:
            yield Note(_NOBODY_WINS, f"If {condition.describe(defs)}.")
    last = _WINS.get(defs.out_of_time or "", _NOBODY_WINS)
    yield Note(f"After turn {defs.turns}", full_sentence(last))


def _setting_up(state: State) -> Iterator[Note]:
    defs, scenario = state.defs, state.defs.scenario
    if state.chests:
        text = f"In {_areas(state.chests)}, at difficulty {defs.chest_difficulty}."
        if state.deck:
            text += f" Shuffle {_things(defs, sorted(state.deck))} as their deck."
        for area, deck in defs.chest_decks.items():
            text += f" The one in area {area} draws from {defs.decks[deck].name}."
        yield Note("Chests", text)
    for door in defs.doors.values():
        if facts := _door_facts(defs, door, door.id in state.doors):
            yield Note(door.name, f"Between {_areas(door.areas)}. {facts}")
    for tile in (*scenario.overlord.river, *scenario.overlord.waiting, *scenario.allies):
        has = [
            f"Spells: {_things(defs, tile.spells)}." if tile.spells else "",
            f"Carries {_things(defs, tile.carries)}." if tile.carries else "",
            f"Leaves {_things(defs, tile.drops)} on dying." if tile.drops else "",
            f"Comes back in {_areas(tile.reinforce_at)}." if tile.reinforce_at else "",
        ]
        if text := " ".join(filter(None, has)):
            yield Note(tile.name or defs.name(tile.key), text)
    yield from _counters(defs, hidden=False)
    for secret in defs.secrets.values():
        names = _areas(secret.answers) if secret.kind == "area" else _things(defs, secret.answers)
        how = "Draw one unseen" if secret.random else "The Overlord secretly notes one"
        yield Note(secret.name, f"{how} of {names}.")


def _counters(defs: Definitions, hidden: bool) -> Iterator[Note]:
    chosen = (each for each in defs.counters.values() if each.hidden == hidden)
    return (Note(each.name, f"Starts at {each.start}.") for each in chosen)


def _door_facts(defs: Definitions, door: Door, on_the_board: bool) -> str:
    outcome = "removes" if door.removable else "unlocks"
    facts = [
        "" if on_the_board else "It is not on the board until a rule closes it.",
        "Locked." if door.locked and not door.barricade else "",
        f"Whoever carries {defs.name(door.key)} may pass." if door.key else "",
        f"A manipulation of difficulty {door.difficulty} {outcome} it." if door.difficulty else "",
        f"Life {door.life}, armor {door.armor}." if door.life else "",
        f"A blow of less than {door.strength} does nothing." if door.strength else "",
        f"Only {_things(defs, sorted(door.attackers))} can attack it." if door.attackers else "",
        f"{_things(defs, sorted(door.shut_to))} cannot open it." if door.shut_to else "",
        f"{defs.name('wall-wrecker')} cannot pass it." if door.sturdy else "",
        "It closes behind whoever passes." if door.stays_shut else "",
        "It does not block sight." if door.see_through else "",
    ]
    return " ".join(filter(None, facts))


def _components(defs: Definitions, entries: list[Entry], source: Source) -> Iterator[Section]:
    """Those in play. Of the skills and the printed rules, only what is the scenario's own."""
    sheets = defs.sheets.values()
    kinds = {sheet.kind for sheet in sheets}
    own = {trail[:2] for trail in source.lines}
    in_play = {
        "Heroes": kinds,
        "Units": kinds,
        "Items": set(defs.items_in_play()),
        "Spells": {spell.id for sheet in sheets for spell in sheet.spells},
        "Marks": {mark.id for mark in defs.marks_in_play},
        "Skills": {key for sheet in sheets for key in sheet.skills if ("skills", key) in own},
        "Dice": {key for key in defs.dice if ("dice", key) in own},
    }
    changed = (e for e in entries if e.section != "Scenario" and ("articles", e.id) in own)
    yield Section("Changed rules", notes(changed))
    for title, keys in in_play.items():
        yield Section(title, notes(e for e in entries if e.section == title and e.id in keys))
    statuses = [(key, kind) for key, kind in defs.statuses.items() if ("statuses", key) in own]
    yield Section(
        "Statuses",
        [
            Note(kind.name, defs.status_text(key), defs.components.statuses[key].source == "house")
            for key, kind in statuses
        ],
    )


def _surprises(state: State, tokens: list[Entry]) -> Iterator[Note]:
    """What the heroes are not told in the game, but somebody at a table must know."""
    defs = state.defs
    for number, rule in enumerate(defs.rules, 1):
        if not rule_text(defs, rule):
            yield Note(f"Special rule {number}", full_sentence(rule.describe(defs)))
    yield from _counters(defs, hidden=True)
    for token in tokens:
        area = defs.tokens[token.id].at
        yield Note(token.name, f"When a rule shows it, it goes in area {area}. {token.text}")
    for tile in defs.tiles.values():
        if tile.id not in state.river and tile.models:
            sheets = [defs.sheets[key] for key in tile.models]
            starts = _areas(sheet.start for sheet in sheets if sheet.start)
            life = f" Life {sheets[0].life}." if sheets[0].life > 1 else ""
            where = f", with its models in {starts}" if starts else ""
            yield Note(tile.name, f"Keep this tile aside until a rule adds it{where}.{life}")
