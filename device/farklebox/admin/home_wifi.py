"""Joining a home's Wi-Fi, and forgetting one. These functions raise TroubleError."""

from ..model.wifi import Login
from . import keyfiles
from .machine import Machine, TroubleError, sync_directory, write_secret
from .network_manager import LASTING, UNTIL_POWER_OFF, NetworkManager
from .own_wifi import OwnWifi


def join(machine: Machine, login: Login) -> None:
    """Leave the box's own Wi-Fi for this network, or come back to it.

    The profile is tried from RAM, and reaches the card only once it has worked. So neither a wrong
    password nor a power cut can spoil a network that the box knows.
    """
    manager, own = NetworkManager(machine), OwnWifi(machine)
    radio, security = manager.radio(), dict(own.nearby()).get(login.name)
    uuid = keyfiles.home_uuid(login.name)
    file_name = f"farklebox-{uuid}.nmconnection"
    trial, kept = machine.root / UNTIL_POWER_OFF / file_name, machine.root / LASTING / file_name
    own.stop()
    try:
        try:
            write_secret(trial, keyfiles.home(login, security, lasting=False))
            manager.load(trial)
            manager.connect(uuid, radio)
            write_secret(kept, keyfiles.home(login, security, lasting=True))
        finally:
            trial.unlink(missing_ok=True)
            manager.load(trial, *([kept] if kept.exists() else []))
    except TroubleError:
        own.start()
        raise


def forget(machine: Machine, name: str) -> None:
    """Delete every profile for the network, whoever made it."""
    manager = NetworkManager(machine)
    # The installer's copy of Imager's Wi-Fi is otherwise unknown to NetworkManager until the next boot.
    if ours := list((machine.root / LASTING).glob("farklebox-*")):
        manager.load(*ours)
    for uuid, known in manager.known().items():
        if known == name:
            manager.delete(uuid)
    sync_directory(machine.root / LASTING)
