"""`farklebox scoreboard`: the page for the table, served for a daemon that runs in another process."""

import argparse
import asyncio
import errno
import signal
import socket
from functools import partial
from pathlib import Path

from ..config.load import load_config
from ..config.paths import default_state, runtime_directory
from ..drivers.scoreboard_socket import BACKUP_NAME, SOCKET_NAME, connect
from ..model.errors import UserError
from ..scoreboard.addresses import EVERY_NETWORK, address_for_phones, page_address
from ..scoreboard.server import serve
from ._ports import port_number

DEFAULT_PORT = 8080


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that only this command has."""
    hosts = f"by default 127.0.0.1, this machine alone; {EVERY_NETWORK} lets phones and TVs in"
    ports = f"by default {DEFAULT_PORT}; 0 is any that is free"
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help=hosts)
    parser.add_argument("--port", type=port_number, default=DEFAULT_PORT, metavar="N", help=ports)
    parser.add_argument("--until-off", action="store_true", help="exit once the box's menu has it off")


def run(args: argparse.Namespace) -> int:
    """Serve the page, with its address as the first line of output, until a signal comes."""
    if not hasattr(socket, "AF_UNIX"):
        raise UserError(
            "the scoreboard needs Unix sockets, which Python lacks on Windows", "run it under WSL"
        )
    if args.config:
        load_config(args.config)  # No key is the server's, but a wrong file is a mistake, as it is for `run`.
    directory = runtime_directory(args.state_dir or default_state())
    _check_directory(directory)

    async def serve_until_a_signal(listener: socket.socket) -> None:
        daemon, backup = partial(connect, directory), directory / BACKUP_NAME
        serving = asyncio.create_task(serve(listener, daemon, backup, args.host, args.until_off))
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        print(
            address_for_phones(listener) or page_address("127.0.0.1", listener.getsockname()[1]), flush=True
        )
        await asyncio.wait([serving])
        if not serving.cancelled():
            serving.result()

    with _listen(args.host, args.port) as listener:
        asyncio.run(serve_until_a_signal(listener))
    return 0


def _check_directory(directory: Path) -> None:
    """Refuse a place in which the daemon could never be reached."""
    try:
        (directory / SOCKET_NAME).stat()
    except FileNotFoundError:
        pass  # The daemon may start later.
    except OSError as error:
        fix = "give --state-dir the directory that holds the saves"
        raise UserError(f"cannot use {directory} ({error.strerror})", fix) from None


def _listen(host: str, port: int) -> socket.socket:
    bad_host = UserError(
        f"{host!r} is not an IPv4 address or a name of this machine", f"give --host {EVERY_NETWORK} for all"
    )
    try:
        # An empty host would mean every network, which nobody should get by a slip in a script.
        if not host.strip():
            raise bad_host
        return socket.create_server((socket.gethostbyname(host.strip()), port))
    except (socket.gaierror, UnicodeError):
        raise bad_host from None
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise bad_host from None
        why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise UserError(f"cannot use port {port} ({why})", "choose another with --port") from None
