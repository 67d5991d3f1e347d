"""A scenario's own pictures: where they are sought, and what happens when they are not there."""

import shutil

import pytest
from PIL import Image

import game
from game import library
from game.content.data_folders import shipped
from game.content.pictures import Gallery

SPRITES = shipped("sprites")


def paint(path, size=(40, 30)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "magenta").save(path)
    return path


def file_of(source, name):
    return Gallery(source).find(name).file


@pytest.mark.parametrize(
    ("lines", "name", "file"),
    [
        ("units: {ogre: {move: 1, art: Thak}}", "emblems/ogre", "emblems/thak.png"),
        ("units: {ghost: {move: 1, art: yselda}}", "emblems/ghost", "emblems/yselda.png"),
        ("items: {ghost: {art: yselda}}", "cards/ghost", "cards/yselda.jpg"),
        ("items: {ghost: {art: emblems/yselda}}", "cards/ghost", "emblems/yselda.png"),
        ("items: {sword: {art: kris}}", "cards/sword", "cards/kris.jpg"),
        ("skills: {burning: {art: fire}}", "skills/burning", "marks/fire.png"),
        ("", "statuses/webbed", "skills/web-projection.png"),
    ],
)
def test_a_shipped_picture_is_borrowed_by_its_id(design, lines, name, file):
    design.add(lines)
    assert file_of(library.open_source(design.path), name) == SPRITES / file
    assert not [it for it in library.check(design.path).warnings if "picture" in it.message]


@pytest.mark.parametrize("word", ["", "token", "Lever", "brazier", "beacon", "bell", "lock"])
def test_a_tokens_words_mean_its_pieces(word):
    token = {"id": "Gong", "at": "15"} | ({"art": word} if word else {})
    source = library.open_source("yaras-trap", {"tokens": [token]})
    assert file_of(source, "tokens/gong") == SPRITES / f"pieces/{word.lower() or 'token'}.png"


def test_a_path_starts_at_the_file_that_names_it(design, house):
    theirs, ours = paint(house.parent / "a.png"), paint(design.folder / "art" / "a.png")
    house.write_text("items: {sword: {art: a.png}}")
    design.add("items: {sword: {load: 1}, kris: {art: art\\a.png}}")
    source = library.changed(library.open_source(design.path), {"turns": 3})
    assert (file_of(source, "cards/sword"), file_of(source, "cards/kris")) == (theirs, ours)
    assert {theirs.resolve(), ours.resolve()} <= set(library.watched_files(design.path))


def test_a_pack_brings_its_pictures_and_is_warned_of_lost_ones(design):
    picture, pack = paint(design.folder / "pack" / "a.png"), design.folder / "pack" / "arms.yaml"
    pack.write_text("items:\n  sword: {art: a.png}\n  kris: {art: b.png}\n")
    design.add("include: pack/arms.yaml")
    assert file_of(library.open_source(design.path), "cards/sword") == picture
    for checked in (design.path, pack):
        assert [(it.file, it.line) for it in library.check(checked).warnings] == [(str(pack), 3)]


@pytest.mark.parametrize(
    ("art", "complaint"),
    [
        ("gone.png", 'cannot find the picture "gone.png"'),
        ("folder.png", 'cannot find the picture "folder.png"'),
        ("thakk", 'did you mean "thak"'),
        ("cut.png", "it is damaged"),
        ("map.tmx", "is not a PNG"),
        ("vast.png", "the limit is 4,096 px a side"),
    ],
)
def test_a_bad_picture_is_a_warning_at_its_line_and_the_usual_one_shows(design, art, complaint):
    (design.folder / "folder.png").mkdir()
    paint(design.folder / "vast.png", (4097, 1))
    (design.folder / "cut.png").write_bytes((SPRITES / "emblems/thak.png").read_bytes()[:3000])
    line = design.add(f"items:\n  sword:\n    load: 1\n    art: {art}") + 3
    report = library.check(design.path)
    (warning,) = report.warnings
    assert (report.problems, warning.file, warning.line) == ((), str(design.path), line)
    assert complaint in warning.message
    assert file_of(library.open_source(design.path), "cards/sword") == SPRITES / "cards/sword.jpg"


def test_a_save_finds_its_pictures_and_opens_without_them(design, tmp_path):
    picture = paint(design.folder / "art" / "idol.png")
    design.add("items: {idol: {art: art/idol.png}}")
    save = tmp_path / "game.json"
    game.new(design.path, seed=1).save(save)
    design.path.unlink()
    assert file_of(game.load(save).source, "cards/idol") == picture
    shutil.rmtree(picture.parent)
    assert file_of(game.load(save).source, "cards/idol") is None
