from tests.files.conftest import design, house, starter, yogah

__all__ = ["design", "house", "starter", "yogah"]
