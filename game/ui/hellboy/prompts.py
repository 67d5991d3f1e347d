"""The engine's questions as answers to click, and which of them are not worth asking."""

from collections.abc import Set
from dataclasses import dataclass, field
from functools import partial
from operator import ge
from typing import cast

from game.core.names import counted, listed
from game.core.ruleset import Ruleset
from game.hellboy.commands import (
    ACCEPT,
    LURE,
    PRESS_ON,
    ROLL,
    SUFFER,
    TAKE_TIME,
    Command,
    make_command,
)
from game.hellboy.constants import SPENT_PHASES
from game.hellboy.events import DoomMoved, Healed
from game.hellboy.queries.decision import (
    BreakAway,
    ChooseRest,
    PlaceHurled,
    PlaceResting,
    PlaceThreat,
    decision,
)
from game.hellboy.queries.previews import Forecast, damage_to, preview, with_roll
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.state import State
from game.hellboy.text.prompts import label
from game.ui.hellboy.forecast import forecast_tip, verdict
from game.ui.kit.spots import TipSource

_MOST_UPGRADES = 3
_MOST_AREAS = 5
_SLIGHT_BLOW = 0.5
"""The expected damage below which a Defence is rolled without asking."""


@dataclass(frozen=True, slots=True)
class Answer:
    name: str
    label: str
    commands: tuple[Command, ...]
    detail: str = ""
    dice: tuple[str, ...] = ()
    tip: TipSource = None
    warning: str = ""
    """Why it must be confirmed."""


@dataclass(frozen=True, slots=True)
class Question:
    title: str
    text: str
    answers: list[Answer]
    usual: Answer | None = None
    """The one on the big button."""
    lenders: list[Answer] = field(default_factory=list)
    """A single cube, from each who could give it."""


def question(rules: Ruleset[State], state: State, marked: Set[int]) -> Question | None:
    """``marked`` are the numbers of the dice picked for a reroll."""
    name = state.defs.mention
    match decision(state):
        case PendingTest(faces=tuple()):
            return _reroll(rules, state, marked)
        case PendingTest() as test:
            return _upgrade(rules, state, test)
        case BreakAway() as parting:
            return _parting(rules, state, parting)
        case PlaceHurled(enemy):
            return _place(rules, state, "Hurl", f"Click the area where {name(enemy)} lands.")
        case PlaceThreat(boss):
            text = f"These areas are equally far from the team. Click where {name(boss)} appears."
            return _place(rules, state, "Unexpected Threat", text)
        case ChooseRest():
            return _lull(rules, state)
        case PlaceResting(agent):
            return _respite(rules, state, agent)
    return None


def obvious_reroll(rules: Ruleset[State], state: State) -> Command | None:
    """The fewest dice that are best both on average and for the decisive chance, if any are."""
    merits = {
        command: _merits(_forecast(rules, state, command)) for command in _legal(rules, state)
    }
    best = [max(column) - 1e-9 for column in zip(*merits.values(), strict=True)]
    return next((command for command, own in merits.items() if all(map(ge, own, best))), None)


def _merits(forecast: Forecast) -> list[float]:
    sign = -1 if forecast.test.purpose == "defend" else 1
    return [sign * merit for s in forecast.targets for merit in (s.decisive, s.useful)]


def needs_no_cube(rules: Ruleset[State], state: State) -> bool:
    """Whether a blow is too slight to be worth an action. Late in a round, cubes are free."""
    result = _forecast(rules, state, ROLL).targets[0]
    slight = _SLIGHT_BLOW if state.phase not in SPENT_PHASES else 1e-9
    return not result.decisive and result.expected < slight


def _forecast(rules: Ruleset[State], state: State, command: Command, boosts: int = 0) -> Forecast:
    forecast = preview(rules, state, command, boosts).forecast
    assert forecast, f"{command} is no test"
    return forecast


def _with_odds(
    state: State, name: str, words: str, commands: tuple[Command, ...], forecast: Forecast
) -> Answer:
    odds = " · ".join(verdict(forecast, forecast.targets[0])) if forecast.targets else ""
    dice = forecast.test.dice if forecast.test.faces is None else ()
    return Answer(name, words, commands, odds, dice, partial(forecast_tip, state, words, forecast))


def _plain(state: State, command: Command, detail: str = "", warning: str = "") -> Answer:
    return Answer(command, label(state, command), (command,), detail, warning=warning)


def _upgrade(rules: Ruleset[State], state: State, test: PendingTest) -> Question:
    defs, purses = state.defs, test.payers[:_MOST_UPGRADES]
    answers = []
    for n in range(len(purses) + 1):
        friends = listed(
            [defs.name(p).split()[0] for p in dict.fromkeys(purses[:n]) if p != test.agent]
        )
        words = f"{counted(n, 'cube')}{friends and f', with {friends}'}" if n else "No cube"
        forecast = _forecast(rules, state, ROLL, n)
        answers.append(
            _with_odds(state, f"upgrade {n}", words, with_roll(state, ROLL, n), forecast)
        )
    boosts = [command for command in _legal(rules, state) if command.verb == "boost"]
    lenders = [_plain(state, command) for command in boosts if boosts[1:]]
    usual = Answer("roll", "Roll", (ROLL,))
    if test.purpose != "defend":
        return Question(
            f"{test.skill.title()} test", "Each cube upgrades one die.", answers, usual, lenders
        )
    attacker = defs.name(test.target) if test.target else "The card"
    cost = "A cube spent now is one action less."
    if state.phase in SPENT_PHASES:
        cost = "Cubes left over would be lost anyway."
        usual = Answer("roll", f"Roll with {counted(len(purses), 'cube')}", answers[-1].commands)
    text = f"{attacker} attacks with {test.against}. {cost}"
    return Question("Defence", text, answers, usual, lenders)


def _rerolling(marked: Set[int]) -> Command:
    return make_command("reroll", *map(str, sorted(marked))) if marked else ACCEPT


def _reroll(rules: Ruleset[State], state: State, marked: Set[int]) -> Question:
    labels = {_rerolling(marked): f"Reroll {counted(len(marked), 'die', 'dice')}"}
    labels[ACCEPT] = label(state, ACCEPT)
    answers = [
        _with_odds(state, c.verb, words, (c,), _forecast(rules, state, c))
        for c, words in labels.items()
    ]
    text = "The effect die allows one reroll. Click the dice to pick which."
    return Question("Reroll", text, answers, answers[0])


def _parting(rules: Ruleset[State], state: State, parting: BreakAway) -> Question:
    defs, agent = state.defs, state.agents[parting.agent]
    hurt = damage_to(preview(rules, state, SUFFER).certain, agent.id)
    name, left = defs.name(agent.id), state.endurance(agent) - hurt
    details = {
        SUFFER: f"It stays. {name} can then take {left} more" if left > 0 else "A knock-out",
        LURE: f"It comes to {defs.area_name(agent.area)}",
    }
    warnings = {SUFFER: f"This knocks {name} out."} if left <= 0 else {}
    answers = [
        _plain(state, c, details.get(c, "It stays"), warnings.get(c, ""))
        for c in _legal(rules, state)
    ]
    waiting = parting.waiting
    # With the area about to fill, the engine would answer for the last of them.
    if 1 < waiting <= state.space(agent.area):
        answers.append(Answer("lure all", f"Let all {waiting} follow", (LURE,) * waiting))
    return Question("Breaking away", f"{name} is leaving {defs.name(parting.enemy)}.", answers)


def _place(rules: Ruleset[State], state: State, title: str, text: str) -> Question:
    return Question(
        title,
        text,
        [_plain(state, c) for c in _legal(rules, state) if len(rules.legal(state)) <= _MOST_AREAS],
    )


def _lull(rules: Ruleset[State], state: State) -> Question:
    defs = state.defs
    sure = preview(rules, state, TAKE_TIME).certain
    doom = state.doom + sum(event.amount for event in sure if isinstance(event, DoomMoved))
    late = "Doom reaches its marker: the Confrontation begins, on worse terms."
    detail = f"Doom goes to {doom} of {defs.case.doom}"
    rest = _plain(state, TAKE_TIME, detail, late * (doom >= defs.case.doom))
    press = _plain(state, PRESS_ON, "Straight to the Doom phase")
    text = (
        f"No enemy is left. With time, each agent reloads, goes to any explored area, and heals "
        f"{defs.numbers.rest_healing} or examines a clue. The knocked-out return."
    )
    return Question("Rest phase", text, [rest, press], press)


def _respite(rules: Ruleset[State], state: State, name: str) -> Question:
    defs, agent = state.defs, state.agents[name]
    heal = make_command("rest", name, agent.area)
    healed = sum(e.amount for e in preview(rules, state, heal).certain if isinstance(e, Healed))
    stay = _plain(state, heal, f"Heals {healed}")
    searches = [command for command in _legal(rules, state) if command.verb == "search"]
    answers = [
        _with_odds(state, c, f"Clue in {defs.area_name(c.area)}", (c,), _forecast(rules, state, c))
        for c in searches[: _MOST_AREAS - 2]
    ]
    text = f"Click an area for {defs.name(name)} to heal there, or a clue to examine it."
    return Question(
        "Taking Time", text, [stay, *answers], Answer("stay", "Heal here", stay.commands)
    )


def _legal(rules: Ruleset[State], state: State) -> list[Command]:
    return cast(list[Command], rules.legal(state))
