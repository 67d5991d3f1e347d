"""Keeps the shown position in step with an animation, one event at a time."""

from game.core import events as core
from game.engine.records import without
from game.hellboy import events
from game.hellboy.state import Deck, Enemy, State

_DRAWN_FROM = {section: deck for deck, section in events.DECKS.items()} | {"threats": "doom"}


def apply_event(state: State, event: core.Event) -> None:
    """Only what is drawn need be right: the real position replaces this one afterwards."""
    model = getattr(event, "model", None)
    if model in state.agents:
        _follow_agent(state, model, event)
    elif model:
        _follow_enemy(state, model, event)
    match event:
        case core.TurnBegan():
            state.turn = event.turn
        case events.PhaseBegan():
            state.phase = event.phase
            for enemy in state.enemies.values():
                enemy.bonus = 0
        case events.CardDrawn():
            _follow_card(state, event)
        case events.DoomMoved():
            state.doom = event.doom
        case events.InformationGathered():
            state.information = event.information
        case events.RoomRevealed():
            state.hidden -= {event.room}
        case events.RoomExplored():
            state.hidden -= {event.room}
            state.explored |= {event.room}
        case events.TokenPlaced():
            state.tokens[event.token] += (event.area,)
        case events.TokenRemoved() if event.area in state.tokens[event.token]:
            state.tokens[event.token] = without(state.tokens[event.token], event.area)
        case events.PointPlaced():
            state.points += (event.point,)
        case events.Counted():
            state.counters = {**state.counters, event.counter: event.value}
        case events.CardDiscarded():
            state.last_rounds = {**state.last_rounds, event.card: 0}
        case events.BehaviourForetold():
            state.foretold = event.card
        case events.PointUsed() | events.PointRemoved():
            state.points = tuple(point for point in state.points if point != event.point)
            state.used += (event.point,) if isinstance(event, events.PointUsed) else ()
        case events.PriorityChanged():
            state.priority = event.priority
        case events.GunEmptied():
            state.unloaded += (event.item,)
        case events.Reloaded():
            state.unloaded = tuple(gun for gun in state.unloaded if gun != event.item)


def _follow_card(state: State, event: events.CardDrawn) -> None:
    if name := _DRAWN_FROM.get(event.section):
        deck = state.decks[name]
        state.decks[name] = Deck(deck.cards[1:], (*deck.drawn, event.card))
    match event.section:
        case "case":
            state.chapter = list(state.defs.cards["case"]).index(event.card)
        case "roads":
            state.roads += (event.card,)
        case "behaviours":
            state.foretold = None
        case "confrontations":
            state.confrontation, state.since, state.points = event.card, state.turn, ()


def _follow_agent(state: State, name: str, event: core.Event) -> None:
    agent = state.agents[name]
    match event:
        case core.Moved():
            agent.area = event.area
        case core.Damaged():
            agent.wounds = min(agent.wounds + event.amount, state.defs.parts.agents[name].slots)
        case events.Injured():
            agent.injuries += (event.skill,)
        case events.Healed():
            agent.heal(event.amount)
        case events.KnockedOut():
            agent.out, agent.cubes = True, 0
        case events.Revived():
            agent.out, agent.injuries = False, ()
        case events.CubesChanged():
            agent.cubes = event.cubes
        case events.TrackMoved():
            agent.track = event.track
        case events.Acted() if event.action in agent.carries:
            agent.carries = without(agent.carries, event.action)
        case events.ItemGained():
            for other in state.agents.values():
                other.carries = tuple(item for item in other.carries if item != event.item)
            agent.carries += (event.item,)


def _follow_enemy(state: State, name: str, event: core.Event) -> None:
    if isinstance(event, core.Appeared):
        state.enemies[name] = Enemy(name, state.defs.kind_of(name), event.area)
        if name in state.defs.parts.bosses:
            _bring_boss(state, name)
    if not (enemy := state.enemies.get(name)):
        return
    match event:
        case core.Moved():
            enemy.area = event.area
        case core.Damaged():
            enemy.damage += event.amount
        case events.Healed():  # One that a rule has saved heals from 1 life.
            enemy.damage = min(enemy.damage, state.health(enemy) - 1) - event.amount
        case events.Stunned() | events.Recovered():
            enemy.stunned = isinstance(event, events.Stunned)
        case events.Awoke():
            state.dormant = False
        case core.Died():
            del state.enemies[name]
            if name == state.boss:
                state.boss, state.threat, state.dormant = None, None, False


def _bring_boss(state: State, name: str) -> None:
    """Outside the Confrontation it comes with the threat that was last drawn."""
    state.boss, threats = name, state.defs.parts.threats
    drawn = [card for card in state.decks["doom"].drawn if card in threats]
    if drawn and not state.confrontation:
        state.threat, state.dormant = drawn[-1], threats[drawn[-1]].dormant
