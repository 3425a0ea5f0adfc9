import pytest

from tests.scoreboard.pseudo import installed
from tests.support.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    with installed(tmp_path_factory.mktemp("locale")):
        yield
