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


def test_what_is_left_on_the_screen_keeps_no_trace_of_what_passed_over_it(driver):
    bots = {"heroes": "novice", "overlord": "novice"}
    scene = navigation.play(driver.app, library.new("yaras-trap", 1), bots, autosave=False)
    ui, compared = driver.ui, 0
    for _ in range(40):
        for _ in range(3):
            driver.step(0.15)
        if not ui.behind and not any(roll.tumbling for roll in scene.context.tray.rolls):
            left = pygame.image.tobytes(ui.surface, "RGB")
            ui.fill(ui.box.inset(-1), (255, 0, 255))
            driver.app.draw(hurried=True)
            assert left == pygame.image.tobytes(ui.surface, "RGB")
            compared += 1
    assert compared > 10
