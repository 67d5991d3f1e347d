"""What the table answers unasked, and its switches."""

from operator import ge

from game.hellboy.commands import ACCEPT, END, ROLL
from game.hellboy.constants import SPENT_PHASES
from game.hellboy.queries.previews import Forecast
from game.ui.hellboy.context import HellboyContext
from game.ui.play import AutoAnswer, Switch

SWITCHES = (
    Switch("intents", "Show whom the minions will attack", True),
    Switch("ask-upgrades", "Ask about upgrades before each action's roll", False),
    Switch("ask-defence", "Ask about cubes for Defence", True),
    Switch("ask-obvious", "Ask about obvious rerolls and slight blows too", False),
    Switch("end-spent", "End the phase when the last cube is rolled", True),
    Switch("warn-cubes", "Warn of unspent cubes", True),
    Switch("hold-cards", "Keep every drawn card up until a click", False),
)
_SLIGHT_BLOW = 1
"""The expected damage below which a Defence is rolled without asking."""


def _spent_phase(context: HellboyContext) -> str | None:
    """A last step that could still be undone waits for the player's word. Keeping dice is none."""
    game = context.game
    if [*game.legal()] != [END]:
        return None
    return END if not game.can_undo or game.last_steps(1)[0].command == ACCEPT else None


def _obvious_reroll(context: HellboyContext) -> str | None:
    """The fewest dice that are best both on average and for the decisive chance, if any are."""
    if not (context.test and context.test.faces is not None):
        return None
    merits = {offer.command: _merits(offer.forecast()) for offer in context.offers.all}
    best = [max(column) - 1e-9 for column in zip(*merits.values(), strict=True)]
    return next((command for command, own in merits.items() if all(map(ge, own, best))), None)


def _merits(forecast: Forecast | None) -> list[float]:
    assert forecast, "every answer to a reroll ends its test"
    sign = -1 if forecast.test.purpose == "defend" else 1
    return [sign * merit for each in forecast.targets for merit in (each.decisive, each.useful)]


def _any_defence(context: HellboyContext) -> str | None:
    test = context.test
    return ROLL if test and test.purpose == "defend" and test.faces is None else None


def _waived_defence(context: HellboyContext) -> str | None:
    return _any_defence(context) if context.waived else None


def _slight_blow(context: HellboyContext) -> str | None:
    """One too slight to be worth an action. Late in a round, cubes are free."""
    if not (_any_defence(context) and (forecast := context.offers.of(ROLL)[0].forecast())):
        return None
    (harm,) = forecast.targets
    slight = 1e-9 if context.state.phase in SPENT_PHASES else _SLIGHT_BLOW
    return ROLL if not harm.decisive and harm.expected < slight else None


AUTO_ANSWERS = (
    AutoAnswer(_spent_phase, when="end-spent"),
    AutoAnswer(_obvious_reroll, unless="ask-obvious"),
    AutoAnswer(_any_defence, unless="ask-defence"),
    AutoAnswer(_waived_defence),
    AutoAnswer(_slight_blow, unless="ask-obvious"),
)
