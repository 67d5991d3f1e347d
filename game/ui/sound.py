"""Sound effects. With no audio device, or no such file, there is silence."""

import pygame

from game.content.data_folders import shipped


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound | None] = {}
        self._works: bool | None = None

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

    def _switched_on(self) -> bool:
        # Opening the device can be slow, so it waits for the first sound.
        if self._works is None:
            try:
                pygame.mixer.init()
                self._works = True
            except (pygame.error, NotImplementedError):
                self._works = False
        return self._works
