"""What the check finds, each thing at the slot that it concerns."""

from pathlib import Path
from typing import NamedTuple

from game.content.layouts import CHANGES, LAYOUTS, Layout
from game.core.errors import Problem, Trail
from game.core.names import sentence
from game.editor.form import Form
from game.editor.grammar import BLANK
from game.editor.sentences import wanted_in
from game.editor.slots import Slot
from game.library.checking import check_layout


class Remark(NamedTuple):
    path: Trail
    text: str
    is_error: bool
    stray: Trail = ()
    """Where the file has a key that means nothing, which no form can show."""

    def concerns(self, path: Trail) -> bool:
        return self.path[: len(path)] == path


def remarks(form: Form) -> list[Remark]:
    """Errors come first. A blank is asked for in plain words, whatever the check makes of it."""
    draft, slots = form.draft, list(form.root.walk())
    report, by_trail = draft.reading.report, {slot.trail: slot for slot in slots}
    blanks = [slot for slot in slots if _is_blank(form, slot)]
    found = [
        Remark(slot.path, f"Choose {wanted_in(form, slot)}.", bool(report.problems))
        for slot in blanks
    ]
    for problems, is_error in ((report.problems, True), (report.warnings, False)):
        found += [
            _remark(problem, by_trail, is_error, draft.path)
            for problem in problems
            if not any(problem.trail[: len(slot.trail)] == slot.trail for slot in blanks)
        ]
    return found


def layout_remarks(form: Form, layout: Layout) -> list[Remark]:
    """The errors of a layout that is not shown, but for those that the one shown has too."""
    reading = form.draft.reading
    problems = check_layout(reading.written, layout.name).problems
    return [
        Remark((LAYOUTS, layout.name), f"In “{layout.title}”: {problem.message}", True)
        for problem in problems
        if problem not in reading.report.problems
    ]


def _is_blank(form: Form, slot: Slot) -> bool:
    if slot.raw == {}:
        return slot.shape.kind == "map" or form.grammar.family(slot.shape) is not None
    return slot.raw == BLANK and slot.shape.kind not in ("text", "list", "group")


def _remark(problem: Problem, by_trail: dict[Trail, Slot], is_error: bool, own: Path) -> Remark:
    trail, text = problem.trail, sentence(problem.message)
    if (file := Path(problem.file)) != own:
        text = f"In {file.name}: {problem.message}"
    if trail[:1] == (LAYOUTS,):
        if CHANGES in problem.message and len(trail) == 2:
            text = "A further layout must differ from the first: show it, and move something."
        return Remark(trail, text, is_error)
    slot = next(by_trail[trail[:n]] for n in range(len(trail), -1, -1) if trail[:n] in by_trail)
    key = trail[-1] if trail and trail[:-1] == slot.trail else None
    is_stray = (
        file == own and isinstance(key, str) and slot.shape.keys and key not in slot.shape.keys
    )
    return Remark(slot.path, text, is_error, trail if is_stray else ())
