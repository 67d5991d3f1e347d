"""The heroes' chance at the start of each turn, from playouts that begin there.

An estimate draws on playouts from its own position and earlier ones, never from later ones, so it
is a forecast and owes nothing to how the game really ended.
"""

from collections.abc import Mapping

from game.core.chance import derive_seed
from game.core.timeline import Timeline
from game.review.findings import Estimate, Tally
from game.review.model import Features, Model, Trail, features
from game.review.playouts import HEROES, Playout, guessed

_MODELS_WORTH = 5
"""How many playouts from a position the model's view of it counts as."""
_MOST_PLAYOUTS = 40
_OPENINGS_SHARE = 0.3
"""Of the commands. Every estimate rests on the playouts from the first position."""


class Chances:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._games = {n: timeline.at(n) for n in sorted({0, *timeline.turns, timeline.last})}
        self._features: dict[int, Features] = {
            n: features(guessed(game, HEROES, 0)) for n, game in self._games.items() if game.seat
        }
        self._trails: dict[int, list[Trail]] = {n: [] for n in self._features}
        self._spent = dict.fromkeys(self._features, 0)
        self._tallies: dict[int, Tally] = {}

    def heed(self, tallies: Mapping[int, Tally]) -> None:
        """What a moment has taught of some positions, which then get estimates too."""
        self._tallies.update(tallies)

    def play_out(self, commands: float) -> None:
        """Until the playouts so far add up to about so many commands."""
        each = commands * (1 - _OPENINGS_SHARE) / max(1, len(self._trails))
        owed = 0.0
        for position, trails in self._trails.items():
            # What one position overspends, the next goes without: a long game costs no more.
            owed += each + (0 if position else commands * _OPENINGS_SHARE) - self._spent[position]
            while owed > 0 and len(trails) < _MOST_PLAYOUTS:
                seed = derive_seed("chances", position, len(trails))
                playout = Playout(self._games[position], HEROES, seed)
                passed = [self._features[position], *map(features, playout.turns())]
                trails.append(Trail(passed, playout.winner == HEROES))
                self._spent[position] += playout.length
                owed -= playout.length

    def model(self, until: int | None = None) -> Model:
        """Fitted to the playouts from that position and earlier ones; by default, to all."""
        known = [n for n in self._trails if until is None or n <= until]
        trails = [trail for n in known for trail in self._trails[n]]
        # The first picture has no playout to tell it how far positions usually differ.
        return Model(trails, [self._features[n] for n in (known if trails else self._features)])

    def estimates(self) -> tuple[Estimate, ...]:
        found = self._forecasts()
        for position, (won, games) in self._tallies.items():
            also = found.get(position, Tally(0.5, 1))
            found[position] = Tally(won + also.won, games + also.games)
        return tuple(
            Estimate(position, self._timeline.at(position).state.turn, round(won / games, 3))
            for position, (won, games) in sorted(found.items())
        )

    def _forecasts(self) -> dict[int, Tally]:
        found, model = {}, None
        for position, game in self._games.items():
            if game.outcome:
                found[position] = Tally.certain(game.outcome.winner)
                continue
            own = len(self._trails[position])
            model = self.model(position) if own or not model else model
            guess = _MODELS_WORTH * model.of(self._features[position])
            said = sum(model.returns[len(model.returns) - own :])
            found[position] = Tally(guess + said, _MODELS_WORTH + own)
        return found
