"""What there is to name in a scenario, and what each name is called and looks like."""

from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel

from game.content.edits import deleting, found_at
from game.content.pictures import Gallery
from game.content.validation import validated
from game.core.board import Board
from game.core.errors import Trail
from game.core.names import slug, titled
from game.core.references import Known, Labels, Reference
from game.core.source import Json
from game.editor.adapter import adapter_for
from game.editor.slots import Slot
from game.library.drafts import Draft, shipped_components
from game.library.rulesets import ruleset_class

_PRUNINGS = 30
_FOLDERS = ("tokens", "emblems", "cards", "skills", "marks", "pieces")


class Term(NamedTuple):
    label: str
    text: str = ""
    picture: str = ""
    area: str = ""


class Vocabulary:
    def __init__(self, draft: Draft, root: Slot, board: Board | None) -> None:
        self.board = board
        self.gallery = Gallery(draft.source)
        self._draft, self._root = draft, root
        self._adapter = adapter_for(draft.game)

    def area(self, typed: str) -> str:
        """The id of the area that goes by that id or label; or nothing."""
        areas, key = self.board.areas if self.board else {}, slug(typed)
        by_label = (area.id for area in areas.values() if key and slug(area.label) == key)
        return key if key in areas else next(by_label, "")

    def place_name(self, area: str) -> str:
        label = self.board.areas[area].label if self.board else area
        return f"Area {label}" if label.isdigit() else label

    @cached_property
    def dice(self) -> dict[str, str]:
        """The name of each."""
        return {
            str(die.key): str(die.value.get("name") or titled(str(die.key)))
            for die in self._root["dice"]
        }

    def of_kind(self, reference: Reference) -> Collection[str]:
        return self._known.get(reference.kind, ())

    def likeliest_first(self, reference: Reference) -> list[str]:
        """What the scenario already has comes before the rest of the box."""
        known = self.of_kind(reference)
        return sorted(known, key=lambda it: it not in self._mentioned or bool(self.area(it)))

    def section_of(self, reference: Reference) -> Slot | None:
        """The part of the file in which a new one would be made."""
        keys = (f"{slug(reference.kind)}{ending}" for ending in ("s", "es"))
        sections = (self._root[key] for key in keys if key in self._root.shape.keys)
        return next((each for each in sections if each.shape.kind == "map"), None)

    def term(self, typed: str, reference: Reference | None = None) -> Term:
        key = slug(typed)
        noun = reference.noun if reference else ""
        if self.board and ("area" in noun or "place" in noun) and (area := self.area(typed)):
            return Term(self.place_name(area), area=area)
        section = self.section_of(reference) if reference else None
        if not (section and key in section.value) and key in self._nicknames:
            return self._nicknames[key]
        entries = (each.get(key) for each in (section.value if section else {}, *self._sections))
        entry = next((each for each in entries if isinstance(each, dict)), {})
        if not entry and (role := self._adapter.LANGUAGE.roles.get(key)):
            return Term(titled(key), text=role.phrase.capitalize())
        name, text = (
            each if isinstance(each := entry.get(k), str) else "" for k in ("name", "text")
        )
        tile, _, number = key.rpartition("-")
        if not entry and number.isdecimal():  # A tile's second model, such as guards-2.
            label, _, picture, _ = self.term(tile)
            if picture.startswith("emblems/"):
                return Term(f"{label} {number}", picture=picture)
        return Term(name or titled(key), text, self._picture(key))

    def _picture(self, key: str) -> str:
        names = (f"{folder}/{key}" for folder in _FOLDERS)
        return next(filter(self.gallery.find, names), "")

    @cached_property
    def _mentioned(self) -> set[str]:
        return {word for slot in self._root.walk() for word in (slot.id, str(slot.key))}

    @cached_property
    def _sections(self) -> list[Json]:
        """The last first, so that a hero or a unit comes before an article of the same id."""
        slots = (self._root[key] for key in reversed(self._root.shape.keys))
        return [slot.value for slot in slots if slot.shape.kind == "map"]

    @cached_property
    def _nicknames(self) -> dict[str, Term]:
        """Entries of lists that have an id of their own, such as tiles and tokens."""
        outer = [*self._root, *(each for it in self._root if it.shape.keys for each in it)]
        entries = [each for it in outer if it.shape.kind == "list" for each in it]
        found = {}
        for entry in (each for each in entries if "id" in each.shape.keys and each["id"].id):
            key, unit = entry["id"].id, entry.value.get("unit")
            name = entry["name"].value if "name" in entry.shape.keys else ""
            picture = self._picture(slug(unit) if isinstance(unit, str) else key)
            found[key] = Term(name or titled(key), picture=picture)
        return found

    @cached_property
    def _known(self) -> Known:
        """The game lists the names only in data that fits, so what is unfinished is left out."""
        if not self.board:
            return {}
        draft, rules = self._draft, ruleset_class(self._draft.game)
        labels, stand_ins = Labels(self.board, draft.scenario.data), self._adapter.STAND_INS
        scenario = _fitting(rules.scenario_schema, draft.scenario.data, stand_ins, labels)
        shipped = shipped_components(draft.game)
        components = _fitting(rules.components_schema, draft.components.data, shipped, labels)
        return self._adapter.known_names(scenario, components, self.board)


def _fitting(schema: type[BaseModel], data: Json, stand_ins: Json, labels: Labels) -> Any:
    data = {key: value for key, value in data.items() if value}
    for _ in range(_PRUNINGS):
        checked = validated(schema, stand_ins | data, context=labels)
        if checked.model:
            return checked.model
        trail = _part_of(data, checked.faults[0].trail)
        data = deleting(data, trail).applied(data) if trail else {}
    return schema.model_validate(stand_ins)


def _part_of(data: Json, trail: Trail) -> Trail:
    """The entry of a list, or else the key of a section, that a fault lies in."""
    entries = (n + 1 for n, step in enumerate(trail) if isinstance(step, int))
    parts = (trail[:length] for length in range(next(entries, 2), 0, -1))
    return next((part for part in parts if found_at(data, part) is not None), ())
