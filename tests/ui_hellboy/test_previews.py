"""What the player is told before acting, and what is never shown."""

import random

import pygame
import pytest

from game import library
from game.core.events import Attacked
from game.hellboy.dice import PLUS_ONE, REROLL
from game.hellboy.queries.threats import threats
from game.hellboy.state import Deck
from game.ui.hellboy.card_dialog import CardDialog
from game.ui.hellboy.shown_state import apply_event
from game.ui.hellboy.table import HellboyTable
from tests.hellboy.support import classic, roll
from tests.ui_hellboy.support import EMPTY_ROOMS, EVERYONE, HALL, played

WHELP = "token:bog-whelp-1"


def written(d, monkeypatch):
    """Every line of text in a fresh frame."""
    lines, write = [], d.ui.text
    with monkeypatch.context() as patch:
        patch.setattr(
            d.ui, "text", lambda text, *a, **k: lines.append(text) or write(text, *a, **k)
        )
        d.ui.inputs += 1
        d.app.draw()
    return lines


def test_a_target_shows_its_odds_and_the_wheel_buys_better_ones(d, sit, monkeypatch):
    # Three dice of 0 or 1, and +1, against Resilience 1 and Health 3: all three must show 1.
    plain = {"agents.hellboy.skills.fight": "yellow", "numbers.effect-die": ["plus-one"]}
    game = sit(
        "place bog-whelp-1 porch",
        **plain,
        **{"dice.orange.faces": [1], "agents.hellboy.actions": []},
    )
    d.hover(WHELP)
    assert "12% to kill" in written(d, monkeypatch)
    d.wheel(WHELP, 1)
    assert {"25% to kill", "▲ 1 upgrade: Cubes"} <= set(written(d, monkeypatch))
    d.click(WHELP)
    assert played(game, 1) == ["fight hellboy bog-whelp-1", "boost hellboy", "roll"]


def test_a_click_walks_up_to_fight_if_that_beats_a_shot_and_the_preview_says_why(
    d, sit, monkeypatch
):
    sit("place rattlebones-1 milestone", case="hut-on-hens-legs", shipped=True)
    d.hover("token:rattlebones-1")
    told = {"Move, then fight Rattlebones 1", "▲ +1 damage: Sledgehammer"}
    assert told <= set(written(d, monkeypatch))
    d.click("agent:abe")
    d.hover("token:rattlebones-1")
    assert {"Shoot Rattlebones 1", "▼ +2 Resilience: Mostly Gaps"} <= set(written(d, monkeypatch))


def test_a_blow_that_a_rule_will_undo_says_so(d, sit, monkeypatch):
    spared = {"minions.bog-whelp.rules": [{"instead-of": "dies", "once": True, "do": {"heal": 1}}]}
    game = sit("place bog-whelp-1 porch", **spared)
    d.hover(WHELP)
    assert "a rule will save it" in written(d, monkeypatch)
    shown = game.state.copy()
    for event in roll(game, "fight hellboy bog-whelp-1", 3, 3, 3, PLUS_ONE):
        apply_event(shown, event)
    assert shown.enemies == game.state.enemies


def test_a_downgrade_is_shown_with_its_cause(d, sit, monkeypatch):
    sit("place bog-whelp-1 porch", "place bog-whelp-2 porch")
    d.hover(WHELP)
    assert "▼ 1 downgrade: Enemies at hand" in written(d, monkeypatch)


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ("action:examine", "There is no clue in Porch"),
        ("action:big-right-hook", "Big Right Hook needs an enemy in the same area"),
        ("area:nave", "Porch has no door to Chapel"),
    ],
)
def test_what_is_not_allowed_says_why(d, sit, spot, reason):
    game = sit()
    d.click(spot)
    assert d.toasts == [reason]
    assert not game.history


def test_side_effects_are_foretold_and_a_fatal_one_is_confirmed(d, sit):
    steps = ("place drowned-butler-1 jetty", "set liz track 3", "set liz life 1")
    game = sit(*steps, team=["liz", "abe"])
    foretold = d.tip("action:fire").text
    assert all(words in foretold for words in ("Flame is now 4", "inferno", "takes 1 damage"))
    d.click("action:fire")
    assert d.scene.text == "This knocks Liz Sherman out."
    assert len(game.history) == len(steps)


def test_the_minions_do_what_the_arrows_said():
    spots = {"bog-whelp-1": "vestibule", "bog-whelp-2": "porch", "marsh-wisp-1": "hall-west"}
    quiet = {"encounters.empty": {"name": "Empty"}, "doom-cards.calm": {"name": "Calm"}}
    game = classic(changes=quiet | EMPTY_ROOMS)
    game.play("explore abe great-hall")
    for minion, area in spots.items():
        game.edit(f"place {minion} {area}")
    game.state.decks["doom"] = Deck(("calm",))
    foretold = [(a.model, a.target, a.kind) for a in threats(game.rules, game.state).attacks]
    events = game.play("end")
    while "end" not in game.legal():
        events += game.play(game.legal()[0])
    assert len(foretold) == 3
    assert foretold == [(e.model, e.target, e.kind) for e in events if isinstance(e, Attacked)]


def test_the_order_of_the_decks_changes_no_pixel(d):
    game, pictures = library.new("drowned-manor", 1), []
    for seed in (1, 2):
        game.state = game.rules.resample(game.state, "heroes", seed)
        d.play(game)
        tips = [d.tip(name) for name in d.names("deck:")]
        pictures.append((pygame.image.tobytes(d.ui.surface, "RGB"), tips, game.state.decks["doom"]))
    (one, said, deck), (other, said_again, other_deck) = pictures
    assert deck != other_deck
    assert said == said_again
    assert one == other


def test_a_room_is_dark_until_it_is_explored_and_a_hidden_one_is_not_named(d, sit, monkeypatch):
    sit(**EMPTY_ROOMS)
    view = d.scene.board

    def brightness(area):
        x, y = view.to_screen(view.place(area))
        patch = pygame.Rect(x * d.ui.scale - 15, y * d.ui.scale - 15, 30, 30)
        return sum(pygame.transform.average_color(d.ui.surface, patch)[:3])

    dark = brightness("hall-west")
    d.click("door:great-hall:porch")
    assert brightness("hall-west") > 1.5 * dark
    assert d.tip("area:black-pool") is None
    view.zoom_by(1)
    assert {"LIBRARY", "CRYPT"} & set(written(d, monkeypatch)) == {"LIBRARY"}


def test_a_drawn_card_stays_up_long_enough_to_read(d, sit):
    sit(**{"encounter-deck": ["the-nest"]})
    d.click("door:great-hall:porch", settle=False)
    shown = 0
    for _ in range(200):
        d.app.scene.update(0.1)
        if isinstance(d.scene, CardDialog):
            assert d.scene.cards == [("encounters", "the-nest")]
            shown += 0.1
    assert 4 < shown < 15


def test_a_skip_does_not_pass_over_a_case_card(d, sit):
    game = sit(
        "set case information 2", "place clue porch", "set hellboy cubes 1", "set abe cubes 0"
    )
    game.rig([2, 2, 2, PLUS_ONE])
    d.click("token:clue:porch", settle=False)
    d.key("space")
    assert d.scene.cards == [("case", "the-flood-ledger")]


@pytest.mark.parametrize(
    ("faces", "answered"),
    [
        ((0, 0, 3), ["reroll 1 2"]),
        ((3, 3, 2), ["accept"]),
        ((3, 1, 2), ["reroll 2"]),
        ((0, 1, 2), []),  # Rerolling the 2 as well could kill, but does less on average.
    ],
)
def test_only_a_real_choice_of_reroll_is_asked(d, sit, faces, answered):
    game = sit("place drowned-butler-1 porch")
    game.rig([*faces, REROLL])
    d.click("token:drowned-butler-1")
    assert played(game, 3) == answered


@pytest.mark.parametrize(
    ("minion", "life", "asked"),
    [("bog-whelp-1", 13, False), ("bog-whelp-1", 2, True), ("drowned-butler-1", 13, True)],
)
def test_a_slight_blow_is_rolled_without_asking(d, sit, minion, life, asked):
    game = sit("place abe jetty", f"place {minion} porch", f"set hellboy life {life}")
    game.state.decks["doom"] = Deck(("damp-powder",))
    d.click("end")
    d.click("confirm")
    assert ("usual" in d.names()) == asked


def test_cubes_that_would_be_lost_go_into_the_usual_defence(d, sit):
    game = sit("place abe jetty", "set hellboy cubes 2", "set abe cubes 0", "end")
    game.state.decks["doom"] = Deck(("rotten-boards",))
    d.click("answer:press-on")
    d.click("usual")
    assert played(game, 5)[:2] == ["boost hellboy"] * 2


@pytest.mark.parametrize(
    ("spot", "faces", "ends"),
    [
        ("token:drowned-butler-1", [0, 0, 0, PLUS_ONE], True),
        ("token:drowned-butler-1", [1, 1, 1, REROLL], True),
        ("area:jetty", [], False),
    ],
)
def test_the_last_cube_ends_the_phase_unless_it_can_be_undone(d, sit, spot, faces, ends):
    steps = ("place drowned-butler-1 vestibule", "set hellboy cubes 1", "set abe cubes 0")
    game = sit(*HALL, *steps, **EMPTY_ROOMS)
    game.rig(faces)
    d.click(spot)
    assert ("end" in played(game)) == ends


def test_a_point_that_the_case_card_asks_for_is_marked(d, sit, monkeypatch):
    sit("set case information 3", **{"case.0.do": {"set-up": "chapel-bell"}})
    assert len(d.names("token:point:")) == 3
    assert written(d, monkeypatch).count("Goal") == 2


def test_one_click_declines_cubes_for_a_whole_enemy_phase(d, sit):
    game = sit(*(f"place drowned-butler-{n} porch" for n in (1, 2, 3)), "end")
    game.rig([1, 1, 1, PLUS_ONE] * 3)
    d.click("no-cubes")
    assert played(game, 4) == ["roll"] * 3
    assert game.state.phase == "agent"


@pytest.mark.parametrize(
    ("steps", "spot", "why"),
    [
        ((), "end", "Hellboy has 3 cubes and Abe Sapien has 3 cubes left"),
        (("place inferno porch", "set abe life 1"), "end", "will knock Abe Sapien out"),
        (("set case doom 12", "end"), "answer:take-time", "Doom reaches its marker"),
        (
            (*HALL, "place bog-whelp-1 porch", "set abe life 1", "move abe jetty"),
            "answer:suffer",
            "This knocks Abe Sapien out",
        ),
    ],
)
def test_a_rash_step_is_confirmed_with_its_reason(d, sit, steps, spot, why):
    game = sit(*steps, **EMPTY_ROOMS)
    d.click(spot)
    assert why in d.scene.text
    d.click("cancel")
    assert len(game.history) == len(steps)


@pytest.mark.parametrize("seed", range(4))
def test_an_animation_ends_on_the_real_position(seed):
    def visible(state):
        agents = [(a.area, a.cubes, a.carries, a.track, a.damage) for a in state.agents.values()]
        enemies = [(e.id, e.area, e.damage, e.stunned) for e in state.enemies.values()]
        cards = (state.chapter, state.confrontation, state.threat, state.boss, state.dormant)
        places = (state.explored, state.hidden, state.tokens, state.points, state.unloaded)
        return agents, enemies, cards, places, state.doom, state.information, state.priority

    game, chooser = library.new("drowned-manor", seed, {"team": EVERYONE}), random.Random(seed)
    while not game.outcome:
        shown = game.state.copy()
        for event in game.play(chooser.choice(game.legal())):
            apply_event(shown, event)
        assert visible(shown) == visible(game.state)


def test_a_case_s_poster_shows_nothing_of_a_hidden_room_and_little_of_a_closed_one(d):
    game = library.new("drowned-manor", 1)
    board = game.rules.board
    white = pygame.Surface((board.width, board.height))
    white.fill("white")

    def darkest():
        return pygame.surfarray.array_red(HellboyTable.poster(game, white)).min()

    assert 10 < darkest() < 50
    game.state.hidden = frozenset(game.state.defs.rooms) - game.state.explored
    assert darkest() < 10
    assert pygame.surfarray.array_red(white).min() == 255


def test_the_dark_is_painted_smoothly_again_after_a_drag(d, sit):
    sit()
    d.key("page up")
    board = d.scene.board
    x, y = d.position("board")
    d.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    d.post(pygame.MOUSEMOTION, pos=(x + 30, y - 30))
    d.settle()
    assert board.rough

    def corner():
        return pygame.image.tobytes(
            d.ui.surface.subsurface(d.ui.rect(board.box.centred(60))), "RGB"
        )

    dragged = corner()
    d.post(pygame.MOUSEBUTTONUP, pos=(x + 30, y - 30), button=1)
    d.settle()
    assert not board.rough
    assert corner() != dragged


def test_a_card_that_is_held_up_follows_the_window_and_gives_way_to_the_next(d, sit):
    defs = sit().state.defs
    cards = [("encounters", name) for name in list(defs.cards["encounters"])[:2]]
    d.app.push(CardDialog(d.app, defs, cards, timed=True))
    for _ in range(4):
        d.app.draw()
    assert d.scene.hides_all(d.ui)
    d.scene.turn_over()
    assert not d.scene.hides_all(d.ui)
    d.app.window.size = (1280, 720)
    d.app.draw()
    assert d.spot("card").box.centre[0] == pytest.approx(d.ui.box.centre[0])


def test_many_item_cards_do_not_overlap(d):
    match = library.new("drowned-manor", 1)
    agent = match.state.agents["hellboy"]
    agent.carries = type(agent.carries)(list(match.rules.defs.parts.items)[:6])
    d.play(match)
    while len(d.app.scenes) > 1:
        d.key("return")
    cards = [pygame.FRect(d.spot(name).box) for name in d.names("item:")]
    assert len(cards) == 6
    assert all(card.collidelistall(cards) == [number] for number, card in enumerate(cards))


def test_a_full_team_fits_its_strip_in_the_smallest_window(d, sit, monkeypatch):
    d.app.configure(ui_scale=1.25)
    sit("place bog-whelp-1 porch", team=EVERYONE)
    d.app.draw()
    cards = [d.spot(f"agent:{name}").box for name in EVERYONE]
    assert max(card.right for card in cards) <= d.spot("sheet").box.x
    assert {"Liz", "Johann"} <= set(written(d, monkeypatch))
