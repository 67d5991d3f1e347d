"""The starting position."""

from game.core.chance import Chance
from game.core.events import Appeared
from game.engine.state import blank
from game.hellboy.constants import TOKENS
from game.hellboy.definitions import Definitions
from game.hellboy.rules import case_file, decks, doom
from game.hellboy.rules.rounds import Phase
from game.hellboy.state import Agent, Deck, State


def set_up(defs: Definitions, seed: int) -> State:
    case, cards = defs.case, defs.parts.agents
    state = State(
        **blank(Phase("enemy"), chance=Chance.seeded(seed)),
        rulebook=defs.rulebook,
        spent_rules=(),
        defs=defs,
        agents={name: _fresh_agent(defs, name) for name in case.team},
        enemies={},
        priority=tuple(sorted(case.team, key=lambda name: -cards[name].threat)),
        explored=frozenset([defs.layout.room_of[case.start]]),
        hidden=frozenset(name for name, room in defs.rooms.items() if room.hidden or room.sealed),
        decks={"behaviour": Deck()},
        tokens=dict.fromkeys(TOKENS, ()),
        counters=case.counters,
    )
    state.events += [Appeared(name, case.start) for name in case.team]
    doom.build_deck(state)
    decks.shuffle(state, "encounter", defs.encounter_deck())
    for agent in state.agents.values():
        agent.cubes = state.value(agent, "cubes")
    case_file.turn_up(state, 0)
    return state


def _fresh_agent(defs: Definitions, name: str) -> Agent:
    card = defs.parts.agents[name]
    carries = (*card.carries, *defs.requisition[name])
    return Agent(name, defs.case.start, 0, carries, card.track.start if card.track else 0)
