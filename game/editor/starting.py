"""Drafts of new scenarios: an empty board, or a copy."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from game import library
from game.content.edits import Edit
from game.content.maps import compile_board, find_map, read_map
from game.content.packs import scenario_file
from game.content.rewriting import rewritten
from game.content.yaml_reader import FORMAT, read_yaml
from game.core.errors import ContentError
from game.core.names import slug
from game.core.storage import PathLike, make_folder
from game.editor.adapter import adapter_for
from game.editor.draft import ScenarioDraft
from game.editor.files import free_path, path_from, relocated


@cache
def boards_of(game: str) -> list[str]:
    """The shipped maps on which that game's shipped scenarios are played."""
    ours = (each for each in library.catalogue() if each.shipped and each.game == game)
    names = (read_yaml(each.path).data["map"] for each in ours)
    return sorted({name for name in names if slug(name) == name}, reverse=True)


def on_board(game: str, board: str, title: str) -> ScenarioDraft:
    """The board is a shipped map's name or a file's whole path. Raises ContentError."""
    path = _path_for(title)
    found = find_map(board)
    shapes = compile_board(read_map(found).shapes, str(found))
    data = {"format": str(FORMAT), "game": game, "title": title}
    data["map"] = board if found.stem == board else path_from(path, found)
    wanted = data | adapter_for(game).empty(shapes)
    return ScenarioDraft(path, text=rewritten(f"format: {FORMAT}\n", Edit((), wanted), str(path)))


def as_copy(name_or_path: PathLike, title: str) -> ScenarioDraft:
    """Raises ContentError."""
    original, path = ScenarioDraft(name_or_path), _path_for(title)
    if original.unreadable:
        raise ContentError(*original.unreadable)
    text = relocated(original.text, scenario_file(original.path), path)
    return ScenarioDraft(path, text=rewritten(text, Edit(("title",), title), str(path)))


def _path_for(title: str) -> Path:
    """Its folder is made now, since a path that starts with ".." leads nowhere without it."""
    path = free_path(slug(title) or "scenario")
    with suppress(OSError):
        make_folder(path.parent)
    return path
