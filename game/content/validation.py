"""Checks data against a schema, and finds as many of its faults in one go as can be found."""

import copy
import difflib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from types import UnionType
from typing import Annotated, Any, Generic, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content import error_messages
from game.core.errors import Fault, Trail
from game.core.schema import Late
from game.core.source import Json

M = TypeVar("M", bound=BaseModel)

_MAX_FAULTS = 200
_MENDING_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Validated(Generic[M]):
    model: M | None
    """With faults, this is a guess that is good only for finding more of them."""
    faults: list[Fault]
    """Their trails start inside the data."""
    guessed: list[Trail]


@dataclass(frozen=True, slots=True)
class _Finding:
    error: ErrorDetails
    trail: Trail
    forks: tuple[tuple[Trail, str | int], ...]
    """For each union on the way: where it is, and which branch this error belongs to."""
    keys: list[str]
    """The keys allowed beside the last step."""
    message: str
    typed: Trail
    """The trail as the file has it."""

    @property
    def meant(self) -> str | None:
        """The key that a misspelt one stands for."""
        if self.error["type"] != "extra_forbidden":
            return None
        return next(iter(difflib.get_close_matches(str(self.trail[-1])[:100], self.keys, 1)), None)


def validated(
    schema: type[M], data: Json, neighbours: Iterable[str] = (), context: object = None
) -> Validated[M]:
    """The neighbours are keys that another schema takes from the top of the same file."""
    top_keys = [*_fields(schema), *sorted(neighbours)]
    faults: list[Fault] = []
    guessed: list[Trail] = []
    for attempt in range(_MENDING_ROUNDS):
        try:
            return Validated(schema.model_validate(data, context=context), faults, guessed)
        except ValidationError as error:
            details = error.errors(include_url=False)[:_MAX_FAULTS]
        findings = _worth_telling([_finding(each, schema, data, top_keys) for each in details])
        if not attempt:
            faults = [Fault(finding.trail, finding.message) for finding in findings]
        # The rule set checks names only in data that fits, so one slip would hide all the others.
        data = copy.deepcopy(data)
        for finding in findings:
            _mend(data, finding)
            guessed.append(finding.trail)
            if finding.meant:
                guessed.append((*finding.trail[:-1], finding.meant))
    return Validated(None, faults, guessed)


def _worth_telling(findings: list[_Finding]) -> list[_Finding]:
    findings = _likeliest(findings, 0)
    misspelt = {(*finding.trail[:-1], finding.meant) for finding in findings}
    return [f for f in findings if not (f.error["type"] == "missing" and f.trail in misspelt)]


def _finding(error: ErrorDetails, schema: type, data: Json, top_keys: list[str]) -> _Finding:
    """Follow an error's location through the data and the schema, to tell keys from union tags."""
    trail: Trail = ()
    forks = []
    node: Any = data
    kinds: list[Any] = [schema]
    keys: list[str] = []
    typed: Trail = ()  # without the keys that a shorthand stands for
    homes: list[str] = []
    rewritten = ""
    outer: dict[str, Any] = {}
    for number, step in enumerate(error["loc"], 1):
        if step == "[key]":
            break
        fields = [field for kind in kinds for field in _fields(kind).items()]
        misspelt = error["type"] == "extra_forbidden" and number == len(error["loc"])
        if misspelt and isinstance(node, dict):
            homes = [f'under "{key}"' for key, kind in fields if _holders(kind, step)]
            rewritten = _nested(node, step, dict(fields))
            homes += [f'beside "{trail[-1]}"'] if step in outer and trail[-1] in outer else []
        if isinstance(node, dict) and step in node:
            node, typed = node[step], (*typed, step)
        elif isinstance(step, int) and isinstance(node, list):
            node, typed = node[step] if step < len(node) else None, (*typed, step)
        elif isinstance(step, int):  # One entry was written without brackets.
            kinds = list(_inside(kinds, step))
            continue
        elif step not in dict(fields) and not misspelt:
            forks.append((trail, step))
            kinds = [kind for kind in kinds if _fields(kind) and kind.__name__ == step] or kinds
            continue
        trail += (step,)
        keys = list(dict(fields)) if len(trail) > 1 else top_keys
        kinds, outer = list(_inside(kinds, step)), dict(fields)
    if rewritten:
        message = rewritten
    elif error["type"] in ("missing", "extra_forbidden"):
        message = error_messages.explained(error, trail, keys, list(dict.fromkeys(homes)))
    elif isinstance(node, str) and error["input"] == [] and trail != typed:
        message = f'"{node}" needs something after it, as in {{{node}: ...}}'
    else:
        message = error_messages.explained(error, typed, keys)
    return _Finding(error, trail, tuple(forks), keys, message, typed)


def _holders(kind: Any, key: str | int) -> list[Any]:
    """The models within a type, or within a list of it, that have this key."""
    kinds = list(_branches(kind))
    lists = [each for each in kinds if get_origin(each) is list]
    return [each for each in (*kinds, *_inside(lists, 0)) if key in _fields(each)]


def _nested(node: Json, key: str | int, fields: dict[str, Any]) -> str:
    """The message for a key that was written beside the word that it belongs under."""
    for word, value in node.items():
        for holder in _holders(fields[word], key) if word in fields else ():
            if spelt_out := getattr(holder, "spelt_out", None):
                inner = value if isinstance(value, dict) else spelt_out(value)
                if isinstance(inner, dict):
                    return error_messages.misplaced(str(key), word, {**inner, key: node[str(key)]})
    return ""


def _fields(kind: Any) -> dict[str, Any]:
    fields = getattr(kind, "model_fields", {})
    return {field.alias or name: field.rebuild_annotation() for name, field in fields.items()}


def _inside(kinds: list[Any], step: str | int) -> Iterator[Any]:
    """What may lie one step into any of these models, mappings and lists."""
    for kind in kinds:
        if step in (fields := _fields(kind)):
            yield from _branches(fields[str(step)])
        elif get_origin(kind) in (dict, Mapping):
            yield from _branches(get_args(kind)[1])
        elif isinstance(step, int):
            for argument in get_args(kind):
                yield from _branches(argument)


def _branches(kind: Any) -> Iterator[Any]:
    if get_origin(kind) is Annotated:
        inner, *notes = get_args(kind)
        yield from _branches(next((n.schema() for n in notes if isinstance(n, Late)), inner))
    elif get_origin(kind) in (Union, UnionType):
        for argument in get_args(kind):
            yield from _branches(argument)
    else:
        yield kind


def _likeliest(findings: list[_Finding], depth: int) -> list[_Finding]:
    """Of each union's branches, keep the errors of the one that the writer most likely meant."""
    kept: list[_Finding] = []
    for fork, group in groupby(findings, lambda f: [at for at, _ in f.forks[depth : depth + 1]]):
        if not fork:
            kept += group
            continue
        branches = [
            _likeliest(list(branch), depth + 1)
            for _, branch in groupby(group, lambda finding: finding.forks[depth])
        ]
        if close := [branch for branch in branches if not _is_other_kind(branch[0], fork[0])]:
            kept += min(close, key=lambda branch: _distance(branch, fork[0]))
        else:
            kept.append(_none_of([branch[0] for branch in branches]))
    return kept


def _is_other_kind(finding: _Finding, fork: Trail) -> bool:
    return finding.trail == fork and error_messages.wanted(finding.error) is not None


def _distance(branch: list[_Finding], fork: Trail) -> tuple[int, int]:
    """How badly a union's branch fits. Unknown keys count before deeper faults."""
    foreign_keys = [
        finding
        for finding in branch
        if len(finding.trail) == len(fork) + 1
        and finding.error["type"] in ("extra_forbidden", "literal_error")
        and not finding.meant
    ]
    return len(foreign_keys), len(branch)


def _none_of(findings: list[_Finding]) -> _Finding:
    first = findings[0]
    if len(findings) == 1:
        return first
    kinds = [kind for finding in findings if (kind := error_messages.wanted(finding.error))]
    words = [word for finding in findings for word in error_messages.choices(finding.error)]
    message = error_messages.mismatch(first.typed, first.error["input"], kinds, words)
    error = next((f.error for f in findings if error_messages.choices(f.error)), first.error)
    return _Finding(error, first.trail, first.forks, first.keys, message, first.typed)


def _mend(data: Json, finding: _Finding) -> None:
    """Put in what was probably meant, or a stand-in."""
    if not finding.trail:
        return
    *way, last = finding.trail
    try:
        parent: Any = data
        for step in way:
            parent = parent[step]
        if finding.error["type"] != "extra_forbidden":
            parent[last] = _stand_in(finding.error)
        elif finding.meant not in (None, last):
            parent.setdefault(finding.meant, parent.pop(last))
        else:
            del parent[last]
    except (LookupError, TypeError, AttributeError):
        pass  # The schema reshaped this part, so it stays faulty and ends the search.


def _stand_in(error: ErrorDetails) -> str:
    if words := error_messages.choices(error):
        return difflib.get_close_matches(str(error["input"])[:100], words, 1, 0)[0]
    context = error.get("ctx", {})
    return str(context.get("ge", context.get("le", 1)))
