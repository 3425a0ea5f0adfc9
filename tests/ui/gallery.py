"""`make golden`: record the golden screens, and the galleries that show them."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from farklebox.model.config import Config
from farklebox.ui.draw.canvas import Canvas
from farklebox.ui.draw.font import BODY
from tests.support.rig import Rig
from tests.ui.ending_scenes import ENDINGS
from tests.ui.network_scenes import NETWORKS
from tests.ui.night_scenes import NIGHT
from tests.ui.real_dice_scenes import REAL_DICE
from tests.ui.rule_scenes import HOUSE
from tests.ui.scenes import MORE, PLAY, TABLES, the_menu

GOLDEN = Path(__file__).with_name("golden")
PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
GALLERIES = {
    "screens-play": (PLAY, False),
    "screens-more": (MORE, False),
    "screens-house-rules": (HOUSE, False),
    "screens-large-house-rules": (HOUSE, True),
    "screens-endings": (ENDINGS, False),
    "screens-large-endings": (ENDINGS, True),
    "screens-networks": (NETWORKS, False),
    "screens-night": (NIGHT, False),
    "screens-large-night": (NIGHT, True),
    "screens-real-dice": (REAL_DICE, False),
    "screens-large-real-dice": (REAL_DICE, True),
    "screens-tables": (TABLES, False),
    "screens-large": ((*PLAY, the_menu), True),
    "screens-large-tables": (TABLES, True),
}
"""Each gallery's scenes, and whether they are in large print."""
COLUMNS, CELL = 5, (138, 86)

MAIN_SCREENS = ("Turn start", "Piggyback on offer", "A suggested keep", "The last three dice", "Farkle")
PANEL_MM, SHEET_DPI, BLUR = (21.74, 10.86), 300, 1.5


def golden_path(caption, large=False):
    return GOLDEN / f"{'large-' * large}{re.sub('[^a-z0-9]+', '-', caption.lower())}.png"


def shoot(scene, folder, large=False, language=None):
    """Each caption of a scene with the panel's picture, and the boxes that the scene used.

    The scene is played in English. With a `language`, every frame is also drawn and checked in that.
    """
    rigs = []
    folder.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as monkeypatch:

        def rig(record=None, config=Config(), **options):  # noqa: B008
            config = replace(config, settings=replace(config.settings, large_print=large))
            languages = [language] if language else []
            rigs.append(
                Rig(folder / str(len(rigs)), monkeypatch, record, config, languages=languages, **options)
            )
            return rigs[-1]

        def picture():
            return rigs[-1].audit.languages[language] if language else rigs[-1].picture

        return [(caption, picture()) for caption in scene(rig)], rigs


def coloured(picture):
    """In the colours of a yellow-and-blue panel."""
    colours = Image.new("RGB", (128, 64), "#96deff")
    colours.paste("#ffd640", (0, 0, 128, 16))
    return ImageChops.multiply(colours, picture.convert("RGB"))


def sheet(shots):
    """The pictures with their captions, at twice their size."""
    rows = -(-len(shots) // COLUMNS)
    page = Image.new("RGB", (COLUMNS * CELL[0] + 6, rows * CELL[1] + 4), "#2b3038")
    for index, (caption, picture) in enumerate(shots):
        x, y = 8 + index % COLUMNS * CELL[0], 6 + index // COLUMNS * CELL[1]
        page.paste("black", (x - 2, y - 2, x + 130, y + 66))
        page.paste(coloured(picture), (x, y))
        label = Canvas()
        label.text(64, 9, caption, BODY, "centre", room=160)
        page.paste("#e6e6e6", (x, y + 67, x + 128, y + 131), label.image)
    return page.resize((page.width * 2, page.height * 2), Image.Resampling.NEAREST)


def true_size_sheet():
    """The main screens as large as a 0.96-inch panel when printed: ordinary and large, sharp and blurred."""
    width, height = (round(mm / 25.4 * SHEET_DPI) for mm in PANEL_MM)
    gap = width // 10
    page = Image.new("RGB", ((width + gap) * len(MAIN_SCREENS) + gap, (height + gap) * 4 + gap))
    for row, (large, blur) in enumerate((large, blur) for large in (False, True) for blur in (0, BLUR)):
        for column, caption in enumerate(MAIN_SCREENS):
            with Image.open(golden_path(caption, large)) as golden:
                picture = coloured(golden).resize((width, height), Image.Resampling.BOX)
            page.paste(picture, (gap + column * (width + gap), gap + row * (height + gap)))
        band = (0, gap // 2 + row * (height + gap), page.width, gap // 2 + (row + 1) * (height + gap))
        page.paste(page.crop(band).filter(ImageFilter.GaussianBlur(blur * width / 128)), band)
    return page


def main():
    for old in GOLDEN.glob("*.png"):
        old.unlink()
    for name, (scenes, large) in GALLERIES.items():
        shots = []
        for scene in scenes:
            with tempfile.TemporaryDirectory() as folder:
                taken, rigs = shoot(scene, Path(folder), large)
                shots += taken
                for problem in (
                    each for box in rigs for each in (*sorted(box.audit.faults), *box.errors.seen)
                ):
                    print(f"{name}, {scene.__name__}: {problem}")
        for caption, picture in shots:
            picture.save(golden_path(caption, large))
        sheet(shots).convert("P", palette=Image.Palette.ADAPTIVE).save(
            PICTURES / f"{name}.png", optimize=True
        )
    true_size_sheet().save(PICTURES / "screens-true-size.png", optimize=True, dpi=(SHEET_DPI, SHEET_DPI))


if __name__ == "__main__":
    main()
