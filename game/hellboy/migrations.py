"""Saves of format 1, brought up to date.

Their components need nothing: the compiler still reads every key that they have.
"""

from game.core.source import Json
from game.hellboy.constants import HEROES


def upgrade_snapshot(saved: Json) -> Json:
    over = saved["outcome"] is not None
    return {key: value for key, value in saved.items() if key != "rigged"} | {
        "chance": {"value": str(saved["chance"]), "rigged": saved["rigged"]},
        "seat": None if over else HEROES,
        "stack": [] if over else [_frame(frame) for frame in saved["stack"]],
        "spent_rules": [],
        "agents": {
            name: {key.replace("-", "_"): value for key, value in agent.items()}
            for name, agent in saved["agents"].items()
        },
    }


def _frame(saved: Json) -> Json:
    """A script keeps its id and its step, as every step of a card has one effect."""
    if saved["frame"] != "script":
        return saved
    scope = {"them": saved["agent"], "here": saved["area"]}
    return {"frame": "script", "script": saved["script"], "step": saved["step"], "scope": scope}
