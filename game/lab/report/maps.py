"""Every heat map over the board's picture. Radio buttons and CSS choose which one shows."""

import base64
from collections.abc import Iterator, Mapping
from itertools import product
from xml.etree.ElementTree import Element

from game.core.board import Board
from game.lab import heat_maps
from game.lab.event_counts import Measure
from game.lab.heat_maps import HeatMap
from game.lab.report.markup import points, tag
from game.lab.results import Results
from game.lab.statistics import figure

_MARGIN = 0.02
_LETTERS_ACROSS = 58
_NAME_LETTER = 0.36
"""About how wide a letter of a name is, beside the height of a number."""


def atlas(results: Results, picture: bytes | None) -> tuple[Element, str]:
    """The maps, and the style rules that they need."""
    board = results.rules.board
    choices: dict[str, Mapping[str, str]] = {
        "Show": {measure.value: measure.capitalize() for measure in heat_maps.UNITS},
        "Whose": heat_maps.side_choices(results),
        "Winner": heat_maps.outcome_choices(results),
    }
    figures, rules = [], [f":root{{--ramp:linear-gradient(90deg,{_ramp()})}}"]
    for number, picks in enumerate(product(*choices.values())):
        measure, side, winner = picks
        drawn = heat_maps.heat_map(results, Measure(measure), side, winner or None)
        figures.append(tag("figure", *_figure(board, drawn), id=f"map-{number}"))
        chosen = "".join(
            f":has(#{k}-{pick}:checked)" for k, pick in zip(choices, picks, strict=True)
        )
        rules.append(f".heat{chosen} #map-{number}{{display:block}}")
    buttons = tag("div.choices", *(_buttons(name, options) for name, options in choices.items()))
    return tag("div.card.heat", buttons, board_shapes(board, picture), *figures), "\n".join(rules)


def _colour(warmth: float) -> str:
    return f"#{bytes(heat_maps.shade(warmth)).hex()}"


def _ramp() -> str:
    return ",".join(_colour(step / 8) for step in range(9))


def _buttons(name: str, options: Mapping[str, str]) -> Element:
    inputs = [tag("input", type="radio", name=name, id=f"{name}-{option}") for option in options]
    inputs[0].set("checked", "")
    labels = (tag("label", text, box) for text, box in zip(options.values(), inputs, strict=True))
    return tag("fieldset", tag("legend", name), *labels)


def board_shapes(board: Board, picture: bytes | None) -> Element:
    """Drawn once, and used by every map."""
    ground = tag("g", id="board")
    if picture:
        address = f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"
        ground.append(tag("image", href=address, width=board.width, height=board.height))
    areas = [
        tag("polygon", id=f"area-{n}", points=points(a.outline), vector_effect="non-scaling-stroke")
        for n, a in enumerate(board.areas.values())
    ]
    return tag("svg.shapes", tag("defs", ground, *areas))


def view_box(board: Board) -> str:
    """The part of the board that is played on."""
    left, top, width, height = _extent(board)
    margin = _MARGIN * width
    view = (left - margin, top - margin, width + 2 * margin, height + 2 * margin)
    return " ".join(f"{side:.0f}" for side in view)


def _extent(board: Board) -> tuple[float, float, float, float]:
    xs, ys = zip(*(point for area in board.areas.values() for point in area.outline), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _figure(board: Board, drawn: HeatMap) -> Iterator[Element]:
    letter = max(_extent(board)[2:]) / _LETTERS_ACROSS
    yield tag(
        "svg",
        tag("use", href="#board"),
        *_areas(board, drawn),
        *_routes(board, drawn, letter),
        *_numbers(board, drawn),
        *_names(board, drawn, letter),
        viewBox=view_box(board),
        font_size=letter * (0.8 if drawn.measure is Measure.ROUTES else 1),
    )
    scale = [tag("span", "0"), tag("i"), tag("span", figure(drawn.most))] if drawn.cells else []
    meaning = tag("p.note", heat_maps.MEANINGS[drawn.measure])
    yield tag("figcaption", *scale, tag("span", drawn.legend), meaning)


def _areas(board: Board, drawn: HeatMap) -> Iterator[Element]:
    for number, area in enumerate(board.areas):
        name, shape = heat_maps.place_name(board, (area,)), f"#area-{number}"
        if cell := drawn.cells.get((area,)):
            patch = tag(
                "use", href=shape, fill=_colour(cell.heat), fill_opacity=f"{cell.opacity:.2f}"
            )
            yield tag("g", tag("title", f"{name}: {cell.detail}"), patch)
        else:
            yield tag("g", tag("title", name), tag("use.cold", href=shape))


def _routes(board: Board, drawn: HeatMap, letter: float) -> Iterator[Element]:
    for place, cell in drawn.cells.items():
        if len(place) == 2:
            yield tag(
                "polyline",
                tag("title", f"{heat_maps.place_name(board, place)}: {cell.detail}"),
                points=points(heat_maps.course(board, place)),
                stroke=_colour(cell.heat),
                stroke_width=letter * (0.16 + 0.6 * cell.heat),
            )


def _numbers(board: Board, drawn: HeatMap) -> Iterator[Element]:
    for place, cell in drawn.numbered.items():
        x, y = heat_maps.course(board, place)[len(place) - 1]
        yield tag("text", figure(cell.value), x=x, y=y)


def _names(board: Board, drawn: HeatMap, letter: float) -> Iterator[Element]:
    """Under the numbers, where they fit."""
    for area in board.areas if drawn.measure is not Measure.ROUTES else ():
        ((x, y),) = heat_maps.course(board, (area,))
        lines = heat_maps.name_lines(board, area, lambda text: len(text) * letter * _NAME_LETTER)
        top = y + letter * ((area,) in drawn.cells)
        for number, line in enumerate(lines):
            yield tag("text.name", line, x=x, y=top + 0.85 * letter * number)
