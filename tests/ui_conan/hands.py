"""Gives any command as a player would, by clicking what is on the screen."""

from game.ui.conan.offers import spot_of
from game.ui.dialogs import Message

RIGHT = 3


def give(driver, order):
    """Click until the command has been given."""
    table = driver.scene.table
    before = len(table.game.history)
    _click_through(driver, table, order)
    if isinstance(driver.scene, Message):
        driver.click("confirm")
    assert table.game.history[before].command == order


def _click_through(driver, table, order):
    state, line = table.state, f"do:{order}"
    if order.verb == "guard":
        parry = f"parry:{'+'.join(filter(None, (order.item, order.model))) or 'dodge'}"
        if parry in driver.names():
            driver.click(parry)
        if line not in driver.names():
            driver.click("more-guards")
    if line in driver.names():
        driver.click(line)
    elif order.verb == "end":
        driver.click("end")
    elif order.verb == "reroll":
        driver.click(f"die:{order.number}")
    elif order.verb in ("activate", "dredge"):
        driver.click(f"tile:{order.target or state.river[order.number - 1]}")
        if driver.names("popup"):
            driver.click(line if order.verb == "dredge" else "activate")
    elif order.verb in ("use", "drop", "give") or (order.verb == "take" and order.target):
        _select(driver, table, order.target if order.verb == "take" else order.model)
        driver.click(f"card:{order.item}")
        driver.click(line)
    else:
        _select(driver, table, order.model)
        _aim(driver, order)
        spot = f"area:{order.area}" if order.verb == "move" else spot_of(state, order)
        if spot and table.offers.current(spot).commands == (order,):
            driver.click(spot)
        elif spot:
            driver.click(spot, RIGHT)
            driver.click(line)


def _select(driver, table, model):
    if model and not model == table.actor == table.viewed:
        ways = (f"fallen:{model}", f"hero:{model}", f"token:{model}")
        driver.click(next(name for name in ways if name in driver.names()))


def _aim(driver, order):
    if order.verb == "throw":
        driver.click(f"card:{order.item}")
        driver.click("aim:throw")
    elif order.verb == "cast":
        driver.click(f"spell:{order.model}:{order.spell}")
        if order.area:
            driver.click(f"token:{order.target}")


class Keyboard:
    """Stands in for a driver, and does by Tab and Enter whatever it would click."""

    def __init__(self, driver):
        self._driver = driver

    def __getattr__(self, name):
        return getattr(self._driver, name)

    def click(self, name, button=1):
        driver = self._driver
        for _ in driver.names():
            if driver.ui.by_keyboard and driver.ui.hot == name:
                break
            driver.app.controls.key("tab")  # Spares a frame for each press.
        assert driver.ui.hot == name
        driver.key("shift+return" if button == RIGHT else "return")
