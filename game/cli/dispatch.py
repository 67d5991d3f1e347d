"""Finds the command, runs it, and turns whatever stops it into a message and an exit status."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from game import ui
from game.cli.support import BAD_INPUT, UsageError
from game.core.errors import ContentError
from game.core.names import unknown

COMMANDS = {
    "play": "play a scenario, or carry on a saved game",
    "list": "list the scenarios",
    "new": "write a scenario and its map, to start your own from",
    "check": "find the problems in scenarios, maps and components",
    "board": "show the areas, borders and sight lines of a map",
    "odds": "work out the exact odds of a roll",
    "replay": "watch a saved game, or verify it",
    "simulate": "have bots play a scenario many times",
    "tune": "find the value that balances a scenario",
    "lab": "open the playtest lab",
}
"""A command's module has ``add_arguments(parser)`` and ``run(args) -> int``."""

_NEED_NO_WINDOW = "list, new, check, board, odds, simulate, tune and replay --verify"
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except ContentError as error:
        message = str(error)
    except UsageError as error:
        message = f"yogah: {error}"
    except ui.NoDisplay as error:
        message = f"yogah: {error}\nThese commands need no display: {_NEED_NO_WINDOW}."
    except OSError as error:
        message = f"{error.filename or 'yogah'}: {error.strerror or error}"
    print(message, file=sys.stderr)
    return BAD_INPUT


def _run(arguments: list[str]) -> int:
    if not arguments:
        ui.launch()
        return 0
    name, *rest = arguments
    if name not in COMMANDS:
        return _run_without_command(arguments)
    command = importlib.import_module(f"game.cli.{name}")
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(f"yogah {name}", description=f"{summary.capitalize()}.")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(rest))
    return status


def _run_without_command(arguments: list[str]) -> int:
    if arguments[0] in ("-h", "--help", "help"):
        if arguments[1:]:
            return _run([arguments[1], "--help"])
        print("usage: yogah [COMMAND] ...\n\nWith no command, Yogah opens its menu.\n\ncommands:")
        print(*(f"  {name:<10}{summary}" for name, summary in COMMANDS.items()), sep="\n")
        print('\n"yogah COMMAND --help" tells more, and "yogah --version" the version.')
    elif arguments[0] == "--version":
        print(f"yogah {_version()}")
    else:
        raise UsageError(unknown("command", arguments[0], COMMANDS))
    return 0


def _version() -> str:
    import tomllib
    from importlib import metadata
    from pathlib import Path

    checkout = Path(__file__).resolve().parents[2]
    if not (checkout / "bootstrap.py").is_file():
        return metadata.version("yogah")
    with (checkout / "pyproject.toml").open("rb") as file:
        return str(tomllib.load(file)["project"]["version"])
