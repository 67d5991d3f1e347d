"""Conan in the editor."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from game.conan import Conan, checks
from game.conan import constants as w
from game.conan.abilities import Abilities
from game.conan.language import LANGUAGE as LANGUAGE
from game.conan.text.reference import rule_text
from game.core.board import Board
from game.core.errors import Trail
from game.core.names import full_sentence, titled
from game.core.references import Known
from game.core.source import Json
from game.editor.adapter import Piece, PieceAction, Supply, Target, Task
from game.editor.form import Form, Refusal
from game.editor.slots import Slot

PAGES = {
    "Story": ("title", "objective", "briefing", "turns", "first", "prologue", "epilogues"),
    "Overlord": ("overlord",),
    "Chests": ("chests",),
    "Victory": ("victory",),
    "Rules": ("rules", "counters", "secrets", "decks"),
}
LABELS = {
    "first": "First to play",
    "overlord.reserve": "Gems in Reserve",
    "overlord.fatigue": "Gems in Fatigue",
    "overlord.recovery": "Recovers each turn",
    "overlord.river": "The River",
    "overlord.waiting": "Waiting tiles",
    "chests.at": "Chests in",
    "victory.heroes": "The heroes win when",
    "victory.overlord": "The Overlord wins when",
    "victory.nobody": "Nobody wins when",
    "victory.out-of-time": "If time runs out",
    "chests.deck": "Shuffled into them",
    "chests.decks": "Decks of their own",
    "chests.difficulty": "Difficulty to open",
    "rules": "Special rules",
    "party": "Heroes who play",
    "setups": "By number of heroes",
    "fallen": "Count as fallen",
    "objects": "Items on the ground",
    "sheets": "Heroes' sheets",
    "*.pool": "More off the board",
    "*.models-of": "A second tile for",
    "*.drops": "Leaves when it dies",
    "*.reinforce-at": "Reinforcements at",
    "*.one": "One of them is a",
}
ONE_OF = {w.HEROES: "a hero", w.OVERLORD: "an Overlord's model"}
WHOLE = "scenario"
ORDERED = (("victory",), ("overlord", "river"))
_OVERLORD = {"reserve": "5", "fatigue": "3", "recovery": "3", "river": []}
STAND_INS = {
    "game": "conan",
    "title": "",
    "map": "",
    "turns": "1",
    "heroes": {"hero": w.HEROES, "at": "here"},
    "overlord": _OVERLORD,
    "victory": {},
}

_Put = Callable[[Form, str, Target], Trail]
_RIVER = ("overlord", "river")
_TILES: dict[Trail, str] = {
    _RIVER: "Put in the River",
    ("overlord", "waiting"): "Wait for a rule",
    ("allies",): "Join the heroes",
}
_MARKERS: dict[str, tuple[Trail, str, str]] = {
    "chest": (("chests", "at"), "Chest", "Drop items on it to fill the chests' deck."),
    "exit": (("exits",), "Exit", "Heroes may flee the board from here."),
    "reinforcement": (
        ("overlord", "reinforce-at"),
        "Reinforcements",
        "Fallen units come back here, when an event says so.",
    ),
}
_PLACES = {"at", "between", "exits", "reinforce-at"}
_TOKENS = ("token", "lever", "brazier", "beacon", "bell", "lock", "mirror")
_COLOURS = ("blue", "green", "purple", "orange", "pink", "white", "brown", "grey")


def empty(board: Board) -> Json:
    return {
        "turns": "8",
        "house": [WHOLE],
        "heroes": [],
        "overlord": _OVERLORD,
        "victory": {"overlord": {"heroes-left": "0"}},
    }


def known_names(scenario: Any, components: Any, board: Board) -> Known:
    return checks.known_names(Abilities(scenario, components, board))


def house_word(changed: Trail) -> str:
    keys = [step for step in changed if isinstance(step, str)]
    if keys[-1] in _PLACES and keys[0] not in ("rules", "victory"):
        return "placements"
    if keys[-1] == "life" or keys == ["heroes", "fatigue"]:
        return keys[-1]
    return "-".join(keys[:2]) if keys[0] == "overlord" else keys[0]


def meanings(rules: Conan) -> dict[Trail, str]:
    defs = rules.defs
    found: dict[Trail, str] = {
        ("victory", side): full_sentence(goal.describe(defs)) for side, goal in defs.victory
    }
    for number, rule in enumerate(defs.rules):
        secrecy = "" if rule_text(defs, rule) else " With no name, the briefing leaves it out."
        found["rules", number] = full_sentence(rule.describe(defs)) + secrecy
    return found


def tasks(form: Form) -> list[Task]:
    return [
        Task("Drag a hero on to the board", bool(form.at("heroes").value)),
        Task("Drag on some units for the Overlord", bool(form.at(*_RIVER).value)),
        Task("Say how the heroes win", bool(form.at("victory", "heroes").value), "Victory"),
        Task("Tell the players their objective", bool(form.at("objective").value), "Story"),
    ]


def pieces(form: Form) -> list[Piece]:
    found = [_hero(form, hero) for hero in form.at("heroes")]
    found += [piece for tile in _tiles(form) for piece in _models(form, tile)]
    for kind, (path, name, note) in _MARKERS.items():
        entry = ("chests",) if kind == "chest" else None
        found += [
            _piece(form, at, entry or at.path, name, f"pieces/{kind}", removal=at.path, note=note)
            for at in form.at(*path)
        ]
    for thing in form.at("objects"):
        item = thing["item"].id
        name, figures = form.names.term(item).label, ("items", item)
        found.append(_piece(form, thing["at"], thing.path, name, f"cards/{item}", figures=figures))
    for token in form.at("tokens"):
        name, picture = form.names.term(token["id"].id).label, f"tokens/{token['id'].id}"
        is_hidden = token["hidden"].is_on
        found.append(_piece(form, token["at"], token.path, name, picture, is_waiting=is_hidden))
    for mark in form.at("marks"):
        name, picture = form.names.term(str(mark.key)).label, f"marks/{mark.key}"
        found += [_piece(form, at, mark.path, name, picture, removal=at.path) for at in mark["at"]]
    for kind in ("door", "barricade"):
        for door in form.at(f"{kind}s"):
            areas = tuple(form.names.area(area.value) for area in door["between"])
            name = door["name"].value or kind.capitalize()
            found.append(
                Piece(door["between"].path, door.path, name, "pieces/door", areas, door.path)
            )
    return found


def palette(form: Form) -> list[Supply]:
    def shelf(section: str, name: str, folder: str, put: _Put) -> Iterator[Supply]:
        for entry in form.at(section):
            key, gist = str(entry.key), partial(_gist, form, entry)
            label, picture = entry["name"].value or titled(key), f"{folder}/{key}"
            supply = Supply(f"{section}.{key}", name, label, picture, gist, partial(put, form, key))
            yield supply._replace(is_friend=section == "sheets")

    def fixed(key: str, name: str, text: str, put: _Put, picture: str = "") -> Supply:
        shelf = "Tokens" if key in _TOKENS else "Board"
        picture, place = picture or f"pieces/{key}", partial(put, form, key)
        return Supply(key, shelf, name, picture, lambda: text, place, put is _put_door)

    token = "Something to work, which rules and victory can wait for."
    barricade = "It shuts a border until it is broken."
    return [
        *shelf("sheets", "Heroes", "emblems", _put_hero),
        *shelf("units", "Units", "emblems", _put_unit),
        fixed(w.EVENT, "Event tile", "It joins the River.", _put_event, "emblems/event"),
        *(fixed(key, name, text, _put_marker) for key, (_, name, text) in _MARKERS.items()),
        fixed("door", "Door", "Drop it on a border.", _put_door),
        fixed("barricade", "Barricade", barricade, _put_door, "marks/rubble"),
        *(fixed(key, key.capitalize(), token, _put_token) for key in _TOKENS),
        *shelf("marks", "Tokens", "marks", _put_mark),
        *shelf("items", "Items", "cards", _put_item),
        *shelf("spells", "Spells", "cards", _put_spell),
    ]


def _gist(form: Form, entry: Slot) -> str:
    """Its text, and the figures by which a designer picks it."""
    figures = [
        f"{key.capitalize()} {entry[key].value}"
        for key in ("gems", "move", "armor", "melee", "ranged", "guard", "load", "cost")
        if key in entry.shape.keys and isinstance(entry[key].raw, str)
    ]
    skills = entry["skills"] if "skills" in entry.shape.keys else ()
    names = [form.names.term(it.id if isinstance(it.key, int) else it.key).label for it in skills]
    return "\n".join(filter(None, (" · ".join(figures), ", ".join(names), entry["text"].value)))


def _piece(form: Form, at: Slot, entry: Trail, name: str, picture: str, **more: Any) -> Piece:
    area = form.names.area(at.value)
    more.setdefault("removal", entry)
    return Piece(at.path, entry, name, picture, (area,) if area else (), **more)


def _hero(form: Form, hero: Slot) -> Piece:
    key = hero["hero"].id
    gems, name = form.at("sheets", key, "gems").number, form.names.term(key).label
    life = gems and gems - (hero["wounds"].number or 0)
    note = "Drop items and spells on a hero to hand them over."
    details = {"life": life, "figures": ("sheets", key), "note": note}
    return _piece(form, hero["at"], hero.path, name, f"emblems/{key}", **details)


def _tiles(form: Form) -> list[Slot]:
    return [tile for path in _TILES for tile in form.at(*path)]


def _key(tile: Slot) -> str:
    return tile["id"].id or tile["unit"].id


def _models(form: Form, tile: Slot) -> Iterator[Piece]:
    """A tile with no model on the board is still a piece, which lies nowhere."""
    home, unit, life = tile.path[:-1], tile["unit"].id, tile["life"].number
    name = tile["name"].value or form.names.term(_key(tile)).label
    is_unit = unit not in ("", w.EVENT)
    details: dict[str, Any] = {
        "band": "" if home == ("allies",) else _key(tile),
        "life": life if life != 1 else None,
        "figures": ("units", unit) if is_unit else (),
        "is_waiting": "waiting" in home,
        "note": "Drop more of this unit now to add them to its tile." if is_unit else "",
    }
    actions = [
        PieceAction(str(path[-1]), label, partial(_transfer, form, tile.path, path))
        for path, label in _TILES.items()
        if path != home and (is_unit or path != ("allies",))
    ]
    if not tile["at"].value:
        details["actions"] = (*actions,)
        yield Piece(tile.path, tile.path, name, f"emblems/{unit}", (), tile.path, **details)
    for at in tile["at"]:
        split = PieceAction("split", "A tile of its own", partial(_split, form, at.path))
        is_last = len(tile["at"].value) == 1
        details["removal"] = tile.path if is_last and not tile["pool"].number else at.path
        details["actions"] = (*actions,) if is_last else (*actions, split)
        yield _piece(form, at, tile.path, name, f"emblems/{unit}", **details)


def _transfer(form: Form, tile: Trail, home: Trail) -> Trail:
    keys = form.at(*home).next.shape.keys
    value = {key: it for key, it in form.at(*tile).value.items() if key in keys}
    form.remove(tile)
    return form.append(home, value)


def _split(form: Form, at: Trail) -> Trail:
    tile, area = form.at(*at[:-2]), form.at(*at).value
    form.remove(at)
    return _new_tile(form, tile["unit"].id, area, tile.path[:-1])


def _new_tile(form: Form, unit: str, area: str, home: Trail = _RIVER) -> Trail:
    """A second tile of one unit needs an id, and a colour in that tells the two apart."""
    taken = {_key(tile) for tile in _tiles(form)}
    used = {word for key in taken for word in key.split("-")}
    ids = (unit, *(f"{colour}-{unit}" for colour in _COLOURS if colour not in used))
    key = next((key for key in ids if key not in taken), f"band-{len(taken)}-{unit}")
    figures = form.at("units", unit)
    is_leader = not (figures["cost"].is_given or figures["one"].is_given)
    life = {"life": "6" if figures["monster"].is_on else "4"} if is_leader else {}
    tile = {"unit": unit, **life, "at": [area]}
    return (*form.append(home, tile if key == unit else {"id": key} | tile), "at", 0)


def _put_hero(form: Form, key: str, target: Target) -> Trail:
    for hero in form.at("heroes"):
        if hero["hero"].id == key:
            form.set(hero["at"].path, target.area)
            return hero.path
    return form.append(("heroes",), {"hero": key, "at": target.area})


def _put_unit(form: Form, key: str, target: Target) -> Trail:
    for piece in (target.under, target.selected):
        if piece and piece.figures == ("units", key):
            return form.append((*piece.entry, "at"), target.area)
    return _new_tile(form, key, target.area)


def _put_event(form: Form, key: str, target: Target) -> Trail:
    if not form.at("overlord", "events").value:
        form.append(("overlord", "events"), {"reinforce": "2"})
    return form.append(_RIVER, key)


def _put_marker(form: Form, key: str, target: Target) -> Trail:
    path, name, _ = _MARKERS[key]
    if key != "chest" and any(form.names.area(at.value) == target.area for at in form.at(*path)):
        raise Refusal(f"this area already has that: {name.lower()}")
    return form.append(path, target.area)


def _put_door(form: Form, key: str, target: Target) -> Trail:
    if not target.beside:
        raise Refusal("this area touches no other")
    door: Json = {"between": [target.area, target.beside]}
    return form.append((f"{key}s",), door | {"life": "4"} if key == "barricade" else door)


def _put_token(form: Form, key: str, target: Target) -> Trail:
    taken = {*(token["id"].id for token in form.at("tokens")), *form.at("items").value}
    name = next(it for n in count(1) if (it := f"{key}-{n}" if n > 1 else key) not in taken)
    token = {"id": name, "at": target.area}
    return form.append(("tokens",), token if key == "token" else token | {"art": key})


def _put_mark(form: Form, key: str, target: Target) -> Trail:
    return form.append(("marks", key, "at"), target.area)


def _put_item(form: Form, key: str, target: Target) -> Trail:
    under = target.under
    if under and under.entry == ("chests",):
        form.append(("chests", "deck"), key)
    elif under and "carries" in form.at(*under.entry).shape.keys:
        form.append((*under.entry, "carries" if under.entry[0] == "heroes" else "drops"), key)
    else:
        return form.append(("objects",), {"item": key, "at": target.area})
    return under.path


def _put_spell(form: Form, key: str, target: Target) -> Trail:
    if not (target.under and "spells" in form.at(*target.under.entry).shape.keys):
        raise Refusal("drop a spell on the hero or the unit who is to know it")
    form.append((*target.under.entry, "spells"), key)
    return target.under.path
