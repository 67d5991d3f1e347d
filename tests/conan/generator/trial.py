"""What the product must do with any scenario that it accepts."""

import random
from functools import cached_property
from typing import NamedTuple

import game
from game import library
from game.conan.queries import sheet_facts
from game.conan.queries.decision import decision
from game.conan.queries.objectives import checklist
from game.conan.queries.previews import Preview
from game.conan.queries.routes import routes
from game.conan.queries.threats import threats
from game.conan.text import labels
from game.core.errors import RunawayRule
from tests.conan.generator import declarations, words
from tests.conan.generator.scenarios import Refused, draw_scenario
from tests.conan.table import short_searches
from tests.conformance.checks import CHECKS, walk

MOST_DRAWS = 10
STEPS = 150


class Result(NamedTuple):
    written: set
    ran: set
    rules: int
    steps: int
    redrawn: int
    """How many scenarios came before it that were refused, over at once, or stopped as runaways."""


def with_drawn_scenario(seed, folder, use):
    """Draws until ``use`` returns something, given the source, its data and the random numbers.

    Returns that, and how many scenarios came before it: refused, over at once, or runaways.
    """
    for redrawn in range(MOST_DRAWS):
        rng = random.Random(f"{seed}/{redrawn}")
        try:
            path, data = draw_scenario(rng, folder)
            assert not library.check(path).problems
            with short_searches():
                if result := use(library.open_source(path), data, rng):
                    return result, redrawn
        except (Refused, RunawayRule):
            continue
        except game.ContentError as error:
            if "sets itself off for ever" not in str(error):
                raise
    raise AssertionError(f"none of {MOST_DRAWS} scenarios could be played")


def trial(seed, folder, games, positions):
    """Draws a scenario and plays some games of it at random.

    That many positions of the longest go through every check of the conformance suite.
    """

    def use(source, data, rng):
        with words.watching() as ran:
            walks = [walk(library.start(source, n), n, STEPS) for n in range(games)]
        *sampled, last = max(walks, key=lambda each: len(each[-1].history))
        if not last.history:
            return None
        for each in walks:
            _tell(each[-1])
            for match in rng.sample(each, min(positions, len(each))):
                _show(match, rng)
        declarations.check([*sampled, last], rng)
        picks = rng.sample(range(len(sampled)), min(positions - 1, len(sampled)))
        _examine([*(sampled[n] for n in sorted(picks)), last], folder)
        written, steps = words.written(last.rules, data), sum(len(w[-1].history) for w in walks)
        return written, ran & written, len(data["rules"]), steps

    result, redrawn = with_drawn_scenario(seed, folder, use)
    return Result(*result, redrawn)


def _examine(positions, folder):
    for check in CHECKS:
        check(positions)
    middle = positions[(len(positions) - 1) // 2]
    for hero in middle.rules.defs.heroes[:1]:
        threats(middle.rules, middle.state, hero)
    middle.save(folder / "middle.json")
    loaded = game.load(folder / "middle.json")
    assert (loaded.legal(), loaded.view("heroes")) == (middle.legal(), middle.view("heroes"))


def _tell(match):
    """The reference and the whole log."""
    rules, again = match.rules, game.Game(match.rules, match.source, match.seed)
    assert rules.reference()
    rules.features()
    for event in [*again.opening, *(e for step in match.history for e in again.play(step.command))]:
        rules.narrate(event)


def _show(match, rng):
    """What the table asks of a position, as a save gives it back."""
    state = match.rules.restore(match.rules.snapshot(match.state))
    legal = match.rules.legal(state)
    assert list(legal) == match.legal()
    checklist(state)
    for model in (model for model in state.models.values() if model.area):
        sheet_facts.status(state, model)
        sheet_facts.conditions(state, model)
        routes(state, model)
    if not legal:
        return
    decision(state)
    assert all(labels.title(state, command) for command in legal)
    preview = Preview(match.rules, state, [rng.choice(legal)])
    for name, member in vars(Preview).items():
        if isinstance(member, cached_property):
            getattr(preview, name)
