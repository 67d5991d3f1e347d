"""The small changes that could balance a scenario."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from statistics import fmean

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.schema.scenario import TileSpec, model_ids
from game.core.balance import Lever, Setting, dial, entry_paths, house_mark
from game.core.board import Board
from game.core.names import counted
from game.core.source import Changes, Json

Distances = Callable[[str], Mapping[str, int]]
"""From an area to each that the heroes could walk to."""

_MOST_MODELS = 3
_MOST_GEMS = 60
_EDGE = 0.02
_NO_WAY = 999


def levers(
    defs: Definitions, written: Json, victims: Collection[str], distances: Distances
) -> Iterator[Lever]:
    """The victims are the models on whose death a victory hangs."""
    yield from _general(defs)
    for path, hero in zip(entry_paths(written, "heroes"), defs.party, strict=False):
        name, most = defs.name(hero.hero), defs.sheets[hero.hero].life - hero.wounds
        ends = {w.HEROES: 0, w.OVERLORD: max(hero.fatigue, most - 2)}
        wording = f"Start the Fatigue of {name} at {{}}"
        yield from dial(
            f"{path}.fatigue", hero.fatigue, ends, wording, _house_mark(defs, "fatigue")
        )
    scenario = defs.scenario
    for side, key, tiles in (
        (w.OVERLORD, "overlord.river", scenario.overlord.river),
        (w.HEROES, "allies", scenario.allies),
    ):
        for path, tile in zip(entry_paths(written, key), tiles, strict=False):
            if tile.at:
                yield from _tile(defs, side, path, tile, victims)
    yield from _places(defs, distances)


def _house_mark(defs: Definitions, word: str) -> Changes | None:
    return house_mark(word, defs.scenario.house, "scenario", defs.scenario.source)


def _general(defs: Definitions) -> Iterator[Lever]:
    """A figure that the size of the party overrides is changed where it is overridden."""
    variant, there, turns = defs.variant, f"setups.{len(defs.party)}.", defs.turns
    long, short = max(turns, min(999, turns + max(8, turns // 2))), (turns + 2) // 3
    heroes_wait = defs.out_of_time == w.HEROES
    yield from dial(
        "turns" if variant.turns is None else f"{there}turns",
        turns,
        {w.HEROES: short, w.OVERLORD: long} if heroes_wait else {w.HEROES: long, w.OVERLORD: short},
        "Set the number of turns to {}",
        _house_mark(defs, "turns"),
    )
    for what in ("reserve", "recovery"):
        special = getattr(variant.overlord, what)
        value = getattr(defs.scenario.overlord, what) if special is None else special
        yield from dial(
            f"overlord.{what}" if special is None else f"{there}overlord.{what}",
            value,
            {w.HEROES: min(value, 1), w.OVERLORD: min(_MOST_GEMS, value + 7)},
            f"Give the Overlord a {'Reserve' if what == 'reserve' else what} of {{}}",
            _house_mark(defs, f"overlord-{what}"),
        )


def _tile(
    defs: Definitions, side: str, path: str, tile: TileSpec, victims: Collection[str]
) -> Iterator[Lever]:
    models, foe = model_ids(tile), w.OPPONENT[side]
    name = defs.name(tile.key) if tile.key in defs.tiles else tile.name or defs.name(tile.key)
    unit, is_victim = defs.components.units[tile.unit or ""], any(m in victims for m in models)
    if tile.life > 1 or is_victim:
        ends = {foe: 1, side: min(999, 2 * tile.life + 4)}
        wording = f"Give {name} a life of {{}}"
        yield from dial(f"{path}.life", tile.life, ends, wording, _house_mark(defs, "life"))
    if is_victim:
        ends, wording = {foe: 0, side: unit.armor + 3}, f"Give {name} an armor of {{}}"
        mark = None if unit.source == "house" else {f"units.{tile.unit}.source": "house"}
        yield from dial(f"units.{tile.unit}.armor", unit.armor, ends, wording, mark)
    if tile.life == 1:
        at = tile.at
        fewer = [at[:-n] for n in range(1, len(at))]
        more = [at + (at * n)[:n] for n in range(1, _MOST_MODELS + 1)]
        for favoured, lists in ((foe, fewer), (side, more)):
            texts = (f"Give {name} {counted(len(each), 'model')}, not {len(at)}" for each in lists)
            settings = [Setting(t, {f"{path}.at": e}) for t, e in zip(texts, lists, strict=True)]
            yield Lever(favoured, settings, _house_mark(defs, "minion-counts"))


def _places(defs: Definitions, distances: Distances) -> Iterator[Lever]:
    """Chests go nearer the heroes or further from them, and exits to or from the chests."""
    scenario, starts = defs.scenario, [hero.at for hero in defs.party]
    chests = scenario.chests.at

    def from_start(area: str) -> float:
        return min(distances(start).get(area, _NO_WAY) for start in starts)

    def from_chests(area: str) -> float:
        return round(fmean(distances(origin).get(area, _NO_WAY) for origin in chests or starts))

    open_ground = [area for area in defs.board.areas if from_start(area) < _NO_WAY]
    rim = [area for area in open_ground if _is_on_edge(defs.board, area)]
    # A chest at the start or at an exit would be no errand at all.
    inland = [area for area in open_ground if area not in (*starts, *scenario.exits)]
    # A chest with a deck of its own is known by its area.
    movable = [area for area in chests if area not in scenario.chests.decks]
    yield from _moves(defs, "chest", "chests.at", chests, movable, inland, from_start)
    yield from _moves(defs, "exit", "exits", scenario.exits, scenario.exits, rim, from_chests)


def _moves(
    defs: Definitions,
    noun: str,
    path: str,
    areas: Sequence[str],
    movable: Sequence[str],
    allowed: Sequence[str],
    remoteness: Callable[[str], float],
) -> Iterator[Lever]:
    board = defs.board
    for old in dict.fromkeys(movable):
        # Of those that are equally remote, the one most like the old place is met last, and stays.
        free = sorted(
            (area for area in allowed if area not in areas),
            key=lambda area: (
                board.areas[area].kind == board.areas[old].kind,
                -board.distances(old).get(area, _NO_WAY),
            ),
        )
        choices, place = {remoteness(area): area for area in free}, areas.index(old)
        nearer = sorted((far for far in choices if far < remoteness(old)), reverse=True)
        further = sorted(far for far in choices if far > remoteness(old))
        for side, order in ((w.HEROES, nearer), (w.OVERLORD, further)):
            settings = [
                Setting(
                    f"Move the {noun} from {defs.label(old)} to {defs.label(new)}",
                    {path: [*areas[:place], new, *areas[place + 1 :]]},
                )
                for new in (choices[far] for far in order)
            ]
            yield Lever(side, settings, _house_mark(defs, "placements"))


def _is_on_edge(board: Board, area: str) -> bool:
    shares = [
        share for x, y in board.areas[area].outline for share in (x / board.width, y / board.height)
    ]
    return min(shares) < _EDGE or max(shares) > 1 - _EDGE
