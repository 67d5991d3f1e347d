"""What some commands would cost and bring, read off the ways that they can turn out.

Unless a preview is given another answer, everyone passes over every optional offer: nobody guards,
and nobody pays for a reroll.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import NamedTuple, TypeVar, cast

from game.conan import constants as w
from game.conan import events as e
from game.conan.commands import ACCEPT, Command
from game.conan.queries.decision import Decision, GuardChoice, decision
from game.conan.state import State
from game.core import commands as core
from game.core.events import Attacked, Damaged, Died, Event, Rerolled, Rolled
from game.core.odds import Odds, tally
from game.core.ruleset import Outcome, Ruleset
from game.engine.outcomes import Answer, Branch, declining, outcomes

T = TypeVar("T")
E = TypeVar("E", bound=Event)

_WORKINGS = (Rolled, Rerolled, e.Paid, e.Guarded, e.Defended, e.Tried, e.Said)
"""Events that tell how a result came about, and are no part of it."""


def is_certain(chance: float) -> bool:
    return chance > 1 - 1e-9


class Harm(NamedTuple):
    """What may befall one model, door or object."""

    wounds: Odds
    death: float

    @property
    def most(self) -> int:
        return len(self.wounds) - 1

    @property
    def chance(self) -> float:
        """Of any wound."""
        return sum(self.wounds[1:])


_UNHARMED = Harm((1.0,), 0.0)


class Strike(NamedTuple):
    """An attack on one target."""

    target: str
    kind: str
    dice: tuple[str, ...]
    penalty: int
    armor: int


class Attempt(NamedTuple):
    """A complex manipulation."""

    dice: tuple[str, ...]
    difficulty: int
    penalty: int


class Declined(NamedTuple):
    """An optional offer that a preview passed over."""

    seat: str
    decision: Decision
    prompt: str
    options: tuple[Command, ...]


class Preview:
    def __init__(
        self,
        rules: Ruleset[State],
        state: State,
        commands: Sequence[Command],
        answer: Answer[State] = declining,
        seat: str | None = None,
    ) -> None:
        self.rules, self.state, self.commands = rules, state, commands
        self.declined: list[Declined] = []
        self._answer = answer
        self._guarded: dict[tuple[str, Command], Preview] = {}
        self.outcomes = outcomes(rules, state, commands, self._note_answer, seat)

    @cached_property
    def likeliest(self) -> Branch[State]:
        return max(self.outcomes, key=lambda branch: branch.chance)

    @cached_property
    def completed(self) -> State | None:
        """The likeliest position in which every command has been given and play goes on."""
        done = [each for each in self.outcomes if not (each.unplayed or each.state.outcome)]
        return max(done, key=lambda branch: branch.chance).state if done else None

    @cached_property
    def before_last(self) -> State | None:
        """The likeliest position in which the last command is given."""
        if len(self.commands) == 1:
            return self.state
        return Preview(self.rules, self.state, self.commands[:-1]).completed

    def events(self, kind: type[E]) -> Iterator[E]:
        """Those of a kind that can happen at all."""
        return (each for branch in self.outcomes for each in _of(kind, branch.events))

    def chances(self, facts: Callable[[Branch[State]], Iterable[T]]) -> dict[T, float]:
        """The chance of each fact that is true of some branch, in the order first met."""
        found: dict[T, float] = defaultdict(float)
        for branch in self.outcomes:
            for fact in dict.fromkeys(facts(branch)):
                found[fact] += branch.chance
        return dict(found)

    def price(self, payer: str) -> int:
        """The gems spent from a Reserve, unless the commands are cut short."""
        return max(gems_paid(branch.events, payer) for branch in self.outcomes)

    def placed(self, payer: str, space: str) -> int:
        """The part of the price that goes on one action space."""
        payments = _of(e.Paid, self.likeliest.events)
        return sum(paid.gems for paid in payments if (paid.whose, paid.space) == (payer, space))

    @cached_property
    def harms(self) -> dict[str, Harm]:
        """By each model, door or object that may be struck, wounded or killed."""
        wounds = [(wounds_in(branch.events), branch.chance) for branch in self.outcomes]
        deaths = self.chances(lambda branch: deaths_in(branch.events))
        struck = [defended.target for defended in self.events(e.Defended)]
        hurt = [key for taken, _ in wounds for key in taken]
        return {
            key: Harm(tally([(taken[key], chance) for taken, chance in wounds]), deaths.get(key, 0))
            for key in dict.fromkeys([*struck, *hurt, *deaths])
        }

    def harm(self, target: str) -> Harm:
        return self.harms.get(target, _UNHARMED)

    def hurts(self, target: str) -> bool:
        """Whether it may be wounded or killed."""
        return bool(self.harm(target).chance or self.harm(target).death)

    @cached_property
    def trapped(self) -> list[str]:
        """The models that a scenario's rule may wound, as opposed to a blow or a fall."""
        hurt = [
            event.model
            for branch in self.outcomes
            for before, event in pairwise((None, *branch.events))
            if isinstance(event, Damaged) and event.by is None
            if not (isinstance(before, Rolled) and before.purpose == "fall")
        ]
        return list(dict.fromkeys(hurt))

    @cached_property
    def endings(self) -> dict[Outcome, float]:
        return self.chances(lambda branch: filter(None, [branch.state.outcome]))

    def win(self, seat: str | None) -> float:
        return sum(chance for ending, chance in self.endings.items() if ending.winner == seat)

    def dice(self, purpose: str) -> tuple[str, ...]:
        """The dice of a model's first roll for this purpose, with their stars."""
        rolls = (each for each in self.events(Rolled) if each.model and each.purpose == purpose)
        return next((roll.dice for roll in rolls), ())

    @cached_property
    def strike(self) -> Strike | None:
        found = [strike for branch in self.outcomes if (strike := _strike(branch.events))]
        if not found:
            return None
        # No power is below 0, so a low roll hides a part of the penalty.
        penalty, armor = max(each.penalty for each in found), min(each.armor for each in found)
        return found[0]._replace(penalty=penalty, armor=armor)

    @cached_property
    def attempt(self) -> Attempt | None:
        found = [
            Attempt(rolled.dice, tried.difficulty, sum(rolled.faces) - tried.successes)
            for branch in self.outcomes
            for rolled, tried in pairwise(branch.events)
            if isinstance(rolled, Rolled) and isinstance(tried, e.Tried)
        ]
        return max(found, key=lambda each: each.penalty, default=None)

    @cached_property
    def success(self) -> float | None:
        """The chance of what is tried, if anything is: a kill, a web, or a manipulation."""
        if self.strike and self.strike.kind == w.WEB:
            return self.gets_through(self.strike.target)
        if self.strike:
            return self.harm(self.strike.target).death
        if self.attempt:
            return self.outcomes.chance(
                lambda branch: any(t.successes >= t.difficulty for t in _of(e.Tried, branch.events))
            )
        return None

    def gets_through(self, target: str) -> float:
        """The chance that an attack beats the target's defence."""
        return self.outcomes.chance(
            lambda branch: any(
                each.target == target and each.power > each.defence
                for each in _of(e.Defended, branch.events)
            )
        )

    @cached_property
    def power(self) -> float:
        """What its first attack has, on average."""
        return sum(
            branch.chance * next((each.power for each in _of(e.Defended, branch.events)), 0)
            for branch in self.outcomes
        )

    @cached_property
    def results(self) -> dict[str, float]:
        """Equal for two previews if they lead to the same, whatever is rolled and paid for it."""
        chances = self.chances(lambda branch: [repr(consequences(branch.events))])
        return {result: round(chance, 9) for result, chance in chances.items()}

    def guards(self, target: str) -> list[Command]:
        """What a target could answer a blow with, out of its own side's gems."""
        return [
            option
            for offer in self.declined
            if isinstance(offer.decision, GuardChoice) and offer.decision.target == target
            for option in offer.options
            if option.verb == "guard" and not option.model
        ]

    def guarded(self, target: str, gems: int | None = None) -> "Preview":
        """The same, if the target guards with its best parry: with so many gems, or with all."""
        items = self.state.defs.items

        def strength(guard: Command) -> tuple[int, float]:
            return guard.gems, sum(die.mean for die in items[guard.item].guard) if guard.item else 0

        guards = [each for each in self.guards(target) if gems in (None, each.gems)]
        if not guards:
            return self
        best = max(guards, key=strength)

        def answer(state: State, legal: Sequence[core.Command]) -> core.Command | None:
            asked = decision(state)
            defends = isinstance(asked, GuardChoice) and asked.target == target
            return best if defends and best in legal else declining(state, legal)

        if (target, best) not in self._guarded:
            self._guarded[target, best] = Preview(self.rules, self.state, self.commands, answer)
        return self._guarded[target, best]

    def _note_answer(self, state: State, legal: Sequence[core.Command]) -> core.Command | None:
        answer = self._answer(state, legal)
        if answer == ACCEPT:
            options = cast(tuple[Command, ...], tuple(each for each in legal if each != ACCEPT))
            offer = Declined(state.seat or "", decision(state), self.rules.prompt(state), options)
            if offer not in self.declined:
                self.declined.append(offer)
        return answer


class Previews:
    """The previews of one position, each worked out once."""

    def __init__(self, rules: Ruleset[State], state: State) -> None:
        self.rules = rules
        self.state = state.copy()
        self._known: dict[tuple[Command, ...], Preview] = {}

    @cached_property
    def legal(self) -> Sequence[Command]:
        return cast(Sequence[Command], self.rules.legal(self.state))

    def of(self, *commands: Command) -> Preview:
        if commands not in self._known:
            self._known[commands] = Preview(self.rules, self.state, commands)
        return self._known[commands]

    def after(self, *commands: Command) -> "Previews | None":
        """Those of the position that the commands most likely lead to, if they can all be given."""
        state = self.of(*commands).completed
        return Previews(self.rules, state) if state else None


def gems_paid(events: Iterable[Event], payer: str) -> int:
    gems = 0
    for event in events:
        match event:
            case e.Paid(whose=whose) | e.Tired(whose=whose) | e.GemsGiven(model=whose):
                gems += event.gems if whose == payer else 0
            case e.Activated() if payer == w.OVERLORD:
                gems += event.price
    return gems


def wounds_in(events: Iterable[Event]) -> Counter[str]:
    wounds: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Damaged):
            wounds[event.model] += event.amount
        elif isinstance(event, e.Battered):
            wounds[event.target] += event.amount
    return wounds


def deaths_in(events: Sequence[Event]) -> list[str]:
    models = [death.model for death in _of(Died, events)]
    return models + [loss.target for loss in _of(e.Destroyed, events)]


def consequences(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, _WORKINGS)]


def _of(kind: type[E], events: Iterable[Event]) -> Iterator[E]:
    return (event for event in events if isinstance(event, kind))


def _strike(events: Iterable[Event]) -> Strike | None:
    attack, roll = None, None
    for event in dropwhile(lambda event: not isinstance(event, Attacked), events):
        if isinstance(event, Attacked):
            attack = attack or event
        elif isinstance(event, Rolled) and event.purpose == "attack":
            roll = event
        elif isinstance(event, e.Defended) and attack and event.target == attack.target:
            dice, total = (roll.dice, sum(roll.faces)) if roll else ((), event.power)
            return Strike(attack.target, attack.kind, dice, total - event.power, event.defence)
    return None
