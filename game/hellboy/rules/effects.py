"""What each verb on a card does."""

from dataclasses import replace

from game.hellboy.compile import OVERLORD
from game.hellboy.events import PointPlaced, RoomRevealed
from game.hellboy.frames import DoomDraw, IncomingAttack, Script
from game.hellboy.rules import damage, enemies, inventory, placement, tracks
from game.hellboy.rules.conditions import holds
from game.hellboy.rules.targeting import by_priority, distance_to_agents, group
from game.hellboy.schema.effects import GROUPS, SLOTS, TOKENS, Effect
from game.hellboy.state import Agent, Enemy, State


def proceed(state: State, frame: Script) -> None:
    """Resolve the next effect. Whatever it starts is finished before the one after."""
    effects = state.defs.scripts[frame.script].effects
    effect = effects[frame.step]
    if frame.step + 1 < len(effects):
        state.push(replace(frame, step=frame.step + 1))
    if effect.if_ and not holds(state, effect.if_, frame.agent):
        state.resolve(f"{frame.script}/{frame.step}/else", frame.agent, frame.area)
    elif effect.verb == "do":
        state.resolve(f"{frame.script}/{frame.step}/do", frame.agent, frame.area)
    else:
        _resolve(state, effect, frame)


def _resolve(state: State, effect: Effect, frame: Script) -> None:
    boss = state.enemies.get(state.boss or "")
    match effect:
        case Effect(doom=int(amount)):
            tracks.move_doom(state, amount, "card")
        case Effect(information=int(amount)):
            tracks.gather_information(state, amount)
        case Effect(draw=int(cards)):
            state.push(*[DoomDraw()] * cards)
        case Effect(set_up=str(thing)):
            _set_up(state, thing, effect, frame)
        case Effect(remove=str(token)):
            for area in state.tokens[token]:
                placement.remove_token(state, token, area)
        case Effect(reveal=str(room)):
            if room in state.hidden:
                state.hidden -= {room}
                state.emit(RoomRevealed(room))
        case Effect(lose=str(reason)):
            tracks.finish(state, OVERLORD, reason)
        case Effect(attack=int(value)):
            targets = _chosen(state, effect, frame)
            state.push(
                *(IncomingAttack(a.id, "", "card", max(0, value + effect.bonus)) for a in targets)
            )
        case _ if effect.attack or effect.move or effect.push or effect.who == "boss":
            if boss:
                _with_boss(state, boss, effect, frame)
        case _:
            for agent in _chosen(state, effect, frame):
                _befall(state, agent, effect)


def _chosen(state: State, effect: Effect, frame: Script) -> list[Agent]:
    agents = group(state, effect.unload or effect.who, frame.agent)
    return [by_priority(state, agents)] if effect.only_one and agents else agents


def _with_boss(state: State, boss: Enemy, effect: Effect, frame: Script) -> None:
    match effect:
        case Effect(attack=str(kind)):
            targets = _chosen(state, effect, frame)
            state.push(*(enemies.blow(state, boss, a, kind, effect.bonus) for a in targets))
        case Effect(move=str(direction)):
            enemies.move_boss(state, boss, direction, effect.bonus)
        case Effect(push=str(direction)):
            for agent in _chosen(state, effect, frame):
                _push(state, agent, boss, 1 if direction == "away" else -1)
        case Effect(hurt=int(amount)):
            damage.hurt_enemy(state, boss, amount)
        case Effect(heal=int(amount)):
            damage.heal_enemy(state, boss, amount)


def _push(state: State, agent: Agent, boss: Enemy, sign: int) -> None:
    ways = state.ways
    roomy = [area for area in ways.adjacent[agent.area] if state.space(area) > 0]
    area = max([agent.area, *roomy], key=lambda area: sign * ways.between(boss.area, area))
    placement.shift(state, agent, area, "hurled" if sign > 0 else "dragged")


def _befall(state: State, agent: Agent, effect: Effect) -> None:
    match effect:
        case Effect(hurt=int(amount)):
            damage.hurt_agent(state, agent, amount)
        case Effect(heal=int(amount)):
            damage.heal_agent(state, agent, amount)
        case Effect(track=int(amount)):
            tracks.move_track(state, agent, amount)
        case Effect(cubes=int(amount)):
            tracks.change_cubes(state, agent, amount)
        case Effect(give=str(item)):
            inventory.find(state, agent, item)
        case Effect(unload=str()):
            for gun in inventory.guns(state, agent):
                inventory.empty(state, agent, gun)


def _set_up(state: State, thing: str, effect: Effect, frame: Script) -> None:
    """When a minion's figures run out, doom advances instead: once for the whole effect."""
    if thing not in SLOTS and thing not in TOKENS:
        if thing not in state.points and thing not in state.used:
            state.points += (thing,)
            state.emit(PointPlaced(thing, state.defs.case.points[thing].at))
        return
    short = False
    for _ in range(effect.count):
        for area in _places(state, thing, effect, frame):
            if thing in TOKENS:
                placement.place_token(state, thing, area)
            elif not placement.set_up_minion(state, thing, area, effect.bonus):
                short = True
    if short:
        tracks.move_doom(state, 1, "figures")


def _places(state: State, thing: str, effect: Effect, frame: Script) -> list[str]:
    if effect.at in GROUPS:
        agents = group(state, effect.at, frame.agent)
        areas = list(dict.fromkeys(agent.area for agent in agents))
        return [by_priority(state, agents).area] if effect.only_one and areas[1:] else areas
    here = frame.area or next((a.area for a in group(state, "self", frame.agent)), None)
    match effect.at:
        case "boss":
            return [state.enemies[state.boss].area] if state.boss else []
        case "farthest":
            return [max(state.ways.areas, key=lambda area: distance_to_agents(state, area))]
        case "target":
            return [here] if here else []
        case "room":
            return [_spot_in_room(state, thing, here)] if here else []
    return [effect.at]


def _spot_in_room(state: State, thing: str, area: str) -> str:
    """Things spread out over a room, from the far side."""

    def appeal(spot: str) -> tuple[int, int]:
        taken = state.tokens[thing].count(spot) if thing in TOKENS else len(state.enemies_in(spot))
        return -taken, distance_to_agents(state, spot)

    layout = state.defs.layout
    return max(layout.rooms[layout.room_of[area]], key=appeal)
