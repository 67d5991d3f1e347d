"""The table at which Conan is played. It holds no rule: prices, odds and refusals are asked for."""

from game.ui.conan.table import ConanTable

TABLE = ConanTable

__all__ = ["TABLE", "ConanTable"]
