"""Where the case stands, and what its enemies are worth just now."""

from typing import NamedTuple

from game.hellboy.rules import case_file, doom, enemies, investigation
from game.hellboy.state import Enemy, State
from game.script.triggers import Rule


class EnemyStats(NamedTuple):
    move: int
    melee: int
    ranged: int | None
    resilience: int
    health_left: int


def enemy_stats(state: State, enemy: Enemy) -> EnemyStats:
    ranged = enemies.strength(state, enemy, "ranged")
    shoots = state.defs.enemies[enemy.kind].ranged or (ranged and enemy.id != state.boss)
    return EnemyStats(
        state.value(enemy, "move"),
        enemies.strength(state, enemy, "melee"),
        ranged if shoots else None,
        state.value(enemy, "resilience"),
        state.life(enemy),
    )


def slot_stats(state: State, kind: str) -> EnemyStats:
    """Of a fresh minion of that kind, but with the fiercest Melee of any on the board."""
    stats = enemy_stats(state, Enemy(kind, kind, ""))
    figures = (enemy for enemy in state.enemies.values() if enemy.kind == kind)
    melee = max((enemies.strength(state, each, "melee") for each in figures), default=stats.melee)
    return stats._replace(melee=melee)


def rules_of(state: State, enemy: Enemy) -> tuple[Rule, ...]:
    """Those on its own card and, for the boss, on the card that brought it."""
    parts, rules = state.defs.parts, state.defs.enemies[enemy.kind].rules
    if enemy.id == state.boss and state.confrontation:
        return (*parts.confrontations[state.confrontation].rules, *rules)
    return (
        (*parts.threats[state.threat].rules, *rules)
        if enemy.id == state.boss and state.threat
        else rules
    )


def rounds_left(state: State) -> int | None:
    """After this one, if the Confrontation has a limit."""
    return case_file.rounds_left(state)


def doom_cards_in_play(state: State) -> dict[str, int | None]:
    """Each with the rounds that it stays after this one, if that is limited."""
    last = state.last_rounds
    return {card: last[card] - state.turn if card in last else None for card in doom.in_play(state)}


def goal_points(state: State) -> list[str]:
    """The points of interest on the board that the case card asks for."""
    return [point for point in state.points if case_file.is_goal(state, point)]


def encounter_rooms(state: State) -> list[str]:
    """The closed rooms in which an Encounter card lies."""
    closed = (room for room in state.defs.rooms if room not in state.explored)
    return [room for room in closed if investigation.holds_encounter(state, room)]
