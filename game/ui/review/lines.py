"""A line of play, drawn on the board before it is played."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from game.core.events import Attacked, Moved
from game.core.game import Game
from game.review.wording import foreseen
from game.ui.board import BoardView
from game.ui.kit import Box, Colour, Ui, widgets


class Line(NamedTuple):
    walks: dict[str, list[Moved]]
    """By model."""
    targets: Sequence[str]

    @classmethod
    def of(cls, game: Game[Any], commands: Iterable[str]) -> "Line":
        events = [*chain.from_iterable(foreseen(game, [*commands]))]
        walks: dict[str, list[Moved]] = {}
        for event in events:
            if isinstance(event, Moved):
                walks.setdefault(event.model, []).append(event)
        return cls(walks, [event.target for event in events if isinstance(event, Attacked)])

    def unlike(self, other: "Line") -> "Line":
        walks = {key: walk for key, walk in self.walks.items() if other.walks.get(key) != walk}
        return Line(walks, [target for target in self.targets if target not in other.targets])

    def draw(self, ui: Ui, view: BoardView, colour: Colour, label: str, drop: float) -> None:
        """Each walk as a trail, and each attack as a ring. The label goes near its end."""
        ends = []
        for model, steps in self.walks.items():
            areas = [steps[0].origin, *(step.area for step in steps)]
            route = view.route(areas, [step.via for step in steps], model)
            view.path(ui, route, colour)
            ends.append(route[-2])
        for target in self.targets:
            view.reticle(ui, target, colour)
            ends += [view.place(target)] if target in view.tokens else []
        if ends:
            x, y = view.to_screen(ends[-1])
            place = Box.around((x, y + drop), 70, 26).kept_in(view.box)
            widgets.pill(ui, place.centre, label, colour, 14)
