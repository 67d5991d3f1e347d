"""Sound effects and music. With no audio device, or no such file, there is silence."""

from contextlib import suppress
from typing import Any

import pygame

from game.content.data_folders import shipped
from game.core.game import Game

TITLE_MUSIC = "title"
_BOARDS_WITH_MUSIC = ("village", "fort")
_FADE = 0.8
"""Seconds for one piece to die away, and for the next to come in."""


def music_of(game: Game[Any]) -> str:
    """The scenario's own choice; or else that of its map, or of its game."""
    about, board = game.rules.about, game.source.art
    usual = "hellboy" if about.game == "hellboy" else "village"
    return about.story.music or (board if board in _BOARDS_WITH_MUSIC else usual)


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound | None] = {}
        self._works: bool | None = None
        self.piece: str | None = None
        """The music that is playing."""
        self._level = 0.0

    def play(self, name: str, volume: float) -> None:
        if volume <= 0 or not self._switched_on():
            return
        if name not in self._sounds:
            try:
                self._sounds[name] = pygame.Sound(shipped("sprites") / "sounds" / f"{name}.wav")
            except (OSError, pygame.error):
                self._sounds[name] = None
        if sound := self._sounds[name]:
            sound.set_volume(volume)
            sound.play()

    def keep_playing(self, piece: str, volume: float, seconds: float) -> None:
        """Called on every turn of the loop, as SDL's own fades would hold the loop up."""
        wanted = piece if volume > 0 else None
        if not (wanted or self.piece) or not self._switched_on():
            return
        if wanted != self.piece and not self._level:
            self._start(wanted)
        change = seconds / _FADE if wanted == self.piece else -seconds / _FADE
        self._level = min(1, max(0, self._level + change))
        pygame.mixer.music.set_volume(volume * self._level)

    def close(self) -> None:
        if self.piece:
            self._start(None)

    def _start(self, piece: str | None) -> None:
        self.piece, self._level = piece, 0
        pygame.mixer.music.unload()
        if piece:
            with suppress(OSError, pygame.error):
                pygame.mixer.music.load(shipped("sprites") / "music" / f"{piece}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)

    def _switched_on(self) -> bool:
        # Opening the device can be slow, so it waits for the first sound.
        if self._works is None:
            try:
                pygame.mixer.init()
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works
