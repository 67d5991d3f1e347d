"""Hellboy in the sandbox."""

from game.hellboy.dice import EFFECTS
from game.hellboy.state import State
from game.hellboy.text.cards import EFFECT_FACES
from game.ui.board import Token
from game.ui.hellboy import style
from game.ui.lab.sandbox_controls import Dial, Group

_MOST_CUBES = 9
_MOST_ON_A_TRACK = 99


def dials(state: State) -> list[Group]:
    defs = state.defs
    tracks = [
        Dial("case doom", "Doom", state.doom, high=defs.case.doom),
        Dial("case information", "Info", state.information, high=_MOST_ON_A_TRACK),
    ]
    groups = [Group("Case", tracks)]
    for key, agent in state.agents.items():
        own = [
            Dial(f"{key} life", "Life", state.endurance(agent)),
            Dial(f"{key} cubes", "Cubes", agent.cubes, high=_MOST_CUBES),
        ]
        if track := defs.parts.agents[key].track:
            own.append(Dial(f"{key} track", track.name, agent.track, high=track.most))
        groups.append(Group(defs.name(key), own, Token(key, "", key, style.BONE)))
    for key, enemy in state.enemies.items():
        life = Dial(
            f"{key} life", "Life", state.health(enemy) - enemy.damage, 0, state.health(enemy)
        )
        token = Token(key, "", enemy.kind, style.RED, style.shape_of(state, enemy.kind))
        groups.append(Group(defs.name(key), [life], token))
    return groups


def moves(token: Token, area: str) -> list[str]:
    return [] if token.picture else [f"place {token.id} {area}"]


def face_tip(face: int) -> str:
    effect = EFFECT_FACES[EFFECTS[face]][0] if face < len(EFFECTS) else "nothing"
    return f"A score of {face}. On the effect die, which is rolled last: {effect}."
