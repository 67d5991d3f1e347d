"""What any ``Ruleset`` must do. Each check takes the positions that ``walk`` samples from a game.

They know no particular game, and leave the positions as they were. ``conform(game)`` runs them all.
"""

import json
import random

from game import Game, IllegalCommand
from tests.playthroughs.players import Eager

RESAMPLE_SEEDS = range(4)
NONSENSE = ("", "   ", "dance", "=", "end end end end", "\0", "é" * 500)


def walk(match, seed=0, steps=300, every=25):
    """Play at random. Keeps one position in ``every``, each new kind of question, and the last."""
    match, player, questions, positions = match.copy(), Eager(seed), set(), []
    for step in range(steps):
        if match.outcome:
            break
        question = (match.seat, *sorted({command.split()[0] for command in match.legal()})[:3])
        if step % every == 0 or question not in questions:
            positions.append(match.copy())
        questions.add(question)
        match.play(player.choose(match))
    return [*positions, match]


def conform(match, seed=0, steps=300):
    positions = walk(match, seed, steps)
    for check in CHECKS:
        check(positions)


def legal_commands_work(positions):
    for match in positions:
        rules, legal = match.rules, match.legal()
        assert bool(legal) == bool(match.seat) == (match.outcome is None), at(match)
        assert match.seat in (*rules.about.seats, None), at(match)
        assert len(set(legal)) == len(legal), at(match)
        assert rules.prompt(match.state), at(match)
        for command in legal:
            typed = f" {command.upper()} "
            assert rules.parse(match.state, typed) == command, at(match, command)
            twin = match.copy()
            for event in twin.play(command):
                rules.narrate(event)
            assert twin.history[-1].command == command, at(match, command)
            assert twin.outcome or twin.legal(), at(match, command)


def other_commands_change_nothing(positions):
    """The others are nonsense, commands from other moments, and those with their words mixed up."""
    chooser = random.Random(0)
    known = sorted({command for match in positions for command in match.legal()})
    words = sorted({word for command in known for word in command.split()[1:]}) or ["x"]
    for match in positions:
        others = chooser.choices(known or NONSENSE, k=12)
        others += [" ".join([*text.split()[:-1], chooser.choice(words)]) for text in others]
        before, twin = everything(match), match.copy()
        for text in sorted({*NONSENSE, *others} - set(match.legal())):
            try:
                twin.play(text)
            except IllegalCommand as refusal:
                assert str(refusal), at(match, text)
            else:  # It was a loose way to write a legal command.
                assert twin.history[-1].command in match.legal(), at(match, text)
                twin = match.copy()
        assert everything(twin) == before, at(match)


def copies_are_independent(positions):
    for match in positions:
        original = match.copy()
        before, played, kept = everything(original), original.copy(), original.copy()
        future = play_on(played)
        assert everything(original) == before, at(match)
        assert play_on(original) == future, at(match)
        assert everything(kept) == before, at(match)


def snapshots_round_trip(positions):
    for match in positions:
        rules, snapshot = match.rules, match.rules.snapshot(match.state)
        restored = rules.restore(json.loads(json.dumps(snapshot, allow_nan=False)))
        assert rules.snapshot(restored) == snapshot, at(match)
        assert views(rules, restored) == views(rules, match.state), at(match)
        for command, events in play_on(match.copy()):
            assert command in rules.legal(restored), at(match, command)
            assert rules.apply(restored, command) == events, at(match, command)


def views_keep_secrets(positions):
    """Nothing that a seat is shown changes when the secrets and the dice to come do."""
    for match in positions:
        rules, rigged = match.rules, match.copy()
        rigged.rig([1, 1, 1])
        for seat in rules.about.seats:
            view = match.view(seat)
            assert json.loads(json.dumps(view, allow_nan=False)) == view, at(match)
            assert rigged.view(seat) == view, at(match)
            for seed in RESAMPLE_SEEDS:
                guess = rules.resample(match.state, seat, seed)
                assert rules.view(guess, seat) == view, at(match)
                if seat == match.seat:
                    assert list(rules.legal(guess)) == match.legal(), at(match)
                    assert rules.prompt(guess) == rules.prompt(match.state), at(match)


def resampling_forgets_secrets(positions):
    """Two games that a seat cannot tell apart give it the same guess."""
    for match in positions:
        rules, rigged = match.rules, match.copy()
        rigged.rig([1, 1, 1])
        for seat in rules.about.seats:
            guess, other = guessed(rules, match.state, seat), rules.resample(match.state, seat, 1)
            assert guessed(rules, other, seat) == guess, at(match)
            assert guessed(rules, rigged.state, seat) == guess, at(match)
            assert rules.snapshot(other) != guess, f"{at(match)}: the seed is ignored"
        _forgets_secret_choices(match)
    _forgets_the_deal(positions[-1])


def _forgets_secret_choices(match):
    rules = match.rules
    for seat in set(rules.about.seats) - {match.seat}:
        guesses = {}
        for command in match.legal()[:8]:
            twin = match.copy()
            events = twin.play(command)
            seen = repr(seen_by(seat, rules, twin.state, events))
            guess = guessed(rules, twin.state, seat)
            assert guesses.setdefault(seen, guess) == guess, at(match, command)


def _forgets_the_deal(match):
    """Plays the history with the same dice on other deals, for as long as each looks alike."""
    rules, ours = match.rules, Game(match.rules, match.source, match.seed)
    others = [Game(rules, match.source, match.seed + 1 + seed) for seed in RESAMPLE_SEEDS]
    for step in match.history[:20]:
        seen = views(rules, ours.state)
        if not (others := [theirs for theirs in others if views(rules, theirs.state) == seen]):
            return
        for seat in rules.about.seats:
            guess = guessed(rules, ours.state, seat)
            for theirs in others:
                assert guessed(rules, theirs.state, seat) == guess, at(ours)
        if (events := _tried(ours, step.command)) is None:
            return
        for theirs in others:
            theirs.rig(step.rolled)
        others = [theirs for theirs in others if _tried(theirs, step.command) == events]


def _tried(match, command):
    try:
        return match.play(command)
    except IllegalCommand:  # Another card called for other dice.
        return None


def undo_never_passes_anything_seen(positions):
    """A step that could have gone otherwise, for all that its seat knew, has shown something."""
    for match in positions:
        rules, seat = match.rules, match.seat
        # The first and last commands of each verb stand for the rest.
        ends = (match.legal(), reversed(match.legal()))
        for command in [c for end in ends for c in {c.split()[0]: c for c in end}.values()]:
            twin = match.copy()
            events = twin.play(command)
            if not twin.can_undo:
                continue
            assert twin.seat == seat, at(match, command)
            seen = seen_by(seat, rules, twin.state, events)
            for seed in RESAMPLE_SEEDS:
                guess = rules.resample(match.state, seat, seed)
                could_see = seen_by(seat, rules, guess, rules.apply(guess, command))
                assert could_see == seen, f"{at(match, command)} can be undone"


def undo_and_redo_retrace_a_step(positions):
    for match in positions[:-1:3]:
        twin, command = match.copy(), Eager(0).choose(match)
        events = twin.play(command)
        if twin.can_undo:
            after = everything(twin)
            twin.undo()
            assert everything(twin) == everything(match), at(match, command)
            assert twin.redo() == events, at(match, command)
            assert everything(twin) == after, at(match, command)


def planning_leaves_the_state_alone(positions):
    for match in positions:
        rules, twin = match.rules, match.copy()
        state, before, tactics = twin.state, rules.snapshot(twin.state), rules.tactics
        for seat in rules.about.seats:
            rules.view(state, seat)
            rules.resample(state, seat, 0)
            tactics.evaluate(state, seat)
            tactics.prospects(state, seat)
        for ask in (rules.legal, rules.prompt, rules.pieces, rules.gauges):
            ask(state)
        if match.seat:
            first_steps = {plan.commands[0] for plan in tactics.plans(state)}
            assert first_steps, at(match)
            assert first_steps <= set(match.legal()), at(match)
        assert rules.snapshot(state) == before, f"{at(match)}: planning changed the state"
        # What a snapshot leaves out, since it follows from the rest, shows only in play.
        assert play_on(twin) == play_on(match.copy()), at(match)


def the_history_replays(positions):
    positions[len(positions) // 2].verify()
    positions[-1].verify()


CHECKS = (
    legal_commands_work,
    other_commands_change_nothing,
    copies_are_independent,
    snapshots_round_trip,
    views_keep_secrets,
    resampling_forgets_secrets,
    undo_never_passes_anything_seen,
    undo_and_redo_retrace_a_step,
    planning_leaves_the_state_alone,
    the_history_replays,
)


def at(match, command=None):
    where = f"{match.source.name}, seed {match.seed}, after {len(match.history)} steps"
    return where if command is None else f"{where}: {str(command)!r}"


def views(rules, state):
    return [rules.view(state, seat) for seat in rules.about.seats]


def everything(match):
    """As text, which cannot share a list with the state."""
    rules, state = match.rules, match.state
    return json.dumps(
        [rules.snapshot(state), views(rules, state), rules.legal(state), match.history]
    )


def seen_by(seat, rules, state, events):
    return [event for event in events if event.visible_to(seat)], rules.view(state, seat)


def guessed(rules, state, seat):
    return rules.snapshot(rules.resample(state, seat, 0))


def play_on(match, steps=8):
    """Each command and its events. Games in the same position are played in the same way."""
    player, future = Eager(0), []
    while match.seat and len(future) < steps:
        command = player.choose(match)
        future.append((command, list(match.play(command))))
    return future
