"""``yogah new``"""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

from game import library
from game.core.names import slug
from game.core.storage import expanded
from game.library.rulesets import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=expanded, help="made if it does not exist")
    parser.add_argument(
        "--game", type=slug, choices=GAMES, default="conan", help="whose rules to play by"
    )


def run(args: argparse.Namespace) -> int:
    written = library.write_starter(args.folder, args.game)
    print("Wrote", *written, sep="\n  ")
    print("Edit the scenario as text and the map in Tiled, then:")
    for command in ("check", "play", "lab"):
        print(f"  {_as_typed(command, str(written[0]))}")
    return 0


def _as_typed(*arguments: str) -> str:
    """A line for this user's shell. Only an installed game has the ``yogah`` command."""
    python, joined = ("py", subprocess.list2cmdline) if os.name == "nt" else ("python3", shlex.join)
    if Path(sys.argv[0]).name == "main.py":
        return joined([python, sys.argv[0], *arguments])
    return joined([sys.argv[0] if getattr(sys, "frozen", False) else "yogah", *arguments])
