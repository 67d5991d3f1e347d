"""Edits a YAML text and leaves the rest, comments and all, exactly as it was typed.

A round trip through ruamel.yaml would lay the whole file out afresh, so it only finds the part
that changes and writes that.
"""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any, NamedTuple

from ruamel.yaml.error import YAMLError

from game.content.edits import Edit, same
from game.content.layouts import holds_paths
from game.content.text_files import with_plain_line_ends
from game.content.yaml_outline import Entry, Node, Outline
from game.content.yaml_reader import INVISIBLE, parse_yaml
from game.content.yaml_writer import WIDTH, Indents, fits_a_line, in_block, in_flow
from game.core.errors import ContentError, Problem, Trail
from game.core.names import slug

_PASSES = 4
_MERGE = "<<"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_COMMENT_AFTER_MARK = re.compile(r"(?:[^\S\n]+[&!|>]\S*)*([^\S\n]+#.*)?")
_COMMENT_LINE = re.compile(r"^[^\S\n]*#.*\n", re.MULTILINE)
_COMMA = re.compile(r"^((?:\s|#.*)*+),")


def rewritten(text: str, edit: Edit, file: str) -> str:
    """The text with an edit made, whose scalars must be text too. Raises ContentError."""
    present = parse_yaml(text, file).data
    wanted, plain = edit.applied(present), _plain(text)
    if same(present, wanted):
        return text
    with suppress(ContentError, YAMLError):
        # A change under an anchor changes its aliases too, and the next pass puts them right.
        for _ in range(_PASSES):
            plain = _Rewriter(Outline(plain), edit).document(present, wanted)
            present, edit = parse_yaml(plain, file).data, Edit((), wanted)
            if present == wanted:
                return _as_saved(plain, text)
    reason = 'this change would break the "&" and "*" names in the file; make it in a text editor'
    raise ContentError(Problem(file, None, reason))


def _plain(text: str) -> str:
    return INVISIBLE.sub("", with_plain_line_ends(text)).removesuffix("\n") + "\n"


def _as_saved(plain: str, original: str) -> str:
    """Each line that is still there gets its own ending back, and a new one that of the first."""
    was, now = _LINE.findall(original), _LINE.findall(plain)
    ending = was[0].removeprefix(was[0].rstrip("\r\n")) or "\n"
    is_open = not original.endswith(("\r", "\n"))
    if is_open:
        was[-1] += ending
    before = [_plain(line) for line in was]
    moved = dict(zip(before, was, strict=True))
    lines = [moved.get(line, line[:-1] + ending) for line in now]
    for old, new, count in SequenceMatcher(None, before, now, False).get_matching_blocks():
        lines[new : new + count] = was[old : old + count]
    text = "".join(lines)
    # In a block of text, the last line's ending is part of the value.
    if is_open and parse_yaml(text.removesuffix(ending), "").data == parse_yaml(text, "").data:
        return text.removesuffix(ending)
    return text


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class _Part(NamedTuple):
    """An entry of the new value. ``origin`` is its index in the old one, if it was there."""

    origin: int | None
    key: str | int
    old: Any
    new: Any


class _Rewriter:
    def __init__(self, outline: Outline, edit: Edit) -> None:
        self.outline, self.text, self.edit = outline, outline.text, edit

    def document(self, old: Any, new: Any) -> str:
        root = self.outline.root
        splice = self._inside(root, old, new, ()) or _Splice(root.start, root.end, in_flow(new))
        return self._spliced(0, len(self.text), splice)

    @cached_property
    def _indents(self) -> Indents:
        return self.outline.indents()

    def _spliced(self, start: int, end: int, splice: _Splice) -> str:
        return self.text[start : splice.start] + splice.text + self.text[splice.end : end]

    def _inside(self, node: Node, old: Any, new: Any, trail: Trail) -> _Splice | None:
        """The change within a list or mapping, or None if it must be written afresh."""
        if not (old and new and node.kind is type(new)):
            return None
        entries = self.outline.entries(node)
        parts = self._parts(entries, old, new, trail)
        if not parts or not (node.is_block or node.end > entries[-1].value.end):
            return None  # The latter is a mapping without its braces, as in [a: b].
        rewrite = self._block if node.is_block else self._flow
        return rewrite(node, entries, parts, trail)

    def _parts(self, entries: list[Entry], old: Any, new: Any, trail: Trail) -> list[_Part]:
        if isinstance(new, list):
            told = self.edit.origins if trail == self.edit.trail else None
            return [
                _Part(origin, origin or 0, None if origin is None else old[origin], value)
                for origin, value in zip(told or _origins(old, new), new, strict=True)
            ]
        own = {_name(str(entry.key), trail): number for number, entry in enumerate(entries)}
        parts = [
            _Part(own.get(key), key, old.get(key), value)
            for key, value in new.items()
            if key in own or key not in old or old[key] != value
        ]
        if _MERGE not in own:
            return parts
        if old.keys() - own.keys() - new.keys():
            return []  # What it takes from another cannot be left out.
        parts.append(_Part(own[_MERGE], _MERGE, None, None))
        return sorted(parts, key=lambda part: len(own) if part.origin is None else part.origin)

    def _block(self, node: Node, entries: list[Entry], parts: list[_Part], trail: Trail) -> _Splice:
        """An entry that moves takes along the comments above it. One that goes leaves them."""
        text, outline = self.text, self.outline
        first, column = entries[0].start, outline.column(entries[0].start)
        start = outline.line_start(first)
        shares_line = bool(text[start:first].strip())
        floor = start if shares_line or node.kind is dict else self._comments_above(start)
        start, kept = first if shares_line else floor, {part.origin for part in parts}
        leads, left = {}, ""
        for number, entry in enumerate(entries):
            left += text[floor : outline.line_start(entry.start)]
            floor = outline.line_end(entry.value.end)
            if number in kept:
                leads[number], left = left, ""
        siblings = [each.value for each in entries if each.value.kind is dict]
        spread = not trail or (node.kind is list and any(each.is_block for each in siblings[-1:]))
        gaps = (*leads.values(), left, text[floor:])
        folds = not any(_runs_on(gap, column) for gap in gaps)
        lines = []
        for part in parts:
            if part.origin is None:
                key = part.key if isinstance(part.key, str) else None
                lines.append(in_block(key, part.new, column, self._indents, spread, folds))
            else:
                own = self._block_entry(entries[part.origin], part, (*trail, part.key))
                lines.append(leads[part.origin] + " " * column + own)
        joined = "".join(lines) + left
        return _Splice(start, floor, joined.lstrip(" ") if shares_line else joined)

    def _comments_above(self, start: int) -> int:
        while start and _COMMENT_LINE.match(self.text, above := self.outline.line_start(start - 1)):
            start = above
        return start

    def _block_entry(self, entry: Entry, part: _Part, trail: Trail) -> str:
        node, end = entry.value, self.outline.line_end(entry.value.end)
        if same(part.old, part.new):
            return self.text[entry.start : end]
        room = WIDTH - self.outline.column(node.start)
        on_one_line = not node.is_block and "\n" not in self.text[entry.mark : node.end]
        outgrown = on_one_line and fits_a_line(part.old, room) and not fits_a_line(part.new, room)
        if not outgrown and (splice := self._inside(node, part.old, part.new, trail)):
            return self._spliced(entry.start, end, splice)
        if on_one_line and node.quote and isinstance(part.new, str):
            return self._spliced(entry.start, end, self._replacement(node, part.new))
        return self._afresh(entry, part.new, end, on_one_line, len(trail) == 1)

    def _afresh(self, entry: Entry, new: Any, end: int, on_one_line: bool, spread: bool) -> str:
        """The entry with another value, and still with its key, its anchor and its comments."""
        text, node, column = self.text, entry.value, self.outline.column(entry.start)
        texts = [range(each.start, each.end) for each in node.walk() if not each.kind]
        comments = "".join(
            line[0]
            for line in _COMMENT_LINE.finditer(text, self.outline.line_end(entry.mark), end)
            if not any(line.end() - 2 in span for span in texts)
        )
        after_mark = _COMMENT_AFTER_MARK.match(text, entry.mark)
        remark = after_mark and after_mark[1]
        if on_one_line or not (remark or node.is_block):
            remark = text[node.end : end - 1]
        key = "k" * (entry.mark - entry.start - 1) if isinstance(entry.key, str) else None
        folds = not _runs_on(comments + text[end:], column)
        lines = in_block(key, new, column, self._indents, spread, folds)
        first, _, rest = lines[column + entry.mark - entry.start :].partition("\n")
        if node.anchor and rest and key is None:
            first, rest = "", f"{' ' * column} {first}\n{rest}"
        gap = text[entry.mark : node.start] if on_one_line and not rest else ""
        value = " ".join(filter(None, (node.anchor, first.strip())))
        head = text[entry.start : entry.mark] + (gap or " " if value else "")
        return f"{head}{value}{remark or ''}\n{rest}{comments}"

    def _flow(self, node: Node, entries: list[Entry], parts: list[_Part], trail: Trail) -> _Splice:
        """Line breaks and comments stay where they are, and the entries move between them."""
        ends = [*(entry.start for entry in entries[1:]), node.end - 1]
        kept = {part.origin for part in parts}
        gaps = [""]  # before the first entry that stays, and after each
        for number, (entry, end) in enumerate(zip(entries, ends, strict=True)):
            gap = self.text[entry.value.end : end]
            if number in kept:
                gaps.append(gap)
            elif end == node.end - 1 and "\n" not in gaps[-1]:
                gaps[-1] = gap if len(gaps) > 1 else _COMMA.sub(r"\1", gap)
            elif "#" in gap or end == node.end - 1:
                gaps[-1] += _COMMA.sub(r"\1", gap)
        groups: list[list[str]] = [[]]  # A new entry goes beside the one before it.
        for part in parts:
            if part.origin is not None:
                groups.append([self._flow_entry(entries[part.origin], part, (*trail, part.key))])
            elif isinstance(part.key, str):
                groups[-1].append(in_flow({part.key: part.new})[1:-1])
            else:
                groups[-1].append(in_flow(part.new))
        if groups[0] and len(groups) > 1:
            groups[0].append("")
        written = "".join(", ".join(group) + gap for group, gap in zip(groups, gaps, strict=True))
        return _Splice(entries[0].start, node.end - 1, written)

    def _flow_entry(self, entry: Entry, part: _Part, trail: Trail) -> str:
        node = entry.value
        if same(part.old, part.new):
            return self.text[entry.start : node.end]
        if node.start == node.end:
            return f"{self.text[entry.start : entry.mark].rstrip(':')}: {in_flow(part.new)}"
        splice = self._inside(node, part.old, part.new, trail) or self._replacement(node, part.new)
        return self._spliced(entry.start, node.end, splice)

    def _replacement(self, node: Node, new: Any) -> _Splice:
        return _Splice(node.start, node.end, f"{node.anchor} {in_flow(new, node.quote)}".lstrip())


def _name(key: str, trail: Trail) -> str:
    return key if key == _MERGE or holds_paths(trail) else slug(key)


def _runs_on(following: str, column: int) -> bool:
    """Whether a block of text under a key at that column would take in the comment after it."""
    return following.lstrip("\n").startswith(" " * (column + 1))


def _origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """Which old entry each new one was: the most alike, and of equals the nearest."""
    pairs = sorted(
        (-_likeness(was, now), abs(origin - place), place, origin)
        for origin, was in enumerate(old)
        for place, now in enumerate(new)
    )
    origins: dict[int, int] = {}
    taken = set()
    for *_, place, origin in pairs:
        if place not in origins and origin not in taken:
            origins[place] = origin
            taken.add(origin)
    return [origins.get(place) for place in range(len(new))]


def _likeness(old: Any, new: Any) -> float:
    if old == new or not (isinstance(old, dict) and isinstance(new, dict)):
        return 2.0 if old == new else 0.0
    # An entry's first value says what it is, as in "unit: thak".
    alike = [value == new.get(key) for key, value in old.items()]
    return (sum(alike) + 2 * any(alike[:1])) / (len(alike) + 2)
