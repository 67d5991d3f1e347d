"""Tooltips that explain: cards, models, tokens, areas and rules."""

from game.core.names import counted, listed
from game.core.ruleset import Entry
from game.hellboy.definitions import Definitions
from game.hellboy.queries.case import enemy_stats, rules_of
from game.hellboy.schema.components import Card
from game.hellboy.state import Agent, Enemy, State
from game.hellboy.text.cards import rule_text, rules_lines, rules_text
from game.ui.kit import Tip

_OURS = "our own, not from the printed game."


def house_note(source: str, ruling: str = "") -> str:
    return ruling or (_OURS if source == "house" else "")


def card_tip(defs: Definitions, card: Card, picture: str = "") -> Tip:
    house = house_note(card.source, card.ruling)
    text = "".join(("\n" if line.title else " ") + str(line) for line in rules_lines(defs, card))
    return Tip(card.name, text.strip(), card.text, picture, house, width=340)


def gear_tip(defs: Definitions, means: str) -> Tip:
    card = defs.parts.actions.get(means) or defs.parts.items[means]
    return card_tip(defs, card, f"cards/{means}")


def entry_tip(entry: Entry, note: str = "") -> Tip:
    return Tip(entry.name, entry.text, note, house=house_note(entry.source, entry.ruling))


def condition(state: State, agent: Agent) -> str:
    if agent.out:
        return "Knocked out, until the team Takes Time."
    injuries = listed([skill.title() for skill in agent.injuries])
    return (
        f"{counted(agent.wounds, 'wound')}{injuries and f', with injuries to {injuries}'}. "
        f"{state.endurance(agent)} more damage is a knock-out."
    )


def agent_tip(state: State, agent: Agent) -> Tip:
    card = state.defs.parts.agents[agent.id]
    text = f"{condition(state, agent)}\n{rules_text(state.defs, card)}"
    house = house_note(card.source, card.ruling)
    return Tip(card.name, text, card.text, f"emblems/{agent.id}", house, width=340)


def enemy_tip(state: State, enemy: Enemy) -> Tip:
    card, health = state.defs.enemies[enemy.kind], state.health(enemy)
    stats = enemy_stats(state, enemy)
    ranged = "" if stats.ranged is None else f" · Ranged {stats.ranged}"
    boss = enemy.id == state.boss
    shut_in = not boss and state.room_of(enemy) not in state.explored
    lines = [
        f"Health {stats.health_left} of {health} · Resilience {stats.resilience}",
        f"Move {stats.move} · Melee {stats.melee}{ranged}",
        *(rule_text(state.defs, rule, titled=True) for rule in rules_of(state, enemy)),
        "Stunned: it spends its next activation recovering." if enemy.stunned else "",
        "Dormant until an agent walks into this room." if boss and state.dormant else "",
        "It waits until its room is opened." if shut_in else "",
    ]
    text, house = "\n".join(filter(None, lines)), house_note(card.source, card.ruling)
    return Tip(
        state.defs.name(enemy.id), text, card.text, f"emblems/{enemy.kind}", house, width=340
    )


def area_tip(state: State, area: str) -> Tip | None:
    """What is hidden has none."""
    defs = state.defs
    room = defs.layout.room_of[area]
    if room in state.hidden:
        return None
    if room not in state.explored:
        return Tip(defs.room_name(room), "Unexplored. An agent at one of its doors can open it.")
    space = (
        f"{defs.room_name(room)} · space for {counted(max(0, state.space(area)), 'more figure')}"
    )
    return Tip(defs.area_name(area), space, defs.rooms[room].text)
