import csv
import json
from html.parser import HTMLParser

import pytest

from game.cli import main
from game.lab import Workers, simulate
from game.lab.batch import Row
from game.lab.csv_export import spreadsheet
from game.lab.runner import Played
from game.lab.tuning import Tuning

CHEAP = ["--heroes", "random", "--overlord", "random", "--jobs", "1"]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data)


def test_json_is_all_that_is_printed_and_names_the_bots(design, capsys):
    arguments = ["-n", "8", "--seed", "3", "--set", "turns=2", "--json", *CHEAP]
    assert main(["simulate", str(design.path), *arguments]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["games"] == sum(data["wins"].values()) == 8
    assert set(data["wins"]) == {"heroes", "overlord", "nobody"}
    assert data["bots"] == {"heroes": "random", "overlord": "random"}
    assert data["turns"]["value"] <= 2


def test_the_names_that_other_programs_rely_on(design, tmp_path, capsys):
    sheet = tmp_path / "games.csv"
    main(["simulate", str(design.path), "-n", "6", "--csv", str(sheet), "--json", *CHEAP])
    data = json.loads(capsys.readouterr().out)
    assert " ".join(data) == (
        "title bots seed requested games wins errors stalls rates turns endings lengths findings "
        "objectives gauges damage uses heat changes layout"
    )
    estimate = {"value", "low", "high"}
    assert set(data["gauges"]["Heroes' wounds"]["1"]) == estimate
    assert set(data["damage"]["overlord"]["Thak"]["dealt"]) == estimate
    assert set(data["uses"]["chest"]["yard"]) == {"name", *estimate}
    assert {won: sum(turns.values()) for won, turns in data["lengths"].items()} == data["wins"]
    assert " ".join(next(csv.reader(sheet.read_text().splitlines()))) == (
        "game seed scenario heroes_bot overlord_bot result reason turns commands "
        "heroes_wounds overlord_wounds heroes_deaths overlord_deaths"
    )
    main(["tune", str(design.path), "--vary", "turns=1", "-n", "1", "--json", *CHEAP])
    data = json.loads(capsys.readouterr().out)
    assert " ".join(data) == (
        "title bots seed side target candidates pick confirmation on_target changes layout"
    )
    assert " ".join(data["candidates"][0]) == "values games wins failed rate"


def test_a_designers_words_stay_text_in_the_report(design, tmp_path, capsys):
    title, reason = "</title><script>alert(1)</script> [bold]", '"><img src=x onerror=alert(2)>'
    design.edit("The Ford", f"'{title}'")
    design.edit("{fled: conan}", f"{{not: {{dead: conan}}, reason: '{reason}'}}")
    design.edit('"hut"/>', '"hut"/><property name="label" value="&lt;iframe&gt;"/>', design.map)
    file = tmp_path / "out" / "report.html"
    assert main(["simulate", str(design.path), "-n", "3", "--report", str(file), *CHEAP]) == 0
    page = Page(file.read_text(encoding="utf-8"))
    assert not page.tags & {"script", "img", "iframe", "link"}
    assert {title, reason} <= set(page.texts)
    assert any("<iframe>" in text for text in page.texts)
    assert any("random Heroes against random Overlord" in text for text in page.texts)
    links = [value for name, value in page.attributes if name in ("href", "src")]
    assert {link[:5] for link in links if link[0] != "#"} == {"data:"}
    assert title in capsys.readouterr().out


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)", " =cmd|x", '=A("a,b";2)\nx'])
def test_a_title_is_never_a_formula(design, title):
    sheet = spreadsheet(simulate(design.batch(2, changes={"title": title}))).decode()
    rows = list(csv.DictReader(sheet.splitlines(keepends=True)))
    assert [(row["game"], row["scenario"]) for row in rows] == [(n, f"'{title}") for n in "12"]
    assert rows[0]["heroes_bot"] == "random"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["simulate", "--set", "overlord.recovry=5"], 'did you mean "recovery"'),
        (["simulate", "--set", "turns"], "PATH=VALUE"),
        (["simulate", "-n", "0"], "whole number"),
        (["simulate", "--heroes", "human"], 'no bot "human"'),
        (["simulate", "--report", "ford.yaml"], "ends in .html"),
        (["simulate", "--csv", "saved-game.json"], "ends in .csv"),
        (["simulate", "--csv", "ford.tmx/rows.csv"], "cannot be written"),
        (["simulate", "--report", f"{'long' * 100}.html"], "cannot be written"),
        (["tune", "--vary", "turns=2-4"], "2..6"),
        (["tune", "--vary", "turns=2..x"], "2..6"),
        (["tune", "--vary", "turns=0..2"], "turns"),
        (["tune", "--vary", "turns=1..99", "--vary", "fallen=1..9"], "combinations"),
        (["tune", "--vary", "turns=2,3", "--target", "50"], "45%"),
    ],
)
def test_bad_input_exits_2_before_any_game(design, arguments, complaint, capsys, monkeypatch):
    monkeypatch.chdir(design.path.parent)
    try:
        status = main([arguments[0], "ford.yaml", *arguments[1:]])
    except SystemExit as stop:
        status = stop.code
    out, error = capsys.readouterr()
    assert (status, out) == (2, "")
    assert complaint in error


@pytest.mark.parametrize(("name", "why"), [("gone.yaml", "no such file"), ("ford.tmx", "is a map")])
def test_the_lab_opens_only_for_a_scenario(design, name, why, capsys):
    assert main(["lab", str(design.path.with_name(name))]) == 2
    assert why in capsys.readouterr().err


def test_tune_finds_that_a_raid_takes_more_than_no_time(design, capsys):
    design.edit("at: [yard]\n", "at: [north-hut]\n")
    arguments = ["--vary", "turns=1,4", "--set", "overlord.reserve=0", "--target", "90%", "--json"]
    bots = ["--overlord", "random", "--jobs", "1", "-n", "30"]
    assert main(["tune", str(design.path), *arguments, *bots]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["pick"] == {"turns": "4"}
    assert data["bots"] == {"heroes": "veteran", "overlord": "random"}
    assert data["confirmation"]["games"] == 10


class Coins(Workers):
    """The heroes win a game in ten for each turn that they are given."""

    def play(self, batch, numbers, stop):
        for number in numbers:
            seed = batch.seed_of(number)
            winner = "heroes" if seed % 10 < batch.rules.about.turns else "overlord"
            yield Played(Row(number, seed, winner, "", 1, 0, (0, 0), (0, 0), b""), {})


def test_tuning_spends_its_games_on_the_close_ones_and_confirms_on_fresh_seeds(design):
    tuning, captions = Tuning(design.batch(4000), {"turns": list("12345678")}, "heroes", 0.6), []
    tuning.run(Coins(), lambda: False, captions.append)
    games = {each.values["turns"]: each.results.count() for each in tuning.candidates}
    assert (tuning.pick.values, tuning.on_target) == ({"turns": "6"}, True)
    assert games["6"] > 5 * games["1"]
    assert len(captions) == tuning.games <= 4000
    tried = {row.seed for each in tuning.candidates for row in each.results.rows}
    assert tried.isdisjoint(row.seed for row in tuning.confirmation.rows)


def test_tuning_says_when_no_value_reaches_the_target(design):
    tuning = Tuning(design.batch(400), {"turns": ["1", "2"]}, "heroes", 0.9)
    tuning.run(Coins(), lambda: False, lambda _: None)
    assert (tuning.pick.values, tuning.on_target) == ({"turns": "2"}, False)


def test_tune_makes_no_pick_when_the_value_does_not_matter(design, capsys):
    arguments = ["--vary", "turns=2,3", "--set", "victory={heroes: {turn: 2}}", "-n20", *CHEAP]
    assert main(["tune", str(design.path), *arguments]) == 0
    out = capsys.readouterr().out
    assert ("Changing turns does not matter" in out, "pick" in out.lower()) == (True, False)


def test_files_are_written_before_a_closed_pipe_is_met(design, tmp_path, monkeypatch):
    def closed(*_, **__):
        raise BrokenPipeError

    monkeypatch.setattr("builtins.print", closed)
    files = ["--csv", str(tmp_path / "a.csv"), "--report", str(tmp_path / "a.html")]
    assert main(["simulate", str(design.path), "-n", "1", *files, *CHEAP]) == 141
    assert (tmp_path / "a.csv").read_bytes().startswith(b'"game"')
    assert (tmp_path / "a.html").exists()


def test_a_file_that_fails_late_does_not_cost_the_other(design, tmp_path, monkeypatch, capsys):
    sheet, page, play = tmp_path / "a.csv", tmp_path / "a.html", Workers.play
    monkeypatch.setattr(Workers, "play", lambda *arguments: sheet.mkdir() or play(*arguments))
    files = ["--csv", str(sheet), "--report", str(page)]
    assert main(["simulate", str(design.path), "-n", "1", *files, *CHEAP]) == 2
    out, error = capsys.readouterr()
    assert (page.exists(), "Winner" in out, 'a.csv" cannot be written' in error) == (True,) * 3
