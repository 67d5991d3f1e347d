"""A verb's ``reads`` has all that it depends on, and its ``changes`` all that it changes."""

from copy import copy
from dataclasses import replace

from game.conan import stats
from game.conan.effects.command import GiveOrders
from game.conan.effects.river import March
from game.conan.scope import Scope
from game.script.verbs import Condition, Effect, Fact, Variable

MOST_VERBS = 25
PLAYED_OUT = (GiveOrders, March)
"""What a player then does with a model is no part of these."""


def parts_of(state):
    """The position, by fact."""
    models, parts = state.models.values(), {}

    def note(kind, entries):
        for name, value in entries:
            parts.setdefault(Fact(kind, name), []).append(value)

    base = {key: item.base for key, item in state.defs.items.items()}
    lives = [(key, purse.life, purse.wound) for key, purse in state.purses.items()]
    whole = {
        "fate": (dict(state.slain), state.returned, state.escaped, [m.absence for m in models]),
        "wounds": ([m.damage for m in models], lives, dict(state.battered)),
        "gems": [(purse.reserve, purse.fatigue) for purse in state.purses.values()],
        "side": [(m.side, m.guise.side, m.guise.leaders, m.leader) for m in models],
        "guise": [(m.guise.kind, m.guise.life) for m in models],
        "border": (state.gaps, state.rebuilt),
        "provoked": [m.provoked for m in models],
        "moves": dict(state.moves),
        "river": state.river,
        "recovery": state.recovery,
        "turn": state.turn,
    }
    parts |= {Fact(kind): value for kind, value in whole.items()}
    note("position", ((m.area, m.id) for m in models if m.area))
    note("item", ((base[key], (m.id, key)) for m in models for key in sorted(m.carries)))
    note("item", ((base[key], (area, key)) for area, key in sorted(state.floor)))
    note("status", ((each.id, (m.id, each)) for m in models for each in m.statuses))
    for kind, fields in {
        "door": ("doors", "locked", "unlocked"),
        "token": ("tokens", "worked"),
    }.items():
        note(kind, ((key, field) for field in fields for key in getattr(state, field)))
    note("mark", ((mark, area) for area, mark in state.marks))
    note("counter", state.counters.items())
    note("deck", state.decks.items())
    note("secret", (*state.suspects.items(), *state.secrets.items()))
    return parts


def covers(declared, fact, state):
    """A place that is no area may turn out to be any."""
    is_vague = declared.kind == "position" and declared.name not in state.defs.board.areas
    return declared.kind == fact.kind and (is_vague or declared.name in ("", fact.name))


def _is_under_way(state):
    kept = [key for key, secret in state.defs.secrets.items() if not secret.random]
    return not state.outcome and all(key in state.secrets for key in kept)


def check(matches, rng):
    states = [match.state for match in matches if _is_under_way(match.state)]
    if not states:
        return
    rules, verbs = matches[0].rules, matches[0].rules.defs.verbs
    them, owner = rng.choices(list(states[0].models), k=2)
    scope = Scope(them, rng.choice(list(rules.board.areas)), amount=2, owner=owner)
    asking = [verb for verb in verbs if isinstance(verb, Condition | Variable)]
    acting = [verb for verb in verbs if isinstance(verb, Effect)]
    for effect in rng.sample(acting, min(MOST_VERBS, len(acting))):
        states.append(_changed_as_declared(rules, rng.choice(states), effect, scope, rng))
    known = [(state, parts_of(state)) for state in states]
    for verb in rng.sample(asking, min(MOST_VERBS, len(asking))):
        _depends_as_declared(verb, known, scope)


def _depends_as_declared(verb, known, scope):
    """Positions that agree in all that it reads give the same answer."""
    reads, answers = set(verb.reads()), {}
    for state, parts in known:
        seen = {f: value for f, value in parts.items() if any(covers(r, f, state) for r in reads)}
        derived = [_derived(state, fact) for fact in sorted(reads)]
        answer = (verb.holds if isinstance(verb, Condition) else verb.value)(state, replace(scope))
        first = answers.setdefault(repr((sorted(seen.items()), derived)), answer)
        assert answer == first, f"{verb} depends on more than {reads}"


def _derived(state, fact):
    models = state.models.values()
    if fact == Fact("stat", stats.LIFE):
        return [state.full_life(model) for model in models]
    if fact.kind == "stat":
        return [state.stat(model, fact.name) for model in models]
    if fact.kind == "skills":
        return [(fact.name in m.kit.skills, fact.name in m.sheet.skills) for m in models]
    return None


def _changed_as_declared(rules, before, effect, scope, rng):
    """Runs it with no other rule to answer it, and returns the position that it leaves."""
    state = before.copy()
    state.rulebook = quiet = copy(state.rulebook)
    quiet.triggers = quiet.replacements = quiet.actions = {}
    state.stack, state.events = [], []
    effect.run(state, replace(scope))
    while state.stack and not state.outcome:
        frame = state.stack[-1]
        if frame.scripted or any(isinstance(verb, PLAYED_OUT) for verb in effect.walk()):
            break
        if frame.advance(state):
            answers = [each for each in frame.options(state) if each.verb not in frame.actions]
            if not answers:  # such as an overload, which is settled by commands of a player's own
                break
            command = rng.choice(answers)
            frame.decline(state) if command.verb in frame.declines else frame.choose(state, command)
    old, new = parts_of(before), parts_of(state)
    declared = [fact for verb in effect.walk() for fact in verb.changes()]
    declared += [Fact("secret", key) for key in state.defs.secrets if f"'{key}'" in repr(effect)]
    for fact in old.keys() | new.keys():
        if old.get(fact) != new.get(fact):
            assert any(covers(each, fact, state) for each in declared), f"{effect} changes {fact}"
    return state
