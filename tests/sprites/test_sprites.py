"""The committed pictures and sounds cover the game, and the painter still makes them."""

import wave
from itertools import combinations

import numpy as np
import pytest
import skia
import yaml

from game.content.data_folders import shipped
from game.core.names import slug
from sprites.painter import emblems, shapes, sounds

SPRITES = shipped("sprites")
MEGABYTE = 1_000_000


def pixels(file):
    image = skia.Image.open(str(file))
    return image.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType)


def at_token_size(file):
    image = skia.Image.open(str(file)).resize(36, 36, skia.SamplingOptions(skia.FilterMode.kLinear))
    return image.toarray(alphaType=skia.kPremul_AlphaType).astype(float)


def component_ids(section):
    files = (shipped("scenarios") / "components" / "conan").glob("*.yaml")
    documents = [yaml.safe_load(file.read_text(encoding="utf-8")) for file in files]
    return {slug(name) for document in documents for name in document.get(section, ())}


@pytest.mark.parametrize(
    ("section", "folder"),
    [
        ("sheets", "emblems"),
        ("units", "emblems"),
        ("items", "cards"),
        ("spells", "cards"),
        ("skills", "skills"),
    ],
)
def test_every_conan_component_has_a_picture(section, folder):
    ids = component_ids(section)
    assert ids
    assert ids - {file.stem for file in (SPRITES / folder).iterdir()} == set()


@pytest.mark.parametrize("folder", ["emblems", "cards", "skills", "marks"])
def test_no_two_pictures_look_alike_at_token_size(folder):
    small = {file.stem: at_token_size(file) for file in (SPRITES / folder).iterdir()}
    pairs = combinations(small, 2)
    assert [(a, b) for a, b in pairs if np.abs(small[a] - small[b]).mean() < 6] == []


def test_emblems_stay_inside_their_disc():
    y, x = np.mgrid[:256, :256] - 127.5
    outside = np.hypot(x, y) > 129
    for file in (SPRITES / "emblems").iterdir():
        assert not pixels(file)[outside].any(), file.name


@pytest.mark.parametrize("family", ["die", "gem"])
def test_dice_and_gems_differ_without_colour(family):
    def marks(file):
        grey = pixels(file)[..., :3].mean(axis=2)
        edges = np.hypot(*np.gradient(grey))
        return edges > edges.max() / 4

    drawn = {file.stem: marks(file) for file in (SPRITES / "pieces").glob(f"{family}-*.png")}
    assert len(drawn) >= 5
    for a, b in combinations(drawn, 2):
        assert (drawn[a] ^ drawn[b]).mean() > 0.01, (a, b)


def test_the_title_leaves_its_left_third_dark_for_the_menu():
    title = pixels(SPRITES / "title.jpg")[..., :3].mean(axis=2)
    assert title.shape == (1080, 1920)
    assert np.percentile(title[:, :640], 99) < 70


@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_sounds_are_audible_and_neither_clip_nor_click(name):
    with wave.open(str(SPRITES / "sounds" / f"{name}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15
    assert 0.1 < np.abs(samples).max() < 0.6
    assert abs(samples[0]) < 0.01
    assert abs(samples[-1]) < 0.01


def test_pictures_maps_and_sounds_stay_small():
    files = [file for folder in ("sprites", "maps") for file in shipped(folder).rglob("*")]
    sizes = {file: file.stat().st_size for file in files if file.is_file()}
    music = sum(size for file, size in sizes.items() if file.suffix == ".ogg")
    assert music < 8 * MEGABYTE
    assert sum(sizes.values()) - music < 25 * MEGABYTE


@pytest.mark.parametrize("name", ["yogah", "thak"])
def test_the_painter_makes_the_committed_emblem_again(name, tmp_path):
    emblems.paint(name).save(tmp_path / "again.png")
    committed = pixels(SPRITES / "emblems" / f"{name}.png").astype(int)
    # Skia's rounding differs a little between processors.
    assert np.abs(pixels(tmp_path / "again.png") - committed).mean() < 1


@pytest.mark.parametrize(
    ("data", "complaint"),
    [("M0 0 A1 1 0 0 0 2 2", "unsupported path command A"), ("M0 0 Q1 1 2", "groups of 4")],
)
def test_bad_path_data_is_refused(data, complaint):
    with pytest.raises(ValueError, match=complaint):
        shapes.path(data)
