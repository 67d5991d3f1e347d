"""One HTML file that holds a batch's findings, charts and heat maps, with no script in it."""

from game.lab.report.page import report

__all__ = ["report"]
