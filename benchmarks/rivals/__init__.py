"""Scripted heroes, which share no code with the bots and so none of their blind spots.

They know what a scenario asks, but not its layout. They read the heroes' view and the printed
figures, ask ``game.conan.queries``, and try things out on copies whose dice all show 0.
"""
