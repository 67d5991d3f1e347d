"""What can happen in Conan, beyond the events that every game has."""

from dataclasses import dataclass

from game.conan.scope import Blow
from game.core.events import Appeared, Event, Secret


@dataclass(slots=True)
class Began(Event):
    """Setup is complete."""


@dataclass(slots=True)
class TurnEnded(Event):
    turn: int
    seat: str


@dataclass(slots=True)
class StanceTaken(Event):
    model: str
    stance: str
    recovered: int


@dataclass(slots=True)
class Recovered(Event):
    whose: str
    gems: int


@dataclass(slots=True)
class Tired(Event):
    whose: str
    gems: int


@dataclass(slots=True)
class Paid(Event):
    whose: str
    space: str
    gems: int


@dataclass(slots=True)
class Activated(Event):
    tile: str
    price: int

    def uses(self) -> tuple[str, str]:
        return "tile", self.tile


@dataclass(slots=True)
class TileDied(Event):
    tile: str


@dataclass(slots=True)
class TileAdded(Event):
    tile: str


@dataclass(slots=True)
class TileMoved(Event):
    tile: str
    place: int
    """From 1."""


@dataclass(slots=True)
class TileRemoved(Event):
    tile: str


@dataclass(slots=True)
class Withdrew(Event):
    """A model left the board alive, and may come again."""

    model: str
    area: str


@dataclass(slots=True)
class Dredged(Event):
    tile: str


@dataclass(slots=True)
class EventChosen(Event):
    number: int

    def uses(self) -> tuple[str, str]:
        return "event", str(self.number)


@dataclass(slots=True)
class Reinforced(Appeared):
    pass


@dataclass(slots=True)
class Led(Event):
    model: str
    ally: str


@dataclass(slots=True)
class Ordered(Event):
    """A side plays these models now, by some rule."""

    side: str
    models: tuple[str, ...]


@dataclass(slots=True)
class ChangedSide(Event):
    model: str
    side: str
    leaders: tuple[str, ...]


@dataclass(slots=True)
class Became(Event):
    model: str
    kind: str
    """A unit, or a hero's sheet."""


@dataclass(slots=True)
class Deserted(Event):
    """An ally left the board, with nobody alive to lead it."""

    model: str
    area: str


@dataclass(slots=True)
class Fled(Event):
    model: str
    area: str

    def uses(self) -> tuple[str, str]:
        return "exit", self.area


@dataclass(slots=True)
class DoorRemoved(Event):
    door: str
    model: str | None


@dataclass(slots=True)
class DoorUnlocked(Event):
    door: str
    model: str | None


@dataclass(slots=True)
class DoorClosed(Event):
    door: str


@dataclass(slots=True)
class DoorLocked(Event):
    door: str


@dataclass(slots=True)
class BorderChanged(Event):
    one: str
    other: str
    kind: str


@dataclass(slots=True)
class Marked(Event):
    mark: str
    area: str


@dataclass(slots=True)
class Unmarked(Event):
    mark: str
    area: str


@dataclass(slots=True)
class WallWrecked(Event):
    model: str
    origin: str
    area: str


@dataclass(slots=True)
class AreaAttacked(Event):
    model: str | None
    area: str
    means: str | None


@dataclass(slots=True)
class Sacrificed(Event):
    model: str
    friend: str


@dataclass(slots=True)
class Guarded(Event):
    model: str
    gems: int
    item: str | None


@dataclass(slots=True)
class Defended(Event):
    target: str
    power: int
    defence: int


@dataclass(slots=True)
class Battered(Event):
    """A door or an object took damage."""

    target: str
    amount: int


@dataclass(slots=True)
class Struck(Event):
    """For the rules alone, and only if they ask: the attack that did the harm just reported."""

    blow: Blow

    def visible_to(self, seat: str | None) -> bool:
        return False


@dataclass(slots=True)
class Destroyed(Event):
    target: str
    area: str
    by: str | None


@dataclass(slots=True)
class Tried(Event):
    """A complex manipulation was rolled."""

    model: str
    purpose: str
    successes: int
    difficulty: int


@dataclass(slots=True)
class ChestOpened(Event):
    model: str
    area: str
    item: str | None

    def uses(self) -> tuple[str, str]:
        return "chest", self.area


@dataclass(slots=True)
class Worked(Event):
    model: str
    token: str
    area: str

    def uses(self) -> tuple[str, str]:
        return "token", self.token


@dataclass(slots=True)
class Acted(Event):
    """A model took, or tried, a special action."""

    model: str
    action: str
    name: str
    target: str | None
    partner: str | None


@dataclass(slots=True)
class Took(Event):
    model: str
    item: str
    area: str
    giver: str | None = None


@dataclass(slots=True)
class Dropped(Event):
    model: str
    item: str
    area: str


@dataclass(slots=True)
class Threw(Event):
    model: str
    item: str
    origin: str
    area: str


@dataclass(slots=True)
class Placed(Event):
    item: str
    area: str


@dataclass(slots=True)
class ItemChanged(Event):
    """It gained or lost a status."""

    before: str
    item: str


@dataclass(slots=True)
class TokenShown(Event):
    token: str


@dataclass(slots=True)
class Removed(Event):
    """An item or a token left the game."""

    thing: str


@dataclass(slots=True)
class Used(Event):
    model: str
    item: str


@dataclass(slots=True)
class GemBound(Event):
    model: str
    item: str


@dataclass(slots=True)
class Healed(Event):
    model: str
    wounds: int
    fatigue: int = 0


@dataclass(slots=True)
class Cast(Event):
    model: str
    spell: str
    target: str | None
    area: str
    """Where it takes effect."""

    def uses(self) -> tuple[str, str]:
        return "spell", self.spell


@dataclass(slots=True)
class GemsGiven(Event):
    model: str
    target: str
    gems: int


@dataclass(slots=True)
class Affected(Event):
    model: str
    effect: str
    """A status, or ``freed`` from a snare."""


@dataclass(slots=True)
class Resisted(Event):
    """The model is immune to that status."""

    model: str
    status: str


@dataclass(slots=True)
class StatusEnded(Event):
    """A rule ended it before its time."""

    model: str
    status: str


@dataclass(slots=True)
class DamageChanged(Event):
    """A rule made the model suffer more or less than got past its defence."""

    model: str
    dealt: int
    suffered: int


@dataclass(slots=True)
class Counted(Event):
    counter: str
    value: int


@dataclass(slots=True)
class Said(Event):
    text: str


@dataclass(slots=True)
class SecretChosen(Secret):
    secret: str
    area: str


@dataclass(slots=True)
class SecretRevealed(Event):
    secret: str
    area: str


@dataclass(slots=True)
class SecretNamed(Secret):
    """As ``SecretChosen``, of a model or a card."""

    secret: str
    answer: str


@dataclass(slots=True)
class Unveiled(Event):
    """As ``SecretRevealed``, of a model or a card."""

    secret: str
    answer: str


@dataclass(slots=True)
class RuledOut(Event):
    """A guess at a secret was wrong."""

    secret: str
    answer: str


@dataclass(slots=True)
class Chose(Event):
    by: str
    """A side, or ``chance``."""
    name: str


@dataclass(slots=True)
class CardDrawn(Event):
    deck: str
    card: str
    """Empty if none was left."""
    model: str | None
    area: str
