"""Playing at the plain table."""


def give(driver, command, settle=True):
    driver.click("commands")
    driver.click(f"command:{command}", settle=settle)


def first(game, verb):
    return next(command for command in game.legal() if command.split()[0] == verb)


def take_stance(driver):
    game = driver.scene.session.game
    give(driver, next(command for command in game.legal() if command.endswith("aggressive")))
