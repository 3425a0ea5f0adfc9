"""After a change that is meant, run `make golden` and look at docs/pictures/."""

import pytest
from PIL import Image

from farklebox.ui.draw.font import BODY, BOLD, LARGE, NARROW, SMALL, TITLE
from farklebox.ui.screens.setup.name_editor import ALPHABETS
from tests.support import eyes
from tests.support.layout import every_screen
from tests.ui.gallery import GALLERIES, GOLDEN, golden_path, shoot


@pytest.mark.parametrize("large", [False, True])
def test_every_screen_is_as_recorded(tmp_path, large):
    shots, drawn = [], set()
    for scene in (scene for scenes, size in GALLERIES.values() if size == large for scene in scenes):
        taken, rigs = shoot(scene, tmp_path / scene.__name__, large)
        shots += taken
        for box in rigs:
            drawn |= box.audit.screens
            box.close()
    for caption, picture in shots:
        with Image.open(golden_path(caption, large)) as golden:
            assert picture.tobytes() == golden.tobytes(), f"{caption} is now\n{eyes.as_text(picture)}"
    recorded = [path for path in GOLDEN.iterdir() if path.name.startswith("large-") == large]
    assert sorted(golden_path(caption, large) for caption, _ in shots) == sorted(recorded)
    assert drawn >= every_screen("play" if large else "")


@pytest.mark.parametrize("font", [SMALL, BODY, BOLD, TITLE], ids=lambda font: font.name)
def test_every_letter_on_the_keyboard_has_a_glyph_of_its_own(font):
    letters = "".join(group for groups in ALPHABETS.values() for group in groups)
    assert font.lacks(letters + letters.lower()) == set()


@pytest.mark.parametrize("font", [LARGE, NARROW], ids=lambda font: font.name)
def test_large_print_has_every_letter_on_the_keyboard_at_11_pixels(font):
    letters = "".join(group for groups in ALPHABETS.values() for group in groups).upper()
    assert font.lacks(letters) == set()
    assert [letter for letter in letters if letter.isalnum() and font.render(letter).mask.height < 11] == []


@pytest.mark.parametrize(
    ("name", "reads_as"),
    [
        ("Nguyễn", "Nguyen"),
        ("さくら", "sakura"),
        ("민수", "MinSu"),
        ("李明", "LiMing"),
        ("Ｂｏ", "Bo"),
        ("Al🎲", "Al*"),
    ],
)
def test_other_scripts_degrade_readably(name, reads_as):
    assert BODY.render(name) == BODY.render(reads_as)


def test_names_with_no_spelling_still_differ():
    assert BODY.render("李明") != BODY.render("王芳")
