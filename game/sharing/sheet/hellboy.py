"""A Hellboy case's sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.core.names import counted, listed
from game.core.source import Source
from game.hellboy import Hellboy
from game.hellboy.constants import HEROES, OVERLORD
from game.hellboy.definitions import Definitions
from game.hellboy.schema.components import Card as GameCard
from game.hellboy.text.cards import rules_text
from game.hellboy.text.reference import SECTIONS, cards_in_case
from game.hellboy.text.steps import told
from game.sharing.sheet.contents import Card, Contents, Marker, Note, Row, Section, notes

_IN_THE_CASE_FILE = ("case", "points", "roads", "confrontations", "bosses")


def contents(rules: Hellboy, source: Source) -> Contents:
    defs, case = rules.defs, rules.defs.case
    hidden = [key for key, room in defs.rooms.items() if room.hidden]
    veiled = frozenset(area for room in hidden for area in defs.layout.rooms[room])
    team = {key: Marker(defs.name(key), f"emblems/{key}", HEROES) for key in case.team}
    door = Marker("Door", "pieces/door")
    return Contents(
        facts=[counted(len(team), "agent"), f"doom at {case.doom}"],
        markers=[(case.start, marker) for marker in team.values()],
        doors={pair: door for pair in defs.layout.doors if veiled.isdisjoint(pair)},
        rows=[
            Row("Minions", "", [_minion(defs, slot, kind) for slot, kind in case.slots.items()]),
            Row(
                "The team",
                f"They start in {defs.area_name(case.start)}.",
                [Card(marker, [_gear(defs, key)]) for key, marker in team.items()],
            ),
        ],
        sections=[
            Section("Setting up", list(_setting_up(defs))),
            Section("The case begins", [_note(defs, case.case[0])]),
            Section(
                "Special rules", notes(e for e in rules.reference() if e.section == "Special rules")
            ),
            *_own_cards(defs, source),
        ],
        sealed=Section(
            "The case file",
            list(_case_file(defs)),
            "Do not read ahead. Cut these out, and read each only when it is due.",
        ),
        veiled=veiled,
    )


def _note(defs: Definitions, card: GameCard, kind: str = "") -> Note:
    name = f"{kind}: {card.name}" if kind else card.name
    return Note(name, rules_text(defs, card), card.source == "house", story=card.text)


def _minion(defs: Definitions, slot: str, kind: str) -> Card:
    card = defs.enemies[kind]
    return Card(
        Marker(card.name, f"emblems/{kind}", OVERLORD, slot.upper()),
        [rules_text(defs, card)],
        card.source == "house",
    )


def _gear(defs: Definitions, agent: str) -> str:
    carries = [*map(defs.gear_name, (*defs.parts.agents[agent].carries, *defs.requisition[agent]))]
    return f"Carries {listed(carries)}." if carries else ""


def _deck(cards: Iterable[GameCard]) -> str:
    copies = Counter(card.name for card in cards)
    return listed([name if n == 1 else f"{name} ×{n}" for name, n in copies.items()])


def _setting_up(defs: Definitions) -> Iterator[Note]:
    case, parts = defs.case, defs.parts
    yield Note("Impending Doom", f"Its marker goes on {case.doom}.")
    if case.insight:
        yield Note("Information Gathered", f"Insight at {listed([*map(str, case.insight)])}.")
    threat = " Add one Unexpected Threat, unseen." if case.unexpected_threat else ""
    if isinstance(key := case.unexpected_threat, str):
        top = counted(defs.numbers.chosen_threat_within, "card")
        threat = f" Shuffle {parts.threats[key].name} into the top {top}."
    doom = _deck(parts.doom_cards[key] for key in defs.doom_deck())
    yield Note("Deck of Doom", f"Shuffle {doom}.{threat}")
    chosen = _deck(parts.encounters[key] for key in case.encounter_deck)
    bare = [defs.room_name(key) for key, room in defs.rooms.items() if not room.encounter]
    spared = f", except in {listed(bare)}" if bare else ""
    yield Note(
        "Encounters", f"Shuffle {chosen or 'them all'}. Draw one on exploring a room{spared}."
    )
    rooms = (
        f"{defs.room_name(key)} ({', '.join(map(defs.area_name, areas))})"
        for key, areas in defs.layout.rooms.items()
        if not defs.rooms[key].hidden
    )
    yield Note("Rooms", f"{'; '.join(rooms)}.")


def _own_cards(defs: Definitions, source: Source) -> Iterator[Section]:
    """Those that the case adds to the usual decks, or changes."""
    own = {trail[:2] for trail in source.lines}
    own |= {("doom-cards", key) for key in defs.case.deck_of_doom}
    for name, cards in cards_in_case(defs).items():
        if name not in _IN_THE_CASE_FILE:
            found = [_note(defs, card) for key, card in cards.items() if (name, key) in own]
            yield Section(SECTIONS[name], [note._replace(story="") for note in found])


def _case_file(defs: Definitions) -> Iterator[Note]:
    case, cards = defs.case, cards_in_case(defs)
    for number, card in enumerate(case.case[1:], 2):
        yield _note(defs, card, f"Case {number}")
    yield from (_note(defs, road, "Road") for road in case.roads.values())
    for key, room in defs.rooms.items():
        areas = listed([*map(defs.area_name, defs.layout.rooms[key])])
        doors = (
            f"{defs.area_name(area)} and {defs.area_name(other)}"
            for area in defs.layout.rooms[key]
            for other in defs.layout.beyond[area]
        )
        facts = [
            f"It fills the blank, with {areas}. Doors join {'; '.join(doors)}."
            if room.hidden
            else "",
            told(defs, room.do),
            "Exploring it begins the Confrontation." if key == defs.lair_room else "",
        ]
        if room.text or any(facts):
            yield Note(
                f"Room: {defs.room_name(key)}", " ".join(filter(None, facts)), story=room.text
            )
    yield from (_note(defs, point, "Point") for point in case.points.values())
    for key, when in zip(defs.finales(), ("Lair found", "Doom"), strict=False):
        note = _note(defs, cards["confrontations"][key], when)
        yield note._replace(text=f"In {defs.area_name(defs.lair)}. {note.text}")
    yield from (_note(defs, boss, "Boss") for boss in cards["bosses"].values())
