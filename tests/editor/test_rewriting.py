"""Edits change what they name, and no other line. YOGAH_EDITS=200 gives the long run."""

import os
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from game import ContentError
from game.content.data_folders import shipped
from game.content.edits import Edit, deleting, inserting, moving, same, value_at
from game.content.rewriting import rewritten
from game.content.yaml_reader import parse_yaml

SEEDS = int(os.environ.get("YOGAH_EDITS", "8"))
COMMENTED = (Path(__file__).parent / "commented.yaml").read_text(encoding="utf-8")
TEXTS = [
    COMMENTED,
    COMMENTED.replace("\n", "\r\n").removesuffix("\r\n"),
    (shipped("scenarios") / "yaras-trap.yaml").read_text(encoding="utf-8"),
    COMMENTED.replace(": ", ":\u00a0").replace("4\n", "4\t\r\n"),
]
SCALARS = [
    *["7", "-1", "no", "o r*", "null", "", "a: b", "why?", "# no comment", "it's", '"so"', "- x"],
    *[" padded ", "a,\u00a0b", "tab\tbed", "é 😀", "two\nlines", "ends\n", "[x]", "*star", None],
    "A story that goes on, and on. " * 6 + "\n\nAnd then it ends.",
]


def any_value(chance, depth=3):
    roll = chance.random() if depth else 0
    if roll < 0.55:
        return chance.choice(SCALARS)
    values = [any_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return values if roll < 0.75 else {f"key-{n}": value for n, value in enumerate(values)}


def any_edit(chance, document):
    """With the trail of the entry that it is about."""
    data, trail = document.data, chance.choice([trail for trail in document.places if trail])
    around, kind = value_at(data, trail[:-1]), chance.choice(("set", "add", "delete", "move"))
    if kind == "set":
        return kind, trail, Edit(trail, any_value(chance))
    if kind == "delete":
        return kind, trail, deleting(data, trail)
    if kind == "move":
        return kind, trail, moving(data, trail, chance.randrange(len(around)))
    if isinstance(around, dict):
        trail = (*trail[:-1], f"new-{chance.randrange(999)}")
        return kind, trail, Edit(trail, any_value(chance))
    place = (*trail[:-1], chance.randrange(len(around) + 1))
    return kind, place, inserting(data, place, any_value(chance))


def lines_in_play(text, document, kind, trail):
    """The entry's own; and its neighbours', where they share its brackets or its dash."""
    lines, places = text.splitlines(keepends=True), document.places

    def span(trail):
        order = list(places)
        after = [t for t in order[order.index(trail) :] if t[: len(trail)] != trail]
        start = places[trail].line - 1
        start -= bool(re.match(r"\s*-\s*(#|$)", lines[start - 1]))
        return lines[start : max(start + 1, places[after[0]].line - 1) if after else None]

    for length in range(1, len(trail)):
        head = lines[places[trail[:length]].line - 1]
        if re.match(r"[^#]*[\[{]|\s*-\s+(-|[\w-]+:)", head) and length >= len(trail) - 1:
            return span(trail[:length])
        if re.match(r"\s*(-\s+)*([\w-]+:\s+)?[\[{]", head):
            return span(trail[:length])
    if kind == "delete" and len(value_at(document.data, trail[:-1])) == 1:
        return span(trail[:-1])
    return span(trail) if kind in ("set", "delete") else []


def comments(lines):
    found = (re.search(r"(?:^|\s)(# [^\r\n]*)", line) for line in lines)
    return Counter(m[1] for m in found if m and not re.search("the story|no comment", m[1]))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_edits_load_as_asked_and_touch_nothing_else(seed):
    chance, text = random.Random(seed), TEXTS[seed % len(TEXTS)]
    for _ in range(8):
        document = parse_yaml(text, "")
        kind, trail, edit = any_edit(chance, document)
        after = rewritten(text, edit, "")
        assert same(parse_yaml(after, "").data, edit.applied(document.data))
        was, now = (f"{each}\r\n".splitlines(keepends=True) for each in (text, after))
        in_play = lines_in_play(f"{text}\r\n", document, kind, trail)
        assert Counter(was) - Counter(now) <= Counter([*in_play, "\r\n", *was[-2:]]), after
        assert comments(was) - comments(now) <= comments(in_play * (kind in ("set", "delete")))
        text = after


def changed(text, edit):
    return rewritten(text, edit(parse_yaml(text, "").data) if callable(edit) else edit, "")


def test_new_entries_follow_the_habits_of_the_file():
    text = changed(COMMENTED, Edit(("title",), "Conan's Ford"))
    text = changed(text, Edit(("turns",), "5"))
    text = changed(text, Edit(("overlord", "events"), [{"reinforce": "2"}]))
    text = changed(text, Edit(("falling",), {"dice": "o o"}))
    assert text == (
        COMMENTED.replace("'The Ford'", "'Conan''s Ford'")
        .replace("turns:    4", "turns:    5")
        .replace("events: []   # none yet\n", "events:   # none yet\n    - {reinforce: 2}\n")
        .replace("# The end.\n", "falling:\n    dice: o o\n# The end.\n")
    )


def test_an_entry_takes_its_comments_along_and_twins_keep_their_own():
    text = "a:\n  # above\n  - x  # one\n  - x  # two\n  - y\n"
    moved = changed(text, lambda data: moving(data, ("a", 0), 2))
    assert moved == "a:\n  - x  # two\n  - y\n  # above\n  - x  # one\n"
    deleted = changed(text, lambda data: deleting(data, ("a", 0)))
    assert deleted == text.replace("  - x  # one\n", "")


def test_a_line_that_outgrows_its_brackets_is_spread_out():
    step = Edit(("rules", 0, "do"), [{"say": "Hush"}])
    assert changed("rules:\n  - {when: dies}  # noise\n", step) == (
        "rules:\n  - when: dies  # noise\n    do:\n      - {say: Hush}\n"
    )


@pytest.mark.parametrize(
    ("typed", "value", "expected"),
    [
        ("a: &n 1  # one\nb: *n\n", "2", "a: &n 2  # one\nb: 1\n"),
        ("b: &n 1\na: *n  # same\n", "2", "b: &n 1\na: 2  # same\n"),
        ("b: &n {x: 1}\na:\n  <<: *n\n", {"x": "2"}, "b: &n {x: 1}\na:\n  <<: *n\n  x: 2\n"),
        ("b: &n {x: 1}\na:\n  <<: *n\n", {"y": "2"}, "b: &n {x: 1}\na:\n  y: 2\n"),
        ("b: é\u00a0ü\t\nA:\u00a0'1'\t# kept\n", "2", "b: é\u00a0ü\t\nA:\u00a0'2'\t# kept\n"),
        ("b: x\u200b\ra: 1\r", "2", "b: x\u200b\ra: 2\r"),
        ("a:\n- x  # first\n-\n  y\n", ["y", "x"], "a:\n-\n  y\n- x  # first\n"),
        ("a: [x,  # first\n  y]\n", ["y", "x"], "a: [y,  # first\n  x]\n"),
        ("a: [b: c]\n", [{"b": "c", "d": "e"}], "a: [{b: c, d: e}]\n"),
        ("---\n{a: 1, b: 2}\n...\n", "3", "---\n{a: 3, b: 2}\n...\n"),
        ("a:\nb: 1", "x: y", 'a: "x: y"\nb: 1'),
        ("a: 1\r\nb: 1\r\n", "null", 'a: "null"\r\nb: 1\r\n'),
    ],
)
def test_yaml_as_people_write_it(typed, value, expected):
    assert changed(typed, Edit(("a",), value)) == expected


def test_a_change_that_would_break_an_alias_is_refused():
    with pytest.raises(ContentError, match="text editor"):
        changed("a:\n  - &n {x: 1}\n  - {<<: *n, y: 2}\n", lambda data: moving(data, ("a", 0), 1))
