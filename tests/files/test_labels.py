"""Wherever an area is wanted, its label will do."""

from xml.etree import ElementTree

import pytest

import game
from tests.files.conftest import ROOT

VILLAGE = """\
game: conan
title: Labels
map: village
turns: 3
heroes: {hero: conan, at: Chief's hut}
overlord: {reserve: 5, recovery: 3, river: {unit: captain, at: TOTEM YARD}}
victory: {heroes: {dead: captain}}
"""


def start(tmp_path, more=""):
    (tmp_path / "labels.yaml").write_text(VILLAGE + more, encoding="utf-8")
    return game.new(tmp_path / "labels.yaml")


def areas(match):
    return {key: model["area"] for key, model in match.view("heroes")["models"].items()}


def relabel(design, **labels):
    text = design.map.read_text(encoding="utf-8")
    for area, label in labels.items():
        head, tail = text.split(f'name="{area}"')
        opening, rest = tail.split(">", 1)
        own = f'<properties><property name="label" value="{label}"/></properties>'
        closing = "</object>" if opening.endswith("/") else ""
        text = f'{head}name="{area}"{opening.removesuffix("/")}>{own}{closing}{rest}'
    design.map.write_text(text, encoding="utf-8")


def test_labels_serve_in_the_set_up_in_rules_and_in_saves(tmp_path):
    more = """\
doors: [[West lane, North lane]]
rules:
  - when: setup
    if: {stands: chiefs-hut}
    do: {move: {who: captain, to: Back yard}}
"""
    match = start(tmp_path, more)
    assert areas(match) == {"conan": "12", "captain": "23"}
    assert match.state.doors == ("door-7-8",)
    match.save(tmp_path / "save.json")
    assert areas(game.load(tmp_path / "save.json")) == areas(match)


def test_a_secret_keeps_a_name_that_is_also_a_label(tmp_path):
    more = """\
secrets: {back-yard: [East gate]}
rules: {when: setup, do: {move: {who: captain, to: Back yard}}}
"""
    match = start(tmp_path, more)
    while "choose" in match.legal()[0]:
        match.play(match.legal()[0])
    assert areas(match)["captain"] == "13"


def test_a_misspelt_label_is_told_the_right_one(tmp_path):
    with pytest.raises(game.ContentError, match='did you mean "Store hut"'):
        start(tmp_path, "exits: Stor hut")


def test_the_exact_label_comes_before_its_slug_and_an_id_before_both(design):
    relabel(design, well="Côte", ford="Cote")
    for typed, area in (("Côte", "well"), ("Cote", "ford")):
        assert areas(game.new(design.path, changes={"heroes.0.at": typed}))["conan"] == area
    with pytest.raises(game.ContentError, match=r"label of areas (well and ford|ford and well)"):
        game.new(design.path, changes={"heroes.0.at": "cote"})
    design.map.write_text(design.map.read_text("utf-8").replace("Côte", "Road"), "utf-8")
    assert areas(game.new(design.path, changes={"heroes.0.at": "Road"}))["conan"] == "road"


def test_a_case_takes_labels_too(tmp_path):
    manor = ElementTree.parse(ROOT / "maps/drowned-manor.tmx")
    properties = manor.find(".//object[@name='porch']/properties")
    for label in properties.findall("property[@name='label']"):
        properties.remove(label)
    ElementTree.SubElement(properties, "property", name="label", value="Front steps")
    for layer in manor.findall("imagelayer") + manor.findall("tileset"):
        manor.getroot().remove(layer)
    for group in manor.findall("objectgroup"):
        for picture in group.findall("object[@gid]"):
            group.remove(picture)
    manor.write(tmp_path / "manor.tmx")
    case = (ROOT / "scenarios/drowned-manor.yaml").read_text(encoding="utf-8")
    path = tmp_path / "case.yaml"
    path.write_text(case.replace("map: drowned-manor", "map: manor.tmx"), encoding="utf-8")
    step = {"set-up": "inferno", "at": "Front steps"}
    match = game.new(path, changes={"start": "Front steps", "case.0.do": step})
    assert match.state.tokens["inferno"] == ("porch",)
