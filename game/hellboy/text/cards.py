"""What a card does, put into words from the same data that the rules follow."""

import re
from typing import NamedTuple

from game.core.names import counted, full_sentence, listed
from game.hellboy.definitions import Definitions
from game.hellboy.rules.attacks import REACHES
from game.hellboy.schema.case import CaseCard, Point, Road
from game.hellboy.schema.components import (
    Action,
    AgentCard,
    Behaviour,
    Boss,
    Card,
    Confrontation,
    Difficulty,
    DoomCard,
    EffectCard,
    EnemyCard,
    Item,
    Threat,
)
from game.hellboy.text.steps import step_sentences, told
from game.script.triggers import Rule

EFFECT_FACES = {
    "skull": ("Skull", "The best die does not count, and a gun that was fired needs reloading."),
    "plus-one": ("+1", "Add 1."),
    "plus-two": ("+2", "Add 2."),
    "double": ("Double", "The highest die counts twice."),
    "reroll": ("Reroll", "Reroll any of the coloured dice, once."),
    "badge": ("Badge", "Add 1. In the agent's own action it powers an ability, once a round."),
}


GOAL = "Goal"


class Line(NamedTuple):
    text: str
    title: str = ""
    """Of a goal, a road or a rule: whatever holds after the card is put away."""

    def __str__(self) -> str:
        return f"{self.title}: {self.text}" if self.title else self.text


def rules_text(defs: Definitions, card: Card) -> str:
    """What any card, agent, enemy, action or item does. Its story is in its own ``text``."""
    return " ".join(map(str, rules_lines(defs, card)))


def rules_lines(defs: Definitions, card: Card) -> list[Line]:
    """The same, one step to a line."""
    sentences, lasting = [], []
    match card:
        case AgentCard():
            sentences = _agent(defs, card)
        case EnemyCard():
            sentences = [_stats(card)]
        case Item():
            sentences = _item(defs, card)
        case Action():
            sentences = _action(defs, card)
        case Threat():
            sentences, lasting = _threat(defs, card), _rules_of_boss(defs, card)
        case Confrontation():
            sentences = [" ".join(filter(None, _confrontation(defs, card)))]
            if card.rounds:
                lasting = [Line(f"Win within {counted(card.rounds, 'more round')}.", GOAL)]
        case Point():
            test = f", and score {card.score} in {card.skill.title()}" if card.skill else ""
            sentences = [f"Interact in {defs.area_name(card.at)}{test}.", told(defs, card.do)]
            sentences.append(told(defs, card.else_, "On a failure"))
        case Road():
            sentences = step_sentences(defs, card.do)
            lasting = [Line(card.goal, GOAL)]
        case Difficulty():
            sentences = _difficulty(defs, card)
        case DoomCard() if card.rules:
            span = f"for {counted(card.rounds, 'more round')}" if card.rounds else "until discarded"
            sentences = [*step_sentences(defs, card.do), f"It stays in play {span}."]
        case CaseCard():
            sentences = [told(defs, card.do), told(defs, card.doom_phase, "In each Doom phase")]
            roads = [defs.case.roads[road] for road in card.roads]
            lasting = [Line(card.goal, GOAL), *(Line(road.goal, road.name) for road in roads)]
        case EffectCard():
            sentences = step_sentences(defs, card.do)
    lasting += [Line(rule_text(defs, rule), rule.name) for rule in card.rules]
    lines = [*(Line(sentence) for sentence in sentences if sentence), *lasting]
    return [Line(_personal(defs, card, text), title) for text, title in lines]


def rule_text(defs: Definitions, rule: Rule, titled: bool = False) -> str:
    """The designer's own words, if there are any."""
    said = rule.text or full_sentence(rule.describe(defs))
    if not rule.text and said.startswith("When "):  # One of a group is enough to set it off.
        happening, colon, steps = said.partition(":")
        said = happening.replace(" each ", " any ") + colon + steps
    return str(Line(said, rule.name)) if titled else said


def _owner(defs: Definitions, card: Card) -> Card | None:
    """The one model of whom the card speaks, if it is always the same."""
    agents = defs.parts.agents
    if isinstance(card, EnemyCard):
        return card
    if isinstance(card, DoomCard):
        return agents.get(card.agent or "")
    owners = [
        agent
        for agent in agents.values()
        if agent is card or any(defs.parts.actions[name] is card for name in agent.actions)
    ]
    return owners[0] if len(owners) == 1 else None


def _boss(defs: Definitions, card: Card) -> str | None:
    """The same, for the boss."""
    if isinstance(card, Threat | Confrontation):
        return card.boss
    if not isinstance(card, Behaviour) or card.generic:
        return None
    owners = [
        key
        for key in defs.parts.bosses
        if any(defs.parts.behaviours[name] is card for name in defs.behaviour_deck(key))
    ]
    return owners[0] if len(owners) == 1 else None


def _personal(defs: Definitions, card: Card, sentence: str) -> str:
    if boss := _boss(defs, card):
        sentence = sentence.replace("The boss", defs.name(boss))
        sentence = sentence.replace("the boss", defs.mention(boss))
    if not (owner := _owner(defs, card)):
        return sentence
    if isinstance(owner, AgentCard) and (track := owner.track):
        sentence = re.sub(
            r"[Tt]he (agent's track|track of the agent)", lambda _: track.name, sentence
        )
    return re.sub(r"[Tt]he agent\b(?! nearest)", lambda _: owner.name, sentence)


def _stats(card: EnemyCard) -> str:
    reach = f"within {counted(card.range, 'area')}" if isinstance(card, Boss) else "in sight"
    ranged = f", Ranged {card.ranged} {reach}" if card.ranged and card.range else ""
    each = " for each agent, to which a Confrontation may add" if isinstance(card, Boss) else ""
    return (
        f"Move {card.move}, Melee {card.melee}{ranged}, Resilience {card.resilience}, "
        f"Health {card.health}{each}."
    )


def _agent(defs: Definitions, card: AgentCard) -> list[str]:
    skills = ", ".join(f"{skill.title()} {colour}" for skill, colour in card.skills.items())
    own = listed([defs.gear_name(action) for action in card.actions])
    track = card.track
    return [
        f"{skills}. {counted(card.slots, 'wound slot')}.",
        own and f"Can use {own}.",
        f"{track.name} starts at {track.start} and stops at {track.most}." if track else "",
        told(defs, card.badge, "On a badge in an action, once a round"),
        told(defs, card.each_round, "In each End phase"),
    ]


def _item(defs: Definitions, item: Item) -> list[str]:
    extras = [f"+{item.damage} damage"] * bool(item.damage)
    extras += [counted(item.aim, "upgrade")] * bool(item.aim)
    return [
        f"A gun{' with ' * bool(extras)}{listed(extras)}." if item.gun else "",
        *(f"{counted(n, 'upgrade')} to every {s.title()} test." for s, n in item.upgrades.items()),
        *(["One use.", *_action(defs, item.use)] if item.use else []),
    ]


def _action(defs: Definitions, action: Action) -> list[str]:
    price = [counted(action.cubes, "cube")]
    price += [f"{action.costs} from the agent's track"] * bool(action.costs)
    price += {"gun": ["a loaded gun"], "furniture": ["furniture"], "": []}[action.needs or ""]
    kind = "enemy" if action.skill else "minion"
    where = REACHES.get(action.reach)
    aim = f"one {kind} {where}" + " and every other in its area" * action.whole_area
    bonus = f", with +{action.damage} damage" if action.damage else ""
    fates = {
        "hurled into an adjoining area": action.hurls,
        "dragged to the agent": action.drags,
        "stunned": action.stuns,
        "removed": action.removes,
    }
    fate = listed([fate for fate, befalls in fates.items() if befalls])
    use = f"Test {action.skill.title()} against {aim}{bonus}." if action.skill else f"Choose {aim}."
    return [
        f"Takes {listed(price)}.",
        "" if action.reach == "self" else use,
        "One upgrade for each step of the agent's track." if action.track_upgrades else "",
        fate and f"{'A minion that survives' if action.skill else 'It'} is {fate}.",
        told(defs, action.then),
    ]


def _difficulty(defs: Definitions, card: Difficulty) -> list[str]:
    changes = {
        "Impending Doom has {} {} to run.": card.doom,
        "Each agent has {} {} to spend on gear.": defs.case.budget and card.budget,
        "The last boss has {} {} Health for each agent.": card.health if defs.lair else 0,
    }
    said = [words.format(abs(n), "more" if n > 0 else "less") for words, n in changes.items() if n]
    return said or ["" if card.rules else "The case as it is written."]


def _threat(defs: Definitions, card: Threat) -> list[str]:
    boss, rooms = defs.name(card.boss), counted(card.within_rooms, "room")
    return [
        f"{boss} appears within {rooms} of some agent, but otherwise as far from them all as "
        "can be.",
        f"{boss} is dormant until an agent enters that room." if card.dormant else "",
        *step_sentences(defs, card.do),
        told(defs, card.doom_phase, "In each Doom phase"),
        f"At {card.withdraws_at} damage, {defs.mention(card.boss)} leaves with this card.",
    ]


def _rules_of_boss(defs: Definitions, card: Threat) -> list[Line]:
    """They are part of what the team must weigh, though they may not be of the card's source."""
    boss = defs.parts.bosses[card.boss]
    mark = f" ({boss.source})" if boss.source != card.source else ""
    return [Line(rule_text(defs, rule), f"{rule.name or boss.name}{mark}") for rule in boss.rules]


def _confrontation(defs: Definitions, card: Confrontation) -> list[str]:
    key = next(key for key, each in defs.parts.confrontations.items() if each is card)
    health = defs.kit(card.boss, (), key).stats.usual["health"]
    fury = f" and +{card.fury} to every attack" if card.fury else ""
    return [
        f"Every room opens. {defs.name(card.boss)} appears with {health} Health{fury}.",
        *step_sentences(defs, card.do),
        told(defs, card.each_round, "In each End phase"),
    ]
