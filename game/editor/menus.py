"""What can be chosen for each chip of a sentence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from game.content.data_folders import shipped
from game.core.errors import Trail
from game.core.names import slug, titled
from game.editor.form import Form, Refusal
from game.editor.grammar import Family
from game.editor.sentences import Line, noun_of, verb_text, wanted_in, worded
from game.editor.shapes import Shape
from game.editor.slots import Slot

ARRANGEMENTS = ("move-up", "move-down", "make-a-copy", "take-out")
"""The choices after which the paths of a sentence no longer hold."""
_CONNECTIVES = ("all", "any", "of", "not")
_MOST_NUMBERS = 12
_ART = ("pieces", "emblems", "cards", "marks")


class Choice(NamedTuple):
    name: str
    label: str
    act: Callable[[], Trail | None]
    """It may return a place to ask about next."""
    text: str = ""
    picture: str = ""
    area: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    title: str
    choices: list[Choice]
    hint: str = "Type to search"
    typed: Callable[[str], Choice | None] = lambda _: None
    """What the words in the search field could be, if they are none of the choices."""


def question(form: Form, slot: Slot) -> Menu | Slot:
    """The menu for what is to stand in a slot; or else the slot of a text, dice or a group."""
    shape, family = slot.shape, form.grammar.family(slot.shape)
    if slot.about.shape.kind == "either" and not (family and slot.value):
        return value_menu(form, slot)
    if family:
        return verb_menu(form, slot)
    if shape.kind == "list":
        return question(form, slot.next)
    if shape.kind == "map":
        return key_menu(form, slot)
    return slot if shape.kind in ("text", "id", "dice", "group") else value_menu(form, slot)


def value_menu(form: Form, slot: Slot) -> Menu:
    """Every branch of an ``either`` adds its own choices."""
    shapes = slot.about.shape.inner if slot.about.shape.kind == "either" else [slot.shape]
    choices = [choice for shape in shapes for choice in _values(form, slot, shape)]
    choices = list({choice.name: choice for choice in reversed(choices)}.values())[::-1]
    title = _title(form, slot)
    choices[:0] = _removal(form, slot)
    shape = next((it for it in shapes if it.kind in ("number", "art") or it.reference), shapes[0])
    if shape.kind == "number":
        return Menu(title, choices, "Type any number", partial(_typed_number, form, slot, shape))
    if shape.kind == "art":
        return Menu(title, choices, "Search, or type a path", partial(_set, form, slot))
    if not (shape.reference and (section := form.names.section_of(shape.reference))):
        return Menu(title, choices)

    def create(name: str) -> None:
        form.set(slot.path, form.create(section.path, name))

    noun = shape.reference.noun
    return Menu(title, choices, f"Search, or name a new {noun}", partial(_new, noun, create))


def verb_menu(form: Form, slot: Slot, old: str | None = None) -> Menu:
    """For a sentence that has no verb, or is to have one more, or another than the old."""
    family = form.grammar.family(slot.shape)
    assert family
    choices = list(_verbs(form, slot, slot.shape, family, old))
    if old:
        others = slot.about.shape.inner if slot.about.shape.kind == "either" else ()
        choices += [
            it for way in others if way is not slot.shape for it in _values(form, slot, way)
        ]
        is_alone = sum(each.key in family.verbs for each in slot) == 1
        choices[:0] = _removal(form, slot if is_alone else slot[old])
    else:
        choices[:0] = _removal(form, slot) if slot.value == {} else []
    return Menu(_title(form, slot) if family.is_clause else "Choose one", choices)


def key_menu(form: Form, slot: Slot, old: str | None = None) -> Menu:
    """For one more entry of a map, or for another key in place of the old."""
    shape, reference = slot.shape.inner[0], slot.shape.inner[0].reference
    noun = noun_of(form, slot)
    is_section = slot.key in form.sections and len(slot.path) == 1
    section = form.names.section_of(reference) if reference else None

    def use(key: str) -> Trail | None:
        if is_section:
            form.set(slot[key].path, {})
        elif old:
            form.set(slot.path, {key if k == old else k: it for k, it in slot.value.items()})
        else:
            form.create(slot.path, key)
        return None

    def create(name: str) -> None:
        if section:
            use(form.create(section.path, name))
        else:
            form.create(slot.path, name)

    keys = form.names.of_kind(reference) if reference else shape.words
    if shape.kind == "number":
        keys = [str(number) for number in range(shape.least or 0, 6)]
    taken = (slot.own or {}) if is_section else slot.value
    choices = _removal(form, slot[old]) if old else []
    for key in (key for key in (slot.value if is_section else keys) if key not in taken):
        term = form.names.term(key, reference)
        choices.append(Choice(key, term.label, partial(use, key), *term[1:]))
    if not section and (shape.kind not in ("id", "text") or old):
        return Menu(_title(form, slot), choices)
    hint = f"Search, or name a new {noun}" if choices else f"Type a name for the new {noun}"
    return Menu(_title(form, slot), choices, hint, partial(_new, noun, create))


def line_menu(form: Form, line: Line) -> Menu:
    """What can be added to a line, and done with it."""
    choices = []
    for slot in line.extras:
        family = form.grammar.family(slot.shape)
        if isinstance(slot.key, int):
            label = f"Another {noun_of(form, slot)}"
        elif slot.is_given:
            label = "And also…" if family else f"Another {noun_of(form, slot)}"
        else:
            label = worded(slot.key).capitalize()
        text = "" if slot.is_given else slot.about.text or wanted_in(form, slot).capitalize()
        choices.append(Choice(f"extra:{slot.name}", label, partial(tuple, slot.path), text))
    return Menu("Add or arrange", [*choices, *arrangements(form, line.subject)])


def arrangements(form: Form, slot: Slot | None) -> list[Choice]:
    if not (slot and slot.parent):
        return []
    choices, parent = [], slot.parent
    if isinstance(place := slot.key, int):
        if place > 0:
            choices.append(Choice("move-up", "Move up", partial(form.move, slot.path, place - 1)))
        if place < len(parent.value) - 1:
            choices.append(
                Choice("move-down", "Move down", partial(form.move, slot.path, place + 1))
            )

        def copy() -> None:
            form.insert((*parent.path, place + 1), slot.raw)

        choices.append(Choice("make-a-copy", "Make a copy", copy))
    elif parent.path in form.adapter.ORDERED and slot.is_given and slot is not next(iter(parent)):
        choices.append(Choice("move-up", "Try this first", partial(form.move, slot.path, 0)))
    return [*choices, *_removal(form, slot)]


def set_text(form: Form, slot: Slot, text: str) -> None:
    """With no text, an optional key goes. Raises Refusal."""
    text = slug(text) if slot.shape.kind == "id" else text.strip()
    if not text and slot.about.is_required:
        raise Refusal("this cannot be left empty")
    if not text:
        if slot.own is not None:
            form.remove(slot.path)
    elif slot.key == "id":
        form.rename(slot.path, slot.id, text)
    else:
        form.set(slot.path, text)


def _title(form: Form, slot: Slot) -> str:
    return "Choose one" if noun_of(form, slot) == "choice" else f"Choose {wanted_in(form, slot)}"


def _removal(form: Form, slot: Slot) -> list[Choice]:
    parent = slot.parent
    is_entry = isinstance(slot.key, int) or bool(parent and parent.shape.kind == "map")
    if not parent or slot.about.is_required or (not is_entry and slot.own is None):
        return []
    if is_entry and slot.key not in (each.key for each in parent):
        return []
    label = "Remove it" if is_entry else "Leave it out"
    holder = form.grammar.family(parent.parent.shape) if parent.parent else None
    if holder and holder.noun == "happening" and len(parent.value) == 1:
        label = "Any at all"
    elif slot.path[0] in form.sections and not is_entry:
        label = "Back to its usual value"
    return [Choice("take-out", label, partial(form.remove, slot.path))]


def _set(form: Form, slot: Slot, value: Any, label: str = "", **more: str) -> Choice:
    return Choice(str(value), label or str(value), partial(form.set, slot.path, value), **more)


def _values(form: Form, slot: Slot, shape: Shape) -> Iterator[Choice]:
    if family := form.grammar.family(shape):
        yield from _verbs(form, slot, shape, family, None)
    elif shape.kind == "group":
        for word, key in shape.keys.items():
            value = {word: form.grammar.blank(key.shape)}
            act = partial(form.set, slot.path, value)
            yield Choice(f"only:{word}", f"Only those: {worded(word)}…", act, key.text)
    elif shape.kind == "list":
        yield from _values(form, slot, shape.inner[0])
    elif shape.kind == "flag":
        yield from (_set(form, slot, "true", "Yes"), _set(form, slot, "false", "No"))
    elif shape.kind == "number":
        least = shape.least if shape.least is not None and shape.least > -3 else -3
        numbers = range(least, min(least + _MOST_NUMBERS, (shape.most or 999) + 1))
        yield from (_set(form, slot, str(number)) for number in numbers)
    elif shape.kind == "die":
        for die, name in form.names.dice.items():
            yield _set(form, slot, die, name, picture=f"pieces/die-{die}")
            yield _set(form, slot, f"{die}*", f"{name}, with a free reroll")
    elif shape.kind == "art":
        yield from (
            _set(form, slot, it, titled(it.split("/")[1]), picture=it) for it in _pictures()
        )
    elif shape.reference:
        for name in form.names.likeliest_first(shape.reference):
            term = form.names.term(name, shape.reference)
            yield Choice(name, term.label, partial(form.set, slot.path, name), *term[1:])
    else:
        yield from (_set(form, slot, word, worded(word).capitalize()) for word in shape.words)


def _verbs(
    form: Form, slot: Slot, shape: Shape, family: Family, old: str | None
) -> Iterator[Choice]:
    present = slot.value if slot.shape.model is shape.model else {}
    for verb, text in sorted(family.verbs.items(), key=lambda it: it[0] in _CONNECTIVES):
        if verb not in present:
            label = verb_text(form, family, verb)
            act = partial(_put_verb, form, slot, shape, verb, old)
            yield Choice(verb, label[0].upper() + label[1:], act, text)


def _put_verb(form: Form, slot: Slot, shape: Shape, verb: str, old: str | None) -> None:
    """What was said after the old verb stays, as far as the new one can take it."""
    grammar, new = form.grammar, form.grammar.opening(shape, verb)
    present = slot.value if slot.shape.model is shape.model else {}
    if not old:
        form.set(slot.path, present | {k: it for k, it in new.items() if k not in present})
        return
    takes, had = shape.keys[verb].shape, shape.keys[old].shape
    stale = [old, *(key for key in grammar.beside(shape, old) if key in present)]
    if _likeness(takes) == _likeness(had):
        new[verb] = present[old]
    elif (takes.inner[0] if takes.kind == "list" else takes).model is shape.model:
        wrapped = {key: present[key] for key in stale}
        new[verb] = [wrapped, {}] if takes.kind == "list" else wrapped
    stale = [key for key in stale if key == old or key not in grammar.beside(shape, verb)]
    value: dict[str, Any] = {}
    for key, it in present.items():
        if key == old:
            value |= {word: blank for word, blank in new.items() if word not in present}
        elif key not in stale:
            value[key] = it
    form.set(slot.path, value)


def _likeness(shape: Shape) -> tuple[Any, ...]:
    inner = () if shape.kind == "group" else tuple(map(_likeness, shape.inner))
    return shape.kind, shape.model, shape.reference, shape.words, inner


def _typed_number(form: Form, slot: Slot, shape: Shape, typed: str) -> Choice | None:
    if not (typed.removeprefix("-").isdecimal() and len(typed) < 10):
        return None
    number = int(typed)
    is_allowed = (shape.least is None or number >= shape.least) and number <= (shape.most or 999)
    return _set(form, slot, str(number)) if is_allowed else None


def _new(noun: str, create: Callable[[str], None], typed: str) -> Choice | None:
    return Choice("new", f"New {noun}: {typed}", partial(create, typed)) if slug(typed) else None


@cache
def _pictures() -> list[str]:
    folders = (shipped("sprites") / folder for folder in _ART)
    return [f"{it.name}/{file.stem}" for it in folders for file in sorted(it.iterdir())]
