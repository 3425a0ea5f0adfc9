"""The installer's options for the board, the panel and the LED, and the config that a backup brings."""

import runpy

import pytest

from farklebox.config.load import load_config
from farklebox.locale.language import CODES
from farklebox.model.errors import UserError
from farklebox.model.hardware import Panel, Pins
from tests.systemd.scratch import REPO, needs_linux, snapshot

FIT_CONFIG = runpy.run_path(str(REPO / "systemd/fit_config.py"))
fit, restore = FIT_CONFIG["fit"], FIT_CONFIG["restore"]
EXAMPLE = (REPO / "device/farklebox/config/example.toml.txt").read_text()
OWN = '[game]\nnames = ["Zoë"]\n[panel]\n# Mine\ndriver = "sh1106"\nbrightness = 40\n[pins]\nroll = 5\n'
CONFIGS = {
    "the example": EXAMPLE.encode(),
    "empty": b"",
    "no last newline": b"[pins]\nroll = 5",
    "only the heading": b"[panel]",
    "another panel": OWN.encode(),
    "spaced and indented": OWN.replace("[panel]", " [ panel ] # OLED").replace("driver", "\tdriver").encode(),
    "a dotted key": b"panel.rotation = 180\n[pins]\nroll = 5\n",
    "an inline table": b'panel = { rotation = 180, driver = "sh1106" }\n',
    "capitals": b'[Panel]\nDriver = "sh1106"\n',
    "saved by Notepad": OWN.replace("\n", "\r\n").encode("utf-8-sig"),
    "saved by PowerShell": OWN.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("text", CONFIGS.values(), ids=CONFIGS)
def test_the_panel_is_set_and_the_rest_of_the_config_stays(tmp_path, text):
    path = tmp_path / "config.toml"
    path.write_bytes(text)
    before = load_config(path)

    fit(path, "ssd1309-spi", led=True)
    panel = load_config(path).panel
    assert (panel.driver, panel.interface, panel.dc_pin, panel.reset_pin) == ("ssd1309", "spi", 24, 25)

    fit(path, before.panel.driver, led=False)
    assert load_config(path) == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[pins]\nroll = 23\n", "roll is on GPIO23"),
        ("[pins]\nbank = 24\n", "GPIO24"),
        ("colour = 1", "colour"),
    ],
)
def test_a_config_that_does_not_suit_the_parts_is_left_alone(tmp_path, text, named):
    path = tmp_path / "config.toml"
    path.write_text(text)
    before = snapshot(tmp_path)
    with pytest.raises(UserError, match=named):
        fit(path, "ssd1309-spi", led=True)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("text", [*CONFIGS.values(), b"[panel]\nReset-Pin = 12\naddress = 0x3D\ndc_pin = 13"])
def test_each_board_replaces_whatever_wiring_was_there(tmp_path, text):
    path = tmp_path / "config.toml"
    path.write_bytes(text)
    before = load_config(path)
    kept = {"brightness": before.panel.brightness}
    for board, pins, panel in [
        ("waveshare-hat", Pins(21, 20, 16), Panel("sh1106", interface="spi", rotation=180, **kept)),
        ("adafruit-bonnet", Pins(4, 5, 6), Panel(**kept)),
    ]:
        fit(path, board=board)
        config = load_config(path)
        assert (config.pins, config.panel, config.settings) == (pins, panel, before.settings)


@pytest.mark.parametrize(
    ("text", "options", "named"),
    [
        ("", {"board": "adafruit-bonnet", "led": True}, "stick on GPIO23"),
        ("[pins]\nroll = 4\nkeep = 5\nbank = 6", {"led": True}, "stick on GPIO23"),
        ("[pins]\nbuzzer = 13", {"board": "waveshare-hat"}, "buzzer is on GPIO13"),
        ("[pins]\nbuzzer = 20", {"board": "waveshare-hat"}, "both on GPIO20"),
    ],
)
def test_nothing_is_driven_into_a_switch_of_a_board(tmp_path, text, options, named):
    path = tmp_path / "config.toml"
    path.write_text(text)
    with pytest.raises(UserError, match=named):
        fit(path, **options)
    assert path.read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_earlier_config_fills_only_what_this_one_leaves_open(tmp_path, encoding):
    path, earlier = tmp_path / "config.toml", tmp_path / "earlier.toml"
    path.write_text("[game]\nSound = false\n[rules]\ntarget = 5000\n")
    theirs = (
        OWN.replace("roll = 5", "roll = 99").replace("[game]", "[Game]\nsound = true")
        + '[rules]\npreset = "zilch"\n'
    )
    earlier.write_text(theirs, encoding=encoding)
    before = load_config(path)
    restore(path, earlier)
    config = load_config(path)
    assert (config.pins, config.panel, config.settings.rules) == (Pins(), Panel(), before.settings.rules)
    assert not config.settings.sound
    assert "Zoë" in [member.name for member in config.settings.roster.members]


@needs_linux
@pytest.mark.slow
def test_a_board_sets_its_bus_and_refuses_an_led_that_is_remembered(box):
    box.install("--board", "Waveshare-HAT", "--led")
    assert "dtparam=spi=on" in box.config_txt.read_text().splitlines()
    before = snapshot(box.root)
    assert "--no-led" in box.refusal("--board=adafruit-bonnet")
    assert "Leave out --led" in box.refusal("--board=adafruit-bonnet", "--led", "--dry-run")
    assert "not both" in box.refusal("--board=adafruit-bonnet", "--panel=sh1106")
    assert "name one of: adafruit-bonnet" in box.refusal("--board")
    assert snapshot(box.root) == before
    box.install("--board=adafruit-bonnet", "--no-led")
    assert "dtparam=spi=on" not in box.config_txt.read_text().splitlines()
    assert load_config(box.config).pins.roll == 4


@needs_linux
@pytest.mark.slow
def test_the_parts_are_remembered_until_they_are_taken_off(box):
    plain = box.config_txt.read_bytes().replace(b"400000", b"100000")
    box.config_txt.write_bytes(plain)

    box.install("--panel", "SSD1309-spi", "--led")
    assert load_config(box.config).panel.interface == "spi"
    assert set(box.config_txt.read_text().splitlines()) - set(plain.decode().splitlines()) == {
        "dtparam=spi=on",
        "gpio=23=op,dh",
        "dtoverlay=gpio-led,gpio=23,label=farklebox,trigger=default-on",
    }

    fitted = snapshot(box.root)
    box.install()
    box.install("--panel=ssd1309-spi")
    assert snapshot(box.root) == fitted

    box.install("--panel", "sh1106", "--no-led")
    assert load_config(box.config).panel.interface == "i2c"
    assert box.config_txt.read_bytes() == plain


@needs_linux
@pytest.mark.slow
def test_it_reboots_until_every_part_is_live(box):
    def reboots():
        box.set("calls", "")
        box.install("--reboot")
        return "systemctl reboot" in box.get("calls")

    box.install("--panel", "ssd1306-spi", "--led")
    assert "reboot" not in box.get("calls")
    live = {
        "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency": (400_000).to_bytes(4),
        "dev/spidev0.0": b"",
        "sys/class/leds/farklebox": b"",
    }
    for name, content in live.items():
        assert reboots()
        (box.root / name).parent.mkdir(parents=True)
        (box.root / name).write_bytes(content)
    assert not reboots()


@needs_linux
@pytest.mark.slow
def test_a_failed_upgrade_takes_back_its_parts(box):
    before = snapshot(box.root)
    box.release("2", run="false")
    box.refusal("--panel", "ssd1309-spi", "--led")
    assert snapshot(box.root) == before
    assert box.running == "1"


@needs_linux
@pytest.mark.slow
def test_the_language_is_set_in_the_config_and_remembered(box):
    box.install("--language", "DE")
    box.install("--panel", "sh1106")
    assert load_config(box.config).settings.language == "de"
    assert f"name one of: {' '.join(CODES)}" in box.refusal("--language=german")
