"""Fight, Shoot, thrown furniture, the agents' own actions and one-use items: all are deeds."""

from collections.abc import Iterator

from game.core.events import Attacked
from game.hellboy.commands import Command, make_command
from game.hellboy.compile import BASIC_ACTIONS
from game.hellboy.events import Acted, Stunned
from game.hellboy.frames import Hurl, SkillTest
from game.hellboy.rules import dice_pools, inventory
from game.hellboy.rules.damage import hurt_enemy, remove_enemy
from game.hellboy.rules.placement import remove_token, shift
from game.hellboy.rules.tracks import move_track
from game.hellboy.schema.components import ActionSpec
from game.hellboy.state import Agent, Enemy, State, without_one

REACHES = {
    "here": "in the same area",
    "sight": "in another area in sight",
    "near": "in the same area or in sight",
}


def own_actions(state: State, agent: Agent) -> list[str]:
    """What may follow ``use``."""
    parts = state.defs.parts
    return [*parts.agents[agent.id].actions, *(i for i in agent.carries if parts.items[i].use)]


def reach(state: State, deed: ActionSpec, origin: str) -> tuple[str, ...]:
    """The areas in which it can strike from there."""
    seen = () if deed.reach == "here" else state.ways.adjacent[origin]
    return seen if deed.reach == "sight" else (origin, *seen)


def candidates(state: State, agent: Agent) -> Iterator[Command]:
    for action in (*BASIC_ACTIONS, *own_actions(state, agent)):
        deed = state.defs.actions_by_id[action]
        if deed.reach == "self":
            yield make_command("use", agent.id, action)
            continue
        areas = reach(state, deed, agent.area)
        near = [enemy for enemy in state.enemies.values() if enemy.area in areas]
        for target in dict.fromkeys(enemy.area if deed.whole_area else enemy.id for enemy in near):
            if action == "shoot":
                yield from (
                    make_command(action, agent.id, target, g) for g in inventory.guns(state, agent)
                )
            elif action in BASIC_ACTIONS:
                yield make_command(action, agent.id, target)
            else:
                yield make_command("use", agent.id, action, target)


def refusal(state: State, agent: Agent, command: Command) -> str | None:
    defs, action = state.defs, command.action
    if command.verb == "use" and action not in own_actions(state, agent):
        return f'{defs.name(agent.id)} has no action or item "{action}" to use'
    deed = defs.actions_by_id[action]
    if command.verb == "shoot" and command.means not in inventory.guns(state, agent):
        return f"{defs.name(agent.id)} carries no such gun"
    if deed.needs == "gun" and not gun_for(state, command):
        return f"{defs.name(agent.id)} must reload first"
    if deed.needs == "furniture" and agent.area not in state.tokens["furniture"]:
        return f"there is no furniture in {defs.area_name(agent.area)}"
    if deed.costs > agent.track:
        track = defs.parts.agents[agent.id].track
        return f"{defs.gear_name(action)} costs {deed.costs} {track.name if track else 'steps'}"
    if deed.reach == "self":
        return f"{defs.gear_name(action)} takes no target" if command.target else None
    struck = dice_pools.victims(state, action, command.target)
    if not struck or struck[0].area not in reach(state, deed, agent.area):
        wanted = "an area with enemies" if deed.whole_area else "an enemy"
        return f"{defs.gear_name(action)} needs {wanted} {REACHES[deed.reach]}"
    if not deed.skill and not deed.then and all(enemy.id == state.boss for enemy in struck):
        return f"{defs.gear_name(action)} does not work on a boss"
    if not deed.skill and deed.stuns and not deed.removes and all(e.stunned for e in struck):
        return f"{defs.name(struck[0].id)} is already stunned"
    return None


def gun_for(state: State, command: Command) -> str:
    """The loaded gun that it fires, if it fires one."""
    if state.defs.actions_by_id[command.action].needs != "gun":
        return ""
    named = command.verb == "shoot"
    guns = [command.means] if named else inventory.guns(state, state.agents[command.agent])
    return next((gun for gun in guns if gun not in state.unloaded), "")


def test_for(state: State, command: Command) -> SkillTest:
    """A deed with no skill rolls nothing, but lands in the same way."""
    skill = state.defs.actions_by_id[command.action].skill or "fight"
    gun = gun_for(state, command)
    return SkillTest(command.agent, skill, "attack", command.target, command.action, gun)


def perform(state: State, agent: Agent, command: Command) -> None:
    action = command.action
    deed, test = state.defs.actions_by_id[action], test_for(state, command)
    if command.verb == "use":
        state.emit(Acted(agent.id, action, command.target))
    if action in agent.carries:
        agent.carries = without_one(agent.carries, action)
    if deed.needs == "furniture":
        remove_token(state, "furniture", agent.area, agent.id)
    move_track(state, agent, -deed.costs)
    means = test.gun or (None if action == "fight" else action)
    for enemy in dice_pools.victims(state, action, command.target):
        kind = "melee" if enemy.area == agent.area else "ranged"
        state.emit(Attacked(agent.id, enemy.id, kind, means))
    if deed.skill:
        state.push(test)
    else:
        land(state, test, None)


def land(state: State, test: SkillTest, score: int | None) -> None:
    """Damage is the score less Resilience. A boss is never stunned, shifted or removed."""
    agent, deed = state.agents[test.agent], state.defs.actions_by_id[test.action]
    struck = dice_pools.victims(state, test.action, test.target)
    section = "actions" if test.action in state.defs.parts.actions else "items"
    state.resolve(f"{section}/{test.action}/then", agent.id, struck[0].area if struck else "")
    for enemy in struck:
        if score is not None:
            hurt_enemy(state, enemy, score + dice_pools.margin(state, test, enemy), agent.id)
        if enemy.id in state.enemies and enemy.id != state.boss:
            _afflict(state, agent, deed, enemy)


def _afflict(state: State, agent: Agent, deed: ActionSpec, minion: Enemy) -> None:
    if deed.removes:
        remove_enemy(state, minion, agent.id)
        return
    if deed.stuns and not minion.stunned:
        minion.stunned = True
        state.emit(Stunned(minion.id))
    if deed.drags and state.space(agent.area) > 0:
        shift(state, minion, agent.area, "dragged")
    if deed.hurls:
        state.push(Hurl(minion.id))


def hurl_options(state: State, frame: Hurl) -> list[Command]:
    """With no room in any next area, it stays where it is."""
    here = state.enemies[frame.enemy].area
    areas = [area for area in state.ways.adjacent[here] if state.space(area) > 0]
    return [make_command("choose", area) for area in areas or [here]]


def hurl(state: State, frame: Hurl, command: Command) -> None:
    shift(state, state.enemies[frame.enemy], command.area, "hurled")
