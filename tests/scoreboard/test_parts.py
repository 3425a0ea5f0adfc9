"""The server's rate limit, and how it finds its own address."""

import errno
import fcntl
import socket
import struct
from types import SimpleNamespace

import pytest

from farklebox.scoreboard.addresses import address_for_phones
from farklebox.scoreboard.limits import RateLimit

UP, RUNNING, LOOPBACK = 0x1, 0x41, 0x49


def test_a_client_gets_its_burst_and_then_its_rate_whatever_others_do():
    clock = SimpleNamespace(now=0.0)
    limit = RateLimit(burst=3, per_second=2, now=lambda: clock.now)
    assert [limit.allows("greedy") for _ in range(5)] == [True, True, True, False, False]
    assert limit.allows("polite")
    clock.now = 0.5
    assert [limit.allows("greedy") for _ in range(2)] == [True, False]
    clock.now = 1000
    assert sum(limit.allows("greedy") for _ in range(10)) == 3


@pytest.mark.parametrize(
    ("interfaces", "address"),
    [
        ({"eth0": (UP, None), "wlan0": (RUNNING, "192.168.1.23")}, "http://192.168.1.23/"),
        ({"eth0": (RUNNING, "169.254.7.7"), "wlan0": (RUNNING, "10.0.0.5")}, "http://10.0.0.5/"),
        ({"eth0": (RUNNING, "169.254.7.7"), "wlan0": (RUNNING, None)}, "http://169.254.7.7/"),
        ({"eth0": (UP, "192.168.1.23")}, None),
        ({"eth0": (RUNNING, "192.168.1.23"), "wlan0": (RUNNING, "10.42.0.1")}, "http://10.42.0.1/"),
        ({}, None),
    ],
)
def test_phones_get_the_address_of_a_connected_interface(monkeypatch, interfaces, address):
    interfaces = {"lo": (LOOPBACK, "127.0.0.1")} | interfaces

    def ioctl(_, number, request):
        flags, host = interfaces[request.rstrip(b"\0").decode()]
        if number == 0x8913:
            return struct.pack("16sH22x", request, flags)
        if host is None:
            raise OSError(errno.EADDRNOTAVAIL, "no address")
        return struct.pack("16sH2x4s16x", request, socket.AF_INET, socket.inet_aton(host))

    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    monkeypatch.setattr(socket, "if_nameindex", lambda: list(enumerate(interfaces)))
    assert address_for_phones(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80))) == address
