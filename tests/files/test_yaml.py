"""YAML as people really type and save it."""

import codecs

import pytest

import game
from game import library
from game.content.yaml_reader import parse_yaml, read_yaml


def read(text):
    return parse_yaml(text, "a.yaml").data


def refusal(text):
    with pytest.raises(game.ContentError) as caught:
        read(text)
    (problem,) = caught.value.problems
    return problem


def playthrough(path):
    g = game.new(path, seed=1)
    return g.rules.about, g.view("overlord"), g.legal()


@pytest.mark.parametrize("text", ["no", "on", "010", "3:1", "2026-01-02", "1e3", "0x1F", ".inf"])
def test_a_scalar_is_the_text_that_was_typed(text):
    assert read(f"at: {text}\nall: [{text}]") == {"at": text, "all": [text]}


@pytest.mark.parametrize("name", ["no", "on", "010", "3:1", "2026-01-02", "7"])
def test_an_area_may_have_a_name_that_yaml_would_convert(design, name):
    design.map.write_text(design.map.read_text().replace('name="road"', f'name="{name}"'))
    design.edit("at: road", f"at: {name}")
    assert game.new(design.path).view("heroes")["models"]["conan"]["area"] == name.replace(":", "-")


def test_quotes_change_nothing_but_null():
    assert read('a: 7\nb: "7"\nc:\nd: ~\ne: "null"') == {
        "a": "7",
        "b": "7",
        "c": None,
        "d": None,
        "e": "null",
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("deck: [xuthals-crown", "deck: [Xuthal's Crown"),
        ("deck: [xuthals-crown", "deck: [Xuthal’s Crown"),
        ("unit: bossonian-guards", "unit: Bossonian Guards"),
        ("reinforce-at", "reinforce_at"),
        ("reinforce-at", "Reinforce At"),
        ("turns: 6", "Turns: 6"),
        ("turns: 6", 'turns: "6"'),
        ("turns: 6", "turns: 06"),
        ("turns: 6", "turns: 6\t"),
        ("turns: 6", "turns:\t6"),
        ("turns: 6", "turns:\u00a06"),
        ("turns: 6", "turns: 6\n\t# a comment\n\t"),
        ("game: conan", "game: Conan"),
        ("first: heroes", "first: Heroes"),
        ("  fatigue: 3", "\u00a0\u00a0fatigue: 3"),
        ("    - event\n", "\u00a0 \u00a0 -\u00a0event\n"),
        ("exits: [ford]", "exits: ford"),
        ("format: 1", "---\nformat: 1"),
        ("# items:", "items:"),
    ],
)
def test_other_ways_of_typing_give_the_same_game(design, old, new):
    expected = playthrough(design.path)
    design.edit(old, new)
    assert playthrough(design.path) == expected


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "utf-16-be", "utf-16-unmarked", "windows-1252"],
)
def test_other_ways_of_saving_give_the_same_scenario(design, save):
    design.edit("The Wayside Shrine", "Bêlit’s Shrine…")
    expected = library.open_source(design.path)
    design.path.write_bytes(save(design.text))
    assert library.open_source(design.path) == expected
    assert game.new(design.path).rules.about.title == "Bêlit’s Shrine…"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_a_small_file_of_mostly_signs_is_still_text(tmp_path, encoding):
    path = tmp_path / "house.yaml"
    path.write_bytes("#=========\nunits: {a: {name: ÉTÉ}, b: [1,2,3]}\n".encode(encoding))
    assert read_yaml(path).data["units"]["a"]["name"] == "ÉTÉ"


@pytest.mark.parametrize(
    "title", ["魑魅魍魎" * 9, "雇离枯肌" * 4, "雇离枯肌" * 30, "ห้องโถง" * 20, "─" * 40]
)
def test_utf_8_is_never_taken_for_anything_else(design, title):
    design.edit("The Wayside Shrine", title)
    assert read_yaml(design.path).data["title"] == title


def test_a_file_in_another_encoding_is_told_which_to_use(design):
    design.path.write_bytes("title: 「寺」\n".encode("shift-jis") + b"#")
    assert "save it as UTF-8" in design.problems()[0].message


@pytest.mark.parametrize("again", ["turns", "Turns", '"turns"'])
def test_a_key_given_twice_names_both_lines(again):
    problem = refusal(f"turns: 1\ntitle: x\n{again}: 2")
    assert str(problem) == 'a.yaml:3: "turns" is given twice, on line 1 and on line 3; keep one'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1", 2, "tab"),
        ("a:\n  b: 1\n  \tc: 2", 3, "tab"),
        ("a: 1\ntitle: Part 2: The Return", 2, "in quotes"),
        ("a: [1, 2\nb: 3\nc: 4", 1, '"[" here is not closed'),
        ("a:\n  - {b: 1\n  - {b: 2}", 2, "brace|bracket|not closed"),
        ('a: 1\nb: "open\nc: 2', 2, "never closed"),
        ("a: 1\nb:2\nc: 3", 2, 'a ":" and a space'),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ("a: *nothing", 1, "nothing above is marked"),
        ("```yaml\na: 1\n```", 1, "remove the ``` lines"),
        ("a: @home", 1, "in quotes"),
        ('map: "C:\\Users\\me"', 1, "single quotes"),
        ("a: 1\n---\nb: 2", 2, "one document"),
        ("a: 1\nb: \x07", 2, "control character"),
        ("- a\n- b", 1, "title: "),
        ("a: 1\n???: 2", 2, "a letter or a digit"),
        ("a: 1\n[b]: 2", 2, "a key must be a name"),
        ("a: !!python/object/apply:os.getcwd []", 1, 'cannot start with "!"'),
    ],
)
def test_broken_syntax_is_explained_at_its_line(text, line, cause):
    problem = refusal(text)
    assert problem.line == line
    assert any(words in problem.message for words in cause.split("|"))


def test_an_alias_is_an_independent_copy():
    data = read("a: &shared {at: [1]}\nb: *shared")
    assert data["a"] == data["b"] == {"at": ["1"]}
    assert data["a"]["at"] is not data["b"]["at"]


def test_a_merge_key_copies_what_is_not_given_again():
    assert read("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}")["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize("form", ["[{}]", "{{<<: [{}]}}"])
def test_aliases_cannot_grow_past_the_size_limit(form):
    lines = [f"a0: &a0 {{{'x' * 200}: y}}"]
    lines += [f"a{n}: &a{n} {form.format(', '.join([f'*a{n - 1}'] * 9))}" for n in range(1, 12)]
    assert "larger than 1 MB" in refusal("\n".join(lines)).message


def test_a_file_past_the_size_limit_is_refused(design):
    design.add("#" * 1_000_000)
    assert "limit is 1 MB" in design.problems()[0].message


def test_nesting_stops_at_50_levels():
    def nested(levels):
        return f"a: {'[' * (levels - 1)}{']' * (levels - 1)}"

    assert "a" in read(nested(50))
    for text in (nested(51), nested(200_000), "a: &a [*a]", "a: &a {<<: *a}"):
        assert "more than 50 levels" in refusal(text).message
