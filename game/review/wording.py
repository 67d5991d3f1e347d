"""Stretches of a game in a few words, taken from its log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile
from types import UnionType
from typing import Any

from game.core import events as e
from game.core.game import Game
from game.core.ruleset import Objective, Ruleset
from game.core.timeline import Timeline
from game.review.playouts import DECLINE, decline_until, guessed

_MOST_CLAUSES = 3
_PASSING = "nothing more is done"
_COMMON_WORDS = ("The", "A", "An", "Attack", "There")
"""A sentence of the log starts with one of these, or with a name."""
_BESIDE_THE_POINT = (e.Rerolled, e.TurnBegan, e.Ended)


def foreseen(game: Game[Any], commands: Sequence[str]) -> list[list[e.Event]]:
    """What each of the deciding seat's commands does, as far as that seat could be sure of it."""
    trial = guessed(game, str(game.seat), 0)
    found: list[list[e.Event]] = []
    for command in commands:
        decline_until(trial, command)
        if command not in trial.legal():
            break
        events = trial.play(command)
        revealed = trial.last_steps(1)[0].revealed
        found.append(_declared(events) if revealed else _before(events, e.TurnBegan))
    return found


def line(game: Game[Any], commands: Sequence[str], unlike: Sequence[str] = ()) -> str:
    """Such as "Conan moves to Well, then Yogah flees by the trail", with nothing of the dice.

    What the other line does too is left out.
    """
    clauses, shared = _clauses(game, commands), _clauses(game, unlike)
    return _in_order(game, [clause for clause in clauses if clause not in shared] or clauses)


def _in_order(game: Game[Any], clauses: list[str]) -> str:
    rest = ""
    if len(clauses) > _MOST_CLAUSES + 1:
        clauses, rest = clauses[: _MOST_CLAUSES - 1], f", and so on until {clauses[-1]}"
    names = [f"{piece.name} " for piece in game.rules.pieces(game.state)]
    for number in range(len(clauses) - 1, 0, -1):
        subject = max(filter(clauses[number - 1].startswith, names), key=len, default="")
        clauses[number] = clauses[number].removeprefix(subject)
    return ", then ".join(clauses) + rest


def _clauses(game: Game[Any], commands: Sequence[str]) -> list[str]:
    """One for each command, or for a whole walk."""
    rules, names = game.rules, {p.id: p.name for p in game.rules.pieces(game.state)}
    clauses: list[str] = []
    walker = None
    for command, events in zip(commands, foreseen(game, commands), strict=False):
        verb, *words = command.split()
        actor = next((names[word] for word in words if word in names), "")
        moves = [event for event in events if isinstance(event, e.Moved)]
        if verb == "end":
            said = [_PASSING] if _PASSING not in clauses[-1:] else []
        elif verb == DECLINE:
            said = [] if clauses else [f"the answer is no to “{rules.prompt(game.state)}”"]
        else:
            attempt = f"{actor} tries to {verb}" if actor else command
            said = _told(rules, moves if verb == "move" else events)[:1] or [attempt]
        mover = moves[0].model if moves and verb == "move" else None
        if mover and mover == walker:
            clauses.pop()
        clauses, walker = clauses + said, mover
    return clauses


def gamble(timeline: Timeline, start: int, key: int, end: int, lucky: str) -> str:
    """The attack or other deed that the key step's luck belongs to, and how it went for a side."""
    rules, lead = timeline.rules, _declared(timeline.events[key + 1])
    before, since = timeline.between(start, key) + lead, timeline.between(key, end)[len(lead) :]
    attacks = [event for event in before if isinstance(event, e.Attacked)]
    if attacks and timeline.steps[key].rolled:
        result = _before(since, e.Attacked | e.TurnBegan)
        clash = _before(result, e.Damaged | e.Died)
        harm = [event for event in result if isinstance(event, e.Damaged | e.Died)]
        opening = _told(rules, attacks[-1:]) or _told(rules, before)[:1]
        told = "; ".join(opening + _told(rules, clash)[-1:] + _told(rules, harm)[:2])
        alive = {p.id for p in rules.pieces(timeline.at(end).state) if p.side == lucky and p.life}
        return f"{told}, but survives" if harm and harm[-1].model in alive else told
    drawn = [*dropwhile(lambda event: not event.uses(), timeline.events[key + 1][len(lead) :])]
    if drawn and not timeline.steps[key].rolled:
        return "; ".join(_told(rules, _before(drawn, e.TurnBegan))[:2] or ["a card is drawn"])
    steps = (_told(rules, events) for events in timeline.events[key + 1 : end + 1])
    return "; ".join(next(filter(None, steps), ["nothing comes of it"])[:_MOST_CLAUSES])


def turn(timeline: Timeline, start: int, end: int, side: str) -> str:
    """Whatever went well for a side: its progress, its enemies' losses, and the end."""
    rules, states = timeline.rules, [timeline.at(n).state for n in (start, end)]
    enemies = {piece.id for piece in rules.pieces(states[1]) if piece.side != side}
    events = [
        event
        for event in timeline.between(start, end)
        if isinstance(event, e.Died | e.Damaged) and event.model in enemies
    ]
    deaths = [event for event in events if isinstance(event, e.Died)]
    wounds: dict[str, e.Damaged] = {}
    for event in events:
        if isinstance(event, e.Damaged) and all(each.model != event.model for each in deaths):
            earlier = wounds[event.model].amount if event.model in wounds else 0
            wounds[event.model] = replace(event, amount=earlier + event.amount)
    worst = sorted(wounds.values(), key=lambda wound: -wound.amount)
    progress = _progress(*([c for c in rules.objectives(s) if c.side == side] for s in states))
    news = [*progress, *_told(rules, [*deaths, *worst])][:_MOST_CLAUSES]
    if timeline.outcome and end == timeline.last:
        news[_MOST_CLAUSES - 1 :] = [_clause(timeline.outcome.reason)]
    return "; ".join(news)


def deeds(timeline: Timeline, start: int, end: int, side: str) -> str:
    """A turn's attacks, where its walks ended, and which of a side's enemies died."""
    rules, events = timeline.rules, _before(timeline.between(start, end), e.TurnBegan)
    done: list[e.Attacked | e.Moved] = []
    for event in events:
        if isinstance(event, e.Attacked | e.Moved):
            last = done[-1] if done else None
            if isinstance(event, e.Moved) and type(last) is e.Moved and last.model == event.model:
                done.pop()
            done.append(event)
    game = timeline.at(start)
    foes = {piece.id for piece in rules.pieces(game.state) if piece.side != side}
    deaths = [event for event in events if isinstance(event, e.Died) and event.model in foes]
    told = _in_order(game, _told(rules, done)), *_told(rules, deaths)[:_MOST_CLAUSES]
    return "; ".join(filter(None, told))


def _progress(earlier: Sequence[Objective], later: Sequence[Objective]) -> Iterator[str]:
    for old, new in zip(earlier, later, strict=True):
        for text, done in new.milestones:
            if done and (text, done) not in old.milestones and not new.met:
                yield f"“{text}” is done"
        if new.have > old.have and not new.met:
            yield f"“{new.text}” stands at {new.have} of {new.need}"


def _declared(events: Sequence[e.Event]) -> list[e.Event]:
    """Of a step that turns something up: the walk and the attack that come before anything does."""
    early = _before(events, e.Rolled)
    if len(early) < len(events) and not any(isinstance(each, e.TurnBegan) for each in early):
        return early
    return [each for each in early[:1] if isinstance(each, e.Moved | e.Attacked)]


def _before(events: Sequence[e.Event], kind: type | UnionType) -> list[e.Event]:
    return list(takewhile(lambda event: not isinstance(event, kind), events))


def _told(rules: Ruleset[Any], events: Iterable[e.Event]) -> list[str]:
    """Only what an onlooker may know, as the game may not be over."""
    public = (each for each in events if each.visible_to(None))
    lines = (rules.narrate(each) for each in public if not isinstance(each, _BESIDE_THE_POINT))
    return [_clause(each) for each in lines if each]


def _clause(sentence: str) -> str:
    sentence = sentence.removesuffix(".")
    is_common = sentence.partition(" ")[0] in _COMMON_WORDS
    return sentence[0].lower() + sentence[1:] if is_common else sentence
