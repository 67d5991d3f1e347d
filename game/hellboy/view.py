"""What the players may know: everything but the order of the decks, and which threat is in one."""

from game.core.chance import Chance, derive_seed
from game.core.source import Json
from game.engine.snapshot import encode
from game.hellboy.rules.case_file import rounds_left
from game.hellboy.rules.doom import with_threat
from game.hellboy.state import Deck, State


def view(state: State) -> Json:
    known: Json = encode(state)
    del known["chance"]
    known["decks"] = {
        name: {"left": len(deck.cards), "drawn": list(deck.drawn)}
        for name, deck in state.decks.items()
    }
    for agent in known["agents"].values():
        agent["badge-used"] = agent.pop("badge_used")
    for name, enemy in state.enemies.items():
        known["enemies"][name]["health"] = state.health(enemy)
    return known | {
        "insight": state.insight,
        "doom_marker": state.defs.case.doom,
        "case_card": state.defs.case.case[state.chapter].id,
        "rounds_left": rounds_left(state),
    }


def resample(state: State, seed: int) -> State:
    """The players know what is left in each deck, but for which Unexpected Threat it is."""
    twin, defs = state.copy(), state.defs
    twin.chance = Chance(derive_seed("resample", seed))
    for name in sorted(state.decks):
        cards, drawn = state.decks[name]
        known = sorted(card for card in cards if name != "doom" or card not in defs.parts.threats)
        if len(known) < len(cards):
            twin.decks[name] = Deck(with_threat(twin, known, len(drawn)), drawn)
        else:
            twin.decks[name] = Deck(twin.chance.shuffled(known), drawn)
    return twin
