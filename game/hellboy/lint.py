"""What a case is allowed to say, but probably does not mean."""

from collections.abc import Iterator

from game.core.errors import Fault
from game.hellboy.definitions import Definitions
from game.script.verbs import Fact

_LARGEST_ROOM = 4


def warnings(defs: Definitions) -> Iterator[Fault]:
    changed = {fact for block in defs.rulebook.blocks.values() for fact in block.changes()}
    for point in defs.case.points:
        if Fact("on-board", point) not in changed:
            message = f'no card sets up "{point}"; add "set-up: {point}" to one'
            yield Fault(("scenario", "points", point), message)
    for name, room in defs.rooms.items():
        if room.hidden and name != defs.lair_room and Fact("hidden", name) not in changed:
            message = f'no card reveals "{name}"; add "reveal: {name}" to one'
            yield Fault(("scenario", "rooms", name), message)
    for number, card in enumerate(defs.case.case[:-1]):
        if card.until is None:
            message = 'this card has no "until", so those after it are never turned up'
            yield Fault(("scenario", "case", number), message)
    for name, areas in defs.layout.rooms.items():
        if len(areas) > _LARGEST_ROOM:
            message = f'room "{name}" has {len(areas)} areas, and all of them will adjoin'
            yield Fault(("scenario", "map"), message)
