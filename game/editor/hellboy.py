"""Hellboy in the editor."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from game.core.board import Board
from game.core.errors import Trail
from game.core.names import full_sentence
from game.core.source import Json
from game.editor.adapter import Piece, Supply, Target, Task
from game.editor.form import Form, Refusal
from game.editor.slots import Slot
from game.hellboy import Hellboy
from game.hellboy.compile import known_names as known_names
from game.hellboy.constants import SLOTS, TOKENS
from game.hellboy.language import LANGUAGE as LANGUAGE

PAGES = {
    "Story": ("title", "objective", "briefing", "prologue", "epilogues"),
    "Case": ("case", "roads", "confrontation"),
    "Doom": ("doom", "insight", "slots", "deck-of-doom", "unexpected-threat", "encounter-deck"),
    "Rooms": ("rooms", "points"),
    "Rules": ("rules", "counters"),
}
LABELS = {"case": "The case's cards", "slots": "Minions", "rules": "Special rules"}
ONE_OF = {"everyone": "an agent"}
WHOLE = "case"
ORDERED = ()
_MINIONS = dict(zip(SLOTS, ("bog-whelp", "marsh-wisp", "fen-hound", "drowned-butler"), strict=True))
_FIRST_CARD = {
    "id": "arrival",
    "name": "Arrival",
    "goal": "Examine clues until Information Gathered reaches 3.",
    "until": {"information": "3"},
}
STAND_INS = {
    "game": "hellboy",
    "title": "",
    "map": "",
    "team": [],
    "start": "here",
    "slots": _MINIONS,
    "doom": "12",
    "case": [_FIRST_CARD],
}


def empty(board: Board) -> Json:
    usual = {key: STAND_INS[key] for key in ("slots", "doom", "case")}
    return {"house": [WHOLE], "team": [], "start": next(iter(board.areas))} | usual


def house_word(changed: Trail) -> str:
    return "cards" if changed[0] == "case" else str(changed[0])


def meanings(rules: Hellboy) -> dict[Trail, str]:
    numbered = enumerate(rules.defs.case.rules)
    return {("rules", n): full_sentence(rule.describe(rules.defs)) for n, rule in numbered}


def tasks(form: Form) -> list[Task]:
    return [
        Task("Drag two to four agents on to the board", len(form.at("team").value) > 1),
        Task("Write the case's cards", form.at("case").value != [_FIRST_CARD], "Case"),
        Task("Tell the players their objective", bool(form.at("objective").value), "Story"),
    ]


def pieces(form: Form) -> list[Piece]:
    def areas(slot: Slot) -> tuple[str, ...]:
        return tuple(filter(None, [form.names.area(slot.value)]))

    start, finale = form.at("start"), form.at("confrontation")
    found = [
        Piece(
            agent.path, agent.path, form.names.term(agent.id).label, f"emblems/{agent.id}",
            areas(start), agent.path, figures=("agents", agent.id), place=start.path,
            note="The team starts together.",
        )
        for agent in form.at("team")
    ]  # fmt: skip
    for point in form.at("points"):
        name, at = form.names.term(str(point.key)).label, point["at"]
        note = "It appears when a room or a card sets it up."
        found.append(
            Piece(at.path, point.path, name, "pieces/point", areas(at), point.path, note=note)
        )
    if finale.is_given:
        lair = finale["lair"]
        found.append(
            Piece(lair.path, finale.path, "The lair", "pieces/skull", areas(lair), finale.path)
        )
    return [*found, *(piece for room in form.at("rooms") for piece in _contents(form, room))]


def palette(form: Form) -> list[Supply]:
    def shelf(section: str, name: str, put: partial[Trail]) -> Iterator[Supply]:
        for entry in form.at(section):
            key, is_friend = str(entry.key), section == "agents"
            label, text = form.names.term(key).label, partial(str, entry["text"].value)
            picture, place = f"emblems/{key}", partial(put, key)
            yield Supply(f"{section}.{key}", name, label, picture, text, place, is_friend=is_friend)

    def fixed(key: str, name: str, picture: str, text: str, put: partial[Trail]) -> Supply:
        return Supply(key, "Board", name, f"pieces/{picture}", lambda: text, put)

    later = "It is set up when its room is explored."
    return [
        *shelf("agents", "Agents", partial(_put_agent, form)),
        *shelf("minions", "Minions", partial(_put_minion, form)),
        fixed("point", "Point of interest", "point", later, partial(_put_point, form)),
        fixed("lair", "Lair", "skull", "Where the boss appears.", partial(_put_lair, form)),
        *(fixed(key, key.capitalize(), key, later, partial(_set_up, form, key)) for key in TOKENS),
    ]


def _contents(form: Form, room: Slot) -> Iterator[Piece]:
    """What exploring it sets up in a particular area."""
    for step in room["do"]:
        thing, area = step["set-up"].id, form.names.area(step["at"].value)
        if area and thing in (*SLOTS, *TOKENS):
            minion = form.at("slots", thing).id if thing in SLOTS else ""
            yield Piece(
                step["at"].path, step.path, form.names.term(minion or thing).label,
                f"emblems/{minion}" if minion else f"pieces/{thing}", (area,), step.path,
                band=minion, figures=("minions", minion) if minion else (), is_waiting=True,
                note=f"It is set up when {form.names.term(str(room.key)).label} is explored.",
            )  # fmt: skip


def _put_agent(form: Form, key: str, target: Target) -> Trail:
    form.set(("start",), target.area)
    present = (agent.path for agent in form.at("team") if agent.id == key)
    return next(present, None) or form.append(("team",), key)


def _put_minion(form: Form, key: str, target: Target) -> Trail:
    for slot in form.at("slots"):
        if slot.id == key:
            return _set_up(form, str(slot.key), target)
    raise Refusal("a case has four kinds of minion: first make this one of them, under Doom")


def _put_point(form: Form, target: Target) -> Trail:
    taken = form.at("points").value
    number = next(n for n in count(1) if f"point-{n}" not in taken)
    key = f"point-{number}"
    form.set(("points", key), {"name": f"Point {number}", "at": target.area})
    form.append(("rooms", _room(form, target.area), "do"), {"set-up": key})
    return "points", key


def _put_lair(form: Form, target: Target) -> Trail:
    finale = form.at("confrontation")
    form.set(finale.path, form.grammar.blank(finale.shape) | finale.value | {"lair": target.area})
    return finale["lair"].path


def _set_up(form: Form, thing: str, target: Target) -> Trail:
    step = {"set-up": thing, "at": target.area}
    return form.append(("rooms", _room(form, target.area), "do"), step)


def _room(form: Form, area: str) -> str:
    board = form.names.board
    return (board and board.areas[area].room) or area
