"""What the daemon may ask of the root unit, and what it answers. Each is one line of JSON."""

import json
from dataclasses import asdict, field
from enum import StrEnum, auto

from .frozen import Frozen
from .wifi import Login, Nearby, Security, Trouble, checked_login

LONGEST_REQUEST = 2048


class Task(StrEnum):
    LOOK = auto()
    """Change nothing."""
    START_OWN = auto()
    STOP_OWN = auto()
    RENEW_OWN = auto()
    """Start the box's own Wi-Fi with a new name and password."""
    JOIN = auto()
    FORGET = auto()


class Request(Frozen):
    """JOIN and FORGET name a network."""

    task: Task
    name: str = ""
    password: str = field(default="", repr=False)

    @classmethod
    def read(cls, line: bytes) -> "Request":
        """Raises ValueError for anything that the daemon would not send. Its words never quote the line."""
        match json.loads(line.decode(errors="replace")):
            case {"task": str(task), "name": str(name), "password": str(password)} if task in list(Task):
                if task == Task.JOIN:
                    checked_login(name, password)
                return cls(Task(task), name, password)
        raise ValueError("that is not a request")


class Report(Frozen):
    """How things stand after a request. `trouble` says why it was not done, or why none could be."""

    trouble: Trouble | None = None
    own: Login | None = None
    """The box's own Wi-Fi, while that is on."""
    network: str = ""
    """The name of the Wi-Fi that the box is on."""
    address: str = ""
    """The box's address on that Wi-Fi, or else on a cable."""
    known: tuple[str, ...] = ()
    nearby: tuple[Nearby, ...] = ()
    """What the radio found just before the box's own Wi-Fi started, the strongest first."""
    low_voltage: bool | None = None
    """Whether the Pi has seen it since power-on. It is None where there is no sensor."""

    @classmethod
    def read(cls, line: bytes) -> "Report":
        said = json.loads(line)
        return cls(
            trouble=said["trouble"] and Trouble(said["trouble"]),
            own=said["own"] and Login(**said["own"]),
            network=said["network"],
            address=said["address"],
            known=tuple(said["known"]),
            nearby=tuple(Nearby(name, Security(security)) for name, security in said["nearby"]),
            low_voltage=said["low_voltage"],
        )


def as_line(message: Request | Report) -> bytes:
    return json.dumps(asdict(message)).encode() + b"\n"
