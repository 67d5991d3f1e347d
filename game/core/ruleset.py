"""The contract between a game's rules and everything that knows no particular game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from game.core.balance import Balance
from game.core.board import Board
from game.core.chance import Chance
from game.core.commands import Command
from game.core.dice import Die
from game.core.errors import Fault
from game.core.events import Event
from game.core.source import Json
from game.core.tactics import Tactics

if TYPE_CHECKING:
    from game.core.schema import ScenarioSpec, Spec


TIME_UP = "Time ran out"
"""The reason of an outcome that the turn track decided."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None
    """A seat, or None when everybody loses."""
    reason: str


class Feat(NamedTuple):
    """A harder way to win, which earns a medal."""

    name: str
    text: str
    side: str


class Story(NamedTuple):
    """What a scenario tells around its game. None of it bears on play."""

    prologue: str = ""
    leads_to: str | None = None
    """The name of the scenario that follows the heroes' win."""
    music: str | None = None
    feat: Feat | None = None


class Ending(NamedTuple):
    """What the story makes of a finished game."""

    epilogue: str = ""
    feat_done: bool = False


@dataclass(frozen=True, slots=True)
class About:
    """What players are told of a scenario before it starts."""

    game: str
    title: str
    objective: str
    briefing: str
    turns: int | None
    seats: tuple[str, ...]
    """The seats that make decisions."""
    sides: Mapping[str, str]
    """What to call ``heroes`` and ``overlord``, the two sides that can win."""
    house: tuple[str, ...]
    """A sentence for each thing in the scenario that was invented rather than printed."""
    story: Story = field(default_factory=Story)
    difficulties: tuple[str, ...] = ()
    """Where no bot opposes the players, what they may choose instead, easiest first."""
    difficulty: str = ""


class Objective(NamedTuple):
    """One clause of a side's victory, as it stands."""

    side: str
    text: str
    met: bool
    way: int = 0
    """A side wins when every clause of any one of its ways is met."""
    have: int = 0
    need: int = 0
    """For a clause that counts something, such as Crowns or turns held."""
    milestones: tuple[tuple[str, bool], ...] = ()
    """What comes first, such as finding an item, each with whether it has come."""


class Piece(NamedTuple):
    """A model, as statistics and boards need it."""

    id: str
    name: str
    side: str
    kind: str
    """The id of its hero or unit, which is also that of its emblem."""
    group: str
    """The name of what it is counted with: its tile or type, or itself."""
    area: str | None
    life: int


@dataclass(frozen=True, slots=True)
class Entry:
    """One article of the rules reference, and the text of a tooltip."""

    section: str
    id: str
    name: str
    text: str
    source: str
    """``leaflet``, ``rulebook``, ``fan`` or ``house``."""
    ruling: str = ""
    """The part that is our own, when the rest is printed."""


class State(Protocol):
    """Small plain data. Its history lives elsewhere."""

    seat: str | None
    turn: int
    outcome: Outcome | None
    chance: Chance

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


class Ruleset(Protocol[S]):
    """One game's rules, compiled for one scenario. Shared by all its games, so it never changes."""

    scenario_schema: ClassVar["type[ScenarioSpec]"]
    components_schema: ClassVar["type[Spec]"]
    """Each field is a section. A scenario may repeat a section to add to it or override it."""

    about: About
    board: Board
    dice: Mapping[str, Die]

    def __init__(self, scenario: Any, components: Any, board: Board) -> None:
        """Compile validated data. Raises FaultyData with everything that is wrong in it."""

    def warnings(self) -> list[Fault]:
        """What is allowed but probably not meant, such as a chest that nobody can reach."""

    def start(self, seed: int) -> tuple[S, list[Event]]: ...

    def legal(self, state: S) -> Sequence[Command]:
        """Never empty until the game is over."""

    def parse(self, state: S, notation: str) -> Command:
        """The legal command that loosely typed text means. Raises IllegalCommand with why not."""

    def apply(self, state: S, command: Command) -> list[Event]:
        """Carry out a legal command, in place and without checking it."""

    def edit(self, state: S, notation: str) -> list[Event]:
        """Change the state in the sandbox: ``place MODEL AREA`` or ``set WHOSE WHAT NUMBER``.

        Raises IllegalCommand, before changing anything, for what cannot be.
        """

    def view(self, state: S, seat: str) -> Json:
        """All that the seat may know."""

    def resample(self, state: S, seat: str, seed: int) -> S:
        """A copy with other dice and all that the seat cannot know dealt afresh.

        It depends on the seat's view and the seed alone.
        """

    def snapshot(self, state: S) -> Json: ...

    def restore(self, snapshot: Json, /) -> S:
        """Raises FaultyData or pydantic's ValidationError for a snapshot that is damaged."""

    @staticmethod
    def upgrade_components(components: Json, shipped: Json) -> Json:
        """A format 1 save's components, plus the rules that are now data and were then code."""

    def upgrade_snapshot(self, snapshot: Json, replayed: Json, /) -> Json:
        """Convert a format 1 snapshot. A damaged one may raise any LookupError or TypeError.

        ``replayed`` is where its history leads today, as far as that still works.
        """

    @property
    def tactics(self) -> Tactics[S]:
        """A new object each time, for one player to keep for one game."""

    @property
    def balance(self) -> Balance[S]: ...

    def objectives(self, state: S) -> list[Objective]:
        """The same clauses in the same order all game long. They give no secret away."""

    def ending(self, state: S) -> Ending:
        """Empty until the game is over."""

    def prompt(self, state: S) -> str:
        """One line that says what is wanted of the deciding seat."""

    def narrate(self, event: Event) -> str | None:
        """The event as a sentence for the log, or None if it is not worth one."""

    def reference(self) -> list[Entry]: ...

    def pieces(self, state: S) -> list[Piece]:
        """Every model that has been in play; one that is off the board has no area."""

    def gauges(self, state: S) -> dict[str, float]:
        """Named figures worth charting turn by turn, such as wounds and gems."""

    def features(self) -> dict[str, dict[str, str]]:
        """What could be used in a game, by kind, id and name: ``{"exit": {"19": "Trail"}}``."""
