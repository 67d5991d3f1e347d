"""Whole cases and every command, through input events alone."""

import random
from concurrent.futures import Future

import pytest

from game import library
from game.ai import bot
from game.content.pictures import Gallery
from game.core.saves import write_save
from game.hellboy.commands import GRAMMAR
from game.hellboy.dice import PLUS_ONE, REROLL
from game.ui import navigation
from game.ui.bot_worker import Advice
from game.ui.hellboy.offers import Offers
from game.ui.screens.game_over import GameOverDialog
from tests.ui_hellboy.support import (
    ASK_EVERYTHING,
    EMPTY_ROOMS,
    EVERYONE,
    HALL,
    give,
    played,
    put_away,
)


def test_a_whole_case_is_played_by_mouse(d, sit):
    d.app.configure(switches=ASK_EVERYTHING)
    game, adviser = sit(case="hut-on-hens-legs"), bot("veteran", 1)
    while not game.outcome:
        command, before = adviser.choose(game), len(game.history)
        give(d, command)
        assert played(game, before)[:1] == [command]
    assert game.state.confrontation
    assert isinstance(d.scene, GameOverDialog)


def test_every_verb_can_be_given_by_mouse(d, sit):
    d.app.configure(switches=ASK_EVERYTHING)
    hoard = {"rooms.great-hall.do": {"set-up": "cooks-hoard"}, "points.cooks-hoard.at": "porch"}
    hoard["rules"] = [{"action": "knock", "who": "agents", "do": {"information": 1}}]
    game = sit(**EMPTY_ROOMS, **hoard, **{"agents.abe.slots": 9})

    def then(*steps):
        for step in steps:
            if step.startswith(("place", "set")):
                d.scene.edit(step)
                d.settle()
                continue
            notation, _, faces = step.partition(" rolling ")
            game.rig(map(int, faces.split()))
            command, before = game.rules.parse(game.state, notation), len(game.history)
            give(d, command)
            assert played(game, before) == [command]

    miss, skull, again = f"roll rolling 0 0 0 {PLUS_ONE}", "roll rolling 0 0 0 0", REROLL
    then("set abe cubes 9", "set hellboy cubes 9", "explore abe great-hall")
    then("act hellboy knock", "interact abe cooks-hoard", "trade abe hellboy cold-iron-poker")
    then("place swarm porch", "place swarm porch", "clear abe swarm")
    then(
        "place clue porch", "examine abe", "boost hellboy", f"roll rolling 0 0 0 {again}", "accept"
    )
    then("place drowned-butler-1 vestibule", "shoot abe drowned-butler-1", skull, "reload abe")
    then("set abe cubes 9", "place furniture porch", "throw abe drowned-butler-1", miss)
    then("place drowned-butler-1 porch", "fight abe drowned-butler-1")
    then(f"roll rolling 0 0 0 {again}", "reroll 1 3 rolling 0 0")
    then("move abe jetty", "distract hellboy", "move hellboy jetty", "suffer")
    then("move abe porch", "move abe jetty", "lure", "move hellboy vestibule", "lure", "lure")
    then(
        "set hellboy cubes 9",
        "use hellboy big-right-hook drowned-butler-1",
        "roll rolling 1 0 0 0",
        "choose porch",
    )
    then("use abe holy-water drowned-butler-1", "end", "take-time")
    then("rest hellboy hall-west", "search abe porch", miss)
    while "press-on" not in played(game):
        for enemy in list(game.state.enemies) if "end" in game.legal() else ():
            then(f"set {enemy} life 0")
        then(next(c for c in ("press-on", "end", game.legal()[0]) if c in game.legal()))
    verbs = {step.command.split()[0] for step in game.history if step.seat == "heroes"}
    assert verbs == set(GRAMMAR.verbs)


@pytest.mark.parametrize("case", ["drowned-manor", "hut-on-hens-legs"])
def test_the_offers_are_the_legal_commands_and_every_walk_leads_to_one(case):
    game, chooser = library.new(case, 4, {"team": EVERYONE}), random.Random(4)
    for _ in range(90):
        offers = [
            offer for agent in EVERYONE for offer in Offers(game.rules, game.state, agent).all
        ]
        assert {o.command for o in offers if not o.walk} | {"end"} == {*game.legal(), "end"}
        for offer in chooser.sample(offers, min(3, len(offers))):
            trying = game.copy()
            for move in offer.walk:
                trying.play(move)
            assert offer.command in trying.legal()
        game.play(chooser.choice(game.legal()))


def test_a_round_is_played_by_keyboard_alone(d, sit):
    game = sit(**EMPTY_ROOMS)
    d.key("2")
    d.key("o")
    d.scene.edit("place drowned-butler-1 vestibule")
    d.settle()
    d.key("f")
    for _ in d.names():
        if d.ui.hot != "token:drowned-butler-1":
            d.key("tab")
    game.rig([0, 0, 0, PLUS_ONE])
    d.key("return")
    d.key("e")
    d.key("return")
    assert played(game)[:5] == [
        "explore abe great-hall",
        "place drowned-butler-1 vestibule",
        "move abe vestibule",
        "fight abe drowned-butler-1",
        "end",
    ]
    d.key("1")
    assert "boost abe" in played(game) or "boost hellboy" in played(game)


def test_the_first_case_is_won_by_following_the_guide(d):
    d.menu()
    d.click("tutorial")
    d.click("tutorial:first-case")
    context, guide, taught = d.scene.context, d.scene.guide, []
    while not context.game.outcome and len(taught) < 80:
        taught.append(guide.step.title)
        d.click("guide:next" if guide.reading else guide.step.spots[0])
        put_away(d)
    assert context.game.outcome.winner == "heroes"
    basics = {"Explore", "Move", "Fight", "Shoot", "Defence", "Examine", "The Confrontation"}
    assert basics <= set(taught)
    assert context.game.state.turn > context.game.state.since, "the boss never got to act"
    cards = [
        *context.defs.cards["case"],
        *context.defs.encounter_deck(),
        context.state.confrontation,
    ]
    assert all(Gallery(context.game.source).find(f"cards/{name}").file for name in cards)


def test_one_click_walks_and_acts_and_one_undo_takes_it_back(d, sit):
    game = sit(*HALL, "place swarm hall-west", **EMPTY_ROOMS)
    before = len(game.history)
    d.click("token:swarm:hall-west")
    assert played(game, before) == ["move hellboy hall-west", "clear hellboy swarm"]
    d.click("undo")
    assert len(game.history) == before
    assert "token:swarm:hall-west" in d.names(usable=True)


def test_escape_backs_out_of_a_test_and_hands_the_agent_back(d, sit):
    game = sit("place bog-whelp-1 porch", "set abe cubes 1")
    d.click("agent:abe")
    d.click("upgrade:-1")
    d.click("action:fight")
    assert "answer:upgrade 1" in d.names()
    d.key("escape")
    assert len(game.history) == 2
    assert d.scene.context.agent == "abe"


def test_the_team_is_chosen_at_the_briefing(d):
    d.menu()
    navigation.play(d.app, library.new("drowned-manor", 1), {}, briefing=True)
    d.settle()
    d.click("team")
    d.click("recruit:abe")
    assert d.spot("send").refusal == "a team is two to four agents"
    d.click("recruit:johann")
    d.click("recruit:liz")
    d.click("send")
    d.click("begin")
    assert d.names("agent:") == ["agent:hellboy", "agent:liz", "agent:johann"]


def test_a_hint_takes_its_agent_in_hand(d, sit, monkeypatch):
    game, answer = sit(), Future()
    step = [each for each in game.legal() if each.verb == "move"][-1]
    assert step.model != d.scene.table.context.agent
    answer.set_result(Advice((step,), "to look about"))
    monkeypatch.setattr(d.app.bot_worker, "ask", lambda *_, **__: answer)
    d.click("hint")
    d.click(f"area:{step.area}")
    assert game.state.agents[step.model].area == step.area


def test_a_hint_can_be_followed_and_the_game_saved_and_replayed(d, sit, home):
    game = sit()
    d.click("hint")
    d.click("hint:follow")
    assert game.history
    write_save(game, home / "case.json")
    navigation.resume(d.app, home / "case.json", replay=True)
    d.settle()
    assert not d.names("token:", usable=True)
    for _ in game.history:
        d.scene.step_on()
        d.settle()
    assert game.rules.snapshot(d.scene.table.state) == game.rules.snapshot(game.state)


def test_a_question_that_the_table_does_not_know_is_still_playable(d, sit, monkeypatch):
    game = sit("set abe life 1", "end")
    monkeypatch.setattr("game.hellboy.queries.decision.decision", lambda state: None)
    d.scene.catch_up()
    d.settle()
    assert d.scene.context.prompt.text == game.rules.prompt(game.state)
    assert d.names("answer:") == [f"answer:{command}" for command in game.legal()]
    assert "Doom advances to 1" in d.tip("answer:take-time").text
    d.key("2")
    assert played(game, 2)[:1] == ["take-time"]


def test_a_card_in_play_is_shown_until_its_action_on_the_sheet_discards_it(d, sit):
    mould = {"case.0.do": {"draw": 1}, "deck-of-doom": ["black-mould"] * 99}
    game = sit(shipped=True, **mould)
    assert "in-play:black-mould" in d.names()
    game.rig([3, 3, 3, PLUS_ONE])
    d.hover("action:smash-a-window")
    d.click("action:smash-a-window", settle=False)
    while d.scene.animator.playing:
        d.step(0.3)
    d.settle()
    assert not {"in-play:black-mould", "action:smash-a-window"} & set(d.names())


def test_gear_difficulty_and_threat_are_chosen_at_the_briefing(d):
    d.menu()
    navigation.play(d.app, library.new("drowned-manor", 1), {}, briefing=True)
    d.settle()
    for spot in ("team", "page:terms", "term:easy", "term:counting-fingers", "page:gear"):
        d.click(spot)
    assert d.spot("gear:medical-bag:abe").refusal == "it costs 3, and 0 are left"
    for spot in ("gear:sledgehammer:hellboy", "gear:medical-bag:abe", "send", "begin"):
        d.click(spot)
    state = d.scene.context.state
    assert (state.defs.case.difficulty, state.defs.threats()) == ("easy", ["counting-fingers"])
    assert "medical-bag" in state.agents["abe"].carries
    assert "sledgehammer" not in state.agents["hellboy"].carries


def test_the_tray_holds_one_roll_with_its_sum_and_its_lost_die(d, sit):
    game = sit("place clue porch", "place clue porch", shipped=True)
    for faces, boosts in (([2, 2, 0, PLUS_ONE], 0), ([1, 2, 1, 0], 1)):
        game.rig(faces)
        d.click(f"upgrade:{boosts}")
        d.click("action:examine")
    (roll,) = d.scene.context.tray.rolls
    assert roll.lost == {1}
    assert roll.sum == ("Dice 4, skull −2, cubes +2", "Passes Examine: 4 against 3")
