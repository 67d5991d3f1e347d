"""One file that carries a scenario to somebody else."""

import json
import random
import shutil
import zipfile
from pathlib import Path

import pytest

import game
from game import library
from game.content import packs
from game.content.maps import read_art
from game.content.pictures import Gallery
from game.sharing.packing import packed
from tests.files.test_pictures import paint
from tests.maps.drawing import tag
from tests.ui.driver import Driver

FORMAT_1 = Path(__file__).with_name("format-1.yogah")


def scatter(design):
    """Spread the scenario over several folders, with paths as people write them."""
    far = design.folder.parent / "far & away"
    paint(far / "art" / "Tiles.png", (100, 50))
    paint(far / "art" / "sword.png", (30, 30))
    paint(far / "sketch.png")
    paint(design.folder / "Sword.png", (20, 20))
    tileset = {"type": "tileset", "tilewidth": 50, "tileheight": 50, "image": "art/Tiles.png"}
    (far / "tiles.tsj").write_text(json.dumps(tileset))
    (far / "tree.tx").write_text(
        tag("template", tag("tileset", firstgid=1, source="tiles.tsj") + tag("object", gid=2))
    )
    (far / "arms.yaml").write_text("items: {sword: {name: Old Faithful, art: 'art\\sword.png'}}")
    layers = (
        f'<imagelayer visible="0"><image source="{far.parent}/far &amp; away/sketch.png"/>'
        '</imagelayer><objectgroup><object template="../far &amp; away/tree.tx" x="9" y="60"'
        ' width="50" height="50"/></objectgroup></map>'
    )
    design.map.write_text(design.map.read_text().replace("</map>", layers))
    design.add(f"include: {far / 'arms.yaml'}  # shared with my other scenarios")
    design.add("items: {life-potion: {art: Sword.png}, kris: {art: ../lost.png}}")
    design.add("layouts: {night: {changes: {items.sword.art: ../far & away/art/Tiles.png}}}")
    return far


@pytest.fixture
def pack(design, tmp_path):
    path = tmp_path / "Wayside Shrine.yogah"
    path.write_bytes(packed(design.path))
    return path


def rewritten(pack, **changes):
    with zipfile.ZipFile(pack) as old:
        files = {name: old.read(name) for name in old.namelist()}
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, data in (files | changes).items():
            new.writestr(name, data(files[name].decode()) if callable(data) else data)
    return pack


def refusal(pack, home):
    with pytest.raises(game.ContentError) as caught:
        game.new(pack)
    [problem] = caught.value.problems
    assert problem.file == str(pack)
    assert not any(path.is_file() for path in home.rglob("*"))
    return problem.message


def test_it_plays_the_same_with_its_art_and_none_of_its_designers_files(
    design, house, yogah, tmp_path, monkeypatch
):
    far, pack = scatter(design), tmp_path / "out" / "shrine.yogah"
    house.write_text("units: {captain: {armor: 1}}")
    status, _, told = yogah("pack", design.path, "-o", pack)
    assert status == 0 and "lost.png" in told
    original = game.new(design.path, seed=1)
    for folder in (far, design.folder):
        shutil.rmtree(folder)
    monkeypatch.setenv("YOGAH_HOME", str(tmp_path / "empty"))

    assert library.check(pack) == library.Report()
    again = game.new(pack, seed=1)
    assert again.view("heroes") == original.view("heroes")
    assert again.rules.reference() == original.rules.reference()
    at_night = Gallery(library.open_source(pack, layout="night"))
    assert at_night.find("cards/sword").file.name == "tiles.png"
    with zipfile.ZipFile(pack) as opened:
        text = opened.read("scenario.yaml").decode()
        assert "# shared with my other" in text and str(tmp_path) not in text
        assert "sketch.png" not in opened.namelist()

    again.save(tmp_path / "save.json")
    pack.unlink()
    source = game.load(tmp_path / "save.json").source
    pictures = {Gallery(source).find(f"cards/{item}").file for item in ("sword", "life-potion")}
    assert len(pictures) == 2 and all(p.is_relative_to(tmp_path / "empty") for p in pictures)
    assert len(read_art(source.art).layers) == 1


def test_only_pictures_are_packed_as_art(design):
    (design.folder / "diary.png").write_text("Dear diary")
    design.add("items: {sword: {art: diary.png}}")
    assert b"diary.png" not in packed(design.path)


def test_a_broken_scenario_is_not_packed(design, yogah, tmp_path):
    line = design.edit("at: road", "at: raod")
    status, _, told = yogah("pack", design.path, "-o", tmp_path / "x.yogah")
    assert status == 2 and f"scenario.yaml:{line}:" in told
    assert not (tmp_path / "x.yogah").exists()


def test_a_case_is_packed_too(tmp_path):
    (tmp_path / "drowned-manor.yogah").write_bytes(packed("drowned-manor"))
    assert game.new(tmp_path / "drowned-manor.yogah").source == game.new("drowned-manor").source


def test_it_is_listed_and_opens_by_name_and_a_new_one_replaces_it(design, pack, home, yogah):
    (home / "scenarios").mkdir()
    placed = Path(shutil.copy(pack, home / "scenarios"))
    [listing] = [each for each in library.catalogue() if not each.shipped]
    assert (listing.name, listing.problem) == ("wayside-shrine", None)
    assert game.new("Wayside Shrine").rules.about.turns == 6
    design.edit("turns: 6", "turns: 1")
    placed.write_bytes(packed(design.path))
    assert game.new("wayside-shrine").rules.about.turns == 1
    shutil.rmtree(home / "unpacked")
    assert yogah("check", "wayside-shrine")[0] == 0


def test_it_opens_when_dropped_on_the_window(pack):
    with Driver() as d:
        d.menu()
        d.drop(pack)
        assert d.scene.preview.source.name == "wayside-shrine"


def test_format_1_still_opens():
    source = game.new(FORMAT_1).source
    assert source.components["units"]["captain"]["armor"] == "1"
    assert Gallery(source).find("cards/sword").file.name == "sword.png"


@pytest.mark.parametrize(
    "name", ["../x.yaml", "/tmp/x.yaml", "a/../../x.png", "..\\x.tmx", "C:x.png"]
)
def test_an_entry_outside_it_is_refused(pack, home, name):
    assert "outside itself" in refusal(rewritten(pack, **{name: ""}), home)


@pytest.mark.parametrize(
    "lines",
    [
        "include: ../arms.yaml",
        "include: [~/arms.yaml]",
        "items: {sword: {art: /pictures/sword.png}}",
        "items: {sword: {art: 'C:\\sword.png'}}",
        "layouts: {night: {changes: {items.sword.art: ..\\sword.png}}}",
        "include: inner.png",
    ],
)
def test_a_scenario_that_names_a_path_outside_it_is_refused(pack, home, lines):
    changes = {"scenario.yaml": lambda text: text + lines, "inner.png": "include: ../arms.yaml"}
    assert "outside itself" in refusal(rewritten(pack, **changes), home)


@pytest.mark.parametrize(
    "part",
    [
        '<tileset firstgid="1" source="../tiles.tsx"/>',
        '<tileset firstgid="1" source="inner.tsj"/>',
        '<imagelayer visible="0"><image source="/art.png"/></imagelayer>',
        '<objectgroup><object template="../tree.tx"/></objectgroup>',
    ],
)
def test_a_map_that_names_a_path_outside_it_is_refused(pack, home, part):
    changes = {
        "map.tmx": lambda text: text.replace("</map>", f"{part}</map>"),
        "inner.tsj": '{"image": "../tiles.png"}',
    }
    assert "outside itself" in refusal(rewritten(pack, **changes), home)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"run.py": "print(1)"}, 'not "run.py"'),
        ({"pack.json": lambda text: text.replace('"format": 1', '"format": 2')}, "newer Yogah"),
        ({"pack.json": lambda text: text.replace("scenario.yaml", "../a.yaml")}, "outside itself"),
        ({"pack.json": lambda text: text.replace("scenario.yaml", "b.yaml")}, 'lacks "b.yaml"'),
        ({"pack.json": "[]"}, "damaged"),
    ],
)
def test_what_is_not_a_packs_data_is_refused(pack, home, changes, words):
    assert words in refusal(rewritten(pack, **changes), home)


def test_one_too_large_is_refused_from_its_index(pack, home):
    with zipfile.ZipFile(pack, "a") as opened:
        opened.writestr("vast.png", b"")
        opened.getinfo("vast.png").file_size = packs.MAX_SIZE
    assert "200 MB" in refusal(pack, home)


def test_damage_is_told_or_harmless(pack):
    whole, chooser, digest = pack.read_bytes(), random.Random(1), game.new(pack).source.digest
    for _ in range(80):
        at = chooser.choice([chooser.randrange(len(whole)), len(whole) - chooser.randrange(1, 200)])
        rest = whole[at + 1 :] if chooser.random() < 0.9 else b""
        pack.write_bytes(whole[:at] + bytes([chooser.randrange(256)]) + rest)
        try:
            assert game.new(pack).source.digest == digest
        except game.ContentError as error:
            assert str(error)


def test_a_save_may_have_a_packs_ending(tmp_path):
    game.new("conan-heroes").save(tmp_path / "game.yogah")
    assert library.is_save(tmp_path / "game.yogah")
