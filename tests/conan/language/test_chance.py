"""Choices, decks, face-down tokens, and secrets that are not areas."""

import pytest

import game
from game.conan.queries.previews import Preview
from game.engine import outcomes
from tests.conan.language.staging import assert_sound, refused, stage
from tests.conan.table import Table, scenario, write

CAST = {"conan": "market", "hyenas": ["hut", "crag", "field"]}
GONG = {"name": "Gong", "do": {"add": {"n": 1}}}


def on_entering(*steps, **more):
    return {"counters": {"n": 0}, "rules": [{"when": "enters", "do": list(steps)}], **more}


def chances(t, command, facts):
    rules, state = t.game.rules, t.game.state
    return Preview(rules, state, [rules.parse(state, command)]).chances(facts)


def test_the_heroes_pick_a_model_or_decline(tmp_path):
    pick = {"model": {"among": "hyenas", "except": "hyenas-3"}, "by": "heroes", "optional": True}
    t = stage(tmp_path, on_entering({"choose": pick}, {"kill": "them"}), **CAST)
    assert t.play("move conan alley").legal == ["accept", "select hyenas-1", "select hyenas-2"]
    assert_sound(t, tmp_path)
    t.play("accept", "move conan porch", "select hyenas-2")
    assert [death.model for death in t.all("Died")] == ["hyenas-2"]


def test_options_run_their_own_steps_before_the_rule_goes_on(tmp_path):
    options = [
        {"name": "Never", "if": {"turn": 3}, "do": {"set": {"n": 9}}},
        {"name": "Bite", "do": {"damage": {"amount": 1, "who": "them", "defended": False}}},
        GONG,
    ]
    more = on_entering({"choose": {"options": options}}, {"add": {"n": {"wounds": "them"}}})
    t = stage(tmp_path, more, **CAST).play("move conan alley")
    assert (t.game.seat, t.legal) == ("overlord", ["option 1", "option 2"])
    assert_sound(t, tmp_path)
    assert t.play("option 1").view["counters"]["n"] == 1 == t["conan"]["wound"]


def test_an_event_lets_chance_pick_and_nobody_to_pick_does_nothing(tmp_path):
    cull = {"choose": {"model": "hyenas", "by": "chance"}, "kill": "them"}
    t = stage(tmp_path, on_entering(cull, overlord={"events": [cull]}), **CAST)
    deaths = chances(t, "move conan alley", lambda branch: branch.state.slain)
    assert deaths == pytest.approx({f"hyenas-{n}": 1 / 3 for n in (1, 2, 3)})
    t.do("move conan alley", "move conan porch", "move conan alley").activate("event")
    assert sorted(death.model for death in t.all("Died")) == sorted(deaths)


@pytest.mark.parametrize(("reshuffle", "rung"), [(False, 2), (True, 3)])
def test_a_deck_runs_out_unless_it_is_reshuffled(tmp_path, reshuffle, rung):
    decks = {"omens": {"cards": [GONG | {"copies": 2}], "reshuffle": reshuffle}}
    t = stage(tmp_path, on_entering({"draw": "omens"}, decks=decks), **CAST).do("move conan alley")
    assert t.view["decks"] == {"omens": 1}
    assert_sound(t, tmp_path)
    assert t.do("move conan porch", "move conan alley").view["counters"]["n"] == rung


def test_a_card_that_draws_again_is_not_reshuffled_until_it_is_done(tmp_path):
    omen = {"name": "Omen", "do": {"draw": {"deck": "fate", "who": "heroes"}}}
    more = on_entering(
        {"draw": "fate"}, decks={"fate": {"cards": ["kris", omen], "reshuffle": True}}
    )
    t = stage(tmp_path, more, belit="porch", shevatas="porch", **CAST)
    for area in ("alley", "market"):
        t.play(f"move conan {area}")
        for _ in range(3):
            t.play(*{"leave"} & set(t.legal))
    assert "end" in t.legal
    assert {"omen", "kris"} == {drawn.card for drawn in t.all("CardDrawn")}


def test_a_spell_whose_steps_all_but_never_end_is_stopped_by_name(tmp_path):
    steps = {"set": {"n": 0}}
    for _ in range(3):
        steps = {"repeat": {"times": 999, "do": steps}}
    more = {"counters": {"n": 0}, "spells": {"drone": {"cost": 1, "do": steps}}}
    t = stage(tmp_path, more, hadrathus={"at": "porch", "spells": "drone"}, **CAST)
    with pytest.raises(game.ContentError, match='"Drone" sets itself off for ever'):
        t.play("cast hadrathus drone")


def test_a_chest_draws_from_its_own_deck(tmp_path):
    chests = {"at": ["market", "alley"], "deck": ["shield"], "decks": {"market": "relics"}}
    more = {"chests": chests | {"difficulty": 0}, "decks": {"relics": ["kris"]}}
    t = stage(tmp_path, more, **CAST).play("unlock conan gems=1", "accept")
    assert_sound(t, tmp_path)
    assert (t.play("take conan kris")["conan"]["carries"], t.view["cards_left"]) == (["kris"], 1)


def test_face_down_tokens_are_turned_by_hand_or_by_rule(tmp_path):
    urns = [{"id": f"urn-{n}", "at": at, "deck": "urns"} for n, at in enumerate(["market", "hut"])]
    more = on_entering({"flip": ["urn-0", "urn-1"]}, tokens=urns, decks={"urns": ["kris", GONG]})
    t = stage(tmp_path, more, **CAST)
    odds = chances(t, "work conan urn-0", lambda branch: [branch.state.counters["n"]])
    assert odds == {0: 0.5, 1: 0.5}
    assert_sound(t, tmp_path)
    t.play("work conan urn-0").play(*(["leave"] if "leave" in t.legal else []), "move conan alley")
    assert [(card.area) for card in t.all("CardDrawn")] == ["market", "hut"]
    assert (t.view["tokens"], t.view["counters"]["n"], len(t.floor)) == ({}, 1, 1)
    entry = next(each for each in t.game.rules.reference() if each.id == "deck-urns")
    assert entry.text == "A deck of Gong ×1 and Kris ×1. Gong: N rises by 1."


def test_a_secret_model_is_hidden_until_it_is_guessed(tmp_path):
    more = {
        "secrets": {"alpha": {"models": "hyenas"}},
        "rules": [
            {"when": {"dies": "hyenas"}, "do": {"guess": "alpha"}},
            {"modify": {"armor": 5}, "who": "alpha"},
        ],
        "victory": {"heroes": {"dead": "alpha"}},
    }
    t = Table(game.new(write(tmp_path, scenario(more, **CAST)), seed=1))
    assert_sound(t, tmp_path)
    t.play("select hyenas-2").stances()
    assert (t.view["secrets"], t["hyenas-2"]["armor"]) == ({"alpha": None}, t["hyenas-1"]["armor"])
    assert t.game.view("overlord")["secrets"] == {"alpha": "hyenas-2"}
    assert_sound(t, tmp_path)
    assert t.edit("set hyenas-1 life 0").view["suspects"] == {"alpha": ["hyenas-2", "hyenas-3"]}
    assert t.edit("set hyenas-2 life 0").game.outcome.winner == "heroes"


@pytest.mark.parametrize("by", ["overlord", "chance"])
def test_a_secret_card(tmp_path, by):
    fog = {"if": {"revealed": {"secret": "doom", "is": "fog"}}, "add": {"n": 1}}
    secrets = {"doom": {"cards": ["fog", "fire"], "by": by}}
    more = on_entering(fog, {"reveal": "doom"}, fog, secrets=secrets)
    t = Table(game.new(write(tmp_path, scenario(more, **CAST)), seed=1))
    t.play(*(["option 1"] if by == "overlord" else [])).stances()
    assert t.game.view("overlord")["secrets"] == {"doom": "fog" if by == "overlord" else None}
    odds = chances(t, "move conan alley", lambda branch: [branch.state.counters["n"]])
    assert odds == {0: 0.5, 1: 0.5}
    assert_sound(t, tmp_path)
    t.play("move conan alley")
    assert t.view["counters"]["n"] == (t.view["secrets"]["doom"] == "fog")


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (on_entering({"choose": {"areas": "hut", "model": "hyenas"}}), "exactly one"),
        (on_entering({"draw": "omen"}, decks={"omens": ["kris"]}), "omens"),
        (on_entering({"say": "x"}, decks={"omens": [GONG, GONG]}), '"copies"'),
        (on_entering({"flip": "urn"}, tokens={"id": "urn", "at": "hut"}), "not face down"),
        (on_entering({"guess": "doom"}, secrets={"doom": {"cards": ["fog"]}}), 'with "is"'),
        (
            on_entering({"move": "doom"}, secrets={"doom": {"cards": ["fog"]}}),
            "area, secret or single model",
        ),
        ({"decks": {"omens": ["kris"]}, "chests": {"decks": {"hut": "omens"}}}, "no chest"),
    ],
)
def test_slips_are_refused(tmp_path, more, reason):
    refused(tmp_path, reason, more, **CAST)


def test_a_long_chain_of_rolls_is_foreseen_in_a_bounded_number_of_them(tmp_path, monkeypatch):
    monkeypatch.setattr(outcomes, "MOST_RUNS", 100)
    rolls = {"repeat": {"times": 200, "do": {"roll": {"dice": "r", "into": "n"}}}}
    more = {"counters": {"n": 0}, "rules": [{"action": "gamble", "who": "heroes", "do": rolls}]}
    match = stage(tmp_path, more, conan="market", captain="field").game
    ahead = outcomes.outcomes(match.rules, match.state, ["act conan gamble"])
    assert not ahead.exact
    assert len(ahead.branches) < 60
    assert ahead.chance(bool) == pytest.approx(1)
