"""A playthrough as text: where it starts, then each command with all that can be seen of it.

    > move yogah 25                     the command
      legal 14 3fa9c1d2                 how many commands were legal, and their digest
      Moved model="yogah" ...           each event, with every field
      . models.yogah.area = "25"        each public key of the views that has changed

The first block, ``> (start)``, has the opening events and the whole view.
"""

import dataclasses
import difflib
import hashlib
import json
import lzma
import tempfile
from functools import cache
from pathlib import Path

import game
from game import library

FOLDER = Path(__file__).parent
ROOT = FOLDER.parent.parent
RECORDINGS = FOLDER / "recordings"
SAVES = FOLDER / "saves"
CASES = FOLDER / "cases"
"""Hellboy cases as the first release saved them, with its components. The files never change."""
SEATS = ("heroes", "overlord")
START = "(start)"

# The views' public keys. Those that hold a group for each id name its public fields.
KEYS = {
    "conan": ("turn", "seat", "outcome", "turns", "river", "chests", "counters", "floor", "gaps"),
    "hellboy": ("turn", "seat", "outcome", "phase", "doom", "insight"),
}
GROUPS = {
    "conan": {"models": ("life", "area", "reserve", "fatigue", "wound", "carries")},
    "hellboy": {
        "agents": ("area", "cubes", "carries", "track", "wounds", "injuries", "out", "badge_used"),
        "enemies": ("kind", "area", "damage", "stunned", "bonus", "health"),
    },
}

as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode


@dataclasses.dataclass(frozen=True)
class Header:
    start: str
    """A shipped scenario, or the path of a scenario or save from the project's root."""
    seed: int
    """For the player, and for the game unless that is a save."""
    player: str
    limit: int
    """The most steps to record."""

    @property
    def is_save(self):
        return (ROOT / self.start).parent == SAVES

    def open(self):
        if self.is_save:
            return open_save(ROOT / self.start)
        if (ROOT / self.start).parent == CASES:
            return library.start(first_release(Path(self.start).name.split(".")[0]), self.seed)
        scenario = ROOT / self.start if self.start.endswith(".yaml") else self.start
        return game.new(scenario, seed=self.seed)


@dataclasses.dataclass
class Step:
    command: str
    lines: list[str]


def open_save(path):
    with tempfile.TemporaryDirectory() as folder:
        unpacked = Path(folder, path.stem)
        unpacked.write_bytes(lzma.decompress(path.read_bytes()))
        return game.load(unpacked)


@cache
def first_release(case):
    return open_save(CASES / f"{case}.json.xz").source


def read(path):
    head, *blocks = path.read_text(encoding="utf-8").split("\n> ")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    header = Header(fields["start"], int(fields["seed"]), fields["player"], int(fields["limit"]))
    steps = []
    for block in blocks:
        command, *lines = block.splitlines()
        steps.append(Step(command, [line.removeprefix("  ") for line in lines]))
    return header, steps


def write(path, header, steps):
    lines = [f"{key}: {value}" for key, value in dataclasses.asdict(header).items()]
    for step in steps:
        lines += [f"> {step.command}", *(f"  {line}" for line in step.lines)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def legal_line(match):
    legal = sorted(match.legal())
    digest = hashlib.sha256("\n".join(legal).encode()).hexdigest()[:8]
    return f"legal {len(legal)} {digest}"


def event_line(event):
    words = [type(event).__name__]
    words += [f"{f.name}={as_json(getattr(event, f.name))}" for f in dataclasses.fields(event)]
    words += [f"(hidden from {seat})" for seat in SEATS if not event.visible_to(seat)]
    return " ".join(words)


def public_view(match, seat):
    """The public keys by dotted path."""
    view, kind = match.view(seat), match.rules.about.game
    flat = {key: view[key] for key in KEYS[kind]}
    if kind == "conan":
        flat |= {f"overlord.{key}": view["overlord"][key] for key in ("reserve", "fatigue")}
    for group, fields in GROUPS[kind].items():
        for name, member in view[group].items():
            flat |= {f"{group}.{name}.{key}": member[key] for key in fields if key in member}
    return flat


def public_views(match):
    """The first seat's view, and whatever another seat sees differently."""
    first, *others = match.rules.about.seats
    flat = public_view(match, first)
    for seat in others:
        theirs = public_view(match, seat)
        if theirs != flat:
            paths = [path for path in flat | theirs if flat.get(path) != theirs.get(path)]
            flat = flat | {f"{seat}:{path}": theirs.get(path) for path in paths}
    return flat


class Transcript:
    """Plays a game and writes down each step."""

    def __init__(self, header):
        self.match = match = header.open()
        self._view = {}
        events = [] if match.history else match.rules.start(match.seed)[1]
        self.steps = [Step(START, [*map(event_line, events), *self._view_changes()])]

    def play(self, command):
        lines = [legal_line(self.match)]
        try:
            lines += map(event_line, self.match.play(command))
        except game.IllegalCommand as refusal:
            lines.append(f"refused: {refusal}")
        self.steps.append(Step(str(command), lines + self._view_changes()))

    def _view_changes(self):
        old, new = self._view, public_views(self.match)
        self._view = new
        changed = [path for path, value in new.items() if path not in old or old[path] != value]
        return [
            *(f". {path} = {as_json(new[path])}" for path in sorted(changed)),
            *(f". {path} is gone" for path in sorted(old.keys() - new.keys())),
        ]


def first_difference(path):
    """Replay the recorded commands, and describe the first step that goes otherwise, if any."""
    header, recorded = read(path)
    transcript = Transcript(header)
    line = len(dataclasses.fields(header)) + 1
    for number, expected in enumerate(recorded):
        legal = transcript.match.legal()
        if number:
            transcript.play(expected.command)
        actual = transcript.steps[-1]
        if actual != expected:
            report = [f'{path.name}:{line}: step {number}, "{expected.command}", has changed']
            report += ["(- recorded, + now)", *difflib.ndiff(expected.lines, actual.lines)]
            if number and expected.lines[0] != actual.lines[0]:
                report.append(f"legal now: {', '.join(sorted(legal))}")
            return "\n".join(row for row in report if not row.startswith("?"))
        line += 1 + len(expected.lines)
    return None
