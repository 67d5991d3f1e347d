"""What a rule can wait for, replace or answer."""

from functools import partial
from itertools import pairwise
from typing import Any

from game.conan import events as e
from game.conan.compile import Definitions
from game.conan.language import LANGUAGE
from game.conan.schema import references as ids
from game.conan.scope import Scope
from game.conan.state import State
from game.core.events import Appeared, Damaged, Died, Moved, TurnBegan
from game.core.schema import Id

_REPLACED = ("when", "instead-of")
_happening, _observe = LANGUAGE.happening, LANGUAGE.observe
_plain = partial(_happening, brings=())
"""For one with no attacker, amount or attack."""
_OF_A_SIDE: dict[str, Any] = {"personal": False, "called": Definitions.side_name}
_BLOW = ("attacker", "amount", "attack")
_HARM: dict[str, Any] = {"about": "model", "dealt": True, "keys": _REPLACED, "brings": _BLOW}

_plain("setup", "the game is set up", personal=False)
_plain("turn-starts", "a turn starts for {what}", ids.Side, **_OF_A_SIDE)
_plain("turn-ends", "a turn ends for {what}", ids.Side, **_OF_A_SIDE)
_plain("enters", "{who} enters {what}", ids.PlaceId, about="area", keys=(*_REPLACED, "during"))
_plain("flees", "{who} flees", ids.WhoId, about="model")
_happening("wounded", "{who} is wounded", ids.WhoId, **_HARM)
_happening("dies", "{who} dies", ids.MortalId, **_HARM, agent="at the hands of")
_plain("arrives", "{who} comes on to the board", ids.WhoId, about="model")
_plain("changes-side", "{who} changes side for good", ids.WhoId, about="model")
_plain("takes", "{who} takes {what}", ids.ItemId)
_plain("drops", "{who} drops {what}", ids.ItemId)
_plain("uses", "{who} uses {what}", ids.ItemId)
_plain("opens-chest", "{who} opens a chest at {what}", ids.PlaceId, about="area")
_plain("opens", "{who} opens {what}", ids.DoorId)
_plain("works", "{who} works {what}", ids.TokenId)
_plain("acts", "{who} takes the action {what}", ids.ActionId)
_plain("activates", "{what} is activated", ids.TileId, personal=False)
_plain("changes", "{what} changes", ids.CounterId, personal=False)
_happening("pays", "{who} pays for {what}", Id, keys=("instead-of",), brings=("amount",))
# An attack reports these itself, as it reaches them.
_happening(
    "attacked",
    "{who} is attacked",
    ids.MortalId,
    about="model",
    dealt=True,
    keys=("when", "during"),
    brings=("attacker", "attack"),
)
_happening("attacks", "{who} attacks", ids.WhoId, about="model", brings=("attacker", "attack"))
_happening("kills", "{who} kills with an attack", ids.WhoId, about="model")
_happening("area-attacked", "everyone at {what} is attacked", keys=())
_happening("attack-rolled", "an attack on {who} is rolled", ids.MortalId, about="model", dealt=True)
_happening(
    "defends", "{who} has defended", ids.MortalId, about="model", dealt=True, agent="against"
)


def _scope_of(state: State, event: Any) -> Scope:
    """The event's model, in the event's area or, if it names none, where the model is now."""
    model = event.model or ""
    return Scope(model, getattr(event, "area", "") or (model and state.area_of(model)))


def _handling(state: State, event: Any) -> tuple[str, Scope]:
    scope = _scope_of(state, event)
    scope.item = event.item
    return state.defs.items[event.item].base, scope


def _harm(state: State, event: Any, model: str, amount: int = 0) -> Scope:
    pairs = pairwise(state.events if state.defs.recalls_blows else ())
    blows = (after.blow for harm, after in pairs if harm is event and isinstance(after, e.Struck))
    return Scope(model, event.area, event.by or "", amount, blow=next(blows, None))


_observe(e.Began, "setup", lambda state, event: ("", Scope()))
_observe(TurnBegan, "turn-starts", lambda state, event: (event.seat, Scope()))
_observe(e.TurnEnded, "turn-ends", lambda state, event: (event.seat, Scope()))
_observe(Moved, "enters", lambda state, event: ("", _scope_of(state, event)))
_observe(e.Fled, "flees", lambda state, event: (event.model, _scope_of(state, event)))
_observe(
    Damaged, "wounded", lambda state, hit: (hit.model, _harm(state, hit, hit.model, hit.amount))
)
_observe(Died, "dies", lambda state, event: (event.model, _harm(state, event, event.model)))
_observe(e.Destroyed, "dies", lambda state, event: (event.target, _harm(state, event, "")))
_observe(e.Took, "takes", _handling)
_observe(e.Dropped, "drops", _handling)
_observe(e.Used, "uses", _handling)
_observe(e.ChestOpened, "opens-chest", lambda state, event: ("", _scope_of(state, event)))
_observe(e.DoorRemoved, "opens", lambda state, event: (event.door, _scope_of(state, event)))
_observe(e.Worked, "works", lambda state, event: (event.token, _scope_of(state, event)))
_observe(e.Acted, "acts", lambda state, event: (event.action, _scope_of(state, event)))
_observe(e.Activated, "activates", lambda state, event: (event.tile, Scope()))
_observe(e.Counted, "changes", lambda state, event: (event.counter, Scope()))
_observe(Appeared, "arrives", lambda state, event: (event.model, _scope_of(state, event)))
_observe(e.Reinforced, "arrives", lambda state, event: (event.model, _scope_of(state, event)))
_observe(e.ChangedSide, "changes-side", lambda state, event: (event.model, _scope_of(state, event)))
