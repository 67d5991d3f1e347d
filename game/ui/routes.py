"""The ways from one screen to another. Screens are imported late, so that the menu opens soon."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.errors import ContentError
from game.core.game import Game
from game.ui.app import App

if TYPE_CHECKING:
    from game.ui.table.play import PlayScene
    from game.ui.table.scene import TableMaker


def play(
    app: App,
    game: Game[Any],
    players: Mapping[str, str],
    table: "TableMaker | None" = None,
    autosave: bool = True,
    briefing: bool = False,
) -> "PlayScene":
    """Open a table above the present scene."""
    from game.ui.table import Session
    from game.ui.table.play import PlayScene

    scene = PlayScene(app, Session(game, players, app.thinker), table, autosave)
    app.push(scene)
    if briefing:
        from game.ui.screens.briefing import Briefing

        app.push(Briefing(app, scene, fresh=True))
    return scene


def watch(app: App, game: Game[Any], step: int = 0) -> None:
    """Open the replay viewer above the present scene, at a step of the history."""
    from game.ui.table.replay import ReplayScene

    app.push(ReplayScene(app, game, step))


def open_save(app: App, path: Path, replay: bool = False) -> None:
    from game import library
    from game.core.saves import read_header
    from game.ui.saving import players_of

    try:
        game, players = library.load(path), players_of(read_header(path))
    except ContentError as error:
        app.tell("This save cannot be opened", f"{error}\n\nThe file has been left as it is.")
        return
    app.home()
    if replay:
        watch(app, game)
    else:
        play(app, game, players)
