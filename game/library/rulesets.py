"""The games that there are. Each rule set is imported only when it is played."""

import pkgutil
from typing import Any

from game.content.documents import Document
from game.core.errors import ContentError
from game.core.names import listed, slug, unknown
from game.core.ruleset import Ruleset

GAMES = {"conan": "game.conan:Conan", "hellboy": "game.hellboy:Hellboy"}


def ruleset_class(game: str) -> type[Ruleset[Any]]:
    found: type[Ruleset[Any]] = pkgutil.resolve_name(GAMES[game])
    return found


def game_of(document: Document) -> str:
    """Raises ContentError unless the document names a game that we have."""
    name = document.data.get("game")
    if not isinstance(name, str):
        lines = listed([f'"game: {game}"' for game in GAMES], "or")
        raise ContentError(document.problem(("game",), f"a scenario needs the line {lines}"))
    if slug(name) not in GAMES:
        raise ContentError(document.problem(("game",), unknown("game", name, GAMES)))
    return slug(name)


def sections_of(game: str) -> set[str]:
    """The keys of a scenario that hold components."""
    rules = ruleset_class(game)
    components, scenario = (
        {field.alias or name for name, field in schema.model_fields.items()}
        for schema in (rules.components_schema, rules.scenario_schema)
    )
    return components - scenario
