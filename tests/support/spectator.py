"""A stand-in for the scoreboard's server, on the daemon's own socket and in the rig's pretend time."""

import json
import weakref
from contextlib import suppress
from itertools import count

from farklebox.drivers.scoreboard_socket import connect

ADDRESS = "http://192.168.1.23/"
"""This is only ever drawn on the panel. Nothing connects to it."""


class Spectator:
    """With an `address` of None, it says that there is no network."""

    def __init__(self, box, address=ADDRESS):
        self.box, self.socket = box, connect(box.state)
        weakref.finalize(self, self.socket.close)
        self.hung_up = False
        self._messages, self._partial, self._numbers = [], b"", count()
        box.spectator = self  # It stays connected for as long as the box is there.
        self.send({"address": address})
        box.wait(0.7)

    def send(self, message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def heard(self, key):
        """Return every value that has come under `key` so far."""
        with suppress(BlockingIOError):
            while not self.hung_up:
                try:
                    more = self.socket.recv(1 << 16)
                except ConnectionResetError:
                    more = b""
                self.hung_up = not more
                *lines, self._partial = (self._partial + more).split(b"\n")
                self._messages += map(json.loads, lines)
        return [message[key] for message in self._messages if key in message]

    @property
    def view(self):
        return self.heard("view")[-1]

    def sees(self, **expected):
        view = self.view | {"dice": dice_as_text(self.view)}
        assert {key: view[key] for key in expected} == expected

    def send_names(self, code, *names):
        return self.ask(code, {"names": names})["answer"]

    def ask(self, code, wish):
        """Return the box's whole answer, or None if that waits for a press."""
        before = len(self.heard("answer"))
        self.send({"number": next(self._numbers), "code": code, "wish": wish})
        self.box.wait(0.25)
        return (self.heard("answer")[before:] or [None])[-1]


def dice_as_text(view):
    """Write the dice as `eyes.read_dice` does, with ? for one that has not landed."""
    forms = {"kept": "[{}]", "suggested": "<{}>"}
    rolled = (forms.get(die["look"], "{}").format(die["face"] or "?") for die in view["dice"])
    return " ".join([*(f"({face})" for face in view["aside"]), *rolled])
