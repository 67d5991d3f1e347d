"""A state as JSON with named fields, and back, trusting nothing on the way in."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, TypeAdapter

from game.core.chance import Chance
from game.core.errors import Fault, FaultyData
from game.core.names import unknown
from game.core.ruleset import Outcome
from game.core.schema import Spec
from game.core.source import Json
from game.hellboy import frames
from game.hellboy.compile import HEROES, OVERLORD, Definitions
from game.hellboy.constants import PHASES
from game.hellboy.rules import dice_pools, flow
from game.hellboy.schema.components import SKILLS
from game.hellboy.schema.effects import SLOTS, TOKENS
from game.hellboy.state import Agent, Deck, Enemy, State

Whole = Annotated[int, Field(ge=0, le=10**6)]
Names = tuple[str, ...]

_FRAMES = {
    "phase": frames.Phase,
    "script": frames.Script,
    "doom-draw": frames.DoomDraw,
    "muster": frames.SlotTurn,
    "activation": frames.Activation,
    "blow": frames.IncomingAttack,
    "stride": frames.MoveStep,
    "acting": frames.AgentPhase,
    "test": frames.SkillTest,
    "parting": frames.Disengage,
    "hurling": frames.Hurl,
    "arrival": frames.ThreatArrival,
    "lull": frames.RestChoice,
    "respite": frames.Resting,
}
_FRAME_NAMES = {kind: name for name, kind in _FRAMES.items()}
_Purpose = Literal["attack", "examine", "interact", "defend"]


class _SavedDeck(Spec):
    cards: Names
    drawn: Names


class _Plain(Spec):
    """The fields that are the same in the state and in its snapshot."""

    turn: Whole
    phase: str
    agents: dict[str, Agent]
    enemies: dict[str, Enemy]
    priority: Names
    tokens: dict[str, Names]
    doom: Whole
    information: Whole
    chapter: Whole
    since: Whole
    confrontation: str | None
    threat: str | None
    boss: str | None
    dormant: bool
    points: Names
    used: Names
    unloaded: Names
    fielded: Names
    outcome: Outcome | None


class _Snapshot(_Plain):
    chance: Annotated[int, Field(ge=0, lt=2**64)]
    rigged: tuple[int, ...]
    explored: Names
    hidden: Names
    decks: dict[str, _SavedDeck]
    stack: list[Json]


def snapshot(state: State) -> Json:
    saved = _Snapshot(
        **{name: getattr(state, name) for name in _Plain.model_fields},
        chance=state.chance.value,
        rigged=state.chance.rigged,
        explored=tuple(sorted(state.explored)),
        hidden=tuple(sorted(state.hidden)),
        decks={name: _SavedDeck(**deck._asdict()) for name, deck in state.decks.items()},
        stack=[{"frame": _FRAME_NAMES[type(frame)], **_parts(frame)} for frame in state.stack],
    )
    return saved.model_dump(mode="json", by_alias=True)


def restore(defs: Definitions, data: Json) -> State:
    saved = _Snapshot.model_validate(data)
    state = State(
        defs,
        Chance(saved.chance, saved.rigged),
        explored=frozenset(saved.explored),
        hidden=frozenset(saved.hidden),
        decks={name: Deck(deck.cards, deck.drawn) for name, deck in saved.decks.items()},
        stack=[_frame(frame) for frame in saved.stack],
        seat=None if saved.outcome else HEROES,
        **{name: getattr(saved, name) for name in _Plain.model_fields},
    )
    # Each check relies on those before it.
    for check in (_unknown_names, _contradictions, _stack_faults):
        if faults := [Fault(("snapshot", key), message) for key, message in check(state)]:
            raise FaultyData(faults)
    return state


def _parts(frame: frames.Frame) -> Json:
    return {field.name: getattr(frame, field.name) for field in fields(frame)}


@cache
def _reader(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_FRAMES[name])


def _frame(data: Json) -> Any:
    if (name := str(data.get("frame"))) not in _FRAMES:
        raise FaultyData([Fault(("snapshot", "stack"), unknown("frame", name, _FRAMES))])
    return _reader(name).validate_python(data)


def _strangers(
    key: str, kind: str, names: Iterable[str | None], known: Collection[str]
) -> Iterator[tuple[str, str]]:
    for name in names:
        if name is not None and name not in known:
            yield key, unknown(kind, name, known)


def _enemy_ids(defs: Definitions) -> list[str]:
    return [*defs.parts.bosses, *(f for kind in defs.slots.values() for f in defs.figures(kind))]


def _unknown_names(state: State) -> Iterator[tuple[str, str]]:
    defs, parts, areas = state.defs, state.defs.parts, state.defs.board.areas
    decks: dict[str, Collection[str]] = {
        "doom": [*parts.doom_cards, *parts.threats],
        "encounter": parts.encounters,
        "behaviour": parts.behaviours,
    }
    for key, found, wanted in (
        ("agents", state.agents, defs.case.team),
        ("priority", state.priority, defs.case.team),
        ("decks", state.decks, decks),
        ("tokens", state.tokens, TOKENS),
    ):
        if sorted(found) != sorted(wanted):
            yield key, f"it must hold exactly {', '.join(wanted)}"
    for agent in state.agents.values():
        yield from _strangers("agents", "area", [agent.area], areas)
        yield from _strangers("agents", "item", agent.carries, parts.items)
        yield from _strangers("agents", "skill", agent.injuries, SKILLS)
    for name, (cards, drawn) in state.decks.items():
        yield from _strangers("decks", "card", cards + drawn, decks.get(name, ()))
    yield from _strangers("enemies", "enemy", [*state.enemies, *state.fielded], _enemy_ids(defs))
    yield from _strangers("enemies", "area", (e.area for e in state.enemies.values()), areas)
    yield from _strangers("tokens", "area", (a for at in state.tokens.values() for a in at), areas)
    yield from _strangers("explored", "room", sorted(state.explored | state.hidden), defs.rooms)
    yield from _strangers("points", "point", state.points + state.used, defs.case.points)
    yield from _strangers("unloaded", "item", state.unloaded, parts.items)
    yield from _strangers("phase", "phase", [state.phase], PHASES)
    yield from _strangers("threat", "card", [state.threat], parts.threats)
    yield from _strangers("confrontation", "card", [state.confrontation], parts.confrontations)
    winner = state.outcome.winner if state.outcome else None
    yield from _strangers("outcome", "side", [winner], (HEROES, OVERLORD))


def _contradictions(state: State) -> Iterator[tuple[str, str]]:
    defs = state.defs
    for name, agent in state.agents.items():
        card = defs.parts.agents[name]
        if not (
            agent.id == name
            and 0 <= len(agent.injuries) <= agent.wounds <= card.slots
            and 0 <= agent.track <= (card.track.most if card.track else 0)
            and 0 <= agent.cubes <= (0 if agent.out else 999)
            and state.room_of(agent) in state.explored - state.hidden
        ):
            yield "agents", f"{name} is not as an agent can be"
    for name, enemy in state.enemies.items():
        if (enemy.id, enemy.kind) != (name, defs.kind_of(name)) or not (
            0 <= enemy.damage <= 10**6 and abs(enemy.bonus) <= 99
        ):
            yield "enemies", f"{name} is not as an enemy can be"
    bosses = [name for name in state.enemies if name in defs.parts.bosses]
    if bosses != ([state.boss] if state.boss is not None else []):
        yield "boss", "it must name the one boss on the board"
    if state.chapter >= len(defs.case.case):
        yield "chapter", "the case has no such card"
    if not state.outcome and not state.standing():
        yield "agents", "all are knocked out, but the case goes on"


def _stack_faults(state: State) -> Iterator[tuple[str, str]]:
    defs, stack = state.defs, state.stack
    if state.outcome:
        return
    if not stack or type(stack[0]) is not frames.Phase or type(stack[-1]) not in flow.QUESTIONS:
        yield "stack", "it must run from a phase up to a question"
    known: dict[str, Collection[str]] = {
        "phase": PHASES,
        "script": defs.scripts,
        "slot": SLOTS,
        "threat": defs.parts.threats,
        "purpose": get_args(_Purpose),
        "agent": state.agents,
        "area": defs.board.areas,
        "action": ["", *defs.actions_by_id],
        "gun": ["", *defs.parts.items],
    }
    for frame in stack:
        here = dict(known, enemy=state.enemies)
        match frame:
            case frames.Script():
                here |= {"agent": ["", *state.agents], "area": ["", *defs.board.areas]}
            case frames.IncomingAttack() | frames.Activation():
                here["enemy"] = ["", *_enemy_ids(defs)]
            case frames.SkillTest(purpose="attack"):
                here |= {
                    "action": defs.actions_by_id,
                    "target": [*state.enemies, *defs.board.areas],
                }
            case frames.SkillTest(purpose="interact"):
                here["target"] = state.points
            case frames.SkillTest():
                here["target"] = ["", *_enemy_ids(defs)]
        named = [(key, value) for key, value in _parts(frame).items() if key in here]
        if wrong := [f for key, name in named for f in _strangers("stack", key, [name], here[key])]:
            yield from wrong
        elif not _fits(state, frame):
            yield "stack", f"its {_FRAME_NAMES[type(frame)]} does not fit the position"


def _fits(state: State, frame: frames.Frame) -> bool:
    match frame:
        case frames.Script():
            return 0 <= frame.step < len(state.defs.scripts[frame.script].effects)
        case frames.MoveStep():
            return state.defs.layout.room_of[frame.area] in state.explored
        case frames.IncomingAttack():
            return 0 <= frame.strength <= 10**4
        case frames.SkillTest():
            dice = dice_pools.pool(state, frame)
            faces = [die.faces[0] for die in dice] if frame.faces is None else frame.faces
            at_clue = state.agents[frame.agent].area in state.tokens["clue"]
            return (
                0 <= min(frame.boosts, frame.strength) <= max(frame.boosts, frame.strength) <= 10**4
                and (frame.purpose != "examine" or at_clue)
                and len(faces) == len(dice)
                and all(face in die.faces for face, die in zip(faces, dice, strict=True))
            )
    return True
