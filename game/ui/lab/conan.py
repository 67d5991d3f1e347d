"""Conan in the sandbox."""

from game.conan import constants as w
from game.conan.state import State
from game.core.names import counted
from game.ui.board import Token
from game.ui.conan.pieces import looks_of
from game.ui.kit import EMBER
from game.ui.lab.sandbox_controls import Dial, Group

_OVERLORD = Token(w.OVERLORD, "", w.OVERLORD, EMBER.overlord)


def dials(state: State) -> list[Group]:
    defs, looks, purse = state.defs, looks_of(state.defs), state.purses[w.OVERLORD]
    game = [Dial("game turn", "Turn", state.turn, 1, defs.turns)] + [
        Dial(f"counter {key}", defs.counter_name(key), state.counters[key], spec.min, spec.max)
        for key, spec in defs.scenario.counters.items()
    ]
    gems = {"reserve": purse.reserve, "fatigue": purse.fatigue, "recovery": state.recovery}
    overlord = [Dial(f"overlord {what}", what.capitalize(), n) for what, n in gems.items()]
    groups = [Group("Game", game), Group("Overlord", overlord, _OVERLORD)]
    for model in (model for model in state.models.values() if model.area):
        own = [Dial(f"{model.id} life", "Life", state.life(model), high=model.sheet.life)]
        if model.sheet.hero:
            purse = state.purses[model.id]
            own.append(Dial(f"{model.id} reserve", "Reserve", purse.reserve))
            own.append(Dial(f"{model.id} fatigue", "Fatigue", purse.fatigue))
        groups.append(Group(model.sheet.name, own, Token(model.id, "", *looks[model.id])))
    return groups


def moves(token: Token, area: str) -> list[str]:
    kind, *names = token.id.split("/")
    if not names:
        return [f"place {token.id} {area}"]
    thing = {"chest": "chest", "item": names[-1]}.get(kind)
    return [f"remove {thing} {token.area}", f"place {thing} {area}"] if thing else []


def face_tip(face: int) -> str:
    order = "A model's own dice are rolled first, then its item's, any bonus, and armor."
    return f"{counted(face, 'symbol')}. {order}"
