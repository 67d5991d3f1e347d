"""The tokens on the board, and the marks that they wear."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from game.core.ruleset import Entry
from game.hellboy.queries.case import goal_points
from game.hellboy.state import State
from game.ui.board import BoardView, Token
from game.ui.hellboy import style, tooltips
from game.ui.kit import BLACK, Box, Ui, mix


def tokens(state: State, articles: Mapping[str, Entry]) -> list[Token]:
    """Markers of one kind in an area are one stack, ``KIND:AREA``. A point is ``point:ID``."""
    defs = state.defs
    found = [
        Token(
            agent.id,
            agent.area,
            agent.id,
            mix(style.BONE, BLACK, 0.65) if agent.out else style.BONE,
            size=0.85 if agent.out else 1.15,
            life=state.endurance(agent),
            tip=partial(tooltips.agent_tip, state, agent),
        )
        for agent in state.agents.values()
    ]
    found += [
        Token(
            enemy.id,
            enemy.area,
            enemy.kind,
            style.RED,
            style.shape_of(state, enemy.kind),
            1.55 if enemy.id == state.boss else 1,
            max(0, state.health(enemy) - enemy.damage),
            tip=partial(tooltips.enemy_tip, state, enemy),
        )
        for enemy in state.enemies.values()
    ]
    for kind, areas in state.tokens.items():
        tip = tooltips.entry_tip(articles[kind])
        found += [
            Token(f"{kind}:{area}", area, size=0.8, picture=f"pieces/{kind}", tip=tip)
            for area in dict.fromkeys(areas)
        ]
    for name in state.points:
        point = defs.case.points[name]
        explain = partial(tooltips.card_tip, defs, point, f"cards/{name}")
        found.append(
            Token(f"point:{name}", point.at, size=0.95, picture="pieces/point", tip=explain)
        )
    return found


def draw_marks(ui: Ui, view: BoardView, state: State) -> None:
    """The height of each stack, and a word on whatever is stunned, dormant, out or a goal."""
    for kind, areas in state.tokens.items():
        for area, number in Counter(areas).items():
            if number > 1 and f"{kind}:{area}" in view.tokens:
                box = view.token_box(f"{kind}:{area}")
                corner = (box.right - 3, box.bottom - 3)
                ui.disc(corner, 10, style.INK, style.BONE, 1.2)
                ui.text(f"×{number}", Box.around(corner, 20), 13, align="centre")
    states = {name: "Out" for name, agent in state.agents.items() if agent.out}
    states |= {name: "Stunned" for name, enemy in state.enemies.items() if enemy.stunned}
    states |= {f"point:{name}": "Goal" for name in goal_points(state)}
    if state.boss and state.dormant:
        states[state.boss] = "Dormant"
    for name, word in states.items():
        if name in view.tokens:
            box = view.token_box(name)
            view.tag(ui, (box.centre[0], box.y - 12), word, style.BONE, 12)
