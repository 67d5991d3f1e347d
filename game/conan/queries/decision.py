"""What a seat is being asked, as plain values. No other query looks for frames."""

from dataclasses import dataclass
from typing import Literal

from game.conan import constants as w
from game.conan.effects.choices import Choice, OptionChoice
from game.conan.effects.cleave import Cleave
from game.conan.effects.last_blow import LastBlow
from game.conan.rules.activation import Activation
from game.conan.rules.defence import Defence
from game.conan.rules.inventory import Catch, Loot, Overload
from game.conan.rules.orders import Mustering
from game.conan.rules.reactions import Reaction
from game.conan.rules.reinforcements import Reinforcing, Spawning
from game.conan.rules.river import EventChoice, Marching
from game.conan.rules.rolls import Roll
from game.conan.rules.secrets import SecretChoice
from game.conan.rules.strikes import Attack
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import Model, State
from game.core.names import counted, sentence, titled

Topic = Literal["", "stances", "rerolls", "guards", "blows", "finds", "events"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """By itself, a question with no panel of its own: the prompt and legal commands suffice."""

    title: str = ""
    topic: Topic = ""
    """The family of questions that a player may leave to a bot."""


@dataclass(frozen=True, slots=True)
class HeroActions(Decision):
    pass


@dataclass(frozen=True, slots=True)
class UnitActions(Decision):
    """The models of a tile act, or an ally that is led."""

    models: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TileChoice(Decision):
    activations: int


@dataclass(frozen=True, slots=True)
class StanceChoice(Decision):
    heroes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RerollChoice(Decision):
    model: str
    purpose: str
    dice: tuple[str, ...]
    faces: tuple[int, ...]
    free: tuple[bool, ...]
    """Whether each die's next reroll costs nothing."""
    free_rerolls: int
    target: str
    """Whom the roll attacks or defends, if that is one model or thing."""


@dataclass(frozen=True, slots=True)
class GuardChoice(Decision):
    target: str


@dataclass(frozen=True, slots=True)
class TargetChoice(Decision):
    """A friend may take an attack in its target's place."""

    target: str


@dataclass(frozen=True, slots=True)
class ReactionChoice(Decision):
    """A spell or an action may answer what has just happened."""


@dataclass(frozen=True, slots=True)
class LootChoice(Decision):
    model: str
    item: str


@dataclass(frozen=True, slots=True)
class DropChoice(Decision):
    """A hero carries too much."""


@dataclass(frozen=True, slots=True)
class ReinforceChoice(Decision):
    priced: bool = True
    """Whether models cost points."""


@dataclass(frozen=True, slots=True)
class HiddenChoice(Decision):
    """The other seat must not see the answer."""

    secret: str
    """Its name."""


def decision(state: State) -> Decision:
    match frame := state.stack[-1] if state.stack else None:
        case HeroesTurn():
            return HeroActions()
        case Activation():
            return UnitActions(frame.models)
        case OverlordsTurn():
            return TileChoice(frame.activations)
        case Stances():
            return StanceChoice(frame.undecided, title="Choose a stance", topic="stances")
        case Roll():
            return _reroll_choice(state, frame)
        case Defence():
            return GuardChoice(frame.target, title=f"An attack of {frame.power}", topic="guards")
        case Reaction(word="attacked") if frame.offers(state):
            return TargetChoice(frame.subject, title=f"{frame.names(state)}?", topic="blows")
        case Reaction():
            return ReactionChoice(title=frame.names(state), topic="blows")
        case Cleave():
            return Decision(title=state.name(frame.blow.means), topic="blows")
        case LastBlow():
            return Decision(title=state.name(frame.means), topic="blows")
        case Loot():
            return LootChoice(
                frame.model,
                frame.item,
                title="A find" if state.decks else "In the chest",
                topic="finds",
            )
        case Overload():
            return DropChoice(title="Too much to carry", topic="finds")
        case Catch():
            return Decision(title="Catch it?", topic="finds")
        case EventChoice():
            return Decision(title="Choose an event", topic="events")
        case Marching():
            return Decision(title="Choose a tile", topic="events")
        case Mustering():
            return Decision(title="Take command", topic="events")
        case Spawning():
            title = f"{counted(frame.points, 'model')} to place"
            return ReinforceChoice(priced=False, title=title, topic="events")
        case Reinforcing():
            title = f"{counted(frame.points, 'point')} to spend"
            return ReinforceChoice(title=title, topic="events")
        case Choice():
            return Decision(title=sentence(frame.purpose))
        case SecretChoice():
            return HiddenChoice(state.defs.secrets[frame.secret].name)
    return Decision()


def _reroll_choice(state: State, roll: Roll) -> RerollChoice:
    caller = state.stack[-2]
    return RerollChoice(
        roll.model,
        roll.purpose,
        roll.dice,
        roll.faces,
        free=tuple(map(roll.is_free, range(len(roll.dice)))),
        free_rerolls=len(roll.stars) + roll.wild,
        target=caller.target if isinstance(caller, Attack | Defence) else "",
        topic="rerolls",
    )


def option_name(state: State, number: int) -> str:
    """The name of the answer that ``option NUMBER`` gives."""
    match frame := state.stack[-1]:
        case OptionChoice():
            return frame.offered[number - 1][0]
        case SecretChoice():
            return titled(state.suspects[frame.secret][number - 1])
    return f"Option {number}"


def with_faces(state: State, faces: tuple[int, ...]) -> State:
    """A copy in which the roll that is being decided on shows these."""
    supposed = state.copy()
    roll = supposed.stack[-1]
    assert isinstance(roll, Roll)
    roll.faces = faces
    return supposed


def active_models(state: State) -> list[Model]:
    """Those that may move and act now."""
    asked = decision(state)
    if isinstance(asked, UnitActions):
        return [state.models[key] for key in asked.models if state.models[key].area]
    return state.heroes() if isinstance(asked, HeroActions) else []


def active_tile(state: State) -> str:
    """The Overlord's tile whose activation is under way, if any."""
    activations = [frame for frame in state.stack if isinstance(frame, Activation)]
    return next((each.tile for each in activations if each.side == w.OVERLORD), "")


def activations_left(state: State) -> int:
    return sum(frame.activations for frame in state.stack if isinstance(frame, OverlordsTurn))


def under_attack(state: State) -> str:
    """The target of the attack that is being resolved, if any."""
    blows = [frame for frame in state.stack if isinstance(frame, Attack | Defence)]
    return blows[-1].target if blows else ""
