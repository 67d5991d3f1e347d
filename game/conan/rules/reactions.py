"""Offering what may answer a happening: reaction spells, and actions such as Sacrifice."""

from dataclasses import dataclass

from game.conan.commands import ACCEPT, Command, make_command
from game.conan.constants import OPPONENT
from game.conan.events import Chose
from game.conan.rules import casting
from game.conan.rules.damage import living_objects
from game.conan.scope import Scope
from game.conan.state import Frame, Model, Side, State
from game.core.names import listed, sentence
from game.script.scope import Happening
from game.script.triggers import Action


def offer_reactions(state: State, happening: Happening) -> None:
    """Each side may answer once, beginning with that of the model to which it happens."""
    scope = happening.scope
    assert isinstance(scope, Scope)
    if state.rulebook.offers(state, happening) or _casters(state, happening.word, scope):
        side = state.models[scope.them].side if scope.them else OPPONENT[state.side]
        sides: tuple[Side, ...] = (
            ("heroes", "overlord") if side == "heroes" else ("overlord", "heroes")
        )
        state.stack.append(Reaction(happening.word, happening.subject, scope, sides))


def _casters(state: State, word: str, scope: Scope) -> list[Model]:
    """Those who may answer with a spell. One that is itself attacked does so at its guard."""
    found = []
    for key in state.defs.reactors:
        model = state.models[key]
        if model.area != scope.here or model.side == state.side or key == scope.them:
            continue
        friends, enemies = state.company(model)
        if word == "enters":
            provoked = any(enemy.id == scope.them for enemy in enemies)
        else:
            provoked = bool(friends or enemies or living_objects(state, model.area, True))
        if provoked:
            found.append(model)
    return found


def command_for(action: Action, model: str) -> Command:
    if action.action == "sacrifice":  # The public notation gives it a verb of its own.
        return make_command("sacrifice", model)
    return make_command("act", model, action.action)


@dataclass(slots=True)
class Reaction(Frame):
    tag = "reaction"
    actions = ("cast",)
    answers = ("act", "sacrifice")
    declines = ("accept",)

    word: str
    subject: str
    scope: Scope
    sides: tuple[Side, ...]
    """The sides still to be asked."""

    def offers(self, state: State) -> dict[Command, tuple[Action, Scope]]:
        offers = state.rulebook.offers(state, Happening(self.word, self.subject, self.scope))
        return {
            command_for(action, scope.owner): (action, scope)
            for action, scope in offers
            if state.models[scope.owner].side == self.sides[0]
        }

    def castings(self, state: State) -> list[Command]:
        options: list[Command] = []
        for caster in _casters(state, self.word, self.scope):
            if caster.side == self.sides[0]:
                casting.offer(state, caster, options, reactions=True)
        return options

    def names(self, state: State) -> str:
        """The names of the actions and spells on offer."""
        names = [action.title for action, _ in self.offers(state).values()]
        names += [state.name(each.spell) for each in self.castings(state)]
        return listed(list(dict.fromkeys(names)), "or")

    def advance(self, state: State) -> str | None:
        if not self.sides:
            state.stack.pop()
        elif self.offers(state) or self.castings(state):
            return self.sides[0]
        else:
            self.decline(state)
        return None

    def options(self, state: State) -> list[Command]:
        return [ACCEPT, *self.offers(state), *self.castings(state)]

    def prompt(self, state: State) -> str:
        kind, name = state.rulebook.language.happenings[self.word], state.name
        news = kind.phrase.format(
            who=name(self.scope.them or self.subject), what=state.defs.label(self.scope.here)
        )
        by = f" by {name(self.scope.by)}" if self.scope.by else ""
        return f"{sentence(news)}{by}: answer with {self.names(state)}, or accept"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        able = model.side == self.sides[0] and model in _casters(state, self.word, self.scope)
        if able and state.defs.spells[command.spell].reaction:
            return None
        return self.answer_refusal(state, command)

    def answer_refusal(self, state: State, command: Command) -> str | None:
        able = [state.name(each.model) for each in self.options(state)[1:]]
        return f"only {listed(list(dict.fromkeys(able)), 'or')} can answer with {self.names(state)}"

    def choose(self, state: State, command: Command) -> None:
        action, scope = self.offers(state)[command]
        self.sides = self.sides[1:]
        if action.begin(state, scope):
            if action.once:  # The other side may know that it is spent.
                state.events.append(Chose(state.models[scope.owner].side, action.title))
            state.run_now(action.block, scope)

    def decline(self, state: State) -> None:
        self.sides = self.sides[1:]

    def fits(self, state: State) -> bool:
        return self.word in state.rulebook.language.happenings
