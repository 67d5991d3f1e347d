"""Where the case stands, and what its enemies are worth just now."""

from typing import NamedTuple

from game.hellboy.rules import case_file, enemies, investigation
from game.hellboy.state import Enemy, State


class EnemyStats(NamedTuple):
    move: int
    melee: int
    ranged: int | None
    resilience: int
    health_left: int


def enemy_stats(state: State, enemy: Enemy) -> EnemyStats:
    card = state.defs.enemies[enemy.kind]
    return EnemyStats(
        card.move,
        enemies.strength(state, enemy, "melee"),
        enemies.strength(state, enemy, "ranged") if card.ranged else None,
        card.resilience,
        max(0, state.health(enemy) - enemy.damage),
    )


def rounds_left(state: State) -> int | None:
    """After this one, if the Confrontation has a limit."""
    return case_file.rounds_left(state)


def goal_points(state: State) -> list[str]:
    """The points of interest on the board that the case card asks for."""
    return [point for point in state.points if case_file.is_goal(state, point)]


def encounter_rooms(state: State) -> list[str]:
    """The closed rooms in which an Encounter card lies."""
    closed = (room for room in state.defs.rooms if room not in state.explored)
    return [room for room in closed if investigation.holds_encounter(state, room)]
