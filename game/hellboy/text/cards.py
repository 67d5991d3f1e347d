"""What a card does, put into words from the same data that the rules follow."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.core.names import counted, listed
from game.hellboy.compile import Definitions
from game.hellboy.rules.attacks import REACHES
from game.hellboy.schema.case import CaseCard, Point
from game.hellboy.schema.components import (
    ActionSpec,
    AgentCard,
    Boss,
    Card,
    Confrontation,
    DoomCard,
    EffectCard,
    EnemyCard,
    Item,
    Threat,
)
from game.hellboy.schema.effects import GROUPS, SLOTS, TOKENS, Condition, Effect

EFFECT_FACES = {
    "skull": ("Skull", "The best die does not count, and a gun that was fired needs reloading."),
    "plus-one": ("+1", "Add 1."),
    "plus-two": ("+2", "Add 2."),
    "double": ("Double", "The highest die counts twice."),
    "reroll": ("Reroll", "Reroll any of the coloured dice, once."),
    "badge": ("Badge", "Add 1. In the agent's own action it powers an ability, once a round."),
}
TOKEN_NAMES = {
    "clue": "a clue",
    "swarm": "a frog swarm",
    "inferno": "an inferno",
    "furniture": "furniture",
}
_GROUPS = {
    "self": "the agent",
    "company": "each agent in the agent's area",
    "everyone": "each agent",
    "foremost": "the first agent in target priority",
    "most-hurt": "each agent nearest to being knocked out",
    "alone": "each agent who is alone",
    "with-boss": "each agent in the boss's area",
    "in-range": "each agent in the boss's range",
    "nearest": "each agent nearest to the boss",
    "boss": "the boss",
}
_PLACES = {
    "boss": "in the boss's area",
    "room": "in the room",
    "target": "in the target's area",
    "farthest": "in the explored area farthest from the agents",
    "everyone": "in each area that holds an agent",
}


def rules_text(defs: Definitions, card: Card) -> str:
    """What any card, agent, enemy, action or item does. Its story is in its own ``text``."""
    return " ".join(rules_lines(defs, card))


def rules_lines(defs: Definitions, card: Card) -> list[str]:
    """The same, one step to a line."""
    sentences = []
    match card:
        case AgentCard():
            sentences = _agent(defs, card)
        case EnemyCard():
            sentences = [_stats(card)]
        case Item():
            sentences = _item(defs, card)
        case ActionSpec():
            sentences = _deed(defs, card)
        case Threat():
            sentences = _threat(defs, card)
        case Confrontation():
            sentences = _confrontation(defs, card)
        case Point():
            test = f", and score {card.score} in {card.skill.title()}" if card.skill else ""
            sentences = [f"Interact in {defs.area_name(card.at)}{test}.", told(defs, card.do)]
        case CaseCard():
            lasting = told(defs, card.doom_phase, "In each Doom phase")
            sentences = [*_steps(defs, card.do), lasting, f"Goal: {card.goal}"]
        case EffectCard():
            sentences = _steps(defs, card.do)
    owner = _owner(defs, card)
    return [_personal(owner, line) if owner else line for line in sentences if line]


def _owner(defs: Definitions, card: Card) -> AgentCard | None:
    """The one agent of whom the card speaks, if it is always the same."""
    agents = defs.parts.agents
    if isinstance(card, DoomCard):
        return agents.get(card.agent or "")
    owners = [
        agent
        for agent in agents.values()
        if agent is card or any(defs.parts.actions[name] is card for name in agent.actions)
    ]
    return owners[0] if len(owners) == 1 else None


def _personal(owner: AgentCard, sentence: str) -> str:
    if track := owner.track:
        sentence = re.sub(
            r"[Tt]he (agent's track|track of the agent)", lambda _: track.name, sentence
        )
    return re.sub(r"[Tt]he agent\b", lambda _: owner.name, sentence)


def told(defs: Definitions, effects: Sequence[Effect], when: str = "") -> str:
    """Effects as sentences. What depends only on the size of the team is settled already."""
    if when and (clauses := _clauses(defs, effects)):
        return f"{when}: {'; '.join(clauses)}."
    return " ".join(_steps(defs, effects))


def _steps(defs: Definitions, effects: Sequence[Effect]) -> list[str]:
    return [f"{clause[0].upper()}{clause[1:]}." for clause in _clauses(defs, effects)]


def _clauses(defs: Definitions, effects: Sequence[Effect]) -> list[str]:
    """Things set up one after another in the same place share a clause."""
    clauses = []
    for place, run in groupby(_for_this_team(defs, effects), lambda e: _place(defs, e)):
        if place:
            clauses.append(f"set up {_things(defs, list(run))} {place}")
        else:
            clauses += [clause for effect in run for clause in _branches(defs, effect)]
    return clauses


def _for_this_team(defs: Definitions, effects: Sequence[Effect]) -> Iterator[Effect]:
    for effect in effects:
        if effect.if_ and len(defs.case.team) < effect.if_.agents:
            yield from _for_this_team(defs, effect.else_)
        elif effect.if_ and not _condition(defs, effect.if_):
            yield _regardless(effect)
        else:
            yield effect


def _regardless(effect: Effect) -> Effect:
    return effect.model_copy(update={"if_": None, "else_": []})


def _branches(defs: Definitions, effect: Effect) -> list[str]:
    if not effect.if_:
        return [_clause(defs, effect)] if effect.do is None else _clauses(defs, effect.do)
    does, otherwise = (
        ", then ".join(_clauses(defs, part)) for part in ([_regardless(effect)], effect.else_)
    )
    clause = f"if {_condition(defs, effect.if_)}, {does or 'nothing happens'}"
    return [clause, f"otherwise, {otherwise}"] if otherwise else [clause]


def _condition(defs: Definitions, test: Condition) -> str:
    some = f"at least {test.at_least} of " if test.at_least else ""
    rooms = listed([defs.room_name(room) for room in test.explored])
    points = listed([defs.case.points[point].name for point in test.used])
    parts = [
        test.doom and f"doom is at {test.doom} or more",
        test.information and f"information is at {test.information} or more",
        test.track and f"the agent's track is at {test.track} or more",
        test.rounds and f"{counted(test.rounds, 'round has', 'rounds have')} passed",
        rooms and f"the team has explored {some}{rooms}",
        points and f"the team has used {some}{points}",
        test.anyone and f"there is {_GROUPS[test.anyone].replace('each', 'any')}",
        *(_nested(defs, part) for part in test.all),
        listed([_nested(defs, part) for part in test.any], "or"),
        test.not_ and _negated(_nested(defs, test.not_)),
    ]
    return listed([str(part) for part in parts if part])


def _nested(defs: Definitions, test: Condition) -> str:
    team = f"the team is {test.agents} or more" if test.agents else ""
    return listed([part for part in (team, _condition(defs, test)) if part])


def _negated(claim: str) -> str:
    if claim.startswith("there is any") and " and " not in claim:
        return claim.replace("any", "no", 1)
    return f"it is not so that {claim}"


def _whom(who: str, only_one: bool) -> str:
    return _GROUPS[who].replace("each", "one") if only_one else _GROUPS[who]


def _clause(defs: Definitions, effect: Effect) -> str:
    who = _whom(effect.unload or effect.who, effect.only_one)
    bonus = f" at {effect.bonus:+}" if effect.bonus else ""
    match effect:
        case Effect(doom=int(amount)):
            return f"doom {'advances' if amount >= 0 else 'falls back'} by {abs(amount)}"
        case Effect(information=int(amount)):
            return f"Information Gathered advances by {amount}"
        case Effect(draw=int(cards)):
            return f"draw {counted(cards, 'card')} from the Deck of Doom"
        case Effect(set_up=str(name)):
            point = defs.case.points[name]
            return f"set up the {point.name} in {defs.area_name(point.at)}"
        case Effect(remove=str(token)):
            return f"remove every {token} token"
        case Effect(attack=int(value)):
            return f"{who} faces an attack of {value + effect.bonus}"
        case Effect(attack=str(kind)):
            return f"the boss makes a {kind.title()} Attack{bonus} on {who}"
        case Effect(hurt=int(amount)):
            return f"{who} takes {amount} damage"
        case Effect(heal=int(amount)):
            return f"{who} heals {amount}"
        case Effect(move=str(way)):
            return (
                f"the boss moves{bonus} {'away from' if way == 'away' else way} the nearest agent"
            )
        case Effect(push=str(way)):
            return f"{who} is moved one area {'away from' if way == 'away' else way} the boss"
        case Effect(track=int(amount)):
            return f"the track of {who} {'rises' if amount >= 0 else 'falls'} by {abs(amount)}"
        case Effect(cubes=int(amount)):
            return f"{who} {'regains' if amount >= 0 else 'loses'} {counted(abs(amount), 'cube')}"
        case Effect(unload=str()):
            return f"the guns of {who} run empty"
        case Effect(give=str(item)):
            return f"{who} finds the {defs.gear_name(item)}"
        case Effect(reveal=str(room)):
            return f"the {defs.room_name(room)} joins the board, unexplored"
    return "the case is lost"


def _place(defs: Definitions, effect: Effect) -> str:
    """Where it is sure to set up a minion or a token. Empty for any other effect."""
    if effect.if_ or effect.set_up not in (*SLOTS, *TOKENS):
        return ""
    if effect.at in GROUPS and (effect.only_one or effect.at not in _PLACES):
        where = f"in the area of {_whom(effect.at, effect.only_one)}"
    else:
        where = _PLACES.get(effect.at) or f"in {defs.area_name(effect.at)}"
    return f"{where}, with {effect.bonus:+} Melee for this phase" if effect.bonus else where


def _things(defs: Definitions, effects: Sequence[Effect]) -> str:
    def named(thing: str, number: int) -> str:
        one = TOKEN_NAMES.get(thing) or f"a {defs.name(defs.slots[thing])} ({thing.upper()})"
        return one if number == 1 else f"{number} × {one.removeprefix('an ').removeprefix('a ')}"

    numbers = Counter(str(effect.set_up) for effect in effects for _ in range(effect.count))
    return listed([named(thing, number) for thing, number in numbers.items()])


def _stats(card: EnemyCard) -> str:
    reach = f"within {counted(card.range, 'area')}" if isinstance(card, Boss) else "in sight"
    ranged = f", Ranged {card.ranged} {reach}" if card.ranged and card.range else ""
    each = " for each agent, to which a Confrontation may add" if isinstance(card, Boss) else ""
    return (
        f"Move {card.move}, Melee {card.melee}{ranged}, Resilience {card.resilience}, "
        f"Health {card.health}{each}."
    )


def _agent(defs: Definitions, card: AgentCard) -> list[str]:
    skills = ", ".join(f"{skill.title()} {colour}" for skill, colour in card.skills)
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
        *(["One use.", *_deed(defs, item.use)] if item.use else []),
    ]


def _deed(defs: Definitions, deed: ActionSpec) -> list[str]:
    price = [counted(deed.cubes, "cube")]
    price += [f"{deed.costs} from the agent's track"] * bool(deed.costs)
    price += {"gun": ["a loaded gun"], "furniture": ["furniture"], None: []}[deed.needs]
    kind = "enemy" if deed.skill else "minion"
    where = REACHES.get(deed.reach)
    aim = f"one {kind} {where}" + " and every other in its area" * deed.whole_area
    bonus = f", with +{deed.damage} damage" if deed.damage else ""
    fates = {
        "hurled into an adjoining area": deed.hurls,
        "dragged to the agent": deed.drags,
        "stunned": deed.stuns,
        "removed": deed.removes,
    }
    fate = listed([fate for fate, befalls in fates.items() if befalls])
    use = f"Test {deed.skill.title()} against {aim}{bonus}." if deed.skill else f"Choose {aim}."
    return [
        f"Takes {listed(price)}.",
        "" if deed.reach == "self" else use,
        "One upgrade for each step of the agent's track." if deed.track_upgrades else "",
        fate and f"{'A minion that survives' if deed.skill else 'It'} is {fate}.",
        told(defs, deed.then),
    ]


def _threat(defs: Definitions, card: Threat) -> list[str]:
    boss, rooms = defs.name(card.boss), counted(card.within_rooms, "room")
    return [
        f"{boss} appears within {rooms} of some agent, but otherwise as far from them all as "
        "can be.",
        f"{boss} is dormant until an agent enters that room." if card.dormant else "",
        *_steps(defs, card.do),
        told(defs, card.doom_phase, "In each Doom phase"),
        f"At {card.withdraws_at} damage, {defs.mention(card.boss)} leaves with this card.",
    ]


def _confrontation(defs: Definitions, card: Confrontation) -> list[str]:
    health = (defs.parts.bosses[card.boss].health + card.health) * len(defs.case.team)
    fury = f" and +{card.fury} to every attack" if card.fury else ""
    return [
        f"Every room opens. {defs.name(card.boss)} appears with {health} Health{fury}.",
        *_steps(defs, card.do),
        told(defs, card.each_round, "In each End phase"),
        f"Win within {counted(card.rounds, 'more round')}." if card.rounds else "",
    ]
