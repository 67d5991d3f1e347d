"""Heat maps: where on the board things happen."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.board import Board, Point
from game.core.names import counted, percent
from game.lab.counting import BOTH, Key, Measure
from game.lab.results import Results
from game.lab.statistics import figure

UNITS = {
    Measure.PRESENCE: "model-turns a game",
    Measure.ROUTES: "crossings a game",
    Measure.WOUNDS: "wounds suffered a game",
    Measure.DEATHS: "deaths a game",
}
"""The measures that can be mapped."""

# It only ever gets lighter, so it reads in any colour vision, and in grey.
_RAMP = ((88, 40, 160), (164, 52, 142), (230, 84, 100), (254, 162, 100), (255, 246, 170))
_SHADES = 24
_BUSY_ROUTE = 0.12


class Cell(NamedTuple):
    value: float
    heat: float
    """From 0 to 1 for the hottest."""
    detail: str
    games: tuple[int, ...]

    @property
    def opacity(self) -> float:
        """A cool area lets the board show through."""
        return 0.42 + 0.32 * round(self.heat * _SHADES) / _SHADES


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
            return "No such game has been played"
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
        detail = f"{figure(value)} {UNITS[measure]}. It happens in {often} of games."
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
    position = round(heat * _SHADES) / _SHADES * (len(_RAMP) - 1)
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
        kinds = board.passages[place[0], place[1]]
        passage = kinds.get("open") or kinds.get("flap") or next(iter(kinds.values()))
        middles.insert(1, passage.middle)
    return middles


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
