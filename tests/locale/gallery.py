"""`make gallery CODE=de`: list a translation's faults, and draw its screens into build/gallery/.

It also draws the screens on that language's card. Without a code it does every language.
"""

import sys
import tempfile
from pathlib import Path

from farklebox.locale.language import CODES
from hardware.generate.targets import CARD_SCREENS, card_screen
from tests.locale.proofreading import proofread
from tests.ui.gallery import GALLERIES, golden_path, sheet, shoot

SCENES = tuple(dict.fromkeys(scene for scenes, _ in GALLERIES.values() for scene in scenes))
PROJECT = Path(__file__).parents[2]
FOLDER = PROJECT / "build" / "gallery"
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


def on_the_card(code, shots):
    """Pair each of the card's pictures with its file."""
    named = {golden_path(caption).stem: picture for caption, picture in shots}
    return [(PROJECT / "hardware" / card_screen(code, name), named[name]) for name in CARD_SCREENS]


def review(code):
    """Draw the pictures, and return the faults."""
    faults = proofread(code)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for large, size in ((False, "ordinary"), (True, "large")):
        with tempfile.TemporaryDirectory() as folder:
            shots, misfits = play_every_scene(code, large, Path(folder))
        faults += [f"{size} print: {each}" for each in misfits]
        for path, picture in [] if large else on_the_card(code, shots):
            picture.save(path)
        for number, first in enumerate(range(0, len(shots), ON_A_SHEET), start=1):
            sheet(shots[first : first + ON_A_SHEET]).save(FOLDER / f"{code}-{size}-{number}.png")
    return faults


def main(codes):
    faults = [f"{code}: {fault}" for code in codes or CODES[1:] for fault in review(code)]
    print(*faults, f"{len(faults)} faults. The pictures are in {FOLDER}.", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(sys.argv[1:])
