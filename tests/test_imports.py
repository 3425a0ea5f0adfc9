"""Imports point one way, and the five rules of the layout hold. docs/architecture.md has them."""

import ast
import re
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import farklebox
from farklebox.model.frozen import Frozen
from farklebox.model.match import Match
from farklebox.model.roster import Roster
from farklebox.model.settings import Settings
from farklebox.ui.state import State
from tests.support.layout import every_screen

ROOT = Path(farklebox.__file__).parent
LAYERS = {
    "rules": 0,
    "locale": 0,
    "model": 1,
    "strategy": 2,
    "ui": 2,
    "drivers": 2,
    "config": 2,
    "store": 2,
    "scoreboard": 2,
    "admin": 2,
    "daemon": 3,
    "sim": 4,
    "cli": 5,
}
HARDWARE = {"gpiozero", "lgpio", "luma", "smbus2"}
LIBRARIES = {
    "drivers": {"PIL", *HARDWARE},
    "sim": {"PIL", "aiohttp", *HARDWARE},
    "ui": {"PIL", "anyascii", "segno"},
    "scoreboard": {"aiohttp"},
    "config": {"platformdirs", "tomlkit"},
}
IMPURE = {"time", "datetime", "random", "secrets", "os", "sqlite3", "socket", "subprocess", "threading"}


def imported(package, source):
    """Every name that the source imports, at the top, in a function or for types alone."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def faults(package, source):
    layer = package.split(".")[1]
    allowed = LIBRARIES.get(layer, set()) | ({"numba", "numpy", "tqdm"} if ".solver" in package else set())
    for name in imported(package, source):
        top, *rest = name.split(".")
        if top == "farklebox":
            good = rest[0] == layer or LAYERS[rest[0]] < LAYERS[layer]
            good = good and ("solver" not in rest or ".solver" in package)
        elif top in sys.stdlib_module_names:
            good = top not in IMPURE or layer not in ("rules", "model", "ui")
        else:
            good = top in allowed
        if not good:
            yield name


def test_every_module_obeys():
    assert {path.name for path in ROOT.iterdir() if (path / "__init__.py").exists()} == set(LAYERS)
    for path in ROOT.glob("*/**/*.py"):
        package = ".".join(path.parent.relative_to(ROOT.parent).parts)
        assert not list(faults(package, path.read_text(encoding="utf-8"))), path


@pytest.mark.parametrize(
    ("package", "source"),
    [
        ("farklebox.ui.screens", "from ... import store"),
        ("farklebox.rules", "def f():\n    from ..model.match import Match"),
        ("farklebox.daemon", "import gpiozero"),
        ("farklebox.rules", "import random"),
        ("farklebox.strategy", "import numpy"),
    ],
)
def test_the_check_can_fail(package, source):
    assert list(faults(package, source))


def modules():
    """Each module's name, with its package and its source."""
    found = {}
    for path in ROOT.glob("*/**/*.py"):
        package = ".".join(path.parent.relative_to(ROOT.parent).parts)
        name = package if path.stem == "__init__" else f"{package}.{path.stem}"
        found[name] = (package, path.read_text(encoding="utf-8"))
    return found


def import_graph(modules):
    """The modules that each module imports."""
    return {
        module: {name if name in modules else name.rpartition(".")[0] for name in imported(*source)}
        - {module}
        for module, source in modules.items()
    }


def test_no_file_imports_another_in_a_circle():
    TopologicalSorter(import_graph(modules())).prepare()
    lazily = {
        "a.x": ("a", "def f():\n    from . import y"),
        "a.y": ("a", "if TYPE_CHECKING:\n    from .x import f"),
    }
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(lazily)).prepare()


@cache
def modules_of_screens():
    return {kind.__module__ for kind in every_screen() if ".screens." in kind.__module__}


def layout_faults(module, package, source):
    """How a module of ui/ breaks the rules of the layout."""
    part = module.split(".")[2]
    tree, names = ast.parse(source), list(imported(package, source))
    if part not in ("router", "app"):
        out_of_reach = "|".join(["farklebox.ui.router", "farklebox.ui.app", *modules_of_screens()])
        yield from (f"imports {name}" for name in names if re.match(rf"({out_of_reach})\b", name))
    if part in ("screens", "widgets", "draw"):
        yield from (f"asks for {name}" for name in names if name.startswith("farklebox.model.effects"))
    if re.search(r"importlib|__import__|__setattr__", source):
        yield "imports by a computed name, or writes to a frozen value"
    for kind in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        methods = {node.name for node in kind.body if isinstance(node, ast.FunctionDef)}
        if part in ("screens", "widgets") and methods & {"__init__", "__post_init__", "__new__"}:
            yield f"{kind.name} has a constructor that could do something"


def test_screens_only_read_and_ask():
    in_ui = {name: source for name, source in modules().items() if name.startswith("farklebox.ui.")}
    assert [(name, fault) for name, source in in_ui.items() for fault in layout_faults(name, *source)] == []


@pytest.mark.parametrize(
    "source",
    [
        "from ...router import Router",
        "from .farkle import Farkle",
        "from ....model.effects import RollDice",
        "screen = __import__(name)",
        "class Tumble:\n    def __post_init__(self): roll()",
    ],
)
def test_the_layout_check_can_fail(source):
    assert list(layout_faults("farklebox.ui.screens.play.new", "farklebox.ui.screens.play", source))


def test_the_state_and_every_screen_are_frozen_so_that_only_the_router_changes_anything():
    assert all(issubclass(kind, Frozen) for kind in (State, Settings, Match, Roster, *every_screen()))
