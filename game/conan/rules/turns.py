"""The order of play."""

from dataclasses import dataclass
from functools import lru_cache

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import END, Command, make_command, numbered
from game.conan.events import Began, Recovered, StanceTaken, TurnEnded
from game.conan.rules import (
    activation,
    attacks,
    casting,
    inventory,
    manipulation,
    movement,
    special_actions,
)
from game.conan.rules.costs import manipulation_gems
from game.conan.rules.river import play_tile, tile_price
from game.conan.rules.statuses import expire, expire_all, expire_from
from game.conan.state import Frame, Model, Side, State
from game.core.events import TurnBegan
from game.core.names import counted, listed, sentence
from game.core.ruleset import TIME_UP
from game.engine.records import Amount, ModelId, without
from game.engine.stats import Stat

ACTIVATIONS = 2
RECOVERY = {w.AGGRESSIVE: 2, w.CAUTIOUS: 5}
MOST_FALLEN = 2
_HEROES_ONLY = ("flee", "unlock", "pick", "work", "take", "drop", "use", "give", "throw", "lead")


def recovery(state: State, stance: str) -> int:
    """The gems that a stance recovers: one more for each fallen hero, up to two."""
    fallen = state.defs.fallen
    for hero in state.defs.heroes:
        fallen += state.models[hero].absence == w.DEAD
    return RECOVERY[stance] + min(MOST_FALLEN, fallen)


def overlord_recovery(state: State) -> Stat:
    return state.figure(stats.OVERLORD_RECOVERY, state.recovery)


def finish(state: State, winner: str, reason: str) -> None:
    state.finish(None if winner == w.NOBODY else winner, sentence(reason))


@dataclass(slots=True)
class Clock(Frame):
    """The bottom of the stack: when nothing else is unfinished, the next turn begins."""

    tag = "clock"

    started: bool = False

    def advance(self, state: State) -> None:
        first = state.defs.first
        if not self.started:
            self.started = True
            _begin_turn(state, first)
        elif state.side == first:
            _begin_turn(state, w.OVERLORD if first == w.HEROES else w.HEROES)
        elif state.turn < state.defs.turns:
            expire_all(state, "round-ends")
            state.turn += 1
            _begin_turn(state, first)
        else:
            finish(state, state.defs.out_of_time, TIME_UP)


@dataclass(slots=True)
class Opening(Frame):
    """Lets the rules that wait for setup run once the secrets are chosen."""

    tag = "opening"

    def advance(self, state: State) -> None:
        state.stack.pop()
        state.events.append(Began())


def _begin_turn(state: State, side: Side) -> None:
    state.side, state.acted = side, ()
    state.events.append(TurnBegan(state.turn, side))
    for model in state.models.values():
        if model.statuses:
            expire(state, model, "next-turn", "own-turn" if model.side == side else "enemy-turn")
    expire_from(state, state.sides[side])
    if state.moves:
        state.moves = {key: n for key, n in state.moves.items() if key not in state.sides[side]}
    if side == w.HEROES:
        for hero in state.defs.heroes:
            state.purses[hero].clear_spaces()
        for ally in state.defs.followers:
            state.models[ally].led = False
        state.stack += [HeroesTurn(), Stances(state.defs.heroes)]
    else:
        purse = state.purses[w.OVERLORD]
        purse.clear_spaces()
        state.events.append(Recovered(w.OVERLORD, purse.recover(overlord_recovery(state).value)))
        state.stack.append(OverlordsTurn(state.figure(stats.ACTIVATIONS, ACTIVATIONS).value))


@lru_cache(maxsize=256)
def _stances(heroes: tuple[str, ...]) -> list[Command]:
    return [make_command("stance", hero, stance) for hero in heroes for stance in RECOVERY]


@dataclass(slots=True)
class Stances(Frame):
    tag = "stances"
    answers = ("stance",)

    undecided: tuple[ModelId, ...]

    def advance(self, state: State) -> str | None:
        for hero in self.undecided:
            if not state.models[hero].area:
                self.undecided = without(self.undecided, hero)
        if self.undecided:
            return w.HEROES
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        return _stances(self.undecided)

    def prompt(self, state: State) -> str:
        return f"Choose a stance for {listed([state.name(hero) for hero in self.undecided])}"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        return f"{state.name(command.model)} has no stance to choose"

    def choose(self, state: State, command: Command) -> None:
        hero = state.models[command.model]
        self.undecided = without(self.undecided, hero.id)
        if command.stance == w.AGGRESSIVE:
            if hero.stance == w.CAUTIOUS:
                expire(state, hero, "stirs")
            hero.stance = w.AGGRESSIVE
            activation.ready(state, hero)
        else:
            hero.stance = w.CAUTIOUS
        gems = state.purses[hero.id].recover(
            state.modified(hero, stats.RECOVERY, recovery(state, command.stance))
        )
        state.events.append(StanceTaken(hero.id, command.stance, gems))


@dataclass(slots=True)
class HeroesTurn(Frame):
    tag = "heroes-turn"
    actions = ("move", "struggle", "melee", "shoot", "web", "cast", "act", *_HEROES_ONLY)
    declines = ("end",)

    def advance(self, state: State) -> str:
        return w.HEROES

    def options(self, state: State) -> list[Command]:
        options, defs = [END], state.defs
        for key in defs.heroes:
            hero = state.models[key]
            if not hero.area:
                continue
            if defs.bends_command and activation.acting_refusal(state, hero, w.HEROES):
                continue
            if hero.stance != w.AGGRESSIVE:
                if key in defs.reactors:
                    casting.offer(state, hero, options, reactions=True)
                continue
            movement.offer(state, hero, options)
            gems = manipulation_gems(state, hero)
            inventory.offer(state, hero, options, gems)
            if hero.kit.actions:
                special_actions.offer(state, hero, options)
            if state.purses[key].reserve:
                attacks.offer_hero(state, hero, options)
                if gems:
                    manipulation.offer(state, hero, options, gems)
                if hero.sheet.spells:
                    casting.offer(state, hero, options)
                if defs.followers:
                    activation.offer_leading(state, hero, options)
        return options

    def prompt(self, state: State) -> str:
        active = [hero.sheet.name for hero in state.heroes() if hero.stance == w.AGGRESSIVE]
        return f"Act with {listed(active)}, then end the turn" if active else "End the turn"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        name = model.sheet.name
        if not model.sheet.hero:
            return f"{name} must be led first" if model.side == w.HEROES else f"{name} is no hero"
        reaction = command.spell and state.defs.spells[command.spell].reaction
        if model.stance != w.AGGRESSIVE and not reaction:
            return f"{name} is cautious, which allows nothing but guards, rerolls and reactions"
        return activation.acting_refusal(state, model, w.HEROES)

    def decline(self, state: State) -> None:
        state.stack.pop()
        for hero in state.defs.heroes:
            state.purses[hero].clear_spaces()
            activation.stand_down(state, state.models[hero])
        expire_all(state, "turn-ends")
        state.events.append(TurnEnded(state.turn, w.HEROES))


@dataclass(slots=True)
class OverlordsTurn(Frame):
    tag = "overlords-turn"
    actions = ("dredge",)
    answers = ("activate",)
    declines = ("end",)

    activations: Amount = ACTIVATIONS
    """How many are left."""

    def advance(self, state: State) -> str:
        return w.OVERLORD

    def options(self, state: State) -> list[Command]:
        options = [END]
        if self.activations:
            reserve = state.purses[w.OVERLORD].reserve
            tiles = numbered("activate", len(state.river))
            if stats.PRICE in state.rulebook.modified:
                options += [each for each in tiles if tile_price(state, each.number) <= reserve]
            else:
                options += tiles[:reserve]
        activation.offer_dredging(state, options)
        return options

    def prompt(self, state: State) -> str:
        if not self.activations:
            if stats.ACTIVATIONS in state.rulebook.modified:
                return "No activation is left: end the turn"
            return "Both activations are used: end the turn"
        return f"Activate a tile ({self.activations} left), or end the turn"

    def answer_refusal(self, state: State, command: Command) -> str | None:
        if not self.activations:
            most = state.figure(stats.ACTIVATIONS, ACTIVATIONS).value
            return f"the Overlord activates {counted(most, 'tile')} a turn at most"
        if not 1 <= command.number <= len(state.river):
            return f"the River has {counted(len(state.river), 'tile')}, counted from 1"
        price, reserve = tile_price(state, command.number), state.purses[w.OVERLORD].reserve
        return f"that tile costs {counted(price, 'gem')}, and the Overlord has {reserve}"

    def choose(self, state: State, command: Command) -> None:
        self.activations -= 1
        play_tile(state, state.river[command.number - 1], tile_price(state, command.number))

    def decline(self, state: State) -> None:
        state.stack.pop()
        state.purses[w.OVERLORD].clear_spaces()
        expire_all(state, "turn-ends")
        state.events.append(TurnEnded(state.turn, w.OVERLORD))
