"""`make gallery CODE=de`: list a translation's faults, and draw its screens into build/gallery/."""

import sys
import tempfile
from pathlib import Path

from tests.locale.proofreading import proofread
from tests.ui.gallery import GALLERIES, sheet, shoot

SCENES = tuple(dict.fromkeys(scene for scenes, _ in GALLERIES.values() for scene in scenes))
FOLDER = Path(__file__).parents[2] / "build" / "gallery"
ON_A_SHEET = 45


def play_every_scene(code, large, folder):
    """Return the pictures with their captions, and whatever did not fit in any frame on the way."""
    shots, faults = [], set()
    for scene in SCENES:
        taken, rigs = shoot(scene, folder / scene.__name__, large, code)
        shots += taken
        for box in rigs:
            faults |= box.audit.faults
            box.audit.faults = set()
            box.close()
    return shots, sorted(faults)


def main(code):
    faults = proofread(code)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for large, size in ((False, "ordinary"), (True, "large")):
        with tempfile.TemporaryDirectory() as folder:
            shots, misfits = play_every_scene(code, large, Path(folder))
        faults += [f"{size} print: {each}" for each in misfits]
        for number, first in enumerate(range(0, len(shots), ON_A_SHEET), start=1):
            sheet(shots[first : first + ON_A_SHEET]).save(FOLDER / f"{code}-{size}-{number}.png")
    print(*faults, f"{len(faults)} faults. The pictures are in {FOLDER}.", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(sys.argv[1])
