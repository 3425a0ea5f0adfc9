"""Where the scoreboard listens, the address that people are given, and the names that it answers to."""

import ipaddress
import socket
import struct
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from ..model.wifi import OWN_ADDRESS

EVERY_NETWORK = "0.0.0.0"

_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")
"""Home routers and mDNS put these after a machine's name. A stranger cannot register a name under them."""

# These are from netdevice(7).
_GET_FLAGS, _GET_ADDRESS = 0x8913, 0x8915
_LOOPBACK, _RUNNING = 0x8, 0x40


def page_address(host: str, port: int) -> str:
    return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"


def address_for_phones(listener: socket.socket) -> str | None:
    """Return the address of the page that `listener` serves, or None if this machine is on no network."""
    host, port = listener.getsockname()
    if host == EVERY_NETWORK:
        host = min(_interface_addresses(), key=_rank, default=None)
    return page_address(host, port) if host else None


def is_this_machine(host_header: str, names: tuple[str, ...]) -> bool:
    """Tell whether a request's Host is a plain IP address or one of `names`.

    Any other name may belong to a web site that has pointed it here, to read the page through a browser.
    """
    try:
        host = (urlsplit(f"//{host_header}").hostname or "").removesuffix(".")
        if not any(host == name.lower() + domain for name in names for domain in _HOME_DOMAINS):
            ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _rank(address: str) -> tuple[bool, bool]:
    """The box's own Wi-Fi comes first. An interface gives itself a link-local address with no router."""
    return address != OWN_ADDRESS, address.startswith("169.254.")


def _interface_addresses() -> Iterator[str]:
    """Yield the IPv4 address of each connected interface, wired and wireless ones before any tunnel."""
    import fcntl  # Windows lacks it.

    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        for _, name in sorted(socket.if_nameindex()):
            request = struct.pack("40s", name.encode())
            with suppress(OSError):  # It has no address.
                (flags,) = struct.unpack_from("H", fcntl.ioctl(asker, _GET_FLAGS, request), 16)
                if flags & _RUNNING and not flags & _LOOPBACK:
                    yield socket.inet_ntoa(fcntl.ioctl(asker, _GET_ADDRESS, request)[20:24])
