"""The sandbox's edits, which change a position outside the rules."""

from collections.abc import Collection

from game.conan import constants as w
from game.conan.effects.counters import set_counter
from game.conan.effects.item_placement import put_down
from game.conan.events import Removed
from game.conan.rules.activation import Activation
from game.conan.rules.damage import heal, hurt, release
from game.conan.rules.reinforcements import revive
from game.conan.rules.statuses import relocate
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import Model, State
from game.core.errors import IllegalCommand
from game.core.events import Appeared
from game.core.names import slug, unknown
from game.engine.records import without

CHEST = "chest"
MOST = 60


def edit(state: State, notation: str) -> None:
    if state.outcome:
        raise IllegalCommand("the game is over")
    if not isinstance(state.stack[-1], Stances | HeroesTurn | OverlordsTurn | Activation):
        raise IllegalCommand(f"first answer this: {state.stack[-1].prompt(state)}")
    match notation.split():
        case ["place", thing, area]:
            _place(state, slug(thing), _one_of("area", area, state.defs.board.areas))
        case ["remove", thing, area]:
            _remove(state, slug(thing), _one_of("area", area, state.defs.board.areas))
        case ["set", whose, what, number] if number.isdecimal() and len(number) <= 3:
            _set(state, slug(whose), slug(what), int(number))
        case _:
            raise IllegalCommand(
                "an edit is: place THING AREA, remove THING AREA, or set WHOSE WHAT NUMBER"
            )


def _one_of(kind: str, name: str, known: Collection[str]) -> str:
    if slug(name) not in known:
        raise IllegalCommand(unknown(kind, name, known))
    return slug(name)


def _place(state: State, thing: str, area: str) -> None:
    _one_of("model or item", thing, [*state.models, *state.defs.items, CHEST])
    if thing in state.models:
        _place_model(state, state.models[thing], area)
    elif thing == CHEST:
        state.chests += (area,)
    else:
        put_down(state, thing, area)


def _place_model(state: State, model: Model, area: str) -> None:
    if area != model.area and not state.has_room(area, model):
        raise IllegalCommand(f"{state.defs.label(area)} is full")
    if model.absence != w.DEAD:
        relocate(state, model, area)
    else:
        revive(state, model, area)
        if model.sheet.hero:
            heal(state, model, 1)
    state.events.append(Appeared(model.id, area))


def _remove(state: State, thing: str, area: str) -> None:
    bearers = [hero for hero in state.occupants(area) if thing in hero.carries]
    if thing == CHEST and area in state.chests:
        state.chests = without(state.chests, area)
    elif (area, thing) in state.floor:
        state.floor = without(state.floor, (area, thing))
    elif bearers:
        release(state, bearers[0], thing)
    else:
        raise IllegalCommand(f"there is no {thing} in {state.defs.label(area)}")
    state.events.append(Removed(thing))


def _set(state: State, whose: str, what: str, number: int) -> None:
    _one_of("model", whose, [*state.models, w.OVERLORD, "counter", "game"])
    if whose == "counter":
        set_counter(state, _one_of("counter", what, state.counters), number)
    elif whose == "game":
        _one_of("figure", what, ["turn"])
        state.turn = max(1, min(number, state.defs.turns))
    elif number > MOST:
        raise IllegalCommand(f"{MOST} is the most")
    elif whose == w.OVERLORD:
        _one_of("figure", what, ["reserve", "fatigue", "recovery"])
        setattr(state if what == "recovery" else state.purses[whose], what, number)
    else:
        _set_model(state, state.models[whose], what, number)


def _set_model(state: State, model: Model, what: str, number: int) -> None:
    _one_of(
        "figure", what, ["life", "reserve", "fatigue", "wound"] if model.sheet.hero else ["life"]
    )
    if not model.area:
        raise IllegalCommand(f"{model.sheet.name} is not on the board")
    life = state.life(model)
    if what != "life":
        purse = state.purses[model.id]
        if what != "wound" and life - getattr(purse, what) + number < 1:
            raise IllegalCommand(f"that leaves no gems; to kill, set {model.id} life 0")
        setattr(purse, what, number)
    elif number < life:
        hurt(state, model.id, life - number)
    else:
        heal(state, model, number - life)
