"""What the product must do with any scenario that it accepts."""

import random
from functools import cached_property
from typing import NamedTuple

import game
from game import library
from game.conan.queries import sheet_facts
from game.conan.queries.decision import decision
from game.conan.queries.previews import Preview
from game.conan.queries.routes import routes
from game.conan.text import labels, objectives
from game.core.errors import RunawayRule
from tests.conan.generator import words
from tests.conan.generator.scenarios import Refused, draw_scenario
from tests.conformance.checks import CHECKS, walk

MOST_DRAWS = 10
STEPS = 150
BOT_DECISIONS = 3


class Result(NamedTuple):
    written: set
    ran: set
    steps: int
    redrawn: int
    """How many scenarios came before it that were refused, over at once, or stopped as runaways."""


def trial(seed, folder, positions):
    """Draws a scenario, plays it at random, and puts that many positions through every check."""
    for redrawn in range(MOST_DRAWS):
        rng = random.Random(f"{seed}/{redrawn}")
        try:
            path, data = draw_scenario(rng, folder)
            assert not library.check(path).problems
            with words.watching() as ran:
                played = walk(game.new(path, seed=seed), seed, STEPS)
            if not played[-1].history:
                continue
            sample = sorted(rng.sample(range(len(played) - 1), min(positions, len(played)) - 1))
            _examine([*(played[n] for n in sample), played[-1]], rng, folder)
        except (Refused, RunawayRule):
            continue
        written = words.written(played[0].rules, data)
        return Result(written, ran & written, len(played[-1].history), redrawn)
    raise AssertionError(f"none of {MOST_DRAWS} scenarios could be played")


def _examine(positions, rng, folder):
    _tell(positions[-1])
    for check in CHECKS:
        check(positions)
    for match in positions:
        _show(match, rng)
    middle = positions[len(positions) // 2]
    middle.save(folder / "middle.json")
    loaded, bot = game.load(folder / "middle.json"), game.bot("veteran")
    assert (loaded.legal(), loaded.view("heroes")) == (middle.legal(), middle.view("heroes"))
    for _ in range(BOT_DECISIONS):
        if loaded.seat:
            loaded.play(bot.choose(loaded))


def _tell(match):
    """The reference and the whole log."""
    rules, again = match.rules, game.Game(match.rules, match.source, match.seed)
    assert rules.reference()
    rules.features()
    objectives.overlords_goal(rules.defs)
    for event in [*again.opening, *(e for step in match.history for e in again.play(step.command))]:
        rules.narrate(event)


def _show(match, rng):
    """What the table asks of a position."""
    state, legal = match.state, match.rules.legal(match.state)
    objectives.progress(state)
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
