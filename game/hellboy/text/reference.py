"""The rules reference and the tooltips, made from the case's own data."""

from collections.abc import Iterator, Mapping

from game.core.names import counted, listed, titled
from game.core.ruleset import Entry
from game.hellboy.definitions import Definitions
from game.hellboy.schema.components import Card
from game.hellboy.text.cards import EFFECT_FACES, rule_text, rules_text
from game.hellboy.text.prompts import at_the_marker

SECTIONS = {
    "agents": "Agents",
    "actions": "Actions",
    "items": "Items",
    "minions": "Minions",
    "bosses": "Bosses",
    "behaviours": "Boss Behaviours",
    "threats": "Unexpected Threats",
    "doom-cards": "Deck of Doom",
    "encounters": "Encounters",
    "difficulties": "Difficulties",
}
"""The reference's name for each section of the files. It leaves out those that tell the story."""


def cards_in_case(defs: Definitions) -> dict[str, dict[str, Card]]:
    """Whatever could turn up in this case, by section."""
    case, parts = defs.case, defs.parts
    threats, finales = defs.threats(), defs.finales()
    bosses = [parts.confrontations[card].boss for card in finales]
    bosses += [parts.threats[card].boss for card in threats]
    own = [action for agent in case.team for action in parts.agents[agent].actions]
    others = {action for agent in parts.agents.values() for action in agent.actions} - set(own)
    chosen: dict[str, tuple[Mapping[str, Card], list[str]]] = {
        "agents": (parts.agents, list(case.team)),
        "actions": (parts.actions, [action for action in parts.actions if action not in others]),
        "items": (parts.items, list(parts.items)),
        "minions": (parts.minions, list(defs.slots.values())),
        "bosses": (parts.bosses, bosses),
        "behaviours": (parts.behaviours, [c for b in bosses for c in defs.behaviour_deck(b)]),
        "threats": (parts.threats, threats),
        "doom-cards": (parts.doom_cards, defs.doom_deck()),
        "encounters": (parts.encounters, defs.encounter_deck()),
        "case": (defs.cards["case"], list(defs.cards["case"])),
        "points": (case.points, list(case.points)),
        "roads": (case.roads, list(case.roads)),
        "difficulties": (parts.difficulties, list(parts.difficulties)),
        "confrontations": (parts.confrontations, finales),
    }
    return {section: {n: cards[n] for n in names} for section, (cards, names) in chosen.items()}


def reference(defs: Definitions) -> list[Entry]:
    entries = list(_rules(defs))
    for name, die in defs.parts.dice.items():
        faces = " ".join(map(str, die.faces))
        entries.append(Entry("Dice", name, f"{titled(name)} die", f"Faces: {faces}.", die.source))
    entries += [
        Entry("Dice", face, f"Effect die: {name}", text, defs.numbers.source)
        for face, (name, text) in EFFECT_FACES.items()
    ]
    entries += [
        Entry("Special rules", rule.id, rule.name or f"Rule {n}", rule_text(defs, rule), "house")
        for n, rule in enumerate(defs.case.rules, 1)
    ]
    return entries + [
        Entry(SECTIONS[section], name, card.name, rules_text(defs, card), card.source, card.ruling)
        for section, cards in cards_in_case(defs).items()
        if section in SECTIONS
        for name, card in cards.items()
    ]


def house_notes(defs: Definitions) -> tuple[str, ...]:
    """What the briefing admits to having invented."""
    cards = cards_in_case(defs)
    ours = [f"the {titled(part).lower()}" for part in defs.case.house]
    notes = [f"We made up {listed(ours)}."] * bool(ours)
    if defs.numbers.source == "house":
        notes.append("The base game's rulebook was not available: its details and dice are ours.")
    for section in ("bosses", "confrontations"):
        marked = (card for card in cards[section].values() if card.source == "house")
        notes += [f"{card.name}: {card.ruling}" for card in marked if card.ruling]
    if defs.case.unexpected_threat:
        notes.append("The leaflet lacks the back of the Unexpected Threats card, so that is ours.")
    if any(card.source == "house" for section in cards.values() for card in section.values()):
        notes.append(
            "Every card marked house is ours. Replace any value in house/hellboy.yaml, "
            "in your user folder."
        )
    return tuple(notes)


def _rules(defs: Definitions) -> Iterator[Entry]:
    n, case = defs.numbers, defs.case
    scores = listed([str(score) for score in n.clue_scores])
    effort = f" and add {n.effort} to the score" if n.effort else ""
    articles = {
        "The round": {
            "Enemy phase": "The boss resolves one Behaviour card. Then minions act, slots A to D. "
            "Each attacks an agent in its area, or shoots one in sight if it can, or else closes "
            "on the nearest, striking if it gets there.",
            "Agent phase": f"Each agent has {counted(n.cubes, 'action cube')}. Agents act in any "
            "order, and may interleave their actions. Cubes do not carry over to the next round.",
            "Rest phase": "Once every enemy is gone, you can Take Time. Doom advances by "
            f"{n.rest_doom}; guns reload, own tracks reset, and the knocked-out return without "
            f"injuries. Each agent moves to any explored area, and heals {n.rest_healing} or "
            "examines a clue there.",
            "Doom phase": "Cards in play act. Then draw one card from the Deck of Doom or, if it "
            "is empty, advance doom by 1. A card with a rule of its own stays in play.",
            "End phase": f"Every full {n.swarms_per_doom} frog swarms advance doom by 1, and "
            "infernos burn. Cubes refill: any spent on Defence are missed in the Agent phase.",
        },
        "Rules": {
            "Tests": f"Roll {counted(n.test_dice, 'die', 'dice')} of the skill's colour and the "
            "effect die, and add the pips. Any agent in the area can pay a cube to "
            f"upgrade the lowest die{effort}. Friends cannot assist a shot. A downgrade cancels an "
            "upgrade or lowers the highest die; a die lowered from the weakest colour is removed.",
            "Attacks": "Damage is the score less the target's Resilience. Each other enemy in the "
            "agent's area is a downgrade and, at a distance, so is each other figure beside the "
            "target. A boss is never stunned, shifted or removed.",
            "Defence": "Enemies do not roll. The agent tests Defence, and takes the attack's value "
            "less the score.",
            "Wounds": "Damage fills an agent's wound slots, then flips them into injuries that "
            "each downgrade a random skill, then knocks the agent out. Healing undoes the same "
            "steps. You lose when nobody is left standing.",
            "Target priority": "An enemy with a choice of victims picks whoever is first in "
            "the queue, and that agent then joins its end.",
            "Rooms": "The areas of a room all adjoin and see each other. Across a door, only the "
            f"two that it joins do. An area holds {n.capacity} figures, a boss counting 2.",
            "Figures": "What does not fit in an area is set up in the nearest with room. When a "
            "minion has no figure left, doom advances by 1 instead, once for each effect.",
            "Stunned": "A stunned minion lets agents leave, and spends its next activation "
            "recovering.",
            "Impending Doom": f"At {case.doom} {at_the_marker(defs)}.",
            "Information Gathered": "Clues advance it. The team gains insight at "
            f"{listed([str(marker) for marker in case.insight]) or 'no step in this case'}.",
            "Roads": "A case card may offer several. The first whose goal is met is taken, and "
            "its terms hold to the end of the case.",
            "Insight": "In the Confrontation, each insight upgrades every attack on the boss.",
            "Confrontation": "Open the lair to begin it, or doom will begin it for "
            "you. It has no Rest or Doom phase. Killing the boss wins the case.",
        },
        "Actions": {
            "Move": f"1 cube: up to {counted(n.move, 'area')}. For each minion left behind, take "
            f"{n.leaving_damage} damage or let it follow, unless a friend there spends a cube to "
            "distract it.",
            "Examine": "1 cube: test Examine on a clue in the area, with a downgrade for each "
            f"enemy there. Each of {scores} that the score reaches gives 1 information.",
            "Explore": "1 cube: open an unexplored room from one of its doors, and resolve its "
            "Encounter card. All its doors to explored rooms then stand open.",
            "Interact": "1 cube: use a point of interest in an area with no enemy.",
            "Reload": "1 cube: reload an empty gun.",
            "Clear": "1 cube: remove a swarm or an inferno from an area with no enemy.",
            "Trade": "1 cube: pass an item to a friend in the area.",
        },
        "Tokens": {
            "Clue": "Examine it to advance Information Gathered.",
            "Swarm": f"In each End phase, every full {n.swarms_per_doom} advance doom by 1.",
            "Inferno": f"Each End phase, every figure in its area takes {n.inferno_damage} damage.",
            "Furniture": "It can be thrown at an enemy, once.",
        },
    }
    for section, texts in articles.items():
        for name, text in texts.items():
            yield Entry(section, name.lower().replace(" ", "-"), name, text, n.source)
    yield Entry(
        "Rules",
        "unexpected-threats",
        "Unexpected Threats",
        "When a case calls for one, all such cards are shuffled and one goes, unseen, into the "
        "Deck of Doom.",
        "leaflet",
        "The leaflet lacks the card's back. A drawn threat takes effect at once; its boss's own "
        "Behaviour cards are shuffled with generic ones; it leaves when the Confrontation "
        f"begins. One that the players choose goes among the top {n.chosen_threat_within} cards.",
    )
