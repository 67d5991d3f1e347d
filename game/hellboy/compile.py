"""A case compiled with its components and board. All its games share one, and none changes it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.board import Board
from game.core.dice import Die, Pool
from game.core.errors import Trail
from game.core.names import titled
from game.core.schema import Spec
from game.hellboy.dice import EFFECTS, shifted_pool
from game.hellboy.rooms import Layout
from game.hellboy.schema.case import Case, Room
from game.hellboy.schema.components import SKILLS, ActionSpec, Card, Components, EnemyCard
from game.hellboy.schema.effects import SLOTS, Effect

HEROES = "heroes"
OVERLORD = "overlord"
BASIC_ACTIONS = ("fight", "shoot", "throw")


class Text(NamedTuple):
    """A list of effects on a card, and where it was written."""

    effects: Sequence[Effect]
    trail: Trail


class Definitions:
    def __init__(self, case: Case, parts: Components, board: Board) -> None:
        self.case = case
        self.parts = parts
        self.board = board
        self.numbers = parts.numbers
        self.layout = Layout(board)
        self.capacity = {
            name: min(area.capacity, self.numbers.capacity) for name, area in board.areas.items()
        }
        self.rooms = {
            room: case.rooms.get(room) or Room.model_validate({}) for room in self.layout.rooms
        }
        self.slots: dict[str, str] = {slot: getattr(case.slots, slot) for slot in SLOTS}
        self.enemies: dict[str, EnemyCard] = {**parts.minions, **parts.bosses}
        self.actions_by_id: dict[str, ActionSpec] = {
            **{name: item.use for name, item in parts.items.items() if item.use},
            **parts.actions,
        }
        self.colours = tuple(Die(name, tuple(die.faces)) for name, die in parts.dice.items())
        self.effect_die = Die("effect", tuple(map(EFFECTS.index, self.numbers.effect_die)))
        self.cards: dict[str, dict[str, Card]] = {
            "case": {card.id: card for card in case.case},
            "points": dict(case.points),
            "doom-cards": dict(parts.doom_cards),
            "threats": dict(parts.threats),
            "encounters": dict(parts.encounters),
            "behaviours": dict(parts.behaviours),
            "confrontations": dict(parts.confrontations),
        }
        """By the section of the files that holds them."""
        self.scripts = dict(self._scripts())
        """Every list of effects, by a name that a saved game can hold: ``threats/ID/do``."""
        self._pools: dict[tuple[str, str, int], Pool] = {}

    @property
    def lair_room(self) -> str:
        """Exploring it begins the Confrontation."""
        return self.layout.room_of[self.case.confrontation.lair]

    def pool(self, agent: str, skill: str, shift: int) -> Pool:
        """The coloured dice of an agent's test, after so many upgrades less downgrades."""
        key = (agent, skill, shift)
        if key not in self._pools:
            colour = list(self.parts.dice).index(getattr(self.parts.agents[agent].skills, skill))
            self._pools[key] = shifted_pool(self.colours, colour, self.numbers.test_dice, shift)
        return self._pools[key]

    def skills(self, agent: str) -> dict[str, str]:
        return {skill: getattr(self.parts.agents[agent].skills, skill) for skill in SKILLS}

    def doom_deck(self) -> list[str]:
        """The Deck of Doom, but for any Unexpected Threat."""
        cards = self.parts.doom_cards.items()
        fixed = [name for name, card in cards if card.base or card.agent in self.case.team]
        return [*fixed, *self.case.deck_of_doom]

    def encounter_deck(self) -> list[str]:
        return self.case.encounter_deck or list(self.parts.encounters)

    def behaviour_deck(self, boss: str) -> list[str]:
        generic = [name for name, card in self.parts.behaviours.items() if card.generic]
        return [*self.parts.bosses[boss].behaviours, *generic]

    def figures(self, kind: str) -> list[str]:
        """The ids of the models of one kind of minion."""
        return [f"{kind}-{n + 1}" for n in range(self.parts.minions[kind].figures)]

    def kind_of(self, enemy: str) -> str:
        return enemy if enemy in self.parts.bosses else enemy.rpartition("-")[0]

    def name(self, model: str) -> str:
        """What to call an agent, a boss, a kind of minion or one minion."""
        if card := self.parts.agents.get(model) or self.enemies.get(model):
            return card.name
        kind, _, number = model.rpartition("-")
        return f"{self.enemies[kind].name} {number}"

    def mention(self, model: str) -> str:
        """Its name inside a sentence."""
        name = self.name(model)
        return f"the {name[4:]}" if name.startswith("The ") else name

    def gear_name(self, means: str) -> str:
        """What to call an action or an item."""
        return (self.parts.actions.get(means) or self.parts.items[means]).name

    def area_name(self, area: str) -> str:
        return self.board.areas[area].label

    def room_name(self, room: str) -> str:
        return self.rooms[room].name or titled(room).title()

    def _scripts(self) -> Iterator[tuple[str, Text]]:
        for section in ("rooms", "points"):
            for name, part in getattr(self.case, section).items():
                yield from _scripts_in(part, f"{section}/{name}", ("scenario", section, name))
        for number, card in enumerate(self.case.case):
            yield from _scripts_in(card, f"case/{card.id}", ("scenario", "case", number))
        for field, parts in self.parts:
            section = field.replace("_", "-")
            for name, part in parts.items() if isinstance(parts, dict) else ():
                yield from _scripts_in(part, f"{section}/{name}", ("components", section, name))


def _scripts_in(part: Spec, name: str, trail: Trail) -> Iterator[tuple[str, Text]]:
    for field, value in part:
        key = field.rstrip("_").replace("_", "-")
        if isinstance(value, ActionSpec):
            yield from _scripts_in(value, name, (*trail, key))
        elif isinstance(value, list) and value and isinstance(value[0], Effect):
            yield f"{name}/{key}", Text(value, (*trail, key))
            for step, effect in enumerate(value):
                yield from _scripts_in(effect, f"{name}/{key}/{step}", (*trail, key, step))
