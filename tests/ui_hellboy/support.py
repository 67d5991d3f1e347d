"""Giving commands as a player does: by what is on the screen, with the mouse alone."""

from game.ui.hellboy.card_dialog import CardDialog

EVERYONE = ["hellboy", "abe", "liz", "johann"]
EMPTY_ROOMS = {"encounter-deck": ["empty"]}
HALL = ("explore abe great-hall", "set abe cubes 3")
ASK_EVERYTHING = {"ask-upgrades": True, "ask-obvious": True, "end-spent": False}


def put_away(d):
    """Read any card that waits, and say yes to any confirmation."""
    while isinstance(d.scene, CardDialog) or "confirm" in d.names():
        d.click("confirm" if "confirm" in d.names() else "next-card")


def played(game, since=0):
    return [step.command for step in game.history[since:]]


def give(d, command):
    """Any legal command, at a table that asks about everything."""
    context = d.scene.context
    if context.acting:
        _act(d, context, command)
    else:
        _answer(d, context, command)
    put_away(d)


def _act(d, context, command):
    if command.verb == "end":
        d.click("end")
        return
    if context.agent != command.model:
        d.click(f"agent:{command.model}")
    if command.verb == "move":
        d.click(f"area:{command.area}")
        return
    own = f"action:{command.action_id}" in d.names()
    d.click(f"action:{command.action_id}" if own else f"item:{command.means}")
    if d.scene is context.scene and context.aim:
        offer = next(offer for offer in context.offers.all if offer.command == command)
        d.click(offer.spots[0], button=3)
    if f"offer:{command}" in d.names():
        d.click(f"offer:{command}")


def _answer(d, context, command):
    match command.verb:
        case "roll":
            d.click("usual")
        case "boost" if f"answer:{command}" not in d.names():
            d.click("answer:upgrade 1")
        case "reroll":
            for number in context.marked ^ set(command.dice):
                d.click(f"die:{number}")
            d.click("answer:reroll")
        case "choose" | "rest":
            d.click(f"area:{command.area}")
        case "search":
            d.click(f"token:clue:{command.area}")
        case _:
            d.click(f"answer:{command}")
