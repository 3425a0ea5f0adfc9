import re
from importlib.resources import files

import pytest

from farklebox.config.keys import KEYS
from farklebox.config.load import ConfigError, load_config
from farklebox.model.config import Config
from farklebox.model.settings import Settings
from farklebox.rules import PRESETS

SAMPLE = """[pins]
roll = 5
buzzer = false
[panel]
driver = "sh1106"
address = 0x3D
rotation = 180
[idle]
dim_minutes = 0.5
[game]
names = ["Zoë", "Юля"]
[rules]
preset = "zilch"
target = 5000
"""
SPI = '[panel]\ninterface = "spi"\n'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load_config(tmp_path / "config.toml")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_from_any_editor(load, encoding, newline):
    config = load(SAMPLE.replace("\n", newline), encoding)
    assert (config.pins.roll, config.pins.keep, config.pins.buzzer) == (5, 27, None)
    assert (config.panel.driver, config.panel.addresses, config.panel.rotation) == ("sh1106", (0x3D,), 180)
    names = [member.name for member in config.settings.roster.unseated]
    assert (config.idle.dim_minutes, names) == (0.5, ["Zoë", "Юля"])
    assert config.settings.rules == PRESETS["zilch"].changed({"target": 5000})


def test_the_example_holds_every_key_with_its_default(load):
    example = (files("farklebox.config") / "example.toml.txt").read_text()
    defaults = Config(settings=Settings(preset="sheet"))
    assert load(example) == defaults
    assert re.findall(r"^# (\w+) =", example, re.MULTILINE) == [key for keys in KEYS.values() for key in keys]
    assert load(re.sub(r"(?m)^# (?!chip|address|reset_pin|names)(\w+ =)", r"\1", example)) == defaults


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[panel]\nbrightnes = 5", "unknown 'brightnes' in [panel]; use brightness"),
        ("[Pannel]\nbus = 1", "use [panel]"),
        ("roll = 5", "move it under [pins]"),
        ("[pins]\nreset_pin = 5", "move it under [panel]"),
        ("pins = 5", "use [pins]"),
        ("[pins]\nroll = 2", "2 and 3 are the I2C bus"),
        ('[pins]\nroll = "pin 11"', "a BCM number from 4 to 27"),
        ("[pins]\nroll = true", "[pins] roll must be a BCM number"),
        ("[pins]\nroll = 27", "roll and keep are both on GPIO27"),
        ("[panel]\nreset_pin = 18", "buzzer and reset_pin are both on GPIO18"),
        ('[panel]\ndriver = "ssd1305"', '"ssd1306" or "sh1106" or "ssd1309"'),
        ("[panel]\ndriver = ssd1306", "line 2"),
        ("[panel]\ndriver = “sh1106”", "straight quotes"),
        ('[panel]\naddress = "0x3G"', "an I2C address like 0x3C"),
        ('[panel]\ninterface = "usb"', '"i2c" or "spi"'),
        (SPI + "dc_pin = 10", "dc_pin is on GPIO10, which SPI bus 0 uses"),
        (SPI + "[pins]\nroll = 7", "roll is on GPIO7, which SPI bus 0 uses"),
        (SPI + "[pins]\nbuzzer = 25", "buzzer and reset_pin are both on GPIO25"),
        (SPI + "[pins]\nbank = 24", "bank and dc_pin are both on GPIO24"),
        (SPI + "spi_bus = 1", "buzzer is on GPIO18, which SPI bus 1 uses"),
        (SPI + "spi_bus = 1\nchip_select = 1", "roll is on GPIO17, which SPI bus 1 uses"),
        (SPI + "dc_pin = false", "dc_pin must be a BCM number"),
        ("[idle]\npower_off_minutes = -1", "0 to 1440"),
        ("[idle]\npower_off_minutes = true", "0 to 1440, not true"),
        ('[game]\nsound = "loud"', "true or false"),
        ("[game]\nsound = 2", "true or false"),
        ("[game]\nsound = true\n[Game]\nSound = false", "[game] sound is set twice"),
        ("[game]\nsound = true\nsound = false", "line 3: 'sound = false' repeats an earlier line"),
        ("[game]\n[rules]\n[game]", "line 3: '[game]' repeats an earlier line"),
        ("[game]\nnames = [Ann, Bob]", 'write a list as names = ["Ann", "Bob"]'),
        ("[game]\nnames = [\n  Ann,\n]", "line 3: cannot read 'Ann,'; write a list"),
        ('[game]\nnames = ["Ann", "Bob"\n', "line 2: cannot read"),
        ("[game\nsound = true", "line 1: cannot read '[game'; write a table's name alone"),
        ("[game]\nsound\u00a0= true", "invisible character"),
        ("[game]\nsound: true", "write key = value"),
        ("[game]\nsound =", "write key = value"),
        ("[rules]\ntarget = 100.000", "write it without the dot"),
        ('[rules]\ntarget = "10.000"', "write it without the dot"),
        ("[rules]\ntarget = false", "a multiple of 50 from 50 to 100000, not false"),
        ('[rules]\nties = "None"', "not 'None'"),
        ("[panel]\nrotation = 90", "0 or 180"),
        ("[idle]\ndim_minutes = nan", "0 to 1440"),
        ('[game]\nnames = "Ann"', "a list like"),
        ('[game]\nnames = ["Ann", "ann"]', "twice"),
        ('[game]\nnames = ["Maria-Theresa"]', "1 to 12 characters"),
        ("[rules]\ntarget = 5001", "[rules] target must be a multiple of 50"),
        ("[rules]\ndice = 4", "dice must be 5 or 6"),
        ("[rules]\ndice = false", "dice must be 5 or 6"),
        ("[rules]\nrounds = 101", "from 0 to 100"),
        ("[rules]\nround = 10", "use rounds"),
        ("[rules]\nfive_alike = +1010", 'an addition like "+1000"'),
        ("[rules]\nties = []", '"shared" or "playoff"'),
    ],
)
def test_a_mistake_is_named_with_its_fix(load, text, words):
    with pytest.raises(ConfigError, match=re.escape(words)) as caught:
        load(text)
    assert "config.toml" in str(caught.value) and "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("table", "typed", "clean"),
    [
        ("rules", 'preset = "Retail"', 'preset = "retail"'),
        ("rules", 'four_alike = "3X"', 'four_alike = "3x"'),
        ("rules", 'target = "7,500"', "target = 7500"),
        ("rules", 'target = " 7 500 "', "target = 7500"),
        ("rules", "target = 7500.0", "target = 7500"),
        ("rules", "four_alike = +1000  # on top", 'four_alike = "+1000"'),
        ("rules", "Five-Alike=+2_000", 'five_alike = "+2000"'),
        ("rules", 'six_alike = "+ 3,000"', 'six_alike = "+3000"'),
        ("rules", "target = +5000", "target = 5000"),
        ("rules", 'rounds = "off"', "rounds = 0"),
        ("rules", 'dice = "5"', "dice = 5"),
        ("game", 'large-print = "on"', "large_print = true"),
        ("rules", "straight = false", "straight = 0"),
        ("rules", 'Final-Round = "No"', "final_round = false"),
        ("rules", "piggyback = 0", "piggyback = false"),
        ("rules", 'ties = "Play-off"', 'ties = "playoff"'),
        ("panel", 'driver = "SH1106"', 'driver = "sh1106"'),
        ("panel", 'interface = "SPI"', 'interface = "spi"'),
        ("panel", 'address = "0x3c"', "address = 0x3C"),
        ("panel", 'address = "3D"', "address = 0x3D"),
        ("panel", "address = 0x78", "address = 0x3C"),
        ("panel", 'brightness = "50 %"', "brightness = 50"),
        ("panel", 'rotation = "180"', "rotation = 180"),
        ("panel", 'chip_select = "CE1"', "chip_select = 1"),
        ("pins", 'ROLL = "GPIO5"', "roll = 5"),
        ("pins", 'buzzer = "None"', "buzzer = false"),
        ("idle", 'dim_minutes = "1,5"', "dim_minutes = 1.5"),
        ("idle", 'dim_minutes = "never"', "dim_minutes = 0"),
        ("game", 'pace = "Quick"', 'pace = "quick"'),
        ("game", 'coach = "on"', "coach = true"),
    ],
)
def test_a_value_as_people_type_it(load, table, typed, clean):
    assert load(f"[{table.title()}]\n{typed}") == load(f"[{table}]\n{clean}") != Config()


@pytest.mark.parametrize(
    ("table", "key", "typed", "clean"),
    [
        ("rules", "target", "7,500", "7500"),
        ("rules", "preset", "Retail", '"retail"'),
        ("rules", "four_alike", "3X", '"3x"'),
        ("panel", "address", "3c", "0x3C"),
        ("panel", "brightness", "50%", "50"),
        ("pins", "roll", "05", "5"),
        ("idle", "dim_minutes", ".5", "0.5"),
        ("game", "sound", "False", "false"),
    ],
)
def test_following_the_advice_to_quote_a_value_mends_it(load, table, key, typed, clean):
    with pytest.raises(ConfigError, match=r"line 2: .* put the whole value in one pair of"):
        load(f"[{table}]\n{key} = {typed}")
    assert load(f'[{table}]\n{key} = "{typed}"') == load(f"[{table}]\n{key} = {clean}") != Config()


@pytest.mark.parametrize(
    "value",
    ["[]", "{}", "2026-01-01", "inf", '""', f"0x{'f' * 9000}", f'"{"9" * 9000}"'],
    ids=lambda v: v[:10],
)
def test_no_key_takes_a_value_of_the_wrong_kind_or_echoes_it_whole(load, value):
    for table, keys in KEYS.items():
        for key in keys.keys() - {"names"}:
            with pytest.raises(ConfigError, match=f"{key} must be") as caught:
                load(f"[{table}]\n{key} = {value}")
            assert len(caught.value.problem) < 200


def test_a_panel_on_spi(load):
    panel = load(SPI).panel
    assert (panel.interface, panel.spi_bus, panel.chip_select, panel.dc_pin, panel.reset_pin) == (
        "spi",
        0,
        0,
        24,
        25,
    )
    panel = load(SPI + "spi_bus = 1\ndc_pin = 10\nreset_pin = false\n[pins]\nbuzzer = 12").panel
    assert (panel.spi_bus, panel.dc_pin, panel.reset_pin) == (1, 10, None)


def test_on_i2c_the_spi_pins_are_free(load):
    config = load("[pins]\nroll = 10\nkeep = 24\nbank = 25")
    assert (config.pins.roll, config.pins.keep, config.pins.bank, config.panel.reset_pin) == (
        10,
        24,
        25,
        None,
    )


def test_powering_off_when_idle_is_off_until_it_is_set(load):
    assert load("").idle.power_off_minutes == 0
    assert load("[idle]\npower_off_minutes = 45").idle.power_off_minutes == 45


def test_dots_in_comments_and_names_are_no_dotted_key(load):
    assert load("# " + "." * 200 + '\n[game]\nnames = ["J.R.R."]') == load('game.names = ["J.R.R."]')


def test_the_panel_can_be_reached_despite_a_mistake(load):
    with pytest.raises(ConfigError) as caught:
        load('[pins]\nrol = 5\n[panel]\ndriver = "sh1106"')
    assert caught.value.usable.panel.driver == "sh1106"


def test_files_that_cannot_be_read(load, tmp_path):
    with pytest.raises(ConfigError, match="save it again as UTF-8"):
        load(SAMPLE.replace("Юля", "Bob"), "cp1252")
    with pytest.raises(ConfigError, match="No such file"):
        load_config(tmp_path / "missing.toml")


@pytest.mark.parametrize("typed", ['"+250"', "+250", "250"])
def test_an_amount_may_be_typed_as_the_panel_shows_it(tmp_path, typed):
    (tmp_path / "config.toml").write_text(f"[rules]\ntriple_and_pair = {typed}\n")
    assert load_config(tmp_path / "config.toml").settings.rules.triple_and_pair == 250
