import pytest

from farklebox.model.config import Config
from farklebox.model.hardware import Panel
from farklebox.sim.simulator import Simulator
from tests.sim.test_server import picture
from tests.support import eyes
from tests.support.clock import FakeClock
from tests.support.games import table
from tests.support.rig import BANK, KEEP, ROLL


def test_power_off_darkens_the_box_and_a_press_plugs_it_in_again(tmp_path):
    clock = FakeClock()
    simulator = Simulator(Config(), tmp_path, clock, None)
    simulator.switch_on()

    def press(button, seconds=0.0):
        clock.sleep(0.6)
        simulator.press("page", button, True)
        clock.sleep(seconds)
        simulator.press("page", button, False)
        clock.sleep(0.1)

    press(KEEP, 1)
    for _ in range(20):
        if simulator.next_state(None, 0)[0]["text"].startswith("Selected: Power off"):
            break
        press(KEEP)
    press(ROLL, 1)
    clock.sleep(5)
    assert not simulator.next_state(None, 0)[0]["lit"]
    press(ROLL)
    assert eyes.find(picture(simulator.next_state(None, 0)[0]), "START")
    simulator.switch_off()


@pytest.mark.parametrize(
    "panel", [Panel(rotation=180), Panel("sh1106", rotation=180), Panel("ssd1309", interface="spi")]
)
def test_the_page_is_upright_whatever_panel_is_configured(tmp_path, panel):
    clock = FakeClock()
    simulator = Simulator(Config(panel=panel), tmp_path, clock, None)
    for _ in range(2):
        simulator.switch_on()
        clock.sleep(0.5)
        assert eyes.find(picture(simulator.next_state(None, 0)[0]), "START")
        simulator.switch_off()


def test_the_panel_in_words(rig):
    box = rig(table(Ann=4350, Bob=2900, moves="roll 6 5 6 2 6 3\n"))
    assert box.daemon.transcript() == (
        "Ann leads 4350. Rolled 6 5 6 2 6 3, suggested 5 6 6 6. Three 6s, one 5. 650.",
        ("ROLL 2", "KEEP", "BANK"),
        "en",
    )
    box.press(BANK, KEEP)
    assert box.daemon.transcript().text.startswith("Selected: Piggyback +650 2 dice. Bob 2900. Ann ")
    box.hold(KEEP)
    box.press(KEEP)
    assert box.daemon.transcript().text.startswith("Selected: Undo bank Ann. Menu 2/")
