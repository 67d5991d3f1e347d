"""What a seat may know. This is the one place that decides it."""

from game.conan import constants as w
from game.conan import stats
from game.conan.rules.damage import is_dead_tile
from game.conan.rules.movement import free_points
from game.conan.rules.turns import overlord_recovery
from game.conan.state import Model, State
from game.core.chance import Chance
from game.core.source import Json
from game.engine.snapshot import encode


def hidden_secrets(state: State, seat: str) -> list[str]:
    return [] if seat == w.OVERLORD else [key for key in state.secrets if key in state.suspects]


def view(state: State, seat: str) -> Json:
    overlord, hidden = state.purses[w.OVERLORD], hidden_secrets(state, seat)
    return {
        "turn": state.turn,
        "turns": state.defs.turns,
        "side": state.side,
        "seat": state.seat,
        "outcome": encode(state.outcome),
        "pending": encode(state.stack[1:]),
        "river": list(state.river),
        "dead_tiles": [tile for tile in state.river if is_dead_tile(state, tile)],
        "overlord": {
            "reserve": overlord.reserve,
            "fatigue": overlord.fatigue,
            "spent": dict(overlord.spent),
            "removed": overlord.wound,
            "recovery": overlord_recovery(state).value,
        },
        "models": {m.id: _model(state, m) for m in state.models.values() if m.absence != w.WAITING},
        "chests": list(state.chests),
        "cards_left": len(state.deck),
        "floor": [{"area": area, "item": item} for area, item in state.floor],
        "doors": {
            door.id: {"between": list(door.areas), "locked": state.terrain.is_locked(door)}
            for door in state.terrain.doors.values()
        },
        "gaps": encode(state.gaps),
        "borders": [{"between": [one, other], "kind": kind} for one, other, kind in state.rebuilt],
        "marks": [{"area": area, "mark": mark} for area, mark in state.marks],
        "battered": dict(state.battered),
        "tokens": {token: state.defs.tokens[token].at for token in state.tokens},
        "worked": list(state.worked),
        "counters": dict(state.counters),
        "secrets": {key: None for key, secret in state.defs.secrets.items() if secret.random}
        | {key: None if key in hidden else answer for key, answer in state.secrets.items()},
        "suspects": encode(state.suspects),
    } | ({"decks": {key: len(cards) for key, cards in state.decks.items()}} if state.decks else {})


def _model(state: State, model: Model) -> Json:
    seen: Json = {
        "side": model.side,
        "area": model.area or None,
        "absence": model.absence or None,
        "life": state.life(model),
        "skills": sorted(model.kit.skills),
        "statuses": [status.id for status in model.statuses],
        "armor": state.stat(model, stats.ARMOR),
        "free_movement": free_points(state, model),
        "bought_movement": model.bought,
    }
    if model.id in state.defs.bearers:
        seen |= {"carries": list(model.carries), "load": model.kit.load}
    if model.sheet.hero:
        seen |= encode(state.purses[model.id])
        seen |= {"stance": model.stance or None, "spells": [s.id for s in model.sheet.spells]}
    return seen


def resample(state: State, seat: str, seed: int) -> State:
    guess = state.copy()
    guess.chance = chance = Chance.seeded(seed)
    guess.deck = chance.shuffled(sorted(state.deck))
    for secret in hidden_secrets(state, seat):
        guess.secrets = {**guess.secrets, secret: chance.shuffled(state.suspects[secret])[0]}
    return guess
