"""A name that cannot fit is shortened, and can still be told from the others."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farklebox.rules.players import LONGEST_NAME
from farklebox.ui.draw.canvas import Canvas
from farklebox.ui.draw.font import BODY, NARROW, SMALL
from farklebox.ui.draw.short_names import FEWEST_LETTERS, short_name


@pytest.mark.parametrize(
    ("names", "shortened"),
    [
        (["Christopher", "Elizabeth"], ["Chris.", "Eliza."]),
        (["Christopher", "Christine"], ["Chr.er", "Chr.ne"]),
        (["Christian", "Christiane"], ["Chr.an", "Chr.ne"]),
        (["Alex", "Alexis", "Alexandra"], ["Alex", "Alexis", "Alexa."]),
        (["Anne-Marie B", "Anne-Laure B"], ["A.ie B", "A.re B"]),
        (["Grandma Jane", "Grandpa Jane"], ["Gra.dm.", "Gra.dp."]),
    ],
)
def test_five_letters_of_each(names, shortened):
    assert [short_name(name, 5, names) for name in names] == shortened


NAMES = st.lists(st.text("abB", min_size=1, max_size=LONGEST_NAME), max_size=12, unique_by=str.casefold)


@given(NAMES, st.data())
def test_no_two_names_come_out_alike_even_at_different_lengths(names, data):
    lengths = st.integers(FEWEST_LETTERS, LONGEST_NAME)
    assert len({short_name(name, data.draw(lengths), names).casefold() for name in names}) == len(names)


def test_a_name_between_two_near_twins_keeps_what_differs_from_each():
    assert short_name("Grandma Jane", 6, ["Grandma Jane", "Grandpa Jane", "Grandma June"]) == "G.ma Ja."


def test_words_that_are_no_name_are_left_whole():
    assert short_name("Christmas", 4, ["Christopher"]) == "Christmas"


def drawn(text, fonts, room):
    canvas = Canvas(names=["Christopher", "Christine"])
    canvas.text(0, 20, text, fonts, room=room)
    return canvas


def test_ordinary_print_gets_smaller_first_and_large_print_shortens_first():
    assert (
        drawn("Christopher", (BODY, SMALL), 55).image.tobytes()
        == drawn("Christopher", SMALL, 99).image.tobytes()
    )
    large = drawn("Christopher", (NARROW, BODY), 68)
    assert large.image.tobytes() == drawn("Christop.", NARROW, 99).image.tobytes()
    assert large.captions[0].text == "Christopher"
