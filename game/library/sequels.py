"""The scenario that another leads on to."""

from game.content.scenarios import find_scenario
from game.core.errors import Circumstantial, ContentError, Fault
from game.core.ruleset import About


def sequel_warnings(about: About) -> list[Fault]:
    """A missing sequel is only a warning, as a scenario may be shared without its sequel."""
    try:
        if about.story.leads_to:
            find_scenario(about.story.leads_to)
    except ContentError as error:
        message = f'{error.problems[0].message} (it must be one that "yogah list" shows)'
        return [Circumstantial(("scenario", "leads-to"), message)]
    return []
