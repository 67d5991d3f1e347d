"""From names and files to games: joins the readers of content to the rule sets."""

from game.content.scenarios import Listing, catalogue
from game.library.checking import Report, check, is_save
from game.library.games import load, new, start
from game.library.sources import changed, compile_rules, open_source, watched_files

__all__ = [
    "Listing",
    "Report",
    "catalogue",
    "changed",
    "check",
    "compile_rules",
    "is_save",
    "load",
    "new",
    "open_source",
    "start",
    "watched_files",
]
