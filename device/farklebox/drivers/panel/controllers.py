"""luma's SSD1306, SSD1309 and SH1106, made to send only what has changed and to dim properly."""

import re
from typing import Any

from luma.oled.device import sh1106, ssd1306, ssd1309

from .buses import Serial
from .changed_regions import Pages, Region, changed_regions

_DISPLAY_OFF = 0xAE
_CONTRAST, _PRECHARGE, _VCOMH = 0x81, 0xD9, 0xDB

_SPI_REGION_COST = 1024
"""On SPI the system calls that start a region take about as long as a whole frame's bytes."""


class _CommandRecorder:
    """Stands in for the bus while luma's constructor runs, and keeps the commands that it sends."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)


class Controller:
    """What the three controllers share. It is mixed in ahead of a luma device.

    Each luma device leaks through its exit hook, even one whose constructor fails. So a device is built
    once, with no bus, and its set-up is kept to be sent whenever the panel may have lost it.
    """

    I2C_REGION_COST: int
    """The number of bytes on the I2C bus that it takes to start a region."""
    SPANS_PAGES: bool
    """Whether one region can be several pages tall."""
    EXTRA_SET_UP = b""

    def __init__(self, interface: str) -> None:
        self._region_cost = _SPI_REGION_COST if interface == "spi" else self.I2C_REGION_COST
        self._on_panel: Pages | None = None
        recorder = _CommandRecorder()
        self._serial_interface: Any = recorder
        super().__init__(recorder)  # type: ignore[call-arg]
        # Sent again to a lit panel, display-off would blink, and luma's precharge and VCOMH would flash.
        set_up = bytes(recorder.commands[0]).removeprefix(bytes([_DISPLAY_OFF]))
        self._set_up = re.sub(b"(?s)[%c%c]." % (_PRECHARGE, _VCOMH), b"", set_up) + self.EXTRA_SET_UP
        self._mask = self._offsets = None  # These are 324 KiB of tables that only luma's display() reads.

    def set_up(self, serial: Serial) -> None:
        """Send the controller's set-up over `serial`. The next frame is then sent whole."""
        self._serial_interface, self._on_panel = serial, None
        serial.command(*self._set_up)

    def send(self, pages: Pages) -> None:
        """Send the parts of a frame that differ from the last one."""
        old, self._on_panel = self._on_panel, None  # If a write fails, what the panel holds is unknown.
        for region in changed_regions(old, pages, self._region_cost, self.SPANS_PAGES):
            left, right, top, bottom = region
            self._serial_interface.command(*self._address(region))
            self._serial_interface.data(b"".join([page[left:right] for page in pages[top:bottom]]))
        self._on_panel = pages

    def set_brightness(self, percent: float) -> None:
        """Drive the pixels at `percent` of their most, but never at the lowest values, which can be dark."""
        contrast = max(round(255 * percent / 100), 1)
        precharge, vcomh = self._precharge_and_vcomh(percent)
        self._serial_interface.command(_CONTRAST, contrast, _PRECHARGE, precharge, _VCOMH, vcomh)

    def clear(self) -> None:
        """Do nothing. luma's constructor calls this, but the first frame is sent whole anyway."""

    def cleanup(self) -> None:
        """Do nothing. luma's exit hook calls this, but the panel's owner decides how the panel is left."""

    def _address(self, region: Region) -> tuple[int, ...]:
        """Return the commands after which data goes to `region`."""
        raise NotImplementedError

    def _precharge_and_vcomh(self, percent: float) -> tuple[int, int]:
        raise NotImplementedError


class _Solomon(Controller):
    """The SSD1306 and SSD1309, which fill any rectangle, and which contrast alone hardly dims."""

    I2C_REGION_COST, SPANS_PAGES = 10, True

    def _address(self, region: Region) -> tuple[int, ...]:
        return (0x21, region.left, region.right - 1, 0x22, region.top, region.bottom - 1)

    @staticmethod
    def _precharge(percent: float) -> int:
        """Charge each pixel for 1 to 15 clocks, reaching luma's 15 at 80%, after a discharge of 1."""
        return min(1 + int(14 * percent / 80), 15) << 4 | 1


class Ssd1306(_Solomon, ssd1306):  # type: ignore[misc]
    """The controller of most 0.96-inch panels."""

    def _precharge_and_vcomh(self, percent: float) -> tuple[int, int]:
        # 0x40 is luma's level, and 0x20 the one that the controller has after a reset.
        return self._precharge(percent), 0x40 if percent > 60 else 0x30 if percent > 30 else 0x20


class Ssd1309(_Solomon, ssd1309):  # type: ignore[misc]
    """The controller of 2.42-inch panels. Its VCOMH has another scale, which luma's 0x40 is off."""

    def _precharge_and_vcomh(self, percent: float) -> tuple[int, int]:
        return self._precharge(percent), 0x34  # The level that it has after a reset.


class Sh1106(Controller, sh1106):  # type: ignore[misc]
    """The controller of most 1.3-inch panels. Contrast alone dims it well, so it keeps luma's values."""

    I2C_REGION_COST, SPANS_PAGES = 7, False
    EXTRA_SET_UP = b"\x32"
    """Restores the pump's voltage, which an SH1106 changes if it is sent an SSD1306's columns 48 to 51."""

    def _address(self, region: Region) -> tuple[int, ...]:
        column = region.left + 2  # The glass shows the middle 128 of 132 columns.
        return (0xB0 | region.top, column & 0x0F, 0x10 | column >> 4)

    def _precharge_and_vcomh(self, percent: float) -> tuple[int, int]:
        return 0x22, 0x20


AnyController = Ssd1306 | Ssd1309 | Sh1106
CONTROLLERS: dict[str, type[AnyController]] = {"ssd1306": Ssd1306, "ssd1309": Ssd1309, "sh1106": Sh1106}
