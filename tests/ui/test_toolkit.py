import pygame
import pytest

from game.ui.dialogs import Option, Question
from game.ui.kit import Box, Scroll, Tip, fonts, widgets
from game.ui.scene import Scene
from game.ui.sound import Speaker


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.log = []
        self.level = 0.5
        self.scroll = Scroll()

    def draw(self, ui):
        ui.fill(ui.box, ui.theme.ground)
        one, two, three = Box(100, 100, 600, 50).columns(3, 10)
        widgets.button(ui, "one", one, "One", lambda: self.log.append("one"), tip=Tip("One", "1"))
        widgets.button(ui, "two", two, "Two", lambda: self.log.append("two"), refusal="not now")
        widgets.button(ui, "three", three, "Three", lambda: self.log.append("three"), key="ctrl+t")
        widgets.slider(ui, "level", Box(100, 200, 420, 30), self.level, self.set_level, step=0.1)
        with ui.scrolling("list", Box(100, 300, 300, 200), self.scroll, 2000) as page:
            for number, row in enumerate(page.rows(40)):
                widgets.button(ui, f"row:{number}", row, "", lambda n=number: self.log.append(n))

    def set_level(self, level):
        self.level = level


@pytest.fixture
def form(driver):
    return driver.open(Form(driver.app))


@pytest.mark.parametrize("size", [(1280, 720), (1000, 900), (2560, 1080), (3840, 2160)])
def test_a_click_lands_on_what_is_drawn_there_at_any_size(driver, form, size):
    driver.resize(*size)
    scale = min(size[0] / 1600, size[1] / 900)
    assert driver.ui.surface.get_at((int(120 * scale), int(125 * scale)))[:3] != form.theme.ground
    driver.click_at((120 * scale, 125 * scale))
    driver.click_at((90 * scale, 125 * scale))
    assert form.log == ["one"]


def test_picking_follows_the_window_when_its_surface_has_twice_the_pixels(driver, form):
    class Retina:
        size = (800, 450)
        surface = pygame.Surface((1600, 900))

        def get_surface(self):
            return self.surface

    window, driver.app.window = driver.app.window, Retina()
    driver.settle()
    driver.click_at((300, 62))
    driver.app.window = window
    assert driver.ui.scale == 1
    assert form.log == ["three"]


def test_a_refused_button_says_why_and_does_nothing(driver, form):
    driver.click("two")
    assert form.log == []
    assert driver.toasts == ["Not now"]


def test_a_press_that_is_released_elsewhere_is_no_click(driver, form):
    driver.drag("one", "three")
    assert form.log == []


def test_the_keyboard_reaches_and_works_everything(driver, form):
    for key in ("tab", "return", "tab", "space", "ctrl+t", "tab", "+", "+", "down", "return"):
        driver.key(key)
    assert form.log == ["one", "three", "three", 0]
    assert form.level == 0.7


def test_enter_on_a_slider_does_not_move_it(driver, form):
    driver.hover("level")
    form.level = 0.9
    for key in ("tab", "shift+tab", "return"):
        driver.key(key)
    assert (driver.ui.hot, form.level) == ("level", 0.9)


def test_left_and_right_move_a_slider_that_has_the_focus(driver, form):
    for key in ("tab", "down", "left", "left", "right"):
        driver.key(key)
    assert (driver.ui.hot, form.level) == ("level", 0.4)


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ([], "!"),
        (["end"], "usual!"),
        (["right", "backspace"], "usua!"),
        (["end", "ctrl+backspace", "ctrl+v"], "pasted!"),
    ],
)
def test_typing_replaces_a_suggestion_unless_it_is_kept(driver, form, monkeypatch, keys, answer):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: " pasted\r\nand more")
    driver.open(Question(driver.app, "Name", "usual", form.log.append))
    for key in keys:
        driver.key(key)
    driver.type("!")
    driver.key("return")
    assert form.log == [answer]


def test_a_hurried_frame_repaints_one_still_and_input_waits_for_the_rest(driver):
    class Counters(Scene):
        busy = True
        count = 0

        def draw(self, ui):
            for name, box in zip("ab", ui.box.columns(2), strict=True):
                ui.still(name, box, lambda ui, n=name: painted.append((n, self.count)), self.count)

        def intercept(self, key):
            painted.append(key)
            return True

    painted, scene = [], Counters(driver.app)
    driver.app.push(scene)
    driver.step()
    painted.clear()
    scene.count = 1
    driver.app.redraw()
    driver.step()
    assert painted == []
    driver.step()
    assert painted == [("a", 1)]
    driver.key("x", settle=False)
    assert painted[:3] == [("a", 1), ("b", 1), "x"]


def test_focus_scrolls_a_list_and_hidden_rows_take_no_clicks(driver, form):
    driver.click_at((150 * 0.6, 560 * 0.6))
    assert form.log == []
    driver.key("shift+tab")
    driver.key("return")
    assert form.log == [39]
    assert form.scroll.offset == pytest.approx(1800)


def test_a_dialog_shields_the_scene_beneath(driver, form):
    beneath = driver.position("one")
    driver.app.confirm("Sure?", "Really.", "Yes", lambda: form.log.append("yes"))
    driver.click_at(beneath)
    driver.key("ctrl+t")
    driver.key("return")
    assert form.log == ["yes"]
    assert driver.scene is form


def test_digits_choose_from_a_pop_up_menu(driver, form):
    driver.app.popup([Option(name, name, lambda n=name: form.log.append(n)) for name in "abc"])
    driver.key("2")
    assert form.log == ["b"]


def test_nothing_is_drawn_while_nothing_changes(driver, form):
    driver.step()
    assert not any(driver.step() for _ in range(30))
    driver.post(pygame.MOUSEMOTION, pos=driver.position("one"))
    assert sum(driver.step() for _ in range(60)) == 2  # The hover, and then its tip.


def test_no_tip_comes_up_under_a_pointer_that_a_click_has_left_lying(driver, form):
    def shows_a_tip():
        driver.settle()
        return driver.ui.surface.get_at(tip)[:3] != form.theme.ground

    tip = (driver.position("one")[0], 50)
    driver.hover("one")
    assert shows_a_tip()
    driver.app.tell("Note", "")
    driver.key("return")
    driver.settle()
    assert not shows_a_tip()
    driver.hover("three")
    driver.hover("one")
    assert shows_a_tip()


@pytest.mark.parametrize("text", ["a few short words " * 9, "x" * 900, "nul\0and\u202e😀 " * 20])
def test_text_is_wrapped_and_fitted_to_its_room(driver, text):
    lines = fonts.wrapped(text, "body", 20, 200)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(fonts.line(line, "body", 20, (9, 9, 9)).width <= 200 for line in lines)
    shown, size = fonts.fitted(text, "body", 20, 200)
    assert shown.endswith("…")
    assert fonts.width(shown, "body", size) <= 200


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Speaker().play("click", 1)
    assert pygame.mixer.get_init() is None


def test_a_toast_keeps_clear_of_a_tall_dialog(driver):
    driver.menu()
    driver.app.tell("Recap", "A line.\n" * 24)
    driver.app.toast("Saved")
    driver.settle()
    assert 0 < driver.app.toasts.box.y < driver.app.toasts.box.bottom <= driver.scene.panel.y + 1
