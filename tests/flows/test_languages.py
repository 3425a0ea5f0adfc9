"""A family chooses its language."""

import pytest

from farklebox.locale import phrase
from farklebox.locale.figures import percentage
from farklebox.locale.language import CODES, language, own_name
from farklebox.model.config import Config
from farklebox.model.events import Saved
from farklebox.model.saving import SaveFault
from farklebox.model.settings import Settings
from farklebox.rules.players import Player
from farklebox.store.saves import Saves
from farklebox.ui.screens.setup.who import family_names
from farklebox.ui.widgets.rule_words import dice_in_words
from tests.support.games import table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator


def speaking(code):
    return Config(settings=Settings(language=code))


def follow_the_globes(box):
    """As someone would who can read none of the words."""
    box.hold(KEEP)
    for _ in range(2):
        globes = [item.globe for item in box.screen.items(box.inside)]
        box.press(*[KEEP] * globes.index(True), ROLL)


@pytest.mark.parametrize("code", CODES)
def test_each_language_is_found_from_any_other_by_its_own_name(rig, code):
    box = rig(config=speaking(code))
    follow_the_globes(box)
    box.choose("English" if code != "en" else "Русский")
    box.sees("Settings" if code != "en" else "Настройки")
    assert [own_name(each) for each in ("de", "es", "fr", "ru")] == [
        "Deutsch",
        "Español",
        "Français",
        "Русский",
    ]


def test_it_changes_at_once_in_mid_turn_leaves_the_game_alone_and_is_remembered(rig):
    box = rig(table(Ann=500, Bob=0))
    box.roll("1 1 1 2 3 4")
    record, english = box.saved(), box.daemon.transcript()
    box.menu("Settings", "Language", "Deutsch")
    box.press(BANK, BANK)
    german = box.daemon.transcript()
    assert german.language == "de" and set(german.labels).isdisjoint(english.labels)
    assert "Rolled" in english.text and "Rolled" not in german.text and "1 1 1 2 3 4" in german.text
    assert box.saved() == record
    box.pull_the_plug()
    assert box.daemon.transcript().language == "de"


def test_news_that_lies_under_the_menu_comes_back_in_the_new_language(rig):
    box = rig(table(Ann=9500, Bob=0))
    box.roll("5 5 5 2 3 4")
    box.press(BANK)
    box.sees("Ann has")
    box.menu("Settings", "Language", "Español")
    box.press(BANK, BANK)
    box.sees("Ann tiene")


def test_a_reset_of_the_settings_keeps_the_language(rig):
    box = rig(language="fr", large_print=True)
    box.audit.stays_english = True
    box.menu("Settings", "About")
    box.press(*[KEEP] * 5)
    box.hold(ROLL)
    assert (box.inside.settings.language, box.inside.settings.large_print) == ("fr", False)


@pytest.mark.parametrize(
    ("code", "name"), [("de", "Oma"), ("fr", "Mamie"), ("es", "Abuela"), ("ru", "Бабушка")]
)
def test_a_ready_made_name_follows_the_language_and_then_stays(rig, code, name):
    box = rig(config=speaking(code))
    assert name in family_names(language(code)) and "Grandma" not in family_names(language(code))
    box.press(BANK, ROLL)
    box.choose(name)
    box.press(BANK)
    follow_the_globes(box)
    box.choose("English")
    assert box.inside.settings.roster.seated[0].name == name


@pytest.mark.parametrize(("code", "group"), [("de", "ABCDE"), ("ru", "АБВГДЕЁ")])
def test_the_name_editor_opens_on_the_language_s_alphabet(rig, code, group):
    box = rig(config=speaking(code))
    box.press(BANK, ROLL, ROLL)
    box.sees(group)


def test_russian_has_three_plural_forms():
    said = [language("ru").say(dice_in_words(count)).split()[1] for count in (1, 2, 5, 11, 21, 22)]
    one, few, many = said[:3]
    assert len({one, few, many}) == 3 and said[3:] == [many, one, few]


def test_a_fraction_has_the_language_s_own_mark():
    assert [language(code).say(percentage(0.123, 1)) for code in ("en", "de")] == ["12.3%", "12,3%"]


@pytest.mark.parametrize("name", ["BACK", "{name}", "100%s", "{0.__class__}"])
def test_a_name_stays_text(name):
    assert language("de").say(phrase.joined(", ", (name, name))) == f"{name}, {name}"
    assert name in language("de").say(phrase.banner("Hello, {name}", name=name))


def test_the_scoreboard_follows_even_while_the_box_cannot_save(rig, monkeypatch):
    box = rig(table(Ann=500, Bob=0))
    page = Spectator(box)
    monkeypatch.setattr(Saves, "save_settings", lambda *_, **__: Saved(SaveFault.DISK_FULL))
    box.menu("Settings", "Language", "Deutsch")
    assert box.inside.fault
    page.sees(language="de")


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_longest_name_leaves_room_for_undo_in_every_language(rig, real_dice):
    moves = "tally 500\n" if real_dice else "roll 5 5 5 2 3 4\nkeep 5 5 5\nbank\n"
    box = rig(table(Player("W" * 12, real_dice=real_dice), "Bob", moves=moves), languages=CODES)
    box.hold(KEEP)
    assert "W" * 12 in box.daemon.transcript().text and not box.audit.faults
