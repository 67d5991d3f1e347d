import pytest

from tests.lab.conftest import Design


@pytest.fixture
def design(tmp_path):
    return Design(tmp_path)
