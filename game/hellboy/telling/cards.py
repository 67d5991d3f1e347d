"""What a card does, put into words from the same data that the rules follow."""

from collections.abc import Sequence

from game.core.names import counted, listed
from game.hellboy.book import Book
from game.hellboy.schema.case import CaseCard, Point
from game.hellboy.schema.components import (
    AgentCard,
    Boss,
    Card,
    Confrontation,
    Deed,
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
    "company": "each agent in that agent's area",
    "everyone": "each agent",
    "foremost": "the foremost agent",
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
_REACHES = {
    "here": "in the same area",
    "sight": "in sight in another area",
    "near": "in the same area or in sight",
}


def rules_text(book: Book, card: Card) -> str:
    """What any card, agent, enemy, action or item does. Its story is in its own ``text``."""
    sentences = []
    match card:
        case AgentCard():
            sentences = _agent(book, card)
        case EnemyCard():
            sentences = [_stats(card)]
        case Item():
            sentences = _item(book, card)
        case Deed():
            sentences = _deed(book, card)
        case Threat():
            sentences = _threat(book, card)
        case Confrontation():
            sentences = _confrontation(book, card)
        case Point():
            test = f", and score {card.score} in {card.skill.title()}" if card.skill else ""
            sentences = [f"Interact in {book.area_name(card.at)}{test}.", told(book, card.do)]
        case CaseCard():
            sentences = [told(book, card.do), told(book, card.doom_phase, "In each Doom phase")]
        case EffectCard():
            sentences = [told(book, card.do)]
    return " ".join(filter(None, sentences))


def told(book: Book, effects: Sequence[Effect], when: str = "") -> str:
    """Effects as sentences. What depends only on the size of the team is settled already."""
    clauses = _clauses(book, effects)
    if when and clauses:
        return f"{when}: {'; '.join(clauses)}."
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _clauses(book: Book, effects: Sequence[Effect]) -> list[str]:
    clauses = []
    for effect in effects:
        does = [_clause(book, effect)] if effect.do is None else _clauses(book, effect.do)
        otherwise = _clauses(book, effect.else_)
        if effect.if_ and len(book.case.team) < effect.if_.agents:
            clauses += otherwise
        elif effect.if_ and (test := _condition(book, effect.if_)):
            clauses.append(f"if {test}, {', then '.join(does) or 'nothing happens'}")
            clauses += [f"otherwise, {', then '.join(otherwise)}"] * bool(otherwise)
        else:
            clauses += does
    return clauses


def _condition(book: Book, test: Condition) -> str:
    some = f"at least {test.at_least} of " if test.at_least else ""
    rooms = listed([book.room_name(room) for room in test.explored])
    points = listed([book.case.points[point].name for point in test.used])
    parts = [
        test.doom and f"doom is at {test.doom} or more",
        test.information and f"information is at {test.information} or more",
        test.track and f"the agent's track is at {test.track} or more",
        test.rounds and f"{counted(test.rounds, 'round has', 'rounds have')} passed",
        rooms and f"the team has explored {some}{rooms}",
        points and f"the team has used {some}{points}",
        test.anyone and f"there is {_GROUPS[test.anyone].replace('each', 'any')}",
        *(_nested(book, part) for part in test.all),
        listed([_nested(book, part) for part in test.any], "or"),
        test.not_ and _negated(_nested(book, test.not_)),
    ]
    return listed([str(part) for part in parts if part])


def _nested(book: Book, test: Condition) -> str:
    team = f"the team is {test.agents} or more" if test.agents else ""
    return listed([part for part in (team, _condition(book, test)) if part])


def _negated(claim: str) -> str:
    if claim.startswith("there is any") and " and " not in claim:
        return claim.replace("any", "no", 1)
    return f"it is not so that {claim}"


def _whom(who: str, only_one: bool) -> str:
    return _GROUPS[who].replace("each", "one") if only_one else _GROUPS[who]


def _clause(book: Book, effect: Effect) -> str:
    who = _whom(effect.unload or effect.who, effect.only_one)
    bonus = f" at {effect.bonus:+}" if effect.bonus else ""
    match effect:
        case Effect(doom=int(amount)):
            return f"doom {'advances' if amount >= 0 else 'falls back'} by {abs(amount)}"
        case Effect(information=int(amount)):
            return f"Information Gathered advances by {amount}"
        case Effect(draw=int(cards)):
            return f"draw {counted(cards, 'card')} from the Deck of Doom"
        case Effect(set_up=str(thing)):
            return _set_up(book, thing, effect)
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
            return f"{who} finds the {book.gear_name(item)}"
        case Effect(reveal=str(room)):
            return f"the {book.room_name(room)} joins the board, unexplored"
    return "the case is lost"


def _set_up(book: Book, thing: str, effect: Effect) -> str:
    if thing in SLOTS:
        what = f"a Minion {thing.upper()} ({book.name(book.slots[thing])})"
    elif thing in TOKENS:
        what = TOKEN_NAMES[thing]
    else:
        point = book.case.points[thing]
        return f"set up the {point.name} in {book.area_name(point.at)}"
    if effect.at in GROUPS and (effect.only_one or effect.at not in _PLACES):
        where = f"beside {_whom(effect.at, effect.only_one)}"
    else:
        where = _PLACES.get(effect.at) or f"in {book.area_name(effect.at)}"
    times = {1: "", 2: ", twice"}.get(effect.count, f", {effect.count} times")
    bonus = f", with {effect.bonus:+} Melee for this phase" if effect.bonus else ""
    return f"set up {what} {where}{bonus}{times}"


def _stats(card: EnemyCard) -> str:
    ranged = f", Ranged {card.ranged} within {counted(card.range, 'area')}" if card.ranged else ""
    each = " for each agent in a Confrontation" if isinstance(card, Boss) else ""
    return (
        f"Move {card.move}, Melee {card.melee}{ranged}, Resilience {card.resilience}, "
        f"Health {card.health}{each}."
    )


def _agent(book: Book, card: AgentCard) -> list[str]:
    skills = ", ".join(f"{skill.title()} {colour}" for skill, colour in card.skills)
    own = listed([book.gear_name(action) for action in card.actions])
    track = card.track
    return [
        f"{skills}. {counted(card.slots, 'wound slot')}.",
        own and f"Can use {own}.",
        f"{track.name} starts at {track.start} and stops at {track.most}." if track else "",
        told(book, card.badge, "On a badge in an action, once a round"),
        told(book, card.each_round, "In each End phase"),
    ]


def _item(book: Book, item: Item) -> list[str]:
    extras = [f"+{item.damage} damage"] * bool(item.damage)
    extras += [counted(item.aim, "upgrade")] * bool(item.aim)
    return [
        f"A gun{' with ' * bool(extras)}{listed(extras)}." if item.gun else "",
        *(f"{counted(n, 'upgrade')} to every {s.title()} test." for s, n in item.upgrades.items()),
        *(["One use.", *_deed(book, item.use)] if item.use else []),
    ]


def _deed(book: Book, deed: Deed) -> list[str]:
    price = [counted(deed.cubes, "cube")]
    price += [f"{deed.costs} from the agent's track"] * bool(deed.costs)
    price += {"gun": ["a loaded gun"], "furniture": ["furniture"], None: []}[deed.needs]
    kind = "enemy" if deed.skill else "minion"
    whom = f"every {kind} in one area" if deed.whole_area else f"one {kind}"
    aim = f"{whom}, {_REACHES.get(deed.reach)}"
    bonus = f", with +{deed.damage} damage" if deed.damage else ""
    fates = {
        "hurled into a next area": deed.hurls,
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
        told(book, deed.then),
    ]


def _threat(book: Book, card: Threat) -> list[str]:
    boss, rooms = book.name(card.boss), counted(card.within_rooms, "room")
    return [
        f"Stays in play. {boss} appears within {rooms} of some agent, but otherwise as far "
        "from them all as can be.",
        f"{boss} is not activated before an agent enters that room." if card.dormant else "",
        told(book, card.do),
        told(book, card.doom_phase, "In each Doom phase"),
        f"At {card.withdraws_at} damage, {boss} leaves the game with this card.",
    ]


def _confrontation(book: Book, card: Confrontation) -> list[str]:
    health = (book.parts.bosses[card.boss].health + card.health) * len(book.case.team)
    fury = f" and +{card.fury} to every attack" if card.fury else ""
    return [
        f"Every room opens. {book.name(card.boss)} appears with {health} Health{fury}.",
        told(book, card.do),
        told(book, card.each_round, "In each End phase"),
        f"Win within {counted(card.rounds, 'more round')}." if card.rounds else "",
    ]
