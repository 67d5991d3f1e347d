"""Diggers: a whole game on the kernel, to show that a game needs nothing added there.

Two diggers take turns to turn up cards. Gold scores; a rock falls on the digger for a die's worth,
less armor, unless the digger spends a prop. Three gold win, and a digger with no life left loses.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from game import Game
from game.core.balance import Balance
from game.core.board import Board
from game.core.chance import Chance
from game.core.dice import Die
from game.core.errors import FaultyData
from game.core.events import Damaged, Rolled, TurnBegan
from game.core.references import broken_references, refers
from game.core.ruleset import About, Piece
from game.core.schema import Id, Several, Spec
from game.core.source import Source
from game.core.tactics import Plan
from game.engine import commands, frames
from game.engine.machine import Machine
from game.engine.outcomes import outcomes
from game.engine.proposals import Proposal
from game.engine.records import DERIVED, Amount, ModelId
from game.engine.snapshot import encode
from game.engine.state import blank
from game.engine.stats import Stats
from game.script import state as scripted
from game.script.compiler import Compiler
from game.script.language import Language
from game.script.rulebook import Rulebook
from game.script.scope import Grant, Happening, Scope
from game.script.values import Quantity, in_words, quantity
from game.script.verbs import Effect

DIGGERS = ("ada", "bo")
DIE = Die("d", (1, 1, 2, 3))
Digger = Annotated[Id, refers("model")]

LANGUAGE = Language(None, who=Id, place=Id, area=Id)
LANGUAGE.stat("armor", "Armor", "number", "Taken off each rock.")
LANGUAGE.happening("hurt", "{who} is hurt", Digger, about="model", keys=("when", "instead-of"))
LANGUAGE.observe(Damaged, "hurt", lambda _, e: (e.model, Scope(e.model, amount=e.amount)))


@LANGUAGE.effect("gold")
@dataclass(frozen=True, slots=True)
class Gold(Effect):
    amount: Quantity

    def run(self, state, scope):
        state.add("gold", scope.them, quantity(self.amount, state, scope))

    def describe(self, names):
        return f"it gains {in_words(self.amount, names)} gold"


class Gear(Spec):
    rules: Several[LANGUAGE.rule_spec]


class Scenario(Spec):
    gear: dict[Digger, Gear]
    rules: Several[LANGUAGE.rule_spec]


class Command(commands.Command):
    __slots__ = ("model",)
    model: str


GRAMMAR = commands.Grammar(Command, {"dig": "model", "prop": "model", "accept": "", "end": ""})


@dataclass(slots=True)
class State(scripted.State):
    stats: dict = field(metadata=DERIVED)
    deck: tuple[str, ...]
    life: dict[str, Amount]
    gold: dict[str, Amount]
    props: dict[str, Amount]

    def grants(self, model):
        return {f"gear/{model}": Grant(f"gear/{model}", "Gear")}

    def area_of(self, model):
        return "pit"

    def add(self, what, model, amount):
        table = getattr(self, what)
        setattr(self, what, table | {model: max(0, table[model] + amount)})


@dataclass(slots=True)
class Damage(Proposal):
    word = "hurt"
    model: str
    amount: int

    def happening(self, state):
        return Happening(self.word, self.model, Scope(self.model, amount=self.amount))

    def apply(self, state):
        state.add("life", self.model, -self.amount)
        state.events.append(Damaged(self.model, "pit", self.amount))


@dataclass(slots=True)
class Frame(frames.Frame):
    kinds = frames.Frame.kinds.new_child()
    model: ModelId


@dataclass(slots=True)
class Turn(Frame):
    tag = "turn"
    answers = ("dig",)
    declines = ("end",)

    def advance(self, state):
        scored = [digger for digger in DIGGERS if state.gold[digger] >= 3]
        scored += [rival(digger) for digger in DIGGERS if not state.life[digger]]
        if not scored and state.deck:
            return self.model
        state.finish(scored[0] if scored else None, "The digging is over.")
        return None

    def options(self, state):
        return [GRAMMAR.make("dig", self.model), GRAMMAR.make("end")]

    def prompt(self, state):
        return "Dig, or end the turn"

    def choose(self, state, command):
        card, state.deck = state.chance.draw(state.deck)
        if card == "gold":
            state.add("gold", self.model, 1)
        else:
            state.push(Rockfall(self.model))

    def decline(self, state):
        self.model = rival(self.model)
        state.turn += 1
        state.events.append(TurnBegan(state.turn, self.model))


@dataclass(slots=True)
class Rockfall(Frame):
    tag = "rockfall"
    answers = ("prop",)
    declines = ("accept",)

    def advance(self, state):
        return self.model if state.props[self.model] else self.decline(state)

    def options(self, state):
        return [GRAMMAR.make("accept"), GRAMMAR.make("prop", self.model)]

    def prompt(self, state):
        return "Prop the roof, or let it fall"

    def choose(self, state, command):
        state.stack.pop()
        state.add("props", self.model, -1)

    def decline(self, state):
        state.stack.pop()
        face = state.chance.roll(DIE.faces)
        state.events.append(Rolled(self.model, "rock", (DIE.id,), (face,)))
        armor = state.stats[self.model].value("armor", state, Scope(self.model))
        if face > armor:
            Damage(self.model, face - armor).propose(state)


def rival(digger):
    return DIGGERS[digger == DIGGERS[0]]


class Diggers(Machine):
    grammar, state_type, frames = GRAMMAR, State, Frame.kinds
    about = About("diggers", "Diggers", "", "", None, DIGGERS, {d: d for d in DIGGERS}, ())
    board = Board(0, 0, {}, (), {}, {})

    def __init__(self, data):
        scenario = Scenario.model_validate(data)
        compiler = Compiler(LANGUAGE, {digger: [digger] for digger in DIGGERS}, {})
        gear = [compiler.ability("gear", key, "Gear", spec) for key, spec in scenario.gear.items()]
        rules = compiler.scenario_rules(scenario.rules)
        if faults := broken_references("scenario", scenario, {"model": DIGGERS}) + compiler.faults:
            raise FaultyData(faults)
        holders = {f"gear/{digger}": [digger] for digger in DIGGERS}
        self.rulebook = Rulebook(LANGUAGE, compiler.blocks, rules, gear, holders)
        self.watched = self.rulebook.watched

    def start(self, seed):
        chance = Chance.seeded(seed)
        state = State(
            **blank(Turn("ada"), chance=chance, turn=1),
            rulebook=None,
            spent_rules=(),
            stats=None,
            deck=chance.shuffled(["gold"] * 5 + ["rock"] * 9),
            life=dict.fromkeys(DIGGERS, 6),
            gold=dict.fromkeys(DIGGERS, 0),
            props=dict.fromkeys(DIGGERS, 1),
        )
        self.complete(state)
        return self.begin(state)

    def complete(self, state):
        state.rulebook = rulebook = self.rulebook
        state.stats = {
            digger: Stats(
                {"armor": 0}, rulebook.modifiers(self, digger, state.grants(digger).values())
            )
            for digger in DIGGERS
        }

    def known(self):
        return {"model": DIGGERS, "script": self.rulebook.blocks}

    def react(self, state, events):
        self.rulebook.react(state, events)
        return False

    def view(self, state, seat):
        shown = ("turn", "seat", "outcome", "life", "gold", "props")
        return {key: encode(getattr(state, key)) for key in shown} | {"deck": sorted(state.deck)}

    def resample(self, state, seat, seed):
        guess = state.copy()
        guess.chance = Chance.seeded(seed)
        guess.deck = guess.chance.shuffled(sorted(state.deck))
        return guess

    def narrate(self, event):
        return None

    def pieces(self, state):
        return [Piece(d, d, d, d, d, None, state.life[d]) for d in DIGGERS]

    def gauges(self, state):
        return dict(state.gold)

    balance = Balance()

    @cached_property
    def tactics(self):
        return Greedy(self)


class Greedy:
    def __init__(self, rules):
        self.rules = rules

    def plans(self, state):
        def gain(command):
            ahead = outcomes(self.rules, state, [command])
            return sum(each.chance * self.evaluate(each.state, state.seat) for each in ahead)

        return [Plan((command,), "", gain(command)) for command in self.rules.legal(state)]

    def evaluate(self, state, seat):
        return 3 * state.gold[seat] + state.life[seat]

    def prospects(self, state, seat):
        return 0.0


SCENARIO = {
    "gear": {
        "ada": {"rules": {"modify": {"armor": 1}}},
        "bo": {"rules": {"instead-of": "hurt", "once": True, "do": {"gold": 1}}},
    },
    "rules": [{"when": {"hurt": "ada"}, "once": True, "do": {"gold": "amount"}}],
}


def new(seed, scenario=SCENARIO):
    return Game(Diggers(scenario), Source("diggers", scenario, {}, {}), seed)
