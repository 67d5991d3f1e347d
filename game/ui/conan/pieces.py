"""What stands on the board, what it is called there, and how it looks."""

from typing import NamedTuple

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.queries import sheet_facts
from game.conan.state import Model, State
from game.ui.board import Token
from game.ui.kit import EMBER, Colour, game_pieces
from game.ui.kit.bands import band_looks


class Look(NamedTuple):
    emblem: str
    colour: Colour
    shape: game_pieces.Shape | None


def looks_of(defs: Definitions) -> dict[str, Look]:
    """By tile and by model."""
    looks = {
        key: Look(sheet.kind, EMBER.heroes, "circle")
        for key, sheet in defs.sheets.items()
        if sheet.side == w.HEROES
    }
    owners: dict[str, str] = {}  # A model may have several tiles, and looks like the first.
    for key, tile in defs.tiles.items():
        if tile.models and tile.models[0] not in looks.keys() | owners.keys():
            owners |= dict.fromkeys(tile.models, key)
    bands = band_looks(owners.values())
    looks |= {model: Look(defs.tiles[key].unit, *bands[key]) for model, key in owners.items()}
    for key, tile in defs.tiles.items():
        looks[key] = looks[tile.models[0]] if tile.models else Look(w.EVENT, EMBER.paper, None)
    return looks


def changed_look(state: State, model: Model, look: Look) -> Look:
    """With the face of what it has become, and the colour of a side that it has gone over to."""
    if model.guise.kind:
        look = look._replace(emblem=model.sheet.kind)
    if model.side != state.defs.sheets[model.id].side:
        look = look._replace(colour=EMBER.side(model.side))
    return look


def short_name(state: State, model: str) -> str:
    """Yogah, for Yogah of Yag."""
    name = state.models[model].sheet.name
    return name.partition(" of ")[0] if model in state.defs.heroes else name


def marker(kind: str, *names: str) -> str:
    """The token id of something that is not a model. No model's id has a slash."""
    return "/".join((kind, *names))


def token_of(state: State, target: str) -> str:
    """The token of a model or of an object on the floor; failing that, of its bearer."""
    if target in state.models:
        return target
    bearers = [m.id for m in state.models.values() if m.area and target in m.carries]
    return bearers[0] if bearers else marker("item", sheet_facts.target(state, target).area, target)


def model_token(state: State, model: Model, look: Look) -> Token:
    sheet = model.sheet
    sturdy = sheet.hero or state.full_life(model) > 1
    size = 1.3 if sheet.size > 1 else 1.2 if sheet.hero else 1.1 if sturdy else 1
    life = state.life(model) if sturdy else None
    look = changed_look(state, model, look)
    return Token(model.id, model.area, look.emblem, look.colour, look.shape, size, life)


def item_token(area: str, item: str) -> Token:
    return Token(marker("item", area, item), area, size=0.95, picture="pieces/glow")


def mark_token(area: str, mark: str) -> Token:
    return Token(marker("mark", area, mark), area, size=1.1, picture=f"marks/{mark}")


def fixture_token(defs: Definitions, key: str) -> Token:
    spec = defs.tokens[key]
    plain = spec.deck and not any(each.art for each in defs.scenario.tokens if each.id == key)
    picture = "pieces/face-down" if plain else f"tokens/{key}"
    return Token(marker("fixture", key), spec.at, size=0.95, picture=picture)


def tokens_of(state: State, looks: dict[str, Look]) -> list[Token]:
    defs = state.defs

    def piece(kind: str, name: str, area: str, art: str = "", size: float = 0.85) -> Token:
        return Token(marker(kind, name), area, size=size, picture=f"pieces/{art or kind}")

    own = (area for sheet in defs.sheets.values() for area in sheet.entrances)
    entries = dict.fromkeys((*defs.entrances, *own))
    return [
        *(model_token(state, m, looks[m.id]) for m in state.models.values() if m.area),
        *(mark_token(area, mark) for area, mark in state.marks),
        *(piece("chest", area, area) for area in state.chests),
        *(fixture_token(defs, key) for key in state.tokens),
        *(item_token(area, item) for area, item in state.floor),
        *(
            piece("suspect", f"{secret}/{area}", area, "glow", 0.5)
            for secret, suspects in state.suspects.items()
            for area in suspects
            if defs.secrets[secret].kind == "area"
        ),
        *(piece("exit", area, area) for area in defs.scenario.exits),
        *(piece("reinforcement", area, area, size=0.7) for area in entries),
    ]
