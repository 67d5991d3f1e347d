"""Keys that do nothing where they stand, in files that have always loaded, so they only warn."""

from collections.abc import Iterator
from typing import Any

from game.core.errors import Fault, Trail, ignored
from game.core.schema import Spec, key_of
from game.hellboy.definitions import Definitions

_AFFLICTIONS = ("stuns", "hurls", "drags")


def ignored_keys(case: Any, parts: Any, defs: Definitions) -> Iterator[Fault]:
    yield from _in_components(parts)
    for key, point in case.points.items():
        if not point.skill:
            yield from _given(
                ("scenario", "points", key), point, 'it has no "skill"', "score", "else_"
            )
    first = defs.layout.room_of[case.start]
    if room := case.rooms.get(first):
        why = "the team starts in this room, so nobody explores it"
        yield from _given(("scenario", "rooms", first), room, why, "do", "encounter")
    if room := case.rooms.get(defs.lair_room):
        why = "the lair holds the boss instead"
        yield from _given(("scenario", "rooms", defs.lair_room), room, why, "encounter")


def _in_components(parts: Any) -> Iterator[Fault]:
    top = "components"
    for key, action in parts.actions.items():
        yield from _in_action((top, "actions", key), action)
    for key, item in parts.items.items():
        if not item.gun:
            yield from _given((top, "items", key), item, 'it is no "gun"', "damage", "aim")
        if item.use:
            yield from _in_action((top, "items", key, "use"), item.use)
    for key, minion in parts.minions.items():
        if not (minion.rules or (minion.range and minion.ranged)):
            why = 'a minion shoots only with both "ranged" and "range"'
            yield from _given((top, "minions", key), minion, why, "ranged", "range")
    for key, card in parts.doom_cards.items():
        if not card.rules:
            why = 'with no "rules", it does not stay in play'
            yield from _given((top, "doom-cards", key), card, why, "rounds")
    for key, card in parts.confrontations.items():
        if not card.rounds:
            yield from _given((top, "confrontations", key), card, 'it has no "rounds"', "too_late")


def _in_action(trail: Trail, action: Any) -> Iterator[Fault]:
    if not action.skill:
        why = 'with no "skill", nothing is rolled'
        yield from _given(trail, action, why, "damage", "track_upgrades")
    if action.reach == "self":
        why = 'with no "reach", it has no target'
        yield from _given(trail, action, why, "whole_area", "removes", *_AFFLICTIONS)
    elif action.removes:
        yield from _given(trail, action, 'it "removes" the minion first', *_AFFLICTIONS)


def _given(trail: Trail, spec: Spec, why: str, *names: str) -> Iterator[Fault]:
    for name in names:
        if name in spec.model_fields_set and getattr(spec, name):
            yield ignored((*trail, key_of(name)), why)
