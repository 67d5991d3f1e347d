"""Any part of a scenario as lines of words, in which every value is a chip to click."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.core.errors import Trail
from game.editor.form import Form
from game.editor.grammar import BLANK, Family
from game.editor.shapes import Shape
from game.editor.slots import Slot

Role = Literal["value", "verb", "key", "title", "blank", "unset", "add"]

_WORDS = {"do": "then", "else": "otherwise", "instead-of": "instead of", "once": "only once"}
_LABELS = {
    "at": "where",
    "art": "picture",
    "text": "description",
    "do": "what happens",
    "house": "marked as house",
    "include": "included files",
}
_JOINTS = {"set": "to", "counter": "is"}
_STEPS = ("do", "else")
_VERBS = {"all": "all of these", "any": "any of these", "of": "some of these", "do": "do these"}
_NOUNS = {
    "art": "picture",
    "dice": "dice",
    "die": "die",
    "number": "number",
    "text": "words",
    "id": "name",
}
PROSE = ("text", "briefing", "prologue", "refusal", "reason", "goal", "prompt")


class Chip(NamedTuple):
    role: Role
    slot: Slot
    """For a verb, what is written after it."""
    text: str
    picture: str = ""
    area: str = ""

    @property
    def name(self) -> str:
        return f"{self.role if self.role in ('verb', 'key', 'add') else 'set'}:{self.slot.name}"


@dataclass(slots=True)
class Line:
    depth: int
    subject: Slot | None
    """What the line's own menu moves or removes."""
    parts: list[str | Chip] = field(default_factory=list)
    extras: list[Slot] = field(default_factory=list)
    """What could be added to it: a key that is left out, or one more of a list, map or family."""


def sentence(form: Form, slot: Slot, without: tuple[str, ...] = ()) -> list[Line]:
    writer = _Writer(form, slot, without)
    writer.say(slot, 0)
    return [line for line in writer.lines if line.parts or line.extras]


def first_blank(form: Form, path: Trail) -> Slot | None:
    lines = sentence(form, form.at(*path))
    chips = (part for line in lines for part in line.parts if isinstance(part, Chip))
    return next((chip.slot for chip in chips if chip.role == "blank"), None)


def worded(key: str | int, as_label: bool = False) -> str:
    words = _LABELS if as_label else _WORDS
    return words.get(str(key), str(key).replace("-", " "))


def verb_text(form: Form, family: Family, verb: str) -> str:
    if family.noun == "happening":
        return form.grammar.happening(verb).phrase.format(who="a model", what="…")
    return _VERBS.get(verb, worded(verb)) if family.noun != "kind" else worded(verb)


def noun_of(form: Form, slot: Slot) -> str:
    """What belongs there, such as "area"; for a list or a map, what one entry is."""
    shape, family = slot.shape, form.grammar.family(slot.shape)
    if shape.kind == "list":
        return noun_of(form, slot.next)
    if shape.kind == "map":
        return _noun(slot, shape.inner[0 if shape.inner[0].reference else 1])
    if family and family.is_clause:
        return "event" if "once" in shape.keys and family.noun == "step" else family.noun
    return _NOUNS.get(shape.kind) or _noun(slot, shape)


def wanted_in(form: Form, slot: Slot) -> str:
    """As in "an area"."""
    noun = noun_of(form, slot)
    return noun if noun in ("dice", "words") else f"{'an' if noun[0] in 'aeiouE' else 'a'} {noun}"


def is_block(slot: Slot) -> bool:
    """Whether it is a list or a map whose entries have a line each."""
    return slot.shape.kind in ("list", "map") and slot.shape.inner[-1].kind == "group"


def _noun(slot: Slot, shape: Shape) -> str:
    if shape.reference:
        return re.split(", | or ", shape.reference.noun)[0]
    if shape.model and shape.model.__name__.split("[")[0].endswith("Spec"):
        return shape.model.__name__.split("Spec")[0].lower()
    key = worded(next(step for step in reversed(("entry", *slot.path)) if isinstance(step, str)))
    if shape.model and not key.endswith("s"):
        return re.sub("(?<=.)([A-Z])", r" \1", shape.model.__name__).lower()
    is_named = shape.kind in ("id", "group") or slot.shape.kind == "map"
    return re.sub("(?<=ss)es$|s$", "", key) if is_named else "choice"


def _needs_no_label(slot: Slot) -> bool:
    """Of the first key of a group: whether its value says what it is, as a hero or dice do."""
    kind, reference = slot.shape.kind, slot.shape.reference
    if slot.parent and slot.key == slot.parent.shape.main:
        return kind not in ("flag", "number") and not is_block(slot)
    return kind in ("die", "dice") or bool(reference and reference.kind == slot.key)


class _Writer:
    def __init__(self, form: Form, top: Slot, without: tuple[str, ...]) -> None:
        self.form, self.grammar, self.top, self.without = form, form.grammar, top, without
        self.lines = [Line(0, top)]

    def say(self, slot: Slot, depth: int) -> None:
        shape = slot.shape
        if slot is self.top and not (slot.is_given or slot.about.is_required):
            self._add(
                self._chip(slot) if isinstance(slot.value, str) else Chip("unset", slot, "none")
            )
        elif family := self.grammar.family(shape):
            self._family(slot, family, depth)
        elif shape.kind == "group" and slot.about.shape.kind == "either":
            self._add("(", Chip("value", slot, "only those"))
            self._keys(slot, list(shape.keys), depth + 1, self.lines[-1], labelled=True)
            self._add(")")
        elif shape.kind == "group":
            self._keys(slot, list(shape.keys), depth + (slot is not self.top), self.lines[-1])
        elif shape.kind == "list":
            self._list(slot, depth)
        elif shape.kind == "map":
            self._map(slot, depth)
        else:
            self._add(self._chip(slot))

    def _add(self, *parts: str | Chip) -> None:
        self.lines[-1].parts += parts

    def _start(self, depth: int, subject: Slot | None, *parts: str | Chip) -> None:
        self.lines.append(Line(depth, subject, list(parts)))

    def _blank(self, slot: Slot) -> Chip:
        return Chip("blank", slot, f"{wanted_in(self.form, slot)}…")

    def _chip(self, slot: Slot) -> Chip:
        shape, value = slot.shape, slot.value
        role: Role = "value" if slot.is_given else "unset"
        is_wanted = slot.is_given or slot.about.is_required
        if shape.kind == "flag":
            return Chip(role, slot, "yes" if slot.is_on else "no")
        if value == BLANK:
            return self._blank(slot) if is_wanted else Chip("unset", slot, "none")
        if shape.kind == "name":
            term = self.form.names.term(value, shape.reference)
            return Chip(role, slot, term.label, term.picture, term.area)
        return Chip(role, slot, worded(value) if shape.kind == "word" else " ".join(value.split()))

    def _list(self, slot: Slot, depth: int, empty: str = "none") -> None:
        if is_block(slot):
            for entry in slot:
                self._start(depth + 1, entry)
                self.say(entry, depth + 1)
            self._start(depth + 1, None, Chip("add", slot.next, wanted_in(self.form, slot)))
            return
        line = self.lines[-1]
        for entry in slot:
            self.say(entry, depth)
        if not slot.value:
            self._add(self._blank(slot) if slot.shape.least else Chip("unset", slot, empty))
        elif len(slot.value) != slot.shape.most:
            line.extras.append(slot.next)

    def _map(self, slot: Slot, depth: int) -> None:
        line, reference = self.lines[-1], slot.shape.inner[0].reference
        for entry in slot:
            term = self.form.names.term(str(entry.key), reference)
            key = Chip("key", entry, term.label, term.picture, term.area)
            if is_block(slot):
                self._start(depth + 1, entry, key)
                self.say(entry, depth + 1)
                continue
            if entry is not next(iter(slot)):
                self._add("and")
            if slot.key == "add":
                self.say(entry, depth)
                self._add("to", key)
            else:
                self._add(key, _JOINTS.get(str(slot.key), ":"))
                self.say(entry, depth)
        if slot.value:
            line.extras.append(slot)
        else:
            is_verb = slot.parent and self.grammar.family(slot.parent.shape)
            self._add(self._blank(slot) if is_verb else Chip("unset", slot, "none"))

    def _keys(
        self, slot: Slot, keys: list[str], depth: int, line: Line, labelled: bool = False
    ) -> None:
        """Short values go on the line, and each long one starts its own."""
        inner = [slot[key] for key in keys if not (slot is self.top and key in self.without)]
        shown = [each for each in inner if each.is_given or each.about.is_required]
        line.extras += [each for each in inner if each not in shown]
        is_sentence = self.grammar.family(slot.shape) is not None
        first = None if is_sentence else slot.shape.main or next(iter(slot.shape.keys))
        shown.sort(key=lambda it: (it.key != first, it.key in PROSE, self._is_long(it)))
        for each in shown:
            if each.key in _STEPS and is_block(each):
                self._steps(each, depth)
                continue
            is_obvious = each.key == "text" or (
                each.key == first and not labelled and _needs_no_label(each)
            )
            label = [] if is_obvious else [worded(each.key)]
            if self._is_long(each) or (each.key in PROSE and each.key != first):
                self._start(depth, each if self.grammar.family(each.shape) else None, *label)
            else:
                self._add(*label)
            self.say(each, depth)

    def _steps(self, slot: Slot, depth: int) -> None:
        for entry in slot:
            self._start(depth, entry, worded(slot.key) if entry.key == 0 else "and then")
            self.say(entry, depth)
        lead = [] if slot.value else [worded(slot.key)]
        self._start(depth, None, *lead, Chip("add", slot.next, wanted_in(self.form, slot)))
        if (
            (rule := self.top) is slot.parent
            and slot.key == "do"
            and self.grammar.family(rule.shape)
        ):
            usual = {"if": "a condition", "name": "a name"}.items()
            missing = [(rule[key], text) for key, text in usual if key in rule.shape.keys]
            self._add(*(Chip("add", each, text) for each, text in missing if not each.is_given))

    def _is_long(self, slot: Slot) -> bool:
        family = self.grammar.family(slot.shape)
        return is_block(slot) or bool(family and family.is_clause)

    def _family(self, slot: Slot, family: Family, depth: int) -> None:
        verbs, first = [each for each in slot if each.key in family.verbs], self.lines[-1]
        named: list[str] = []
        if not verbs:
            self._add(self._blank(slot))
        for verb in verbs:
            if verb is not verbs[0] and family.is_clause:
                self._start(depth + (slot is not first.subject), verb, "and")
            line, beside = self.lines[-1], self.grammar.beside(slot.shape, str(verb.key))
            if family.noun == "happening":
                named += self._happening(slot, verb)
            else:
                self._add(Chip("verb", verb, verb_text(self.form, family, str(verb.key))))
                if not (verb.shape.kind == "flag" and verb.is_on and family.noun != "figure"):
                    self.say(verb, depth)
            self._keys(slot, [key for key in beside if key not in named], depth, line)
            named += beside
        if verbs and family.joins:
            first.extras.append(slot)
        strays = [str(it.key) for it in slot if it not in verbs and it.key not in named]
        keys = dict.fromkeys([*self.grammar.shared(slot.shape), *strays])
        if "victory" not in slot.path and "reason" not in strays:
            keys.pop("reason", None)
        self._keys(slot, list(keys), depth + (slot is not self.top), first)

    def _actors(self, slot: Slot) -> None:
        """One of a group is enough to set a rule off."""
        line, one_of = self.lines[-1], self.form.adapter.ONE_OF
        start = len(line.parts)
        self._list(slot, 0, "anyone")
        line.parts[start:] = [
            it._replace(text=one_of.get(it.slot.id, it.text)) if isinstance(it, Chip) else it
            for it in line.parts[start:]
        ]

    def _happening(self, slot: Slot, verb: Slot) -> list[str]:
        """Its own phrase, as in "a hero enters an area". Returns the other keys that it used."""
        kind = self.grammar.happening(str(verb.key))
        actor = verb if kind.about == "model" else slot["who"]
        pieces = [each.strip() for each in re.split("({who}|{what})", kind.phrase) if each.strip()]
        main = max((each for each in pieces if each[0] != "{"), key=len)
        for piece in pieces:
            if piece == "{who}":
                self._actors(actor)
            elif piece == "{what}":
                self._list(verb, 0, "anywhere" if kind.about == "area" else "any")
            else:
                self._add(Chip("verb", verb, piece) if piece == main else piece)
        return ["who"] if "{who}" in pieces and actor is not verb else []
