"""Tests: pools, upgrades, the effect die and exact odds."""

from collections import Counter
from itertools import product

import pytest

from game.core.errors import IllegalCommand
from game.core.events import Rerolled, Rolled
from game.engine.outcomes import outcomes
from game.hellboy.dice import BADGE, DOUBLE, PLUS_ONE, PLUS_TWO, REROLL, SKULL
from game.hellboy.events import Scored
from game.hellboy.queries.previews import preview
from tests.hellboy.support import dice, of, refusal, roll

FIGHT = "fight hellboy drowned-butler-1"


@pytest.fixture
def duel(table):
    return table(hellboy="nave", abe="nave", liz="altar", d=["nave"])


def test_a_test_rolls_three_dice_of_the_skills_colour_and_the_effect_die(duel):
    (rolled,) = of(Rolled, roll(duel, FIGHT, 0, 1, 2, PLUS_ONE))
    assert rolled == Rolled("hellboy", "fight", ("red", "red", "red", "effect"), (0, 1, 2, 1))


@pytest.mark.parametrize(
    ("effect", "score"), [(PLUS_ONE, 7), (PLUS_TWO, 8), (DOUBLE, 9), (SKULL, 3), (BADGE, 7)]
)
def test_the_effect_die_changes_the_score(duel, effect, score):
    assert of(Scored, roll(duel, FIGHT, 1, 3, 2, effect))[0].score == score


def test_the_reroll_face_rerolls_any_dice_once(duel):
    roll(duel, FIGHT, 0, 3, 1, REROLL)
    assert len(duel.legal()) == 8
    duel.rig([2, 0])
    events = duel.play("reroll 3 1")
    assert [(e.index, e.before, e.face) for e in of(Rerolled, events)] == [(0, 0, 2), (2, 1, 0)]
    assert of(Scored, events)[0].score == 5
    assert "not possible now" in refusal(duel, "reroll 1")


def test_a_reroll_may_be_declined(duel):
    roll(duel, FIGHT, 0, 3, 1, REROLL)
    assert of(Scored, duel.play("accept"))[0].score == 4


def test_a_cube_of_ones_own_or_a_friends_upgrades_the_lowest_die(duel):
    duel.play("fight abe drowned-butler-1")
    pools = []
    for payer in ("abe", "hellboy", "hellboy", "hellboy"):
        duel.play(f"boost {payer}")
        pools.append(dice(duel, "roll"))
    assert pools == ["red orange orange", "red red orange", "red red red", "black red red"]
    assert [duel.state.agents[name].cubes for name in ("abe", "hellboy")] == [1, 0]
    assert "no cubes left" in refusal(duel, "boost hellboy")
    assert "standing in" in refusal(duel, "boost liz")


def test_no_cube_is_asked_for_once_every_die_is_black(duel):
    duel.play(FIGHT)
    duel.play("boost abe")
    duel.play("boost abe")
    assert of(Rolled, duel.play("boost hellboy"))[0].dice[:3] == ("black",) * 3


def test_a_test_with_no_cube_to_spend_rolls_by_itself(table):
    g = table(hellboy="nave", abe="porch", d=["nave"])
    g.edit("set hellboy cubes 1")
    assert of(Rolled, g.play(FIGHT))


def test_friends_cannot_assist_a_shot(table):
    g = table(hellboy="nave", abe="nave", a=["altar"])
    g.play("shoot abe bog-whelp-1")
    assert g.legal() == ["roll", "boost abe"]
    assert refusal(g, "boost hellboy") == "friends cannot assist a shot"


def test_downgrades_lower_the_highest_die_and_cancel_upgrades(table):
    g = table(hellboy="nave", abe="porch", d=["nave"], a=["nave"] * 4)
    assert dice(g, FIGHT) == "orange orange yellow"
    assert dice(g, FIGHT, boosts=4) == "red red red"


@pytest.mark.parametrize(("others", "pool"), [(1, "yellow yellow"), (3, ""), (4, "")])
def test_a_downgraded_yellow_is_removed(table, others, pool):
    g = table(liz="nave", abe="porch", d=["nave"], a=["nave"] * others)
    assert dice(g, "fight liz drowned-butler-1") == pool
    events = roll(g, "fight liz drowned-butler-1", *[1] * len(pool.split()), PLUS_TWO)
    assert of(Scored, events)[0].score == len(pool.split()) + 2


def test_an_item_upgrades_its_bearers_tests(duel):
    duel.state.agents["hellboy"].carries += ("cold-iron-poker", "horseshoe")
    assert dice(duel, FIGHT) == "black red red"


def test_rigging_a_face_that_the_die_lacks_changes_nothing(duel):
    duel.play(FIGHT)
    duel.rig([1, 1, 4])
    with pytest.raises(IllegalCommand, match="cannot rig a 4"):
        duel.play("roll")
    assert "roll" in duel.legal()


def played_out(g, pool):
    """The chance of each score, by playing every roll and rerolling what is under its mean."""
    found = Counter()

    def rolls(dice):
        for faces in product(*(sorted(set(die.faces)) for die in dice)):
            chance = 1.0
            for die, face in zip(dice, faces, strict=True):
                chance *= die.faces.count(face) / len(die.faces)
            yield faces, chance

    for faces, chance in rolls([*pool, g.rules.dice["effect"]]):
        first = g.copy()
        first.rig(faces)
        if scored := of(Scored, first.play("roll")):
            found[scored[0].score] += chance
            continue
        low = [n for n, die in enumerate(pool) if faces[n] < die.mean]
        command = " ".join(["reroll", *(str(n + 1) for n in low)]) if low else "accept"
        for again, share in rolls([pool[n] for n in low]):
            second = first.copy()
            second.rig(again)
            found[of(Scored, second.play(command))[0].score] += chance * share
    return found


def foreseen_scores(g, command):
    found = outcomes(g.rules, g.state, [command])
    return list(found.odds(lambda branch: of(Scored, branch.events)[0].score))


@pytest.mark.parametrize(("agent", "others"), [("hellboy", 1), ("abe", 2), ("liz", 1)])
def test_previewed_odds_equal_playing_out_every_roll(table, agent, others):
    g = table(**{agent: "nave"}, johann="porch", d=["nave"], a=["nave"] * others)
    command = g.rules.parse(g.state, f"fight {agent} drowned-butler-1")
    ahead = preview(g.rules, g.state, command).forecast
    g.play(command)
    found = played_out(g, ahead.test.pool)
    assert foreseen_scores(g, "roll") == pytest.approx([found[n] for n in range(max(found) + 1)])
    (butler,) = ahead.targets
    assert butler.decisive == pytest.approx(sum(p for score, p in found.items() if score >= 3 + 5))
    assert butler.expected == pytest.approx(sum(p * max(0, s - 3) for s, p in found.items()))
    assert ahead.test.modifiers == {"Enemies at hand": -others}


def test_a_rerolls_preview_counts_only_the_dice_picked(duel):
    roll(duel, FIGHT, 0, 3, 3, REROLL)
    scores = foreseen_scores(duel, "reroll 1")
    assert scores[6:] == pytest.approx([1 / 6, 2 / 6, 2 / 6, 1 / 6])
