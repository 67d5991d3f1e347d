"""Works the editor as a designer does, by input events alone."""

import pygame

from game.editor import ScenarioDraft
from game.ui.editor import EditorScene, NewScenario
from tests.ui.driver import Driver


class Designer(Driver):
    def __init__(self):
        super().__init__((960, 540))
        self.editor = None

    @property
    def data(self):
        return self.editor.draft.document.data

    @property
    def remarks(self):
        super().settle()
        return [(remark.path, remark.text) for remark in self.editor.context.remarks]

    def settle(self, limit=0):
        """With no pause, so that the scenario is not checked after every click."""
        self.app.handle(pygame.event.get())
        if self.app.scenes:
            self.app.draw()

    def edit(self, scenario):
        self.editor = self.open(EditorScene(self.app, ScenarioDraft(scenario)))
        return self.editor.draft

    def start(self, title, *clicks, dropping=None):
        self.open(NewScenario(self.app))
        self.post(pygame.TEXTINPUT, text=title)
        if dropping:
            self.drop(dropping)
        for name in (*clicks, "start"):
            self.click(name)
        super().settle()
        self.editor = self.scene

    def put(self, supply, *places):
        """Drag it from the palette to each area, or on to each piece."""
        for place in places:
            self.drag(f"supply:{supply}", place if ":" in str(place) else f"area:{place}")

    def answer(self, name, *answers):
        """Click something, and answer each question that follows from it."""
        self.click(name)
        for answer in answers:
            if f"area:{answer}" in self.ui.spots and self.scene is not self.editor:
                self.click(f"area:{answer}")
            elif f"choice:{answer}" in self.ui.spots:
                self.click(f"choice:{answer}")
            else:
                self.post(pygame.TEXTINPUT, text=str(answer))
                self.key("return")
        assert self.scene is self.editor, self.names()
