"""How a box is wired. The defaults are the wiring in hardware/."""

from .frozen import Frozen

DRIVERS = ("ssd1306", "sh1106", "ssd1309")
INTERFACES = ("i2c", "spi")

_SPI_RESET_PIN = 25
_NOT_GIVEN = -1


class Pins(Frozen):
    """The BCM numbers of the buttons and the piezo. Each button is a switch to ground."""

    roll: int = 17
    keep: int = 27
    bank: int = 22
    buzzer: int | None = 18
    chip: int | None = None
    """The number of the header's GPIO chip. Without one, the chip is found by its label."""


class Panel(Frozen):
    """The OLED and how it is connected. `rotation` is 0 or 180, and `brightness` is a percentage.

    `bus` and `address` apply to I2C alone, and the last four fields to SPI alone.
    """

    driver: str = "ssd1306"
    bus: int = 1
    address: int | None = None
    reset_pin: int | None = _NOT_GIVEN
    """None means that there is no reset wire. Unless it is given, it is None on I2C and GPIO25 on SPI."""
    rotation: int = 0
    brightness: int = 80
    interface: str = "i2c"
    spi_bus: int = 0
    spi_mhz: int = 8
    chip_select: int = 0
    dc_pin: int = 24
    """The pin that tells an SPI panel whether a byte is data or a command."""

    def __post_init__(self) -> None:
        if self.reset_pin == _NOT_GIVEN:
            object.__setattr__(self, "reset_pin", _SPI_RESET_PIN if self.interface == "spi" else None)

    @property
    def addresses(self) -> tuple[int, ...]:
        """The I2C addresses at which to look for the panel, in order."""
        return (0x3C, 0x3D) if self.address is None else (self.address,)

    @property
    def pins(self) -> dict[str, int]:
        """The pins that the box itself drives for this panel, by their keys in the config."""
        pins = {"dc_pin": self.dc_pin if self.interface == "spi" else None, "reset_pin": self.reset_pin}
        return {key: pin for key, pin in pins.items() if pin is not None}
