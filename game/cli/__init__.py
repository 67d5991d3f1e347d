"""The ``yogah`` command. Each of its commands is a module, imported only when it is used."""

from game.cli.dispatch import main

__all__ = ["main"]
