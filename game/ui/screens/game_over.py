"""The end of a game: who won and why, its epilogue and medals, its figures, and what next."""

from collections.abc import Mapping
from functools import partial

from game import library
from game.core.names import listed, sentence
from game.record import HUMAN, Aid, Suggestion, medals, read_record, result_of
from game.ui import navigation
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, faded, widgets
from game.ui.play.play_scene import PlayScene
from game.ui.portraits import cast_of, draw_portrait
from game.ui.screens import next_game
from game.ui.screens.game_figures import GameFigures
from game.ui.screens.game_statistics import Summary
from game.ui.screens.medals import draw_medals
from game.ui.screens.prologue import paragraphs_of
from game.ui.screens.tutorials import lesson_done

_WIDTH = 1080
_TALE = 20
_DEAF_SECONDS = 0.5
_PAGES = {"tale": "The tale", "figures": "The figures"}
_AIDS: dict[str, str] = {
    Aid.HINT: "a hint",
    Aid.DELEGATE: "Decide for me",
    Aid.RETRY: "a retry",
    Aid.REVIEW: "a review before the end",
    Aid.SANDBOX: "the sandbox",
    Aid.RESEAT: "a change of players",
    Aid.EDITED: "an edited copy",
}


class GameOverDialog(Dialog):
    def __init__(self, app: App, scene: PlayScene) -> None:
        super().__init__(app)
        self.scene = scene
        session, game = scene.session, scene.session.game
        assert game.outcome
        self.outcome = game.outcome
        self.epilogue = paragraphs_of(game.rules.ending(game.state).epilogue)
        self.summary = Summary(game, session.events, scene.table.scores)
        self.page = "tale"
        self._figures = GameFigures(self.summary, scene.about, scene.table.turn_word)
        self._victors = cast_of(game, game.outcome.winner, living=True)[:8]
        self._scroll = Scroll()
        self._deaf_until = app.ui.now + _DEAF_SECONDS
        self._read_record()
        if scene.guide and self.outcome.winner in session.humans:
            lesson_done(app, game)

    def _read_record(self) -> None:
        """The table has already entered this game, if it is one that is entered."""
        session, name = self.scene.session, self.scene.session.game.source.name
        results = read_record().results if self.scene.autosave else ()
        played = result_of(session.game, session.players, session.aids)
        self.result = next((each for each in results if played and each.id == played.id), None)
        place = results.index(self.result) + 1 if self.result else 0
        earlier, now = medals(results[: place - 1], name), medals(results[:place], name)
        self.earned, self.fresh = medals(results, name), now - earlier
        self.suggestion = self.result and next_game.suggestion_for(
            results, next_game.in_menu_order()
        )

    @property
    def busy(self) -> bool:
        return self.app.ui.now < self._deaf_until

    def intercept(self, key: str | None) -> bool:
        """A press that was meant to skip the last card must not start another game."""
        return self.busy

    def draw(self, ui: Ui) -> None:
        winner, humans = self.outcome.winner, self.scene.session.humans
        mood = ("Victory" if winner in humans else "Defeat") if len(humans) == 1 else "The end"
        body = self.frame(ui, mood, _WIDTH, 800 if self.result else 680)
        row, body = body.cut_bottom(56, 14)
        tabs, body = body.cut_top(36, 10)
        turn_to = partial(setattr, self, "page")
        widgets.choice(ui, "page", tabs.centred(320, 36), _PAGES, self.page, turn_to)
        if self.page == "tale":
            self._draw_tale(ui, body)
        else:
            self._figures.draw(ui, body)
        self._draw_buttons(ui, row)

    def choose(self, option: Option) -> None:
        """The result is still there after a replay."""
        if option.action:
            option.action()

    def _draw_tale(self, ui: Ui, box: Box) -> None:
        theme, winner = ui.theme, self.outcome.winner
        if self.result:
            note, box = box.cut_bottom(22, 6)
            ui.text(self._how_it_counts(), note, 15, theme.dim, "body", "centre")
            shelf, box = box.cut_bottom(76, 12)
            draw_medals(ui, shelf, self.scene.about, self.earned, self.fresh)
        width, reason = min(820, box.w - 40), sentence(self.outcome.reason)
        podium = 96 if self._victors else 0
        told = ui.height_of(reason, width, 19)
        heights = [ui.height_of(text, width - 64, _TALE, "italic") + 12 for text in self.epilogue]
        tale = sum(heights) + 32 if heights else 0
        height = podium + 66 + told + tale
        with ui.scrolling("tale", box, self._scroll, height) as page:
            page = Box(
                box.centre[0] - width / 2, page.y + max(0, box.h - height) / 2, width, height
            )
            row, page = page.cut_top(podium)
            cells = row.centred(podium * len(self._victors), podium).columns(len(self._victors))
            for cell, piece in zip(cells, self._victors, strict=True):
                ui.glow(cell.centre, podium / 2, faded(theme.side(winner), 0.5))
                draw_portrait(ui, cell.inset(6), piece)
            head, page = page.cut_top(52)
            side, verb = self.scene.side_name(winner), "win" if winner == "heroes" else "wins"
            verdict = f"{side} {verb}" if winner else "Both sides lose"
            ui.heading(verdict, head, 40, theme.side(winner), "centre")
            words, page = page.cut_top(told, 14)
            ui.paragraph(reason, words, 19, align="centre")
            if heights:
                ui.panel(page, theme.paper, theme.ink, 2)
            page = page.inset(32, 22)
            for text, tall in zip(self.epilogue, heights, strict=True):
                words, page = page.cut_top(tall)
                ui.paragraph(text, words, _TALE, theme.ink, "italic")

    def _how_it_counts(self) -> str:
        assert self.result
        if self.result.difficulty == HUMAN:
            return "A game between two people is in your record, but earns no medal."
        if aids := [_AIDS.get(aid, aid) for aid in self.result.aids]:
            return (
                f"With {listed(aids)}, this game counts apart in your record, and earns no medal."
            )
        return "This game is in your record."

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        options = self._options()
        if not self.suggestion:
            self.buttons(ui, row, options)
            return
        main, row = row.cut_right(row.w * 0.32, 10)
        for cell, option in zip(row.columns(len(options), 8), options, strict=True):
            widgets.button(ui, option.name, cell, option.label, option.action, tip=option.tip)
        follow = partial(self._follow, self.suggestion)
        next_game.draw_suggestion(ui, main, self.suggestion, follow, key="return")

    def _options(self) -> list[Option]:
        app, session = self.app, self.scene.session
        players, leave = session.players, Option("leave", "Leave the table", self._leave)
        if self.scene.guide:
            return [
                leave,
                Option("lessons", "Another lesson", self._more_lessons),
                Option("scenarios", "Play a scenario", partial(navigation.choose_scenario, app)),
            ]
        swapped = dict(zip(players, reversed(players.values()), strict=True))
        swap = Option("swap", "Swap sides", partial(self._again, swapped))
        review = partial(navigation.review, app, session.game, players)
        return [
            leave,
            Option("review", "Review", review, tip="What decided the game: luck, or a choice?"),
            Option("replay", "Replay", partial(navigation.watch, app, session.game)),
            *([swap] if swapped != players else []),
            Option("rematch", "Rematch", partial(self._again, players), tip="With new dice"),
        ]

    def _leave(self) -> None:
        self.close()
        self.scene.close()

    def _more_lessons(self) -> None:
        self._leave()
        navigation.learn(self.app)

    def _again(self, players: Mapping[str, str]) -> None:
        session = self.scene.session
        game, aids = library.start(session.game.source), session.aids & {Aid.EDITED}
        self._leave()
        navigation.play(self.app, game, players, autosave=bool(self.scene.autosave), aids=aids)

    def _follow(self, suggestion: Suggestion) -> None:
        players = next_game.players_for(suggestion)
        next_game.start(self.app, suggestion.scenario.name, players, suggestion.layout, self._leave)
