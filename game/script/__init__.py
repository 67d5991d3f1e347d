"""The language that scenarios and components are written in, for any game.

A game makes a ``Language`` and registers one class for each of its verbs. The file schema, the
compiled rules, their wording and what the lint and the bots know of them all come from those.
"""
