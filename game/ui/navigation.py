"""The ways from one screen to another.

Screens lead to one another in circles, and this is the only module that may close one. It imports
them late, which also lets the menu open soon.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import library
from game.content.scenarios import SUFFIXES_WITH_PACKS
from game.core.errors import ContentError
from game.core.game import Game
from game.core.ruleset import Ruleset
from game.core.saves import read_header
from game.core.storage import PathLike
from game.record import Aid, read_record
from game.ui import saving
from game.ui.app import App
from game.ui.opening import Opened, Opening, prepared
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.editor import ScenarioDraft
    from game.ui.play import Tutorial
    from game.ui.play.play_scene import PlayScene
    from game.ui.play.table_scene import TableMaker
    from game.ui.screens.scenarios import ScenarioScene


def play(
    app: App,
    game: Game[Any],
    players: Mapping[str, str],
    table: "TableMaker | None" = None,
    autosave: bool = True,
    briefing: bool = False,
    aids: Collection[str] | None = None,
) -> "PlayScene":
    """Open a table above the present scene. Unless told its aids, a game under way is a retry."""
    from game.ui.play import Session
    from game.ui.play.play_scene import PlayScene

    session = Session(game, players, app.bot_worker)
    session.aids.update([Aid.RETRY] if aids is None and game.history else aids or ())
    scene = PlayScene(app, session, table, autosave)
    app.push(scene)
    if briefing:
        from game.ui.screens.briefing import Briefing

        app.push(Briefing(app, scene))
    return scene


def begin(app: App, origin: str, game: Game[Any], players: Mapping[str, str]) -> None:
    """A new game of the scenario at a name or path, after its briefing and, at first, prologue."""
    from game.ui.screens.briefing import Briefing
    from game.ui.screens.prologue import Prologue

    scene = play(app, game, players, aids=saving.first_aids(origin, game.source))
    app.push(Briefing(app, scene, origin))
    is_known = any(each.scenario == game.source.name for each in read_record().results)
    if game.rules.about.story.prologue and not is_known:
        app.push(Prologue(app, game))


def carry_on(app: App, path: Path, game: Game[Any], players: Mapping[str, str]) -> None:
    """A game that was loaded from there. Raises ContentError."""
    scene = play(app, game, players, aids=saving.aids_of(read_header(path)))
    assert scene.autosave
    scene.autosave.follows(path)


def open_game(
    app: App, read: Callable[[], Game[Any]], done: Callable[[Game[Any]], object], what: str
) -> None:
    """Read a game while the window stays alive, and then go on with it."""

    def show(opened: Opened) -> None:
        from game.ui.board.picture import reusing

        with reusing(opened.game.rules.board, opened.picture):
            done(opened.game)

    app.push(Opening(app, partial(prepared, read), show, partial(_refuse, app, what)))


def _refuse(app: App, what: str, error: ContentError) -> None:
    app.tell(f"This {what} cannot be opened", f"{error}\n\nThe file has been left as it is.")


def start_tutorial(app: App, tutorial: "Tutorial") -> None:
    def sit(game: Game[Any]) -> None:
        from game.ui.play import Session
        from game.ui.play.play_scene import PlayScene

        session = Session(game, tutorial.players, app.bot_worker)
        app.push(PlayScene(app, session, autosave=False, guide=tutorial.guide))

    open_game(app, partial(library.new, tutorial.scenario, tutorial.seed), sit, "tutorial")


def pause(scene: "PlayScene") -> None:
    from game.ui.screens.pause_menu import PauseMenu

    scene.app.push(PauseMenu(scene.app, scene))


def show_ending(scene: "PlayScene") -> None:
    from game.ui.screens.game_over import GameOverDialog

    scene.app.push(GameOverDialog(scene.app, scene))


def watch(app: App, game: Game[Any], step: int = 0) -> None:
    """Open the replay viewer above the present scene, at a step of the history."""
    from game.ui.play.replay_scene import ReplayScene

    app.push(ReplayScene(app, game, step))


def review(app: App, game: Game[Any], players: Mapping[str, str]) -> None:
    """Open the review of a game, over or not, above the present scene."""
    from game.ui.review import ReviewScene

    app.push(ReviewScene(app, game, players))


def resume(app: App, path: Path, replay: bool = False, game: Game[Any] | None = None) -> None:
    """Open a save, which may have been read, in place of whatever is open. Raises ContentError."""
    from game.ui.screens.players import known_players

    game, players = game or library.load(path), known_players(read_header(path).players)
    app.home()
    if replay:
        watch(app, game)
    else:
        carry_on(app, path, game, players)


def open_save(app: App, path: Path, replay: bool = False) -> None:
    done = partial(resume, app, path, replay)
    app.leave(partial(open_game, app, partial(library.load, path), done, "save"))


def open_file(app: App, path: Path) -> None:
    """A save or a scenario, as when it is dropped on the window."""
    if library.is_save(path):
        open_save(app, path)
    elif path.suffix.lower() in SUFFIXES_WITH_PACKS:
        app.leave(partial(choose_scenario, app, file=path))
    else:
        app.refuse(f"{path.name} is neither a scenario (.yaml, .yogah) nor a save (.json)")


def choose_scenario(app: App, lab: bool = False, file: Path | None = None) -> None:
    def prepare() -> "type[ScenarioScene]":
        from game.ui.screens.scenarios import ScenarioScene

        library.catalogue()
        return ScenarioScene

    def show(kind: "type[ScenarioScene]") -> None:
        showing = next((scene for scene in app.scenes if isinstance(scene, kind)), None)
        app.home()
        app.push(kind(app, showing.lab if showing else lab, file))

    app.push(Opening(app, prepare, show, partial(_refuse, app, "list")))


def browse(app: App) -> None:
    from game.ui.screens.file_browser import FileBrowser

    app.push(FileBrowser(app, "Open a scenario or a save", partial(open_file, app)))


def learn(app: App) -> None:
    def prepare() -> Callable[[App], Scene]:
        from game.ui.screens.tutorials import TutorialList, all_lessons

        return partial(TutorialList, lessons=all_lessons())

    _open_dialog(app, prepare, "list")


def _open_dialog(app: App, prepare: Callable[[], Callable[[App], Scene]], what: str) -> None:
    app.push(
        Opening(app, prepare, lambda dialog: app.push(dialog(app)), partial(_refuse, app, what))
    )


def show_rules(app: App, rules: Ruleset[Any]) -> None:
    from game.ui.screens.reference import Reference

    app.push(Reference(app, rules))


def new_scenario(app: App) -> None:
    def prepare() -> Callable[[App], Scene]:
        from game.ui.editor.new_scenario import NewScenario, paint_boards

        paint_boards()
        return NewScenario

    _open_dialog(app, prepare, "board")


def edit(app: App, scenario: "PathLike | ScenarioDraft", layout: str | None = None) -> None:
    """A draft is the lab's, which then answers for what is unsaved."""
    from game.editor import ScenarioDraft
    from game.ui.editor import EditorScene

    draft = scenario if isinstance(scenario, ScenarioDraft) else ScenarioDraft(scenario, layout)
    if draft.text:
        app.push(EditorScene(app, draft, is_shared=draft is scenario))
    else:
        app.tell("Mend this in a text editor first", str(ContentError(*draft.unreadable)))


def open_lab(app: App, scenario: "str | ScenarioDraft") -> None:
    from game.ui.lab import LabScene

    app.push(LabScene(app, scenario))


def open_sandbox(app: App, game: Game[Any], players: Mapping[str, str]) -> None:
    from game.ui import lab

    lab.open_sandbox(app, game.copy(), players)
