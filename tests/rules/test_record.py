import pytest

from farklebox import rules
from farklebox.rules import PRESETS, Player, Record, RecordError
from tests.support.games import OPEN_500, table

CLEAN = table("Ann", "Mary Jo", moves=OPEN_500)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.rstrip(),
        CLEAN.replace("farkle", "Farkle").replace("roll", "ROLL").replace("player", "Player"),
        CLEAN.replace("5 5 5", "5,5, 5"),
        CLEAN.replace("5 5 5", "555").replace("6 1", "61"),
        CLEAN.replace("keep ", "keep\t").replace("Mary Jo", "Mary\u00a0Jo"),
        "# a comment\n" + CLEAN.replace("bank", "bank# another"),
    ],
)
def test_it_reads_as_people_save_it(text):
    assert Record.parse(text) == Record.parse(CLEAN)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("target", "7,500", 7500),
        ("target", "100 000", 100_000),
        ("target", "7\u202f500", 7500),
        ("four_alike", "3X", "3x"),
        ("four_alike", "x3", "3x"),
        ("four_alike", "3 ×", "3x"),
        ("four_alike", "+1,000", "+1000"),
        ("four_alike", "+ 1000", "+1000"),
        ("triple_and_pair", "+250", 250),
        ("straight", "Off", 0),
        ("piggyback", "No", False),
        ("ties", "Play-off", "playoff"),
    ],
)
def test_a_rule_as_people_type_it(name, typed, value):
    record = Record.parse(f"farkle 1\nrule {name} {typed}\nplayer Ann\nheadstart 1,500")
    assert (getattr(record.rules, name), record.players[0].head_start) == (value, 1500)


def test_a_name_of_eight_letters_with_three_accents_each():
    assert Player("\u03b1\u0313\u0300\u0345" * 8).name == "\u1f82" * 8


def test_the_library_has_no_limit_on_seats():
    text = "farkle 1\n" + "".join(f"player P{seat}\n" for seat in range(1500)) + "join 0 player Ann"
    assert len(Record.parse(text).replay().players) == 1501


@pytest.mark.parametrize(
    "typed", ["\u202eAnn", "A\u200bnn", "\u2067Ann\u2069", "Ann\ufeff", "An\u00adn"], ids=ascii
)
def test_a_name_holds_no_invisible_characters(typed):
    assert Player(typed).name == "Ann"


def test_the_library_has_no_limit_on_a_line():
    assert Record.parse("farkle 1\nplayer" + " " * 2_000_000 + "Ann").players == (Player("Ann"),)


def test_a_plain_game_needs_no_other_lines():
    assert str(Record.parse(CLEAN)) == "farkle 1\nplayer Ann\nplayer Mary Jo\nrolloff 6 1\n" + OPEN_500


@pytest.mark.parametrize("preset", PRESETS)
def test_round_trip(preset):
    players = (Player("Ёж", head_start=1000), Player("bank", "easy"), Player("a,'\"<b>"))
    text = table(*players, rules=PRESETS[preset], moves="join 1 computer expert 1 2\nleave 0\n")
    record = Record.parse(text)
    assert (record.players, record.rules, str(record)) == (players, PRESETS[preset], text)
    assert preset not in text


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("", 1, "not a game record"),
        ("\nplayer Ann", 2, "not a game record"),
        ("farkle 2", 1, "try a newer"),
        ("farkle 1\n", 1, "no players"),
        ("farkle 1\nplayr Ann", 2, "'playr' is not"),
        ("farkle 1\nplayer", 2, "1 to 12 characters"),
        ("farkle 1\nplayer Maria-Theresa", 2, "has 13"),
        ("farkle 1\nplayer A\x00", 2, "control character"),
        ("farkle 1\nplayer Ann\nplayer aNN", 3, "two players"),
        ("farkle 1\ncomputer hard Hal", 2, "easy, steady, expert"),
        ("farkle 1\nrule goal 5000", 2, "no rule called 'goal'"),
        ("farkle 1\nrule must-roll-on true", 2, "use must_roll_on"),
        ("farkle 1\nrule target lots", 2, "target must be"),
        ("farkle 1\nheadstart 500", 2, "follow its player"),
        ("farkle 1\nplayer Ann\nheadstart 10000", 3, "under the target"),
        ("farkle 1\nplayer Ann\nplayer Bob\nroll 1 2 3 4 5 6", 4, "roll-off comes first"),
        (CLEAN + "player Cy", 8, "before the first move"),
        (CLEAN + "roll 1 2 3 4 5 7", 8, "'7' is not a die"),
        (CLEAN + "roll 123450", 8, "'123450' is not a die"),
        (CLEAN + "roll 12345", 8, "6 dice, not 5"),
        ("farkle 1\nrule target 100.000", 2, "target must be"),
        ("farkle 1\nrule target 10,00", 2, "target must be"),
        ("farkle 1\nplayer Ann\nheadstart 1.000", 3, "digits alone"),
        (CLEAN + "bank 500", 8, "stands alone"),
        ("farkle 1\nrealdice Ann\ntally 500 100", 3, "500 100"),
        (CLEAN + "\x0c\n\njump", 10, "'jump' is not a move"),
    ],
)
def test_an_error_names_its_line_and_cause(text, line, why):
    with pytest.raises(RecordError, match=why) as caught:
        Record.parse(text)
    assert caught.value.line == line


def test_the_public_names():
    public = "PRESETS Bank First Game IllegalMove Join Keep Leave Piggyback Player Record RecordError Roll"
    assert rules.__all__ == [*public.split(), "RollOff", "Rules", "Tally", "TallyAlike", "keeps"]
