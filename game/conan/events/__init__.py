"""What can happen in Conan, beyond the events that every game has."""

from game.conan.events.board import *  # noqa: F403
from game.conan.events.fighting import *  # noqa: F403
from game.conan.events.objects import *  # noqa: F403
from game.conan.events.story import *  # noqa: F403
from game.conan.events.turns import *  # noqa: F403
