"""The threats to whoever is playing: a list in the left column, and marks on the board."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.conan import constants as w
from game.conan.commands import Command
from game.conan.queries.decision import under_attack
from game.conan.queries.hero_threats import threats_after
from game.conan.queries.threats import Threat, Threats
from game.core.names import counted, percent
from game.ui.conan.context import ConanContext
from game.ui.conan.pieces import short_name
from game.ui.kit import BLACK, Box, Point, Tip, Ui, game_pieces
from game.ui.play.rows import Row, text_row

_HEAD = 16
_LAST = 38
_POLL = 0.03
_ABOUT_THE_OVERLORD = (
    "The wounds to expect unguarded, and the least that the Overlord would pay, next turn, for"
    " each model to attack. ×2 takes both activations. Each model is weighed by itself, and"
    " reinforcements are not counted. Point at an area to see the threats there."
)
_ABOUT_THE_HEROES = (
    "For each of your models, the hero who could hurt it most next turn, with the wounds to expect"
    " and the chance that it dies unguarded. Each hero is weighed alone, and spends all on one"
    " attack. Point at an area to see the threats after that walk."
)


class _Case(NamedTuple):
    hero: str
    """Whose danger it is; or empty, for all the Overlord's models."""
    walk: tuple[Command, ...] = ()
    area: str = ""
    """Where the walk ends."""


class ThreatPanel:
    """They are worked out in the bots' process. Meanwhile the last that came stay in view."""

    def __init__(self, context: ConanContext) -> None:
        self.context = context
        self.view = context.board
        self.shown: tuple[_Case, Threats] | None = None
        self._asked: dict[_Case, Future[Threats]] = {}
        self._fresh = False

    @property
    def _settled(self) -> bool:
        """Whether what is shown is the game's position, as in a replay or a lesson that waits."""
        context, scene = self.context, self.context.scene
        return context.live or not (context.animator.playing or (scene.attended and scene.busy))

    @property
    def is_wanted(self) -> bool:
        context = self.context
        playing = context.state.side in context.session.humans and not context.state.outcome
        return context.showing_threats and playing

    def reset(self) -> None:
        for future in self._asked.values():
            future.cancel()
        self._asked, self._fresh = {}, False

    def update(self, ui: Ui) -> None:
        context = self.context
        if not self.is_wanted:
            self.shown = None
        elif self._settled and not under_attack(context.state):
            case = self._case(ui)
            # A pointer that sweeps the board must not leave a queue of questions behind it.
            self._asked = {c: f for c, f in self._asked.items() if c == case or not f.cancel()}
            if case not in self._asked:
                query = partial(threats_after, hero=case.hero, walk=[*map(str, case.walk)])
                self._asked[case] = context.app.bot_worker.work_out(context.game, query)
            if self._asked[case].done():
                self.shown, self._fresh = (case, self._asked[case].result()), True
            else:
                ui.again(_POLL)

    def _case(self, ui: Ui) -> _Case:
        context, offer = self.context, self.context.offers.current(ui.hot)
        hero = context.hero if context.state.side == w.HEROES else ""
        if offer and offer.route and hero in ("", offer.command.model):
            return _Case(hero, offer.route.commands, offer.route.ways[-1].area)
        return _Case(hero)

    def draw_marks(self, ui: Ui) -> None:
        """On the board: a ring for each model listed, and arrows at the one in hand."""
        if not (self.shown and self._fresh and self._settled):
            return
        view, (case, danger) = self.view, self.shown
        for threat in danger.found:
            if threat.model not in view.tokens or threat.target not in view.tokens:
                continue  # It has yet to arrive.
            view.reticle(ui, threat.model if case.hero else threat.target, ui.theme.bad)
            if case.hero or self.context.offers.holds(self.context.state.models[threat.target]):
                place = view.token_layout.free_point(case.area) if case.area else None
                goal = view.to_screen(place or view.place(threat.target))
                _arrow(ui, view.token_box(threat.model).inset(-7), goal)

    def rows(self) -> list[Row]:
        if not self.shown:
            return [text_row("Working out the threats…")]
        (hero, *_), danger = self.shown
        whose = "The Overlord" if hero else "The heroes"
        rows = [
            Row(28, partial(self._draw_head, hero=hero)),
            text_row(f"{whose} will have {counted(danger.reserve, 'gem')}."),
        ]
        if not danger.found:
            return [*rows, text_row("Nobody can reach and hit.", self.context.scene.theme.good)]
        draw = self._draw_attacker if hero else self._draw_victim
        legend = Row(14, partial(_draw_legend, last="Price" if hero else "Dies"))
        return [*rows, legend, *(Row(22, partial(draw, threat=each)) for each in danger.found)]

    def _draw_head(self, ui: Ui, box: Box, hero: str) -> None:
        name = short_name(self.context.state, hero) if hero else "your models"
        ui.heading(f"Threats to {name}", box, 16, ui.theme.bad)
        about = _ABOUT_THE_OVERLORD if hero else _ABOUT_THE_HEROES
        ui.spot("threat-list", box, tip=Tip("Threats", about))

    def _draw_attacker(self, ui: Ui, box: Box, threat: Threat) -> None:
        gem, price = box.cut_right(_LAST)[0].cut_right(16, 1)
        game_pieces.gem(ui, gem.centre, 16, "overlord")
        ui.text(str(threat.gems), price, 14, align="right")
        self._draw_line(ui, box, threat.model, threat, " ×2" if threat.twice else "")

    def _draw_victim(self, ui: Ui, box: Box, threat: Threat) -> None:
        ui.text(percent(threat.death) if threat.death else "–", box, 14, align="right")
        by = box.cut_right(_LAST + 34)[1].cut_right(20)[0]
        game_pieces.token(
            ui, by.centre, 10, self.context.looks[threat.model].emblem, ui.theme.heroes
        )
        self._draw_line(ui, box, threat.target, threat, room=22)

    def _draw_line(
        self, ui: Ui, box: Box, model: str, threat: Threat, note: str = "", room: float = 0
    ) -> None:
        context = self.context
        who, whom = context.state.name(threat.model), context.state.name(threat.target)
        tip = f"{who} could attack {whom} for {counted(threat.gems, 'gem')}."
        ui.spot(f"threat:{model}", box, tip=tip, focusable=False)
        icon, line = box.cut_right(_LAST, 4)[1].cut_left(22, 6)
        game_pieces.token(ui, icon.centre, 11, *context.looks[model])
        wounds, line = line.cut_right(26, 4 + room)
        ui.text(f"{threat.wounds:.1f}", wounds, 14, ui.theme.bad, align="right")
        ui.text(context.state.name(model) + note, line, 14, face="body")


def _draw_legend(ui: Ui, box: Box, last: str) -> None:
    ui.text(last, box, 13, ui.theme.dim, align="right")
    ui.text("Wounds", box.cut_right(_LAST, 4)[1], 13, ui.theme.dim, align="right")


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
