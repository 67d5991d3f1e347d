"""From names and files to games: joins the readers of content to the rule sets."""

from game.content.layouts import Layout, dealt
from game.content.scenarios import Listing, catalogue, first_shipped
from game.library.checking import Report, check, is_save
from game.library.games import load, new, start
from game.library.sources import changed, compile_rules, layouts, open_source, watched_files
from game.library.starter import scenario_schema, write_starter

__all__ = [
    "Layout",
    "Listing",
    "Report",
    "catalogue",
    "changed",
    "check",
    "compile_rules",
    "dealt",
    "first_shipped",
    "is_save",
    "layouts",
    "load",
    "new",
    "open_source",
    "scenario_schema",
    "start",
    "watched_files",
    "write_starter",
]
