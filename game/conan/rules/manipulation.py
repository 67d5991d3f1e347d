"""Complex manipulations: chests, locks, tokens and throws."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal

from game.conan import stats
from game.conan.commands import Command, make_command, with_gems
from game.conan.constants import MANIPULATION, MELEE, RANGED
from game.conan.definitions import THROWABLE_LOAD, Item
from game.conan.events import ChestOpened, Threw, Tried, Worked
from game.conan.rules import decks
from game.conan.rules.costs import effort_refusal, exert, handling_refusal
from game.conan.rules.doors import remove_door, unlock_door
from game.conan.rules.inventory import Catch, Loot, held, let_go
from game.conan.rules.movement import roll_penalty
from game.conan.rules.refusals import not_held
from game.conan.rules.rolls import Rolling, roll
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.dice import Pool
from game.engine.records import Amount, AreaId, Dice, ModelId, without

Purpose = Literal["chest", "lock", "door", "token", "throw"]


def throwable(item: Item) -> bool:
    return item.load <= THROWABLE_LOAD and "throw" not in item.forbids


def pickable_doors(state: State, hero: Model) -> list[str]:
    locks = state.terrain.locks
    return [door.id for door in locks if door.difficulty is not None and hero.area in door.areas]


def workable_tokens(state: State, hero: Model) -> list[str]:
    tokens = [state.defs.tokens[token] for token in state.tokens]
    return [
        t.id for t in tokens if t.at == hero.area and (not t.needs or held(state, hero, t.needs))
    ]


def offer(state: State, hero: Model, options: list[Command], gems: int) -> None:
    """For a hero with so many gems for manipulations."""
    if hero.area in state.chests:
        options += with_gems(gems, "unlock", hero.id)
    if state.terrain.locks:
        for door in pickable_doors(state, hero):
            options += with_gems(gems, "pick", hero.id, door)
    if state.tokens:
        for token in workable_tokens(state, hero):
            most = gems if state.defs.tokens[token].difficulty else 1
            options += with_gems(most, "work", hero.id, token)
    for item in hero.kit.items:
        if throwable(item):
            options += _throws(gems, hero.id, item.id, state.terrain.sight(hero.area))


@lru_cache(maxsize=4096)
def _throws(most: int, hero: str, item: str, sight: tuple[str, ...]) -> tuple[Command, ...]:
    gems = range(1, most + 1)
    return tuple(
        make_command("throw", hero, item, area, gems=n) for area in sight[1:] for n in gems
    )


def manipulation_dice(state: State, model: Model, gems: int) -> Pool:
    """A unit that no rule gives such dice rolls those of its attack."""
    dice = model.sheet.dice
    if model.sheet.hero:
        pool: Pool = state.modified(model, stats.MANIPULATION, dice[MANIPULATION] * gems)
        return pool
    return state.stat(model, stats.MANIPULATION) or dice[MELEE] or dice[RANGED]


def attempt_for(state: State, command: Command) -> "Attempt":
    """The roll that an ``unlock``, ``pick``, ``work`` or ``throw`` would be. Changes nothing."""
    hero, defs = state.models[command.model], state.defs
    dice = manipulation_dice(state, hero, command.gems)
    if command.verb == "unlock" or (
        command.verb == "pick" and not defs.doors[command.target].removable
    ):
        dice += state.stat(hero, stats.LOCK)
    penalty = roll_penalty(state, hero)
    difficulty_for = partial(state.for_task, hero, stats.DIFFICULTY)
    match command.verb:
        case "unlock":
            difficulty = difficulty_for(defs.chest_difficulty, "chest")
            return Attempt(hero.id, "chest", "", hero.area, dice, difficulty, penalty)
        case "pick":
            door = defs.doors[command.target]
            purpose: Purpose = "door" if door.removable else "lock"
            difficulty = difficulty_for(door.difficulty or 0, "lock", door.id)
            return Attempt(hero.id, purpose, door.id, hero.area, dice, difficulty, penalty)
        case "work" if difficulty := defs.tokens[command.target].difficulty:
            difficulty = difficulty_for(difficulty, "token", command.target)
            return Attempt(hero.id, "token", command.target, hero.area, dice, difficulty, penalty)
        case "work":
            return Attempt(hero.id, "token", command.target, hero.area, (), 0, 0)
    distance = defs.board.distances(hero.area).get(command.area, 1)
    return Attempt(hero.id, "throw", command.item, command.area, dice, distance, penalty)


def manipulate(state: State, command: Command) -> None:
    attempt = attempt_for(state, command)
    exert(state, state.models[command.model], command.gems)
    state.stack.append(attempt)


@dataclass(slots=True)
class Attempt(Rolling):
    tag = "attempt"

    model: ModelId
    purpose: Purpose
    subject: str
    """The door, token or item."""
    area: AreaId
    dice: Dice
    difficulty: Amount
    penalty: Amount

    def advance(self, state: State) -> None:
        roll(state, state.models[self.model], self.dice, self.purpose)

    def rolled(self, state: State, faces: tuple[int, ...]) -> None:
        state.stack.pop()
        hero, successes = state.models[self.model], max(0, sum(faces) - self.penalty)
        if not (hero.area and self._is_still_there(state, hero)):
            return
        if self.dice:
            state.events.append(Tried(hero.id, self.purpose, successes, self.difficulty))
        if self.purpose == "throw":
            self._land(state, hero, successes)
        elif successes < self.difficulty:
            return
        elif self.purpose == "chest":
            self._open_chest(state, hero)
        elif self.purpose == "lock":
            unlock_door(state, self.subject, hero.id)
        elif self.purpose == "door":
            remove_door(state, self.subject, hero.id)
        else:
            self._work(state, hero)

    def _is_still_there(self, state: State, hero: Model) -> bool:
        """A rule may have taken its subject away since the attempt began."""
        match self.purpose:
            case "throw":
                return self.subject in hero.carries
            case "chest":
                return self.area in state.chests
            case "token":
                return self.subject in state.tokens
        return self.subject in state.doors

    def _open_chest(self, state: State, hero: Model) -> None:
        state.chests = without(state.chests, self.area)
        if deck := state.defs.chest_decks.get(self.area):
            card = decks.take_card(state, deck)
            state.events.append(
                ChestOpened(hero.id, self.area, card if card in state.defs.items else None)
            )
            decks.play_card(state, deck, card, Scope(hero.id, self.area))
            return
        item = None
        if state.deck:
            item, state.deck = state.chance.draw(state.deck)
        state.events.append(ChestOpened(hero.id, self.area, item))
        if item:
            state.floor += ((self.area, item),)
            state.stack.append(Loot(hero.id, item))

    def _work(self, state: State, hero: Model) -> None:
        state.worked = tuple(dict.fromkeys((*state.worked, self.subject)))
        if state.defs.tokens[self.subject].once:
            state.tokens = without(state.tokens, self.subject)
        state.events.append(Worked(hero.id, self.subject, self.area))
        if deck := state.defs.tokens[self.subject].deck:
            decks.draw(state, deck, Scope(hero.id, self.area))

    def _land(self, state: State, hero: Model, successes: int) -> None:
        area = self.area
        if successes < self.difficulty:
            line = state.defs.board.areas_along(hero.area, area) if successes else ()
            path = [hero.area, *line]
            area = path[min(successes, len(path) - 1)]
        state.events.append(Threw(hero.id, self.subject, hero.area, area))
        if not state.defs.items[self.subject].explodes:
            state.stack.append(Catch(hero.id, self.subject, area))
        let_go(state, hero, self.subject, area)


def manipulation_refusal(state: State, command: Command) -> str | None:
    hero = state.models[command.model]
    reason = _subject_refusal(state, hero, command) or handling_refusal(state, hero)
    return reason or effort_refusal(state, hero, command.gems or 1)


def _subject_refusal(state: State, hero: Model, command: Command) -> str | None:
    name = hero.sheet.name
    if command.verb == "unlock" and hero.area not in state.chests:
        return f"there is no chest in {name}'s area"
    if command.verb == "pick" and command.target not in pickable_doors(state, hero):
        return f"{state.name(command.target)} is not a lock that {name} can pick from here"
    if command.verb == "work":
        token = state.defs.tokens.get(command.target)
        if token is None or token.id not in state.tokens or token.at != hero.area:
            return f"{state.name(command.target)} is not there to be worked"
        if token.needs and not held(state, hero, token.needs):
            return f"{state.name(token.id)} needs {state.name(token.needs)}"
        if not token.difficulty and command.gems > 1:
            return "a simple manipulation takes just 1 gem"
    if command.verb == "throw":
        if not throwable(state.defs.items[command.item]):
            return f"{state.name(command.item)} cannot be thrown"
        if command.area not in state.terrain.sight(hero.area)[1:]:
            return "an object is thrown to another area in sight"
        return not_held(state, hero, command.item)
    return None
