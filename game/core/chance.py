"""The only randomness in a game: one integer, so that a state is cheap to copy."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from game.core.errors import IllegalCommand

T = TypeVar("T")

# Knuth's MMIX generator. Its low bits are poor, so only the top 32 are used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


def derive_seed(*parts: int | str) -> int:
    """A seed unrelated to that of any other parts, and the same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


class Chance:
    """Rolls dice and turns up secrets, and notes what the current command brought to light.

    Rules learn what is hidden only through ``roll``, ``pick``, ``draw`` and ``uncover``. Each marks
    the step, so that no undo takes it back.
    """

    __slots__ = ("revealed", "rigged", "rolled", "value")

    def __init__(self, value: int, rigged: tuple[int, ...] = ()) -> None:
        self.value = value
        self.rigged = rigged
        self.rolled: tuple[int, ...] = ()
        self.revealed = False

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(derive_seed(seed))

    def copy(self) -> "Chance":
        return Chance(self.value, self.rigged)

    def below(self, bound: int) -> int:
        self.value = value = (self.value * _MULTIPLIER + _INCREMENT) & _MASK
        return (value >> 32) * bound >> 32

    def roll(self, faces: Sequence[int]) -> int:
        # A rigged die turns the generator too, so a replay of recorded dice ends in the same state.
        face = faces[self.below(len(faces))]
        if self.rigged:
            face, self.rigged = self.rigged[0], self.rigged[1:]
            if face not in faces:
                shown = " ".join(map(str, faces))
                raise IllegalCommand(f"cannot rig a {face}: the next die has the faces {shown}")
        self.rolled += (face,)
        self.revealed = True
        return face

    def pick(self, choices: Sequence[T]) -> T:
        """One of these at random, for all to see."""
        self.revealed = True
        return choices[self.below(len(choices))]

    def draw(self, deck: tuple[T, ...]) -> tuple[T, tuple[T, ...]]:
        """The top card of a face-down deck, and the rest."""
        self.revealed = True
        return deck[0], deck[1:]

    def uncover(self, secret: T, possible: Sequence[T], keeper: str) -> T:
        """What one seat chose in secret, when the others know only what is possible."""
        self.revealed = True
        return secret

    def shuffled(self, cards: Sequence[T]) -> tuple[T, ...]:
        deck = list(cards)
        for last in range(len(deck) - 1, 0, -1):
            pick = self.below(last + 1)
            deck[last], deck[pick] = deck[pick], deck[last]
        return tuple(deck)

    def reveal(self) -> None:
        """Note that something hidden was shown, which no undo may take back."""
        self.revealed = True
