"""What a preview promises is what then happens, whatever the cards say."""

import random

import pytest

from game import library
from game.core.events import Attacked, Died
from game.hellboy.ai.forecast import forecast
from game.hellboy.events import KnockedOut
from game.hellboy.queries.previews import damage_to, preview, public, with_roll
from game.hellboy.queries.threats import round_end, threats
from game.hellboy.text.log import foretell
from tests.hellboy.support import CASES, EVERYONE, next_round, of, stack_deck

FIGHT = "fight hellboy drowned-butler-1"
OWN_CARDS = {
    "actions.fight.then": [{"hurt": 1}, {"doom": 1, "if": {"doom": 2}, "else": {"heal": 2}}],
    "actions.shoot.then": [{"attack": 3, "who": "everyone"}],
    "agents.abe.badge": [{"draw": 1}],
}


def ahead(g, notation, boosts=0):
    return preview(g.rules, g.state, g.rules.parse(g.state, notation), boosts)


def play_as_previewed(g, command, boosts):
    """Its events, and all that could be said of them. None if the dice offer a reroll."""
    happened = [e for each in with_roll(g.state, command, boosts) for e in g.play(each)]
    if "accept" in g.legal():
        return None
    while command.verb == "move" and "suffer" in g.legal():
        happened += g.play("lure" if "lure" in g.legal() else "suffer")
    said = [words for e in happened for words in (g.rules.narrate(e), foretell(g.state.defs, e))]
    return public(happened), [*said, g.rules.prompt(g.state)]


@pytest.mark.parametrize("changes", [{}, OWN_CARDS], ids=["shipped", "own cards"])
@pytest.mark.parametrize("case", CASES)
def test_what_a_preview_promises_then_happens(case, changes):
    g, chooser = library.new(case, 5, {"team": EVERYONE, **changes}), random.Random(5)
    tests = 0
    while not g.outcome and len(g.history) < 100:
        verb = chooser.choice(sorted({command.verb for command in g.legal()}))
        command = chooser.choice([each for each in g.legal() if each.verb == verb])
        boosts = chooser.randrange(2)
        promise = preview(g.rules, g.state, command, boosts)
        if not (played := play_as_previewed(g, command, boosts)):
            continue
        happened, said = played
        assert set(promise.always) <= set(said), command
        for target in promise.forecast.targets if promise.forecast else ():
            tests += 1
            assert sum(target.odds) == pytest.approx(1)
            if target.unit == "damage" and promise.forecast.test.purpose == "attack":
                dead = target.target in [event.model for event in of(Died, happened)]
                assert target.odds[damage_to(happened, target.target)] > 0
                assert target.decisive > 0 if dead else target.decisive < 1
                told = promise.if_decisive if dead else promise.otherwise
                assert set(told) <= set(said) or promise.forecast.targets[1:], command
    assert tests >= 5


def test_a_card_s_own_effects_count_in_the_odds_and_the_risks(table):
    plain = ahead(table(d=["porch"]), FIGHT)
    g = table(d=["porch"], changes={"actions.fight.then": [{"hurt": 4}, {"doom": 2}]})
    cursed = ahead(g, FIGHT)
    assert not plain.always
    assert cursed.always == ("Hellboy takes 4 damage.", "Doom advances to 2 of 13.")
    assert not cursed.knock_outs
    g.edit("set hellboy life 4")
    assert ahead(g, FIGHT).knock_outs == {"hellboy": pytest.approx(1)}


def test_the_bots_arithmetic_agrees_with_the_machine(table):
    g = table(d=["porch"])
    (real,) = ahead(g, FIGHT).forecast.targets
    g.play(FIGHT)
    (estimate,) = forecast(g.state, g.state.stack[-1]).estimates
    assert estimate.odds == pytest.approx(real.odds)
    assert estimate.decisive == pytest.approx(real.decisive)


def test_a_preview_ends_at_a_card_that_is_face_down(table):
    g = table(d=["porch"], changes={"actions.fight.then": [{"draw": 1}]})
    told = []
    for card in ("rotten-boards", "damp-powder"):
        stack_deck(g, "doom", card)
        told.append(ahead(g, FIGHT))
    assert told[0] == told[1]
    assert told[0].always == ("The next Doom card is turned up.",)


def test_a_defence_is_not_charged_with_the_attacks_behind_it(table):
    def expected(attackers):
        g = table(hellboy="porch", abe="altar", d=["porch"] * attackers)
        g.play("end")
        g.state.agents["hellboy"].cubes = 1  # Once it is spent, the rest are rolled unasked.
        return ahead(g, "boost hellboy").forecast.targets[0].expected

    assert expected(3) == pytest.approx(expected(1))


def test_threats_add_up_the_attacks_that_then_come(table):
    one = table(hellboy="porch", abe="altar", d=["porch"])
    g = table(hellboy="porch", abe="altar", d=["porch", "vestibule"])
    coming, single = threats(g.rules, g.state), threats(one.rules, one.state).dangers["hellboy"]
    assert coming.dangers.keys() == {"hellboy"}
    assert coming.dangers["hellboy"].expected == pytest.approx(2 * single.expected)
    assert coming.attacks == of(Attacked, next_round(g))


def test_the_end_of_the_round_is_foreseen(table):
    g = table(tokens={"inferno": ["porch"]})
    g.edit("set abe life 1")
    assert round_end(g.rules, g.state) == (["abe"], "")
    g.edit("set hellboy life 1")
    fallen, defeat = round_end(g.rules, g.state)
    assert fallen == [event.model for event in of(KnockedOut, next_round(g))]
    assert defeat == g.outcome.reason
