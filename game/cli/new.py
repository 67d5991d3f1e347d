"""``yogah new``"""

import argparse
import shlex
from pathlib import Path

from game import library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")


def run(args: argparse.Namespace) -> int:
    written = library.write_starter(args.folder)
    print("Wrote", *written, sep="\n  ")
    scenario = shlex.quote(str(written[0]))
    print("Edit the scenario as text and the map in Tiled, then:")
    for command in ("check", "play", "lab"):
        print(f"  yogah {command} {scenario}")
    return 0
