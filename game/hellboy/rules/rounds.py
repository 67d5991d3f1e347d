"""Setting a case up, and the five phases of a round."""

from game.core.chance import Chance
from game.core.events import Appeared, TurnBegan
from game.hellboy.compile import HEROES, Definitions
from game.hellboy.constants import PHASES
from game.hellboy.events import PhaseBegan
from game.hellboy.frames import AgentPhase, Phase, RestChoice
from game.hellboy.rules import case_file, decks, doom, enemies
from game.hellboy.rules.damage import hurt_agent, hurt_enemy
from game.hellboy.rules.tracks import change_cubes, move_doom
from game.hellboy.schema.effects import TOKENS
from game.hellboy.state import Agent, Deck, State


def set_up(defs: Definitions, seed: int) -> State:
    case, cards = defs.case, defs.parts.agents
    state = State(
        defs,
        Chance.seeded(seed),
        agents={name: _fresh_agent(defs, name) for name in case.team},
        priority=tuple(sorted(case.team, key=lambda name: -cards[name].threat)),
        explored=frozenset([defs.layout.room_of[case.start]]),
        hidden=frozenset(name for name, room in defs.rooms.items() if room.hidden),
        decks={"behaviour": Deck()},
        tokens=dict.fromkeys(TOKENS, ()),
    )
    for name in case.team:
        state.emit(Appeared(name, case.start))
    doom.build_deck(state)
    decks.shuffle(state, "encounter", defs.encounter_deck())
    state.push(Phase("enemy"))
    case_file.turn_up(state, 0)
    return state


def _fresh_agent(defs: Definitions, name: str) -> Agent:
    card = defs.parts.agents[name]
    track = card.track.start if card.track else 0
    return Agent(name, defs.case.start, defs.numbers.cubes, tuple(card.carries), track)


def begin(state: State, frame: Phase) -> None:
    """The Confrontation has no Rest or Doom phase."""
    phase = frame.phase
    state.push(Phase(PHASES[(PHASES.index(phase) + 1) % len(PHASES)]))
    if state.confrontation and phase in ("rest", "doom"):
        return
    for enemy in state.enemies.values():
        enemy.bonus = 0
    state.phase = phase
    if phase == "enemy":
        state.turn += 1
        state.emit(TurnBegan(state.turn, HEROES))
    state.emit(PhaseBegan(phase))
    match phase:
        case "enemy":
            enemies.begin_phase(state)
        case "agent":
            state.push(AgentPhase())
        case "rest":
            state.push(RestChoice())
        case "doom":
            doom.begin_phase(state)
        case "end":
            _end_round(state)


def _end_round(state: State) -> None:
    numbers = state.defs.numbers
    move_doom(state, len(state.tokens["swarm"]) // numbers.swarms_per_doom, "swarms")
    for area in state.tokens["inferno"]:
        for enemy in state.enemies_in(area):
            hurt_enemy(state, enemy, numbers.inferno_damage)
        for agent in state.agents_in(area):
            hurt_agent(state, agent, numbers.inferno_damage)
    case_file.end_round(state)
    for agent in state.standing():
        change_cubes(state, agent, numbers.cubes - agent.cubes, refill=True)
        agent.badge_used = False
        state.resolve(f"agents/{agent.id}/each-round", agent.id, agent.area)
