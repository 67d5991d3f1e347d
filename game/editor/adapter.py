"""What the editor must be told about a particular game: its pieces, and where they are written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from game.core.board import Board
from game.core.errors import Trail, dotted
from game.core.references import Known
from game.core.source import Json
from game.script.language import Language

if TYPE_CHECKING:
    from game.editor.form import Form


class PieceAction(NamedTuple):
    """Something more to do with a piece. It returns the path of the piece to select then."""

    name: str
    label: str
    act: Callable[[], Trail | None]


@dataclass(frozen=True, slots=True)
class Piece:
    path: Trail
    """Where its area is written or, for one on a border, the list of its two areas."""
    entry: Trail
    """What the inspector shows. The models of a tile share it."""
    name: str
    picture: str
    """In ``emblems/``, for a model."""
    areas: tuple[str, ...]
    """None for what is not on the board, and two for what is on a border."""
    removal: Trail
    """What to remove when it goes."""
    band: str = ""
    """Models of one band share a colour. The players' own have none."""
    life: int | None = None
    figures: Trail = ()
    """Its component."""
    note: str = ""
    place: Trail = ()
    """Where its area is written, if several pieces share that."""
    is_waiting: bool = False
    actions: tuple[PieceAction, ...] = ()

    @property
    def id(self) -> str:
        return dotted(self.path)


class Target(NamedTuple):
    """Where something from the palette is put."""

    area: str
    beside: str
    """The area across the nearest border."""
    under: Piece | None = None
    selected: Piece | None = None


class Supply(NamedTuple):
    """Something in the palette."""

    id: str
    shelf: str
    name: str
    picture: str
    text: Callable[[], str]
    """Worded only when it is wanted, since the palette is made again after each edit."""
    put: Callable[[Target], Trail | None]
    """Returns the path of the piece to select. Raises Refusal."""
    on_border: bool = False
    is_friend: bool = False
    """Whether it is a model of the players' own."""


class Task(NamedTuple):
    """One of the things that make a scenario playable."""

    text: str
    is_done: bool
    page: str = ""
    """Where it is done, unless that is on the board."""


class Adapter(Protocol):
    """A module of this package, named after its game."""

    LANGUAGE: Language
    PAGES: Mapping[str, tuple[str, ...]]
    """The top-level keys that each page shows. The rest share a last page."""
    LABELS: Mapping[str, str]
    """For keys that are not clear enough: by dotted path, or as ``*.key`` wherever it stands."""
    ONE_OF: Mapping[str, str]
    """What one of a group is called, as in "a hero enters"."""
    WHOLE: str
    """The word under ``house`` that stands for the whole scenario."""
    ORDERED: tuple[Trail, ...]
    """The lists and groups whose order is part of the game."""
    STAND_INS: Json
    """A value that fits the schema, for each key that a scenario must have."""

    def empty(self, board: Board) -> Json:
        """What a new scenario says, besides its game, title and map."""

    def known_names(self, scenario: Any, components: Any, board: Board) -> Known: ...

    def house_word(self, changed: Trail) -> str:
        """What to list under ``house`` once a printed scenario has been changed there."""

    def meanings(self, rules: Any) -> Mapping[Trail, str]:
        """What its sentences come to in plain words, given the compiled rule set."""

    def pieces(self, form: "Form") -> list[Piece]: ...

    def palette(self, form: "Form") -> list[Supply]: ...

    def tasks(self, form: "Form") -> list[Task]: ...


def adapter_for(game: str) -> Adapter:
    return cast(Adapter, import_module(f"game.editor.{game}"))
