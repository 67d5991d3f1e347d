"""The notes at the top right of the board: the scenario's counters, and the threats to a hero."""

from pygame import Vector2

from game.conan.commands import Command
from game.conan.queries.threats import Threats, threats
from game.conan.text.reference import counter_rules
from game.core.names import counted
from game.ui.conan.context import ConanContext
from game.ui.kit import BLACK, Box, Point, Tip, Ui, game_pieces

_HEAD = 16
_ABOUT_THREATS = (
    "The wounds to expect unguarded, and the least that the Overlord would pay, next turn, for"
    " each model to attack. ×2 takes both"
    " activations. Each model is weighed by itself, and reinforcements are not counted. Point at"
    " an area to see the threats there."
)


class Hud:
    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.view = context.board
        self._known: dict[tuple[str, ...], Threats] = {}

    def reset(self) -> None:
        self._known = {}

    def draw(self, ui: Ui, board: Box) -> None:
        state = self.context.state
        column = board.inset(10).cut_right(216)[0]
        for key, value in state.counters.items():
            box, column = column.cut_top(38, 6)
            spec, name = state.defs.scenario.counters[key], state.defs.counter_name(key)
            ui.panel(box, ui.theme.sunken, shadow=True)
            figure = f"{value} / {spec.max}" if spec.max < 100 else str(value)
            used = ui.text(figure, box.inset(12, 0), 19, ui.theme.accent, "heavy", "right")
            ui.text(name, box.inset(12, 0).cut_right(used, 8)[1], 16)
            rules = counter_rules(state.defs, key) or ["A count that this scenario keeps."]
            ui.spot(f"counter:{key}", box, tip=Tip(name, "\n".join(rules), width=340))
        if danger := self._danger(ui):
            self._list_threats(ui, column, danger[1])

    def _danger(self, ui: Ui) -> tuple[Point, Threats] | None:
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
        place, danger = self._danger(ui) or ((0, 0), Threats(0, []))
        for threat in danger.found:
            if threat.model not in view.tokens:  # It has yet to arrive.
                continue
            _arrow(ui, view.token_box(threat.model).inset(-7), view.to_screen(place))
            view.reticle(ui, threat.model, ui.theme.bad)

    def _list_threats(self, ui: Ui, column: Box, danger: Threats) -> None:
        context, found = self.context, danger.found
        shown = found[: int(self.view.box.h / 60)]
        box, _ = column.cut_top(88 + 26 * len(shown) + (20 if shown != found else 0))
        ui.panel(box, ui.theme.sunken, ui.theme.bad, shadow=True)
        head, rest = box.inset(12, 8).cut_top(26)
        ui.heading(
            f"Threats to {context.state.name(context.hero).split()[0]}", head, 16, ui.theme.bad
        )
        line, rest = rest.cut_top(22)
        reserve = counted(danger.reserve, "gem")
        ui.text(f"The Overlord will have {reserve}", line, 14, ui.theme.dim, "body")
        line, rest = rest.cut_top(24)
        if found:
            price, line = line.cut_right(37, 6)
            ui.text("Price", price, 13, ui.theme.dim, align="right")
            ui.text("Wounds", line, 13, ui.theme.dim, align="right")
        else:
            ui.text("Nobody can reach and hit.", line, 14, ui.theme.good, "body")
        for threat in shown:
            line, rest = rest.cut_top(26)
            icon, line = line.cut_left(22, 6)
            game_pieces.token(ui, icon.centre, 11, *context.looks[threat.model])
            gem, line = line.cut_right(16, 1)
            game_pieces.gem(ui, gem.centre, 16, "overlord")
            price, line = line.cut_right(20, 6)
            ui.text(str(threat.gems), price, 14, align="right")
            wounds, line = line.cut_right(24, 2)
            ui.text(f"{threat.wounds:.1f}", wounds, 14, ui.theme.bad, align="right")
            ui.text(
                context.state.name(threat.model) + (" ×2" if threat.twice else ""),
                line,
                14,
                face="body",
            )
        if more := len(found) - len(shown):
            ui.text(f"and {more} more", rest.cut_top(20)[0], 14, ui.theme.dim, "body")
        ui.spot("threat-list", box, tip=Tip("Threats", _ABOUT_THREATS))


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
