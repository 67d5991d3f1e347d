"""Fight, Shoot, thrown furniture, the agents' own actions and one-use items."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.events import Attacked
from game.engine.records import without
from game.hellboy.commands import Command, make_command
from game.hellboy.constants import BASIC_ACTIONS
from game.hellboy.events import Acted, Stunned
from game.hellboy.rules import dice_pools, inventory
from game.hellboy.rules.damage import Death, hurt
from game.hellboy.rules.dice_pools import Test
from game.hellboy.rules.placement import remove_token, shift
from game.hellboy.rules.tracks import move_track
from game.hellboy.schema.components import Action
from game.hellboy.state import Agent, Enemy, EnemyId, Question, State
from game.script.scope import Happening, Scope

REACHES = {
    "here": "in the same area",
    "sight": "in another area in sight",
    "near": "in the same area or in sight",
}


def own_actions(state: State, agent: Agent) -> list[str]:
    """What may follow ``use``."""
    parts = state.defs.parts
    return [*parts.agents[agent.id].actions, *(i for i in agent.carries if parts.items[i].use)]


def reach(state: State, card: Action, origin: str) -> tuple[str, ...]:
    """The areas in which it can strike from there."""
    seen = () if card.reach == "here" else state.ways.adjacent[origin]
    return seen if card.reach == "sight" else (origin, *seen)


def candidates(state: State, agent: Agent) -> Iterator[Command]:
    around = (agent.area, *state.ways.adjacent[agent.area])
    near = [enemy for enemy in state.enemies.values() if enemy.area in around]
    for action in (*BASIC_ACTIONS, *own_actions(state, agent)):
        card = state.defs.actions_by_id[action]
        if card.reach == "self":
            yield make_command("use", agent.id, action)
            continue
        if not near or (card.needs == "furniture" and agent.area not in state.tokens["furniture"]):
            continue
        areas = reach(state, card, agent.area)
        aims = [
            enemy.area if card.whole_area else enemy.id for enemy in near if enemy.area in areas
        ]
        for target in dict.fromkeys(aims):
            if action == "shoot":
                yield from (
                    make_command(action, agent.id, target, g) for g in inventory.guns(state, agent)
                )
            elif action in BASIC_ACTIONS:
                yield make_command(action, agent.id, target)
            else:
                yield make_command("use", agent.id, action, target)


def refusal(state: State, agent: Agent, command: Command) -> str | None:
    defs, action = state.defs, command.action_id
    if command.verb == "use" and action not in own_actions(state, agent):
        return f'{defs.name(agent.id)} has no action or item "{action}" to use'
    card = defs.actions_by_id[action]
    if command.verb == "shoot" and command.item not in inventory.guns(state, agent):
        return f"{defs.name(agent.id)} carries no such gun"
    if card.needs == "gun" and not gun_for(state, command):
        return f"{defs.name(agent.id)} must reload first"
    if card.needs == "furniture" and agent.area not in state.tokens["furniture"]:
        return f"there is no furniture in {defs.area_name(agent.area)}"
    if card.costs > agent.track:
        track = defs.parts.agents[agent.id].track
        return f"{defs.gear_name(action)} costs {card.costs} {track.name if track else 'steps'}"
    if card.reach == "self":
        return f"{defs.gear_name(action)} takes no target" if command.target else None
    struck = dice_pools.victims(state, action, command.target)
    if not struck or struck[0].area not in reach(state, card, agent.area):
        wanted = "an area with enemies" if card.whole_area else "an enemy"
        return f"{defs.gear_name(action)} needs {wanted} {REACHES[card.reach]}"
    if not card.skill and not card.then.steps and all(enemy.id == state.boss for enemy in struck):
        return f"{defs.gear_name(action)} does not work on a boss"
    if not card.skill and card.stuns and not card.removes and all(e.stunned for e in struck):
        return f"{defs.name(struck[0].id)} is already stunned"
    return None


def gun_for(state: State, command: Command) -> str:
    """The loaded gun that it fires, if it fires one."""
    if state.defs.actions_by_id[command.action_id].needs != "gun":
        return ""
    named = command.verb == "shoot"
    guns = [command.item] if named else inventory.guns(state, state.agents[command.model])
    return next((gun for gun in guns if gun not in state.unloaded), "")


def begin(state: State, agent: Agent, command: Command, test: Test) -> None:
    """Use up what it takes, and declare it."""
    action, card = test.action, state.defs.actions_by_id[test.action]
    if command.verb == "use":
        state.emit(Acted(agent.id, action, command.target))
    if action in agent.carries:
        agent.carries = without(agent.carries, action)
    if card.needs == "furniture":
        remove_token(state, "furniture", agent.area, agent.id)
    move_track(state, agent, -card.costs)
    means = test.gun or (None if action == "fight" else action)
    for enemy in dice_pools.victims(state, action, command.target):
        kind = "melee" if enemy.area == agent.area else "ranged"
        state.emit(Attacked(agent.id, enemy.id, kind, means))


def land(state: State, test: Test, score: int | None) -> None:
    """Damage is the score less Resilience. A boss is never stunned, shifted or removed."""
    agent, card = state.agents[test.agent], state.defs.actions_by_id[test.action]
    struck = dice_pools.victims(state, test.action, test.target)
    state.resolve(card.then, agent.id, struck[0].area if struck else "")
    for enemy in struck:
        if score is not None:
            hurt(state, enemy, score + dice_pools.margin(state, test, enemy), agent.id)
        if enemy.id in state.enemies and enemy.id != state.boss:
            _afflict(state, agent, card, enemy)
    for enemy in struck if score is not None else ():
        if enemy.id in state.enemies and not enemy.stunned:
            scope = Scope(enemy.id, enemy.area, agent.id)
            state.rulebook.fire(state, Happening("withstands", enemy.id, scope))


def _afflict(state: State, agent: Agent, card: Action, minion: Enemy) -> None:
    if card.removes:
        Death(minion, agent.id).propose(state)
        return
    if card.stuns and not minion.stunned:
        minion.stunned = True
        state.emit(Stunned(minion.id))
    if card.drags and state.space(agent.area) > 0:
        shift(state, minion, agent.area, "dragged")
    if card.hurls:
        state.push(Hurl(minion.id))


@dataclass(slots=True)
class Hurl(Question):
    tag = "hurling"
    answers = ("choose",)

    enemy: EnemyId

    def options(self, state: State) -> list[Command]:
        """With no room in any next area, it stays where it is."""
        if not (here := state.area_of(self.enemy)):
            return []
        areas = [area for area in state.ways.adjacent[here] if state.space(area) > 0]
        return [make_command("choose", area) for area in areas or [here]]

    def prompt(self, state: State) -> str:
        return f"Choose where {state.defs.mention(self.enemy)} is hurled."

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        shift(state, state.enemies[self.enemy], command.area, "hurled")
