"""What to try next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai import BOTS
from game.content.scenarios import Listing
from game.record.medals import Medal, medals
from game.record.results import HUMAN, Result

_EASIEST, _HARDEST = "novice", BOTS[-1]
_OTHER_SIDE = {"heroes": "overlord", "overlord": "heroes"}


class Suggestion(NamedTuple):
    scenario: Listing
    reason: str
    side: str = "heroes"
    opponent: str = _EASIEST
    """A co-operative game has no use for it."""
    layout: str | None = None


def suggest(results: Sequence[Result], shelf: Sequence[Listing]) -> Suggestion | None:
    """The shelf is in the menu's order. None once there is nothing on it left to earn."""
    listings = {listing.name: listing for listing in shelf if not listing.problem}
    solo = [each for each in results if each.difficulty != HUMAN and each.scenario in listings]
    return next(_suggestions(solo, listings), None)


def _suggestions(results: list[Result], shelf: dict[str, Listing]) -> Iterator[Suggestion]:
    """Best first."""
    bot = next((each.difficulty for each in results[::-1] if each.difficulty in BOTS), _EASIEST)
    if results:
        yield from _after(results, shelf, bot)
    last_game = shelf[results[-1].scenario].game if results else ""
    for listing in sorted(shelf.values(), key=lambda each: each.game != last_game):
        if not any(each.scenario == listing.name for each in results):
            reason = "You have not played this one" if results else "A good place to start"
            yield Suggestion(listing, reason, opponent=bot)
    for listing in shelf.values():
        yield from _left_to_do(results, listing, bot)


def _after(results: list[Result], shelf: dict[str, Listing], bot: str) -> Iterator[Suggestion]:
    """What follows from the last game."""
    last = results[-1]
    listing, is_opposed = shelf[last.scenario], last.difficulty in BOTS
    sequel = shelf.get(listing.leads_to) if last.won and last.side == "heroes" else None
    if sequel and not any(each.won and each.scenario == sequel.name for each in results):
        yield Suggestion(sequel, "The story goes on", opponent=bot)
    if last.won:
        return
    losses = [each for each in results[-2:] if each.scenario == last.scenario and not each.won]
    if len(losses) == 2 and is_opposed and BOTS.index(bot) > BOTS.index(_EASIEST):
        easier = BOTS[BOTS.index(bot) - 1]
        yield Suggestion(listing, f"Try it against the {easier}", last.side, easier)
    yield Suggestion(listing, "Have your revenge", last.side, bot)


def _left_to_do(results: list[Result], listing: Listing, bot: str) -> Iterator[Suggestion]:
    own = [each for each in results if each.scenario == listing.name]
    earned, side = medals(own, listing.name), own[-1].side
    is_opposed = own[-1].difficulty in BOTS
    if Medal.WIN not in earned:
        yield Suggestion(listing, "Win it unaided, for its first medal", side, bot)
    if Medal.MASTER not in earned:
        reason = f"Beat the {_HARDEST}, for a medal" if is_opposed else "Win its second medal"
        yield Suggestion(listing, reason, side, _HARDEST)
    if listing.feat and Medal.FEAT not in earned:
        yield Suggestion(listing, f"Try its feat, “{listing.feat}”", listing.feat_side, bot)
    if is_opposed and not any(each.won and each.side == _OTHER_SIDE[side] for each in own):
        yield Suggestion(listing, "Win it from the other side", _OTHER_SIDE[side], bot)
    won = {each.layout or listing.layouts[0].name for each in own if each.won}
    for layout in listing.layouts:
        if layout.name not in won:
            yield Suggestion(listing, f"Win its layout “{layout.title}”", side, bot, layout.name)
