"""Finds the command, runs it, and turns whatever stops it into a message and an exit status."""

import argparse
import importlib
import io
import multiprocessing
import os
import re
import sys
from collections.abc import Sequence

from game import __version__, ui
from game.cli.support import BAD_INPUT, INTERRUPTED, UsageError
from game.core.errors import ContentError
from game.core.names import unknown
from game.core.storage import is_file

COMMANDS = {
    "play": "play a scenario, or carry on a saved game",
    "list": "list the scenarios",
    "new": "write a scenario and its map, to start your own from",
    "check": "find the problems in scenarios, maps and components",
    "board": "show the areas, borders and sight lines of a map",
    "odds": "work out the exact odds of a roll",
    "replay": "watch a saved game, or verify it",
    "review": "find the moments that decided a saved game",
    "simulate": "have bots play a scenario many times",
    "tune": "find the value that balances a scenario",
    "lab": "open the playtest lab",
    "sheet": "write a scenario's printable sheet, for the real table",
    "pack": "write a scenario and all its files as one file, to share",
}
"""A command's module has ``add_arguments(parser)`` and ``run(args) -> int``."""

_NEED_NO_WINDOW = (
    "list, new, check, board, odds, review, simulate, tune, sheet, pack and replay --verify"
)
_HELP = ("-h", "--help", "help")
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    multiprocessing.freeze_support()  # In the bundle, every worker process starts here too.
    try:
        return _run_and_report(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    finally:
        _abandon_dead_streams()


def _run_and_report(arguments: list[str]) -> int:
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        raise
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
    match arguments:
        case []:
            ui.launch()
        case [name, *rest] if name in COMMANDS:
            return _run_command(name, rest)
        case [word, name, *_] if word in _HELP and name not in _HELP:
            return _run([name, "--help"])
        case [word, *_] if word in _HELP:
            _print_help()
        case ["--version", *_]:
            print(f"yogah {__version__}")
        case [path] if is_file(path):  # A desktop opens a file with a program in this way.
            return _run_command("play", [path])
        case _:
            raise UsageError(_no_such_command(arguments))
    return 0


def _run_command(name: str, arguments: list[str]) -> int:
    command = importlib.import_module(f"game.cli.{name}")
    summary = COMMANDS[name].capitalize()
    # An abbreviation would stop working as soon as a later option began the same way.
    parser = argparse.ArgumentParser(f"yogah {name}", description=f"{summary}.", allow_abbrev=False)
    command.add_arguments(parser)
    args, strays = parser.parse_known_args(arguments)
    if strays and strays[0].startswith("-"):
        options = re.findall(r"--[\w-]+", parser.format_usage())
        parser.error(unknown("option", strays[0].partition("=")[0], [*options, "--help"]))
    if strays:
        parser.error(f'"{strays[0]}" is one argument too many; put a name with spaces in quotes')
    status: int = command.run(args)
    return status


def _print_help() -> None:
    print("usage: yogah [COMMAND] ...\n\nWith no command, Yogah opens its menu.\n\ncommands:")
    print(*(f"  {name:<10}{summary}" for name, summary in COMMANDS.items()), sep="\n")
    print('\n"yogah COMMAND --help" tells more, and "yogah --version" the version.')


def _no_such_command(arguments: list[str]) -> str:
    from game import library

    word = arguments[0]
    if later := [name for name in arguments[1:] if name in COMMANDS]:
        return f'the command comes first, as in "yogah {later[0]} {word}"'
    if is_file(word) or any(word == listing.name for listing in library.catalogue()):
        return f'there is no command "{word}"; did you mean "yogah play {word}"?'
    if word.startswith("-") or word == "version":
        return unknown("option", word, ["--help", "--version"])
    return unknown("command", word, COMMANDS)


def _prepare_streams() -> None:
    """A program without a console has no streams, and a console may lack some letters."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _abandon_dead_streams() -> None:
    """Or Python, flushing as it exits, would report the closed pipe or full disk again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
