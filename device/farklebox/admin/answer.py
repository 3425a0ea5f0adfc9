"""Carry out a request, and report how things then stand."""

from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from ..model.admin import Report, Request, Task
from ..model.wifi import Login
from . import home_wifi
from .machine import Machine, TroubleError
from .network_manager import NetworkManager
from .own_wifi import OwnWifi

_LOW_VOLTAGE = "Under-?voltage detected"
"""What the kernel's raspberrypi-hwmon driver logs. Its sensor tells only of the last two seconds."""


def answer(machine: Machine, request: Request) -> Report:
    trouble = None
    try:
        _carry_out(machine, request)
    except TroubleError as error:
        trouble = error.trouble
    report = Report()
    with suppress(TroubleError):
        report = _networks(machine)
    return replace(report, trouble=trouble, low_voltage=_has_seen_low_voltage(machine))


def _carry_out(machine: Machine, request: Request) -> None:
    manager, own = NetworkManager(machine), OwnWifi(machine)
    match request.task:
        case Task.LOOK:
            manager.radio()
        case Task.START_OWN:
            manager.wait_for_start()
            if not own.is_on:
                own.start()
        case Task.STOP_OWN:
            own.stop()
        case Task.RENEW_OWN:
            own.renew_login()
            own.start()
        case Task.JOIN:
            home_wifi.join(machine, Login(request.name, request.password))
        case Task.FORGET:
            home_wifi.forget(machine, request.name)
        case _:
            assert_never(request.task)


def _networks(machine: Machine) -> Report:
    manager, own = NetworkManager(machine), OwnWifi(machine)
    known, login = manager.known(), own.login() if own.is_on else None
    report = Report(own=login, known=tuple(sorted(set(known.values()))), nearby=own.nearby())
    devices = manager.devices()
    for kind in ("wifi", "ethernet"):
        for device in devices:
            if device.kind == kind and device.profile and (address := manager.address(device)):
                name = login.name if login else known.get(device.profile, "")
                return replace(report, network=name, address=address)
    return report


def _has_seen_low_voltage(machine: Machine) -> bool | None:
    sensors = (path.read_text().strip() for path in machine.root.glob("sys/class/hwmon/*/name"))
    if "rpi_volt" not in sensors:
        return None
    return bool(machine.run("journalctl", "--dmesg", "--quiet", "--lines=1", f"--grep={_LOW_VOLTAGE}").output)
