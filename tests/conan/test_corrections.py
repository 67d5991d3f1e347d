"""Printed rules that are easy to get wrong."""

import game


def veteran(t):
    return game.bot("veteran").choose(t.game)


def test_clutches_of_the_picts_has_the_printed_set_up(shipped):
    t = shipped("clutches-of-the-picts")
    places = {}
    for key, model in t.view["models"].items():
        places.setdefault(key.rstrip("-12345"), []).append(int(model["area"]))
    assert places == {
        "conan": [1],
        "shevatas": [19],
        "hadrathus": [27],
        "blue-hunters": [14, 14, 14, 22],
        "green-hunters": [21, 21, 21, 22],
        "red-hunters": [11, 11, 11, 22],
        "zogar-sag": [6],
        "warriors": [8, 16, 17],
        "hyenas": [10, 10, 10, 18, 18],
        "giant-snake": [12],
    }
    defs = t.game.state.defs
    assert sorted(map(int, defs.exits)) == [1, 4, 19, 20, 24, 27, 28]
    assert (defs.entrances, t.game.rules.about.house) == (("1", "19", "27"), ())
