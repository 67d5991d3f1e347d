"""What a table's panels read, and the actions that they may hand to hot spots."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, NamedTuple, Protocol

from game.core.events import Rolled
from game.core.game import Game
from game.core.ruleset import Ruleset, S
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.dialogs import Option
from game.ui.kit import Theme
from game.ui.play.animator import Animator
from game.ui.play.dice_tray import DiceTray
from game.ui.play.dock import Dock, DockedConfirmation, DockedMenu
from game.ui.play.overlay_menu import OverlayMenu
from game.ui.play.prompts import Confirmation
from game.ui.play.session import Session


class Switch(NamedTuple):
    """One of a table's own settings."""

    name: str
    label: str
    default: bool


class Host(Protocol):
    """The scene that a table lies in: a game in play, or a replay."""

    app: App
    session: Session
    board: BoardView
    animator: Animator
    overlays: OverlayMenu
    dock: Dock

    @property
    def theme(self) -> Theme: ...

    @property
    def live(self) -> bool: ...

    @property
    def busy(self) -> bool: ...

    @property
    def attended(self) -> bool: ...

    @property
    def in_front(self) -> bool: ...

    def play(self, *commands: str) -> None: ...

    def undo(self) -> None: ...

    def delegate(self) -> None: ...

    def side_name(self, seat: str | None) -> str: ...


class Context(Generic[S]):
    """Each game adds what is in hand, its offers and its prompts."""

    def __init__(self, scene: Host, switches: Sequence[Switch]) -> None:
        self.scene = scene
        self.app, self.session = scene.app, scene.session
        self.board, self.animator = scene.board, scene.animator
        self.rules: Ruleset[S] = self.game.rules
        self.state: S = self.game.state.copy()
        """What is shown: a copy that lags while a command is animated, and may be changed."""
        self.tray = DiceTray(self.animator, self.rules.dice, self.answers_a_roll)
        self.scripted = False
        """Whether a tutorial dictates the next command."""
        self.forced_switches: dict[str, bool] = {}
        self._defaults = {name: default for name, _, default in switches}
        self._waived: object = None

    @property
    def game(self) -> Game[S]:
        return self.session.game

    @property
    def live(self) -> bool:
        """Whether a person is to decide now. Then, and only then, ``state`` is the game's."""
        return self.scene.live

    @property
    def waived(self) -> bool:
        """Whether the player has said not to be asked about defence for now."""
        return self._waived == self.waiver_span()

    def switch(self, name: str) -> bool:
        chosen = self.app.settings.switches.get(name, self._defaults[name])
        return self.forced_switches.get(name, chosen)

    def answers_a_roll(self, roll: Rolled) -> bool:
        """Whether the tray keeps the roll before this one beside it."""
        return True

    def refresh(self) -> None:
        """What is shown has caught up with the game: drop selections and previews."""

    def cancel(self) -> bool:
        """Escape was pressed. True if that dropped a selection; if not, the menu opens."""
        return False

    def play(self, *commands: str) -> None:
        """Carry out commands in turn, as one step of undo. A refusal is shown to the player."""
        self.scene.play(*commands)

    def confirm_and_play(self, commands: Sequence[str], confirmation: Confirmation) -> None:
        title, reasons, verb = confirmation
        if reasons and not self.scripted:
            go_on, text = Option("confirm", verb, partial(self.play, *commands)), "\n".join(reasons)
            self.app.push(DockedConfirmation(self.app, self.scene.dock, title, text, go_on))
        else:
            self.play(*commands)

    def choose_among(self, options: Sequence[Option], title: str) -> None:
        """A menu in the dock."""
        self.app.push(DockedMenu(self.app, self.scene.dock, options, title))

    def waive(self, command: str) -> None:
        """Decline a defence with this command, and the others of the same span."""
        self._waived = self.waiver_span()
        self.play(command)

    def waiver_span(self) -> object:
        """Stays equal for as long as a waiver lasts."""
        return self.state.turn
