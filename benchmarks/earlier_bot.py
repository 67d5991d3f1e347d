"""A bot of an earlier commit, which plays from that commit's own tree, in a process of its own.

It follows the game through the public interface: the same scenario, seed and commands.
"""

import json
from functools import cache
from subprocess import Popen
from typing import Any

import game
from benchmarks.earlier import check_out, start
from game import library

FOLLOWER = """
import json, sys
import game
seats = {}
for line in sys.stdin:
    seat, opening, commands = json.loads(line)
    try:
        if opening:
            seats[seat] = game.new(*opening["game"]), game.bot(*opening["bot"])
        match, bot = seats[seat]
        for command in commands:
            match.play(command)
        answer = {"view": match.view(seat), "command": match.seat and bot.choose(match)}
    except game.IllegalCommand as error:
        answer = {"refusal": str(error)}
    print(json.dumps(answer), flush=True)
"""


class Diverged(Exception):
    """The same commands have led the two commits to different positions."""


class EarlierBot:
    """For one seat of one game."""

    def __init__(self, commit: str, name: str, seed: int) -> None:
        self.commit, self.name, self.seed = commit, name, seed
        self.followed: int | None = None
        """The steps that it has been told of."""

    def choose(self, match: game.Game[Any]) -> str:
        assert match.seat
        opening = self._opening(match) if self.followed is None else None
        commands = [step.command for step in match.history[self.followed :]]
        self.followed = len(match.history)
        answer = _ask(self.commit, [match.seat, opening, commands])
        if "refusal" in answer:
            raise Diverged(f"{self.commit} refuses a command: {answer['refusal']}")
        if _gist(answer["view"]) != _gist(match.view(match.seat)):
            raise Diverged(f"{self.commit} has another position after {self.followed} steps")
        if answer["command"] not in match.legal():
            raise Diverged(f'"{answer["command"]}" is no longer legal')
        return str(answer["command"])

    def _opening(self, match: game.Game[Any]) -> dict[str, Any]:
        """A layout goes as changes, since that commit may not have it."""
        scenario, layout = match.source.name, match.source.layout
        changes = {each.name: dict(each.changes) for each in library.layouts(scenario)}[layout]
        return {"game": [scenario, match.seed, changes], "bot": [self.name, self.seed]}


@cache
def _follower(commit: str) -> "Popen[str]":
    """It ends with this process, as its input does."""
    return start(check_out(commit), FOLLOWER)


def _ask(commit: str, question: object) -> Any:
    process = _follower(commit)
    assert process.stdin and process.stdout
    print(json.dumps(question), file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        raise RuntimeError(f"the bot of {commit} stopped, with the error above")
    return json.loads(answer)


def _gist(view: dict[str, Any]) -> object:
    """Only public keys, which mean the same in every release."""
    models = {
        key: (model["area"], model["life"], model.get("reserve"), model.get("carries"))
        for key, model in view["models"].items()
    }
    return view["turn"], view["seat"], view["river"], view["overlord"]["reserve"], models
