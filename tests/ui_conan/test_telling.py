"""What the table says about goals, special rules and hints."""

from game import library
from game.conan.text.reference import counter_rules, token_rules
from game.ui.conan import hint_marks
from tests.ui_conan.conftest import ARENA


def test_only_an_overlord_who_is_alone_is_shown_that_goal(driver):
    assert driver.play(library.new(ARENA, 1)).table.objective().startswith("Flee with the Crown")
    game = library.new(ARENA, 1, {"first": "overlord"})
    assert driver.play(game, heroes="random").table.objective().startswith("Kill Conan. Or: ")


def test_a_counter_and_a_token_quote_only_the_rules_about_them():
    rules = [
        {"text": "Gong.", "when": {"works": "gong"}, "do": [{"add": {"alarm": 1}}]},
        {"text": "Dawn.", "when": "turn-starts", "do": [{"recover": 1}]},
        {"text": "Panic.", "when": {"changes": "alarm"}, "do": [{"recover": 1}]},
    ]
    defs = library.new(ARENA, 1, {"rules": rules}).state.defs
    assert counter_rules(defs, "alarm") == ["Gong.", "Panic."]
    assert token_rules(defs, "gong") == ["Gong."]


def test_a_hint_points_at_the_end_of_its_walk_or_at_what_is_done_there(driver, arena):
    table = arena("place blue-guards-1 9", "place blue-guards-2 9")
    for commands, spot in (
        (["move conan 25", "move conan 27"], "area:27"),
        (["move conan 25", "unlock conan gems=2", "end"], "token:chest/25"),
        (["use conan life-potion"], "card:life-potion"),
        (["end"], "end"),
    ):
        names = hint_marks.spots_for(
            table.context.previews, hint_marks.plan(table.context.previews, commands)
        )
        assert [name for name in names if name in driver.names()] == [spot]


def test_the_lab_groups_models_by_their_tile_or_band():
    changes = {"allies": [{"id": "corsairs", "unit": "belits-guards", "at": [25, 25]}]}
    game = library.new(ARENA, 1, changes)
    groups = {piece.id: piece.group for piece in game.rules.pieces(game.state)}
    assert groups["corsairs-1"] == groups["corsairs-2"] == "Corsairs"
    assert groups["hyenas"] == game.state.defs.tiles["hyenas"].name == "Hyenas"
    assert groups["conan"] == "Conan"
