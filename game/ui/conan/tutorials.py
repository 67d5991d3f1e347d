from game.ui.table import Tutorial

TUTORIALS: list[Tutorial] = []
