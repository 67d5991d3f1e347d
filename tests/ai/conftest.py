from tests.conan.conftest import shipped, table

__all__ = ["shipped", "table"]
