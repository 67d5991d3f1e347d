"""What a game supplies to the table scene. The defaults alone make any game playable."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import Any, ClassVar, Generic

from pygame import Surface

from game.core import events
from game.core.game import Game
from game.core.names import titled
from game.core.ruleset import Objective, S
from game.core.source import Source
from game.ui.app import App
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.dialogs import Option
from game.ui.kit import EMBER, Action, Box, Scroll, Theme, Ui, game_pieces, widgets
from game.ui.kit.hot_spots import TipSource
from game.ui.play.animator import Animation
from game.ui.play.auto_answer import AutoAnswer
from game.ui.play.checklist import checklist_rows
from game.ui.play.context import Context, Host, Switch
from game.ui.play.dice_tray import Roll
from game.ui.play.dock import Page
from game.ui.play.layout import GAP, Layout, lay_out
from game.ui.play.notices import draw_hint
from game.ui.play.outlook import WARNING_HEIGHT, draw_warning
from game.ui.play.rows import Row, scroll_rows
from game.ui.play.tutorials import Tutorial

_ON_THE_BOARD = ("board", "area", "token", "door", "shortcut")


@dataclass(frozen=True, slots=True)
class BarButton:
    name: str
    label: str
    click: Action
    key: str = ""
    tip: TipSource = None
    selected: bool = False
    refusal: str | None = None


def table_for(game: str) -> "type[Table[Any]]":
    """A game's table is ``TABLE`` in the package of its name under ``game.ui``."""
    name = f"game.ui.{game}"
    try:
        return getattr(import_module(name), "TABLE", Table)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return Table


class Table(Generic[S]):
    theme: ClassVar[Theme] = EMBER
    turn_word: ClassVar[str] = "Turn"
    side_height: ClassVar[float] = 0
    foot_height: ClassVar[float] = 0
    has_sums: ClassVar[bool] = False
    """Whether its rolls may have lines of sums below them."""
    keys: ClassVar[Sequence[tuple[str, str]]] = ()
    """Its own shortcuts and what they do, for the key list."""
    switches: ClassVar[Sequence[Switch]] = ()
    auto_answers: ClassVar[Sequence[AutoAnswer[Any]]] = ()
    tutorials: ClassVar[Sequence[Tutorial]] = ()
    context_class: ClassVar[type[Context[Any]]] = Context

    def __init__(self, scene: Host) -> None:
        self.context: Context[S] = self.context_class(scene, self.switches)
        self.objectives: list[Objective] = []
        """As of the last refresh."""
        self._scrolls: dict[str, Scroll] = defaultdict(Scroll)

    @classmethod
    def set_up(cls, app: App, source: Source, done: Callable[[Source], object]) -> Option | None:
        """A button for the briefing that changes the scenario before it starts."""
        return None

    @classmethod
    def poster(cls, game: Game[S], picture: Surface) -> Surface:
        """What may be shown of the board's picture before the game begins."""
        return picture

    @property
    def state(self) -> S:
        """The position that is shown."""
        return self.context.state

    # Flow.

    def refresh(self) -> None:
        """What is shown has caught up with the game."""
        self.context.refresh()
        self.objectives = self.clauses()

    def hinted(self, hint: Advice) -> None:
        """A hint has arrived: bring what it advises into view."""

    def secret(self) -> bool:
        """Whether the pending decision must be hidden from the other player."""
        return False

    # Words.

    def objective(self) -> str:
        return self.context.rules.about.objective

    def clauses(self) -> list[Objective]:
        """For the checklist."""
        return self.context.rules.objectives(self.state)

    def prompt(self) -> str:
        return self.context.rules.prompt(self.state)

    def roll_caption(self, roll: events.Rolled) -> str:
        names = {piece.id: piece.name for piece in self.context.rules.pieces(self.state)}
        return " · ".join(filter(None, (names.get(roll.model or ""), titled(roll.purpose))))

    def roll_total(self, roll: Roll) -> str:
        rolled = zip(roll.event.dice, roll.faces, strict=True)
        return str(sum(face for die, face in rolled if self.scores(die)))

    def scores(self, die: str) -> bool:
        """Whether a die's faces are numbers to add up, and not symbols."""
        return die in self.context.rules.dice

    def sight(self, area: str) -> Iterable[str]:
        """What an area sees now."""
        return self.context.rules.board.areas[area].sees

    @staticmethod
    def border_caption(rules: Any, kind: str) -> str:
        """For the overlay of borders: a kind's name and what it costs."""
        return "" if kind == "open" else titled(kind)

    # Drawing, in this order.

    def layout(self, box: Box) -> Layout:
        return lay_out(box, self.context.board.aspect, self.side_height, self.foot_height)

    def tokens(self, state: S) -> list[Token]:
        """The models and markers on the board."""
        return [
            Token(
                piece.id,
                piece.area,
                piece.kind,
                self.theme.side(piece.side),
                "circle" if piece.side == "heroes" else "triangle",
                life=piece.life,
                tip=piece.name,
            )
            for piece in self.context.rules.pieces(state)
            if piece.area is not None
        ]

    def draw_under(self, ui: Ui) -> None:
        """On the board under the tokens: highlights, doors, halos and the areas' spots."""

    def draw_over(self, ui: Ui) -> None:
        """On the board over the tokens: labels, reticles and the tokens' spots."""

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        """Point out on the board what the hint means."""

    def draw_die(self, ui: Ui, box: Box, die: str, face: int | None, turn: float) -> None:
        game_pieces.die(ui, box, die, face, turn)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        """Give a die of the last roll its spot, if it can be rerolled."""

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        """The left, side and foot boxes."""
        box = self.draw_notices(ui, layout.left)
        self.draw_list(ui, "objectives", box, self.objective_rows, self.objectives)

    def draw_notices(self, ui: Ui, box: Box) -> Box:
        """A hint or else who is about to win, at the foot of a box. Returns the rest of it."""
        context, session = self.context, self.context.session
        if context.live and (hint := session.hint):
            follow, close = partial(context.play, *hint.commands), session.cancel_thinking
            return draw_hint(ui, box, hint, follow, close)
        for each in session.outlook.prospects:
            strip, box = box.cut_bottom(WARNING_HEIGHT, GAP)
            who = context.scene.side_name(each.side)
            draw_warning(ui, strip, each, who, each.side == self.side_to_play())
        return box

    def side_to_play(self) -> str | None:
        """Whose turn it is, though the other may have to answer something."""
        return self.state.seat

    def page(self) -> Page | None:
        """For the dock, while a person decides. The same object for as long as it is unchanged."""
        return None

    def draw_button(self, ui: Ui, box: Box) -> None:
        """The big one, under the dock."""
        options = [
            Option(f"command:{command}", command, partial(self.context.play, command))
            for command in (self.context.game.legal() if self.context.live else ())
        ]
        choose = partial(self.context.choose_among, options, "Act")
        refusal = None if options else "it is not your decision"
        widgets.button(ui, "commands", box, "Act", choose, "primary", refusal=refusal)

    def objective_rows(self) -> list[Row]:
        context = self.context
        first = context.session.viewer or "heroes"
        return list(checklist_rows(self.objectives, first, context.scene.side_name))

    def draw_list(
        self, ui: Ui, name: str, box: Box, rows: Callable[[], Sequence[Row]], *shown: object
    ) -> None:
        """A panel of rows."""

        def draw(ui: Ui, box: Box) -> None:
            ui.panel(box)
            scroll_rows(ui, name, box.inset(10, 5), rows(), self._scrolls[name])

        self.draw_panel(ui, name, box, draw, *shown)

    def draw_panel(
        self,
        ui: Ui,
        name: str,
        box: Box,
        draw: Callable[[Ui, Box], object],
        *shown: object,
        least: float = 0,
    ) -> None:
        """Kept as a picture while ``shown`` stays equal, and the pointer only roams the board.

        In a box lower than ``least``, it scrolls.
        """

        def paint(ui: Ui) -> None:
            if box.h >= least:
                draw(ui, box)
                return
            with ui.scrolling(name, box, self._scrolls[name], least) as page:
                draw(ui, page)

        if not box.touches(ui.clip):
            return
        hot = ui.hot
        if hot and hot.partition(":")[0] in _ON_THE_BOARD:
            ui.hot = None
        ui.still(name, box, paint, self, self._scrolls[name].offset, *shown)
        ui.hot = hot

    def bar_buttons(self) -> list[BarButton]:
        return []

    def draw_top(self, ui: Ui) -> None:
        """Over everything, as a hint's pointers are."""

    # Animation.

    def animate(self, event: events.Event) -> Animation:
        """Show one event. The game itself is already past the whole command."""
        animator, board = self.context.animator, self.context.board
        match event:
            case events.TurnBegan(turn=turn, seat=seat):
                self.context.tray.rolls.clear()
                self.state.turn = turn
                animator.sound("turn")
                animator.announce(
                    f"{self.turn_word} {turn} · {self.context.scene.side_name(seat)}",
                    self.theme.side(seat),
                )
                yield 0.7
            case events.Moved(model=model, area=area, via=via):
                self.context.tray.rolls.clear()
                leap = via in ("parapet", "leap")
                animator.sound("leap" if leap else "flap" if via == "flap" else "step")
                yield from animator.walk(model, area, via, leap)
            case events.Appeared(model=model, area=area):
                for token in self.tokens(self.context.game.state):
                    if token.id == model:
                        yield from animator.appear(replace(token, area=area))
            case events.Attacked(model=model, target=target, kind=kind):
                self.context.tray.rolls.clear()
                animator.sound("swing" if kind == "melee" else "arrow")
                if kind == "melee":
                    yield from animator.lunge(model, board.place(target))
                else:
                    yield from animator.missile(board.place(model), board.place(target))
            case events.Rolled():
                yield from self.context.tray.roll(event)
            case events.Rerolled():
                yield from self.context.tray.reroll(event)
            case events.Damaged(model=model, amount=amount) if amount:
                yield from animator.hit(model, amount)
            case events.Died(model=model) if model in board.tokens:
                animator.sound("death")
                animator.burst(board.place(model), (70, 60, 56), "smoke", 9)
                yield from animator.vanish(model)
            case events.Ended():
                yield 0.6
