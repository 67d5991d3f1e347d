"""The threats to a model: a list in the left column, and arrows on the board."""

from functools import partial

from pygame import Vector2

from game.conan.commands import Command
from game.conan.queries.threats import Threat, Threats, threats
from game.core.names import counted
from game.ui.conan.context import ConanContext
from game.ui.kit import BLACK, Box, Point, Tip, Ui, game_pieces
from game.ui.play.rows import Row, text_row

_HEAD = 16
_ABOUT_THREATS = (
    "The wounds to expect unguarded, and the least that the Overlord would pay, next turn, for"
    " each model to attack. ×2 takes both"
    " activations. Each model is weighed by itself, and reinforcements are not counted. Point at"
    " an area to see the threats there."
)


class ThreatPanel:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.view = context.board
        self._known: dict[tuple[str, ...], Threats] = {}

    def reset(self) -> None:
        self._known = {}

    def danger(self, ui: Ui) -> tuple[Point, Threats] | None:
        """Where the hero is, or would be after the walk pointed at, and the threats there."""
        context, view = self.context, self.view
        hero, offer = context.state.models[context.hero], context.offers.current(ui.hot)
        if not (context.showing_threats and hero.area) or context.animator.playing:
            return None
        walk: tuple[Command, ...] = ()
        place = view.place(hero.id)
        if offer and offer.route and offer.command.model == hero.id:
            walk = offer.plan[: len(offer.route.ways)]
            place = view.token_layout.free_point(offer.route.ways[-1].area)
        if (key := (hero.id, *walk)) not in self._known:
            there = context.previews.of(*walk).likeliest.state if walk else context.previews.state
            self._known[key] = threats(context.rules, there, hero.id)
        return place, self._known[key]

    def draw_lines(self, ui: Ui) -> None:
        """On the board, from each threat to the hero."""
        view = self.view
        place, danger = self.danger(ui) or ((0, 0), Threats(0, []))
        for threat in danger.found:
            if threat.model not in view.tokens:  # It has yet to arrive.
                continue
            _arrow(ui, view.token_box(threat.model).inset(-7), view.to_screen(place))
            view.reticle(ui, threat.model, ui.theme.bad)

    def rows(self, danger: Threats) -> list[Row]:
        rows = [
            Row(24, self._draw_head),
            text_row(f"The Overlord will have {counted(danger.reserve, 'gem')}."),
        ]
        if not danger.found:
            return [*rows, text_row("Nobody can reach and hit.", self.context.scene.theme.good)]
        lines = [Row(22, partial(self._draw_threat, threat=each)) for each in danger.found]
        return [*rows, Row(14, _draw_legend), *lines]

    def _draw_head(self, ui: Ui, box: Box) -> None:
        name = self.context.state.name(self.context.hero).partition(" of ")[0]
        ui.heading(f"Threats to {name}", box, 16, ui.theme.bad)
        ui.spot("threat-list", box, tip=Tip("Threats", _ABOUT_THREATS))

    def _draw_threat(self, ui: Ui, box: Box, threat: Threat) -> None:
        context = self.context
        ui.spot(f"threat:{threat.model}", box, focusable=False)
        icon, line = box.cut_left(22, 6)
        game_pieces.token(ui, icon.centre, 11, *context.looks[threat.model])
        gem, line = line.cut_right(16, 1)
        game_pieces.gem(ui, gem.centre, 16, "overlord")
        price, line = line.cut_right(20, 6)
        ui.text(str(threat.gems), price, 14, align="right")
        wounds, line = line.cut_right(24, 2)
        ui.text(f"{threat.wounds:.1f}", wounds, 14, ui.theme.bad, align="right")
        name = context.state.name(threat.model) + (" ×2" if threat.twice else "")
        ui.text(name, line, 14, face="body")


def _draw_legend(ui: Ui, box: Box) -> None:
    price, rest = box.cut_right(37, 6)
    ui.text("Price", price, 13, ui.theme.dim, align="right")
    ui.text("Wounds", rest, 13, ui.theme.dim, align="right")


def _arrow(ui: Ui, start: Box, goal: Point) -> None:
    """Its head is by the threat, since many of them would pile up at the hero."""
    way = Vector2(goal) - start.centre
    if way.length() < start.w + _HEAD:
        return
    way.normalize_ip()
    across, neck = way.rotate(90), start.centre + way * start.w / 2
    for side in (-0.4, 0.4):
        ui.hairline(_point(neck + across * side), _point(goal + across * side), ui.theme.bad)
    head = (neck + way * _HEAD, neck + across * 8, neck - across * 8)
    ui.polygon([_point(corner) for corner in head], ui.theme.bad, BLACK, 1.2)


def _point(vector: Vector2) -> Point:
    return vector.x, vector.y
