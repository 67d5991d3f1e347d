"""Commands: the only way that players change a game."""


class Command(str):
    """A command is its own notation, so it prints, compares, hashes and saves as that text.

    A rule set subclasses it to carry the parsed parts, and makes each command only once.
    """

    __slots__ = ()
