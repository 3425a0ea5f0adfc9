"""What is generated from what, and whether it is up to date.

generated.json holds a digest of each target's sources and outputs as they were when it was last
made. Comparing digests needs none of the programs that made the files.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from farklebox.locale.language import CODES

RECORD = "generated.json"
ENCLOSURE = "enclosure/*.scad"
STEPS = ("panel", "piezo", "buttons", "pi", "cable", "wires", "close")
PICTURES = ("back", "exploded", "printed", "bay", *(f"step-{step}" for step in STEPS))
UNLIT = tuple(f"pictures/unlit/{name}" for name in ("box.jpg", "options.jpg", "corners.json"))
STLS = tuple(
    f"stl/{panel}/{part}.stl"
    for panel in ("0.96", "1.3", "2.42")
    for part in ("shell", "base", "clamp", "fit-test", "bay")
)
# The golden pictures of the game's screens that each target shows.
CARD_SCREENS = ("piggyback-on-offer", "a-suggested-keep", "in-play", "farkle")
BOX_SCREEN = "in-play"


def golden(screen: str) -> str:
    """The picture that the game's own tests hold a screen to."""
    return f"../tests/ui/golden/{screen}.png"


def card_screen(code: str, screen: str) -> str:
    """A card shows the screens in its own language. `make gallery` draws those that are not English."""
    return golden(screen) if code == "en" else f"print/screens/{code}-{screen}.png"


def card_file(code: str, suffix: str) -> str:
    return f"print/card.{suffix}" if code == "en" else f"print/card-{code}.{suffix}"


@dataclass(frozen=True)
class Target:
    """`hardware.generate.<name>.make(root)` writes the outputs. Paths are relative to hardware/."""

    name: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]

    def sources(self, root: Path) -> list[str]:
        data = {path.relative_to(root).as_posix() for glob in self.inputs for path in root.glob(glob)}
        return sorted(data | _code(root, self.name))

    def digests(self, root: Path) -> dict[str, str]:
        return {
            name: hashlib.sha256((root / name).read_bytes()).hexdigest()[:16]
            for name in (*self.sources(root), *self.outputs)
            if (root / name).exists()
        }

    def changes(self, root: Path) -> list[str]:
        """The sources and outputs that are not as they were when the target was made."""
        then, now = _read(root).get(self.name, {}), self.digests(root)
        names = {*then, *now, *self.outputs}
        return sorted(name for name in names if name not in now or then.get(name) != now[name])

    def record(self, root: Path) -> None:
        text = json.dumps(_read(root) | {self.name: self.digests(root)}, indent=2, sort_keys=True)
        (root / RECORD).write_text(text + "\n", "utf-8", newline="\n")


def _code(root: Path, module: str) -> set[str]:
    """A generator's file, and those of the generators that it imports."""
    path = f"generate/{module}.py"
    imported = re.findall(r"^from hardware\.generate\.(\w+)", (root / path).read_text("utf-8"), re.MULTILINE)
    return {path}.union(*(_code(root, name) for name in imported))


def _read(root: Path) -> dict[str, dict[str, str]]:
    path = root / RECORD
    return dict(json.loads(path.read_text("utf-8"))) if path.exists() else {}


TARGETS = (
    Target("header", ("wiring/*.yml",), ("wiring/README.md", "wiring/header.svg", "wiring/header-spi.svg")),
    Target("diagrams", ("wiring/*.yml",), ("wiring/default.svg", "wiring/spi.svg")),
    Target(
        "card",
        tuple(card_screen(code, screen) for code in CODES for screen in CARD_SCREENS),
        tuple(card_file(code, suffix) for code in CODES for suffix in ("svg", "pdf")),
    ),
    Target("template", (ENCLOSURE,), ("print/template.svg", "print/template.pdf")),
    Target("stls", (ENCLOSURE,), STLS),
    Target(
        "pictures",
        (ENCLOSURE, "wiring/default.yml"),
        (*(f"pictures/{name}.jpg" for name in PICTURES), *UNLIT),
    ),
    Target("screens", (*UNLIT, golden(BOX_SCREEN)), ("pictures/box.jpg", "pictures/options.jpg")),
)
