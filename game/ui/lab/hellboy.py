"""Hellboy in the set-up editor and the sandbox."""

from typing import cast

from game import library
from game.core.source import Source
from game.hellboy import Hellboy
from game.hellboy.dice import EFFECTS
from game.hellboy.state import State
from game.hellboy.text.cards import EFFECT_FACES
from game.ui.board import Token
from game.ui.hellboy import style
from game.ui.lab.edit_controls import Dial, Group, SetUp

_MOST_CUBES = 9
_MOST_ON_A_TRACK = 99


def set_up(source: Source) -> SetUp:
    defs = cast(Hellboy, library.compile_rules(source)).defs
    case, found = defs.case, SetUp()
    found.groups.append(Group("Impending Doom", [Dial("doom", "Marker", case.doom, 1)]))
    if isinstance(source.scenario.get("insight"), list) and case.insight:
        markers = [
            Dial(f"insight.{n}", f"Marker {n + 1}", at, 1) for n, at in enumerate(case.insight)
        ]
        found.groups.append(Group("Insight", markers))
    for agent in case.team:
        tip = f"{defs.name(agent)}. The team starts together."
        found.placements.append((Token(agent, case.start, agent, style.BONE, tip=tip), "start"))
    for key, point in case.points.items():
        token = Token(f"point:{key}", point.at, picture="pieces/point", tip=point.name)
        found.placements.append((token, f"points.{key}.at"))
        if point.skill:
            dial = Dial(f"points.{key}.score", "Score to pass", point.score, 1)
            found.groups.append(Group(point.name, [dial]))
    if defs.lair:
        lair = Token("lair:", defs.lair, picture="pieces/skull", tip="The boss's lair")
        found.placements.append((lair, "confrontation.lair"))
    return found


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
