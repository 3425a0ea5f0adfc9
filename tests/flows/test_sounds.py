"""What the piezo plays, and when."""

import pytest

from farklebox.drivers.tunes import TUNES
from farklebox.model.effects import Sound
from farklebox.rules import Player, Rules
from tests.support.counting import count
from tests.support.games import OPEN_500, table
from tests.support.rig import BANK, KEEP, ROLL

BANKS = (Sound.BANK, Sound.GOOD_BANK, Sound.BIG_BANK, Sound.HUGE_BANK)
FARKLES = (Sound.FARKLE, Sound.COSTLY_FARKLE, Sound.RUINOUS_FARKLE)


def heard(box):
    """The tunes that began since the last call."""
    notes, box.tones[:] = [hertz for _, hertz in box.tones if hertz], []
    openings = {sound: [hertz for hertz, _ in tune if hertz][:3] for sound, tune in TUNES.items()}
    box.tones.append((0, 0))
    return {
        sound
        for sound, first in openings.items()
        for at in range(len(notes))
        if notes[at : at + len(first)] == first
    }


def test_each_moment_has_its_sound(rig):
    box = rig(table(Ann=8000, Bob=0))
    assert heard(box) == {Sound.READY}
    for faces, button, sounds in [
        ("1 2 3 3 4 6", None, {Sound.RATTLE}),
        (None, KEEP, {Sound.KEEP}),
        (None, BANK, {Sound.BANK}),
        ("2 2 3 4 6 6", None, {Sound.RATTLE, Sound.FARKLE}),
        ("1 1 1 1 1 1", None, {Sound.RATTLE, Sound.AND_ROLLING}),
        (None, BANK, {Sound.FINAL_ROUND}),
    ]:
        box.roll(faces) if faces else box.press(button)
        box.wait(1.5)
        assert heard(box) == sounds
    box.press(ROLL)
    box.roll("2 2 3 4 6 6")
    box.press(ROLL)
    box.wait(1)
    assert Sound.WIN in heard(box)


def notes_since(box, action):
    box.wait(2)
    box.tones[:] = [(0, 0)]
    action()
    box.wait(3)
    return [hertz for _, hertz in box.tones if hertz]


def notes_of(*sounds):
    return [hertz for sound in sounds for hertz, _ in TUNES[sound] if hertz]


@pytest.mark.parametrize("sounds", [BANKS, FARKLES])
def test_a_tune_grows_with_what_it_is_for(sounds):
    lengths = [sum(seconds for _, seconds in TUNES[sound]) for sound in sounds]
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize(("points", "sound"), list(zip((450, 500, 1000, 5700), BANKS, strict=True)))
def test_a_bank_has_the_tune_of_its_size(rig, points, sound):
    box = rig(table(Player("Ann", head_start=500, real_dice=True), "Bob", rules=Rules(piggyback=False)))
    count(box, points)
    assert notes_since(box, lambda: box.press(BANK)) == notes_of(sound)


@pytest.mark.parametrize(("kept", "sound"), list(zip(("2 2 2", "3 3 3", "1 1 1"), FARKLES, strict=True)))
def test_a_farkle_has_the_tune_of_its_loss(rig, kept, sound):
    box = rig(table(Ann=500, Bob=0, moves=f"roll {kept} 4 4 6\n"), pace="instant")
    assert notes_since(box, lambda: box.roll("2 3 4")) == notes_of(sound)


@pytest.mark.parametrize(
    ("person", "sound"), [(0, Sound.COMPUTER_WINS), (9500, Sound.WIN)], ids=["alone", "shared with a person"]
)
def test_a_computer_s_win_is_no_fanfare(rig, person, sound):
    moves = OPEN_500 + "roll 5 5 5 2 3 4\n"
    box = rig(table(Player("Chip", "easy", 9500), Ann=person, moves=moves))
    assert notes_since(box, lambda: box.hold(BANK))[-len(notes_of(sound)) :] == notes_of(sound)
