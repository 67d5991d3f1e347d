"""The scenario that another leads on to."""

from collections.abc import Iterator

from game.content.scenarios import catalogue
from game.core.errors import Circumstantial, Fault
from game.core.names import unknown
from game.core.ruleset import About


def sequel_warnings(about: About) -> Iterator[Fault]:
    """It is no error, as a scenario may be shared without its sequel."""
    name = about.story.leads_to
    if name and name not in (names := [listing.name for listing in catalogue()]):
        message = f'{unknown("scenario", name, names)} (it must be one that "yogah list" shows)'
        yield Circumstantial(("scenario", "leads-to"), message)
