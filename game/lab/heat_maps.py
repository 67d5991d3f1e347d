"""Heat maps: where on the board things happen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.board import Board, Point
from game.core.names import counted, percent
from game.lab.event_counts import BOTH, Key, Measure
from game.lab.results import Results
from game.lab.statistics import figure

UNITS = {
    Measure.PRESENCE: "visits per game",
    Measure.ROUTES: "crossings per game",
    Measure.WOUNDS: "wounds suffered per game",
    Measure.DEATHS: "deaths per game",
}
"""The measures that can be mapped."""
MEANINGS = {
    Measure.PRESENCE: "A visit is a model standing in or crossing an area, once a turn at most.",
    Measure.ROUTES: "A crossing is a move between two areas, either way.",
    Measure.WOUNDS: "Wounds count where the victim stood, and for the victim's side.",
    Measure.DEATHS: "Deaths count where the victim stood, and for the victim's side.",
}

# It only ever gets lighter, so it reads in any colour vision, and in grey.
_RAMP = ((88, 40, 160), (164, 52, 142), (230, 84, 100), (254, 162, 100), (255, 246, 170))
SHADES = 24
_BUSY_ROUTE = 0.12
_SPILL = 1.05
_MOST_WORDS = 5


class Cell(NamedTuple):
    value: float
    heat: float
    """From 0 to 1 for the hottest."""
    detail: str
    games: tuple[int, ...]

    @property
    def opacity(self) -> float:
        """A cool area lets the board show through."""
        return 0.4 + 0.26 * round(self.heat * SHADES) / SHADES


@dataclass(frozen=True, slots=True)
class HeatMap:
    measure: Measure
    games: int
    cells: dict[Key, Cell]
    """By an area, or for routes by two, coolest first. Where nothing happened there is none."""
    most: float

    @property
    def numbered(self) -> dict[Key, Cell]:
        """The cells that there is room to number: every area, but only the busier routes."""
        return {k: c for k, c in self.cells.items() if len(k) == 1 or c.heat >= _BUSY_ROUTE}

    @property
    def legend(self) -> str:
        if not self.games:
            return "No games to show"
        if not self.cells:
            return f"No {self.measure} in {counted(self.games, 'game')}"
        return f"{UNITS[self.measure].capitalize()}, over {counted(self.games, 'game')}"


def heat_map(
    results: Results, measure: Measure, side: str = BOTH, winner: str | None = None
) -> HeatMap:
    """Of one side's models or both, in the games that one side won or in all."""
    games = results.count(winner)
    tallies = {key[1:]: t for key, t in results.tallies(measure, winner).items() if key[0] == side}
    most = max((tally.total for tally in tallies.values()), default=0)
    cells = {}
    for place, tally in sorted(tallies.items(), key=lambda item: item[1].total):
        value, often = tally.total / games, percent(tally.games / games)
        detail = f"{figure(value)} {UNITS[measure]}; at least one in {often} of games."
        cells[place] = Cell(value, tally.total / most, detail, tally.examples)
    return HeatMap(measure, games, cells, most / (games or 1))


def side_choices(results: Results) -> dict[str, str]:
    return {BOTH: "Both", **results.rules.about.sides}


def outcome_choices(results: Results) -> dict[str, str]:
    """By winner, after "" for every game."""
    sides = results.rules.about.sides
    return {"": "Any"} | {w: n for w, n in results.names.items() if w in sides or results.count(w)}


def shade(heat: float) -> tuple[int, ...]:
    """One of a few colours, so that what is drawn in them can be kept."""
    position = round(heat * SHADES) / SHADES * (len(_RAMP) - 1)
    index = min(int(position), len(_RAMP) - 2)
    return tuple(
        round(low + (high - low) * (position - index))
        for low, high in zip(_RAMP[index], _RAMP[index + 1], strict=True)
    )


def place_name(board: Board, place: Key) -> str:
    labels = (board.areas[area].label for area in place)
    return " – ".join(f"Area {label}" if label.isdigit() else label for label in labels)


def course(board: Board, place: Key) -> list[Point]:
    """The middle of an area, or a route's way through a border. A number goes at its middle."""
    middles = [_deepest(board.areas[area].outline) for area in place]
    if len(place) == 2:
        middles.insert(1, board.passage(*place).middle)
    return middles


def name_lines(board: Board, area: str, width_of: Callable[[str], float]) -> list[str]:
    """An area's name on one line or two, or on none if it would spill far over its edges."""
    words = place_name(board, (area,)).split(maxsplit=_MOST_WORDS)
    ways = [[" ".join(words)]]
    ways += [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    room = _breadth(board.areas[area].outline) * _SPILL
    return next((lines for lines in ways if max(map(width_of, lines)) <= room), [])


@lru_cache(maxsize=4096)
def _breadth(outline: tuple[Point, ...]) -> float:
    """The room for writing that is centred on the area's middle."""
    x, y = _deepest(outline)
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    sides = (
        ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in edges
        if (ay > y) != (by > y)
    )
    return 2 * min((abs(side - x) for side in sides), default=0)


@lru_cache(maxsize=4096)
def _deepest(outline: tuple[Point, ...]) -> Point:
    from shapely import Polygon
    from shapely.ops import polylabel

    shape = Polygon(outline)
    deepest, centroid = polylabel(shape, tolerance=2), shape.centroid
    # In a long lane the deepest point may be at either end.
    room = shape.exterior.distance
    best = (
        centroid if shape.contains(centroid) and room(centroid) > 0.7 * room(deepest) else deepest
    )
    return (best.x, best.y)
