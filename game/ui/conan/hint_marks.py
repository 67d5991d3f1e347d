"""Points out what to click, for a lesson or a hint."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from game.conan.commands import Command
from game.conan.queries.previews import Previews
from game.conan.state import State
from game.core.errors import IllegalCommand
from game.ui.board import BoardView
from game.ui.conan.offers import spot_of
from game.ui.kit import Box, Colour, Point, Ui

_GOLD: Colour = (255, 214, 84)
_ARROW = ((0, 0), (-14, -17), (-6, -17), (-6, -32), (6, -32), (6, -17), (14, -17))


def point_at(ui: Ui, view: BoardView, name: str) -> None:
    """Ring a spot, if it is on the screen. A tile, or one on the board, gets an arrow too."""
    spot, (kind, _, area) = ui.spots.get(name), name.partition(":")
    if spot is None:
        return
    if kind not in ("area", "token"):
        _ring(ui, spot.box.inset(-4), 10)
        if kind == "tile":
            _arrow(ui, (spot.point[0], spot.box.y - 7))
        return
    with ui.clipped(view.box):
        if kind == "area":
            view.highlight(ui, area, _GOLD, 0.16, 4)
            _arrow(ui, (spot.point[0], spot.point[1] - 13))
        else:
            _ring(ui, spot.box.inset(-7), spot.box.w)
            if ui.hot != name:  # Then the odds are there.
                _arrow(ui, (spot.point[0], spot.box.y - 9))


def plan(previews: Previews, commands: Sequence[str]) -> list[Command]:
    """A hint's walk, if it has one, and the command that follows."""
    state: State | None = previews.state
    steps: list[Command] = []
    with suppress(IllegalCommand):
        for command in commands:
            if state is None:
                break
            steps.append(cast(Command, previews.rules.parse(state, command)))
            if steps[-1].verb != "move" or steps[-1].model != steps[0].model:
                break
            state = previews.of(*steps).completed
    return steps


def draw_walk(ui: Ui, view: BoardView, state: State, steps: Sequence[Command]) -> None:
    """Ring who is to act, and trace the way."""
    if not (steps and steps[0].model):
        return
    model = state.models[steps[0].model]
    view.reticle(ui, model.id, _GOLD)
    if areas := [each.area for each in steps if (each.verb, each.model) == ("move", model.id)]:
        view.path(ui, view.route([model.area, *areas], token=model.id), _GOLD)


def spots_for(previews: Previews, steps: Sequence[Command]) -> list[str]:
    """Every name under which the last of these might be on the screen."""
    if not steps:
        return []
    state, last = previews.state, steps[-1]
    match last.verb:
        case "move":
            return [f"area:{last.area}"]
        case "reroll":
            return [f"die:{last.number}"]
        case "activate":
            return [f"tile:{state.river[last.number - 1]}"]
        case "dredge" | "march":
            return [f"tile:{last.target}"]
        case "end":
            return ["end"]
    there = previews.of(*steps[:-1]).completed or state
    card = f"card:{last.item}" if last.verb in ("use", "drop", "give", "take", "throw") else ""
    return [f"do:{last}", f"spell:{last.model}:{last.spell}", card, spot_of(there, last) or ""]


def _ring(ui: Ui, box: Box, radius: float) -> None:
    radius = min(radius, box.h / 2)
    ui.rounded(box.inset(-1.5), None, ui.theme.ink, radius + 1.5, 6)
    ui.rounded(box, None, _GOLD, radius, 3)


def _arrow(ui: Ui, tip: Point) -> None:
    ui.polygon([(tip[0] + x, tip[1] + y) for x, y in _ARROW], _GOLD, ui.theme.ink, 2)
