"""Panels are kept between frames, and must never show a position that has passed."""

import pygame

from game import library
from game.ui import navigation
from game.ui.play.top_bar import BAR_HEIGHT


def test_kept_panels_match_fresh_ones_while_bots_play(driver):
    driver.app.configure(reduced_motion=True)
    bots = {"heroes": "novice", "overlord": "novice"}
    scene = navigation.play(driver.app, library.new("yogahs-rebirth", 1), bots, autosave=False)
    layout = scene.layout(driver.ui.box.cut_top(BAR_HEIGHT)[1])

    def panels():
        driver.app.draw()
        rects = (driver.ui.rect(box.inset(8)) for box in (layout.side, layout.left, layout.dock))
        return [pygame.image.tobytes(driver.ui.surface.subsurface(r), "RGB") for r in rects]

    history = scene.session.game.history
    while len(history) < 30 and not scene.session.game.outcome:
        scene.update(1)
        scene.animator.skip()
        kept = panels()
        driver.ui.inputs += 1
        assert [a == b for a, b in zip(kept, panels(), strict=True)] == [True] * 3, history[-1]


def test_panels_that_are_left_on_the_screen_keep_no_trace_of_what_flew_over_them(driver):
    bots = {"heroes": "novice", "overlord": "novice"}
    scene = navigation.play(driver.app, library.new("yaras-trap", 1), bots, autosave=False)
    layout, ui, compared = scene.layout(driver.ui.box.cut_top(BAR_HEIGHT)[1]), driver.ui, 0
    for _ in range(25):
        for _ in range(4):
            driver.step(0.09)
        if not ui.behind and not any(roll.tumbling for roll in scene.context.tray.rolls):
            column = ui.surface.subsurface(ui.rect(layout.side._replace(h=layout.actions.y)))
            left = pygame.image.tobytes(column, "RGB")
            driver.app.draw()
            assert left == pygame.image.tobytes(column, "RGB")
            compared += 1
    assert compared > 10
