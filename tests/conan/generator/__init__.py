"""Seeded random scenarios that combine the language's mechanisms, and the trial that each passes.

``python -m tests.conan.generator 500`` is the long run.
"""
