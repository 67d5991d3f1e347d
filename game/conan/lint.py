"""Warnings: what a scenario may do, but probably does not mean to."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial

from game.conan import constants as w
from game.conan.abilities import Abilities
from game.conan.compile import Definitions
from game.conan.state import State
from game.conan.survey import Survey
from game.core.errors import Circumstantial, Fault, Trail, Unused
from game.core.names import counted
from game.script.lint import UNPROMPTED, Lint
from game.script.modifiers import ModifierRule
from game.script.survey import Setting
from game.script.verbs import Fact

Found = Iterator[tuple[Trail, str]]


def warnings(defs: Definitions, opening: State) -> list[Fault]:
    """``opening`` is how the game stands once it is set up."""
    lint = _lint(defs)
    survey = lint.survey
    found = [*_layout(survey), *_overlord(survey), *_victory(survey, opening)]
    idle = list(_idle(lint))
    for other in _other_parties(defs) if idle else ():
        trails = {fault.trail for fault in _idle(_lint(other))}
        idle = [fault for fault in idle if fault.trail in trails]
    return [*(Circumstantial(("scenario", *trail), message) for trail, message in found), *idle]


def _lint(defs: Definitions) -> Lint[Survey]:
    return Lint(defs.rulebook, defs.verbs, partial(Survey, defs))


def _other_parties(defs: Definitions) -> Iterator[Definitions]:
    """The scenario with each other number of heroes. A rule that one of those uses is not idle."""
    components, board = defs.components, defs.board
    for size in {len(defs.scenario.heroes), *defs.scenario.setups} - {len(defs.heroes)}:
        scenario = defs.scenario.model_copy(update={"party": size})
        yield Definitions(scenario, components, board, Abilities(scenario, components, board))


def _idle(lint: Lint[Survey]) -> Iterator[Fault]:
    survey = lint.survey
    yield from lint.warnings()
    yield from _idle_items(survey)
    yield from _inert_skills(lint)
    for number, tile in enumerate(survey.scenario.overlord.waiting):
        models = set(survey.defs.tiles[tile.key].models)
        if tile.key not in survey.tiles and models.isdisjoint(survey.cast):
            message = f'"{tile.key}" never comes into play; give a rule "add-tile: {tile.key}"'
            yield Circumstantial(("scenario", "overlord", "waiting", number), message)
    for number, token in enumerate(survey.scenario.tokens):
        if token.hidden and token.id not in survey.named:
            message = f'"{token.id}" stays hidden; give a rule "show: {token.id}"'
            yield Circumstantial(("scenario", "tokens", number), message)


def _layout(survey: Survey) -> Found:
    defs, scenario = survey.defs, survey.scenario
    places: dict[tuple[Trail, str, str], list[str]] = {
        (("chests", "at"), "chest", "opens-chest"): scenario.chests.at,
        (("exits",), "exit", "flees"): scenario.exits,
        (("tokens",), "token", "works"): [token.at for token in scenario.tokens],
        (("objects",), "object", "takes"): [thing.at for thing in scenario.objects],
    }
    for (trail, noun, word), areas in places.items():
        for number, area in enumerate(areas):
            is_fixed = noun == "object" and defs.items[scenario.objects[number].item].fixed
            if not is_fixed and survey.is_beyond_reach(word, [area]):
                yield (*trail, number), f"no hero can reach the {noun} in area {area}"
    drawn = {fact.name for fact in defs.changes if fact.kind == "deck"}
    drawn.update(defs.chest_decks.values(), filter(None, (t.deck for t in scenario.tokens)))
    for deck in defs.decks:
        if deck not in drawn:
            yield ("decks", deck), "no rule, chest or token ever draws from this deck"
    chests = sum(area not in defs.chest_decks for area in scenario.chests.at)
    cards = len(scenario.chests.deck)
    if chests > cards:
        sizes = f"{counted(chests, 'chest')} and {counted(cards, 'card')}"
        yield ("chests", "deck"), f"there are {sizes}, so a chest will be empty"
    elif cards > chests:
        yield ("chests", "deck"), f"with {counted(chests, 'chest')}, some cards will never be found"
    if not defs.leaders and any(defs.sheets[ally].leaders is None for ally in defs.allies):
        yield ("allies",), "no hero in the party has Leadership, so the allies cannot act"


def _overlord(survey: Survey) -> Found:
    defs, overlord = survey.defs, survey.scenario.overlord
    if bool(overlord.events) != any(tile.unit == w.EVENT for tile in defs.tiles.values()):
        yield ("overlord", "events"), "events and an event tile in the River go together"
    reinforces = Fact("entrances") in defs.changes
    if reinforces and not survey.scenario.has_entrances:
        yield ("overlord",), 'reinforcements have no "reinforce-at" area to enter by'
    elif overlord.reinforce_at and not reinforces:
        message = '"reinforce-at" is ignored, as no rule brings anyone by it'
        yield ("overlord", "reinforce-at"), message


def _victory(survey: Survey, opening: State) -> Found:
    defs = survey.defs
    for winner, condition in defs.victory:
        if reason := Setting(survey, absent=UNPROMPTED).obstacle(condition):
            yield ("victory", winner), f"this victory cannot happen: {reason}"
    winners = [defs.out_of_time, *(winner for winner, _ in defs.victory)]
    if w.HEROES not in winners and Fact("winner", w.HEROES) not in defs.changes:
        yield ("victory",), "the heroes have no way to win"
    if opening.outcome:
        yield ("victory",), f"the game is over before it starts: {opening.outcome.reason}"


def _idle_items(survey: Survey) -> Iterator[Fault]:
    """A misspelt override makes a new item, which has no name and is never used."""
    items = survey.defs.components.items
    for key, item in items.items():
        if not item.name and key not in survey.defs.items_in_play():
            trail, message = ("components", "items", key), f'nothing in this scenario is a "{key}"'
            if meant := get_close_matches(key, [other for other in items if other != key], 1):
                yield Circumstantial(trail, f'{message}; did you mean "{meant[0]}"?')
            elif not item.rules:
                yield Unused(trail, message)


def _inert_skills(lint: Lint[Survey]) -> Iterator[Fault]:
    """A printed skill that waits for a scenario's rules is blamed on whatever gives it."""
    survey, defs = lint.survey, lint.survey.defs
    asked = {fact.name for verb in defs.verbs for fact in verb.reads() if fact.kind == "skills"}
    sheets = [defs.sheets[model] for model in survey.cast]
    for key, skill in defs.components.skills.items():
        if skill.rules or key in asked or key not in survey.skills:
            continue
        givers: list[Trail] = [
            ("components", "sheets" if sheet.hero else "units", sheet.kind, "skills")
            for sheet in sheets
            if key in sheet.skills
        ]
        modifiers = [rule for rule in lint.rules if isinstance(rule, ModifierRule)]
        givers += [rule.trail for rule in modifiers if Fact("skills", key) in rule.changes()]
        message = f'the skill "{key}" does nothing: it has no "rules", and no rule asks about it'
        for trail in [("components", "skills", key)] if skill.source == "house" else givers:
            yield Circumstantial(trail, message)
