import pytest

from tests.editor.hands import Designer
from tests.lab.conftest import Design


@pytest.fixture
def design(tmp_path):
    return Design(tmp_path)


@pytest.fixture
def d():
    with Designer() as designer:
        yield designer
