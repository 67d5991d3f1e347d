"""Gives any command as a player would, by clicking what is on the screen."""

from game.ui.conan.offers import spot_of
from game.ui.dialogs import Message

RIGHT = 3


def give(driver, command):
    """Click until the command has been given."""
    table = driver.scene.table
    before = len(table.context.game.history)
    _click_through(driver, table, command)
    if isinstance(driver.scene, Message):
        driver.click("confirm")
    assert table.context.game.history[before].command == command


def _click_through(driver, table, command):
    state, line = table.state, f"do:{command}"
    if command.verb == "guard":
        parry = f"parry:{'+'.join(filter(None, (command.item, command.model))) or 'dodge'}"
        if parry in driver.names():
            driver.click(parry)
        if line not in driver.names():
            driver.click("more-guards")
    if line in driver.names():
        driver.click(line)
    elif command.verb == "end":
        driver.click("end")
    elif command.verb == "reroll":
        driver.click(f"die:{command.number}")
    elif command.verb in ("activate", "dredge"):
        driver.click(f"tile:{command.target or state.river[command.number - 1]}")
        if driver.names("popup"):
            driver.click(line if command.verb == "dredge" else "activate")
    elif command.verb in ("use", "drop", "give") or (command.verb == "take" and command.target):
        _select(driver, table, command.target if command.verb == "take" else command.model)
        driver.click(f"card:{command.item}")
        driver.click(line)
    elif command.verb == "act" and not spot_of(state, command):
        driver.click(f"act:{command.model}:{command.action}")
        driver.click(line)
    else:
        _select(driver, table, command.model)
        _aim(driver, command)
        spot = f"area:{command.area}" if command.verb == "move" else spot_of(state, command)
        if spot and table.context.offers.current(spot).commands == (command,):
            driver.click(spot)
        elif spot:
            driver.click(spot, RIGHT)
            driver.click(line)


def _select(driver, table, model):
    if model and not model == table.context.actor == table.context.viewed:
        ways = (f"fallen:{model}", f"hero:{model}", f"token:{model}")
        driver.click(next(name for name in ways if name in driver.names()))


def _aim(driver, command):
    if command.verb == "throw":
        driver.click(f"card:{command.item}")
        driver.click("aim:throw")
    elif command.verb in ("cast", "act"):
        card = f"spell:{command.model}:{command.spell}"
        driver.click(card if command.spell else f"act:{command.model}:{command.action}")
        if command.area:
            driver.click(f"token:{command.target}")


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
