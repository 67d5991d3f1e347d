import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver((960, 540)) as driver:
        yield driver
