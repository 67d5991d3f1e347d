"""What a case is allowed to say, but probably does not mean."""

from collections.abc import Iterator
from functools import partial

from game.core.errors import Circumstantial, Fault, Trail, Unused
from game.hellboy.constants import HEROES
from game.hellboy.definitions import Definitions
from game.hellboy.survey import Survey
from game.script.effects import Block
from game.script.lint import UNPROMPTED, Lint, idle_steps
from game.script.story import CompiledStory
from game.script.survey import Setting
from game.script.verbs import Fact

_LARGEST_ROOM = 4


def warnings(defs: Definitions, story: CompiledStory) -> Iterator[Fault]:
    blocks = defs.rulebook.blocks.values()
    verbs = [verb for block in blocks for verb in block.walk()]
    lint = Lint(defs.rulebook, verbs, partial(Survey, defs))
    yield from lint.warnings()
    yield from story.warnings(lint.survey)
    inner = {id(verb) for outer in (*lint.rules, *blocks) for verb in list(outer.walk())[1:]}
    for block in blocks:
        if block.steps and id(block) not in inner:
            yield from _idle_card(lint.survey, block)
    for trail, message in _case_warnings(lint.survey):
        yield Circumstantial(("scenario", *trail), message)


def _idle_card(survey: Survey, block: Block) -> Iterator[Fault]:
    if reason := survey.component(block.trail):
        yield Unused(block.trail[:3], f"its rules never apply: {reason}")
    else:
        yield from idle_steps(block, Setting(survey, absent=UNPROMPTED - {"them"}))


def _case_warnings(survey: Survey) -> Iterator[tuple[Trail, str]]:
    defs, changes = survey.defs, survey.changes
    for point in defs.case.points:
        if Fact("on-board", point) not in changes:
            yield ("points", point), f'no card sets up "{point}"; add "set-up: {point}" to one'
    for name, room in defs.rooms.items():
        if room.hidden and name != defs.lair_room and Fact("hidden", name) not in changes:
            yield ("rooms", name), f'no card reveals "{name}"; add "reveal: {name}" to one'
    for number, card in enumerate(defs.case.case):
        if card.until is None and not card.roads and card is not defs.case.case[-1]:
            yield (
                ("case", number),
                'this card has no "until", so those after it are never turned up',
            )
        elif reason := Setting(survey, absent=UNPROMPTED).obstacle(card.until):
            yield ("case", number, "until"), f'this "until" never holds, as {reason}'
    for name, road in defs.case.roads.items():
        if not any(name in card.roads for card in defs.case.case):
            yield ("roads", name), f'no case card offers "{name}"; add it to the "roads" of one'
        elif reason := Setting(survey, absent=UNPROMPTED).obstacle(road.until):
            yield ("roads", name, "until"), f'this "until" never holds, as {reason}'
    last = defs.case.case[-1]
    if not (defs.lair or last.until or last.roads or Fact("outcome", HEROES) in changes):
        yield ("case",), 'nothing wins this case; add a "confrontation", an "until" or a "win"'
    for name, areas in defs.layout.rooms.items():
        if len(areas) > _LARGEST_ROOM:
            yield ("map",), f'room "{name}" has {len(areas)} areas, and all of them will adjoin'
