import shutil

import pytest

from hardware import HERE
from hardware.generate.programs import BuildError, require
from hardware.generate.typesetting import fitted


@pytest.fixture
def needs():
    """Skips the test unless the system programs are installed."""

    def check(*programs):
        for program in programs:
            try:
                require(program)
            except BuildError as error:
                pytest.skip(str(error))

    return check


@pytest.fixture
def card_font():
    try:
        fitted("A", 3, 10)
    except BuildError as error:
        pytest.skip(str(error))


@pytest.fixture
def box(needs):
    """The Box class, whose import needs nothing but whose use needs OpenSCAD."""
    from hardware.generate.openscad import Box

    needs("openscad")
    return Box


@pytest.fixture
def copy(tmp_path):
    """A copy of hardware/ to spoil, with the golden screens that it draws on."""
    shutil.copytree(HERE.parent / "tests/ui/golden", tmp_path / "tests/ui/golden")
    return shutil.copytree(HERE, tmp_path / "hardware", ignore=shutil.ignore_patterns("__pycache__"))
