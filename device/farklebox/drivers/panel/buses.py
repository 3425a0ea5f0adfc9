"""luma's I2C and SPI transports, opened as the config says.

An I2C panel has SDA on GPIO2 and SCL on GPIO3. An SPI panel has its data on GPIO10, its clock on GPIO11,
chip select on GPIO8, and a D/C wire that tells data from commands.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from ...model.errors import UserError
from ...model.hardware import Panel

BUS_ERRORS = (OSError, LumaError)
"""luma turns some bus faults into errors of its own, and lets the rest through."""

NO_OPERATION = 0xE3
_LONGEST_COMMAND = 6


class Serial(Protocol):
    """An open bus with a panel on it: luma's serial interface, and a way to read the panel's status."""

    def command(self, *command: int) -> None: ...
    def data(self, data: Sequence[int]) -> None: ...
    def cleanup(self) -> None: ...

    def read_status(self) -> int | None:
        """Return the controller's status byte, or None if it cannot be read."""


Connect = Callable[[Panel, Any], Serial]
"""Opens a panel's bus. The second argument is the gpiozero output on an SPI panel's D/C wire, or None."""


class I2cBus(i2c):  # type: ignore[misc]
    """luma's I2C transport, which only writes, with a read added."""

    def read_status(self) -> int | None:
        try:
            status: int = self._bus.read_byte_data(self._addr, self._cmd_mode)
        except OSError:  # Some modules acknowledge only writes.
            return None
        return status


class SpiBus(spi):  # type: ignore[misc]
    """luma's SPI transport. These panels have no wire on which to answer."""

    def read_status(self) -> None:
        return None


class _DataCommandPin:
    """Gives a gpiozero output the interface of RPi.GPIO, which luma expects and a Pi 5 cannot run."""

    LOW, HIGH, OUT = False, True, "out"

    def __init__(self, output: Any) -> None:
        self._output = output

    def setup(self, pin: int, direction: str) -> None:
        """Do nothing, because gpiozero has already made the pin an output."""

    def output(self, pin: int, level: bool) -> None:
        self._output.value = level


def open_bus(panel: Panel, dc_output: Any) -> Serial:
    """Open the bus to `panel`.

    Raises one of BUS_ERRORS if the bus or the panel is not there, and UserError if a library is missing.
    """
    try:
        if panel.interface == "spi":
            return _open_spi(panel, dc_output)
        *others, last = panel.addresses
        for address in others:
            with suppress(*BUS_ERRORS):
                return _greet(I2cBus(port=panel.bus, address=address))
        return _greet(I2cBus(port=panel.bus, address=last))
    except ImportError as error:
        raise UserError(
            f"cannot load the {panel.interface.upper()} library ({error})",
            "on a Pi run `sudo systemd/install.sh`, and on a PC use `farklebox sim`",
        ) from None


def _open_spi(panel: Panel, dc_output: Any) -> Serial:
    serial = SpiBus(
        port=panel.spi_bus,
        device=panel.chip_select,
        bus_speed_hz=panel.spi_mhz * 1_000_000,
        gpio=_DataCommandPin(dc_output),
        gpio_DC=panel.dc_pin,
        gpio_RST=None,  # The connection pulses the reset pin itself, on either bus.
    )
    return _greet(serial)


def _greet(serial: Serial) -> Serial:
    """Send enough no-ops to finish any command that was cut short. On I2C this also finds the panel."""
    try:
        serial.command(*[NO_OPERATION] * _LONGEST_COMMAND)
    except BUS_ERRORS:
        serial.cleanup()
        raise
    return serial
