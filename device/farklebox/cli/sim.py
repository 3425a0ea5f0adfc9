"""`farklebox sim`: the same daemon, in a browser."""

import argparse
import asyncio
import os
import random
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from functools import partial

from ..config.load import load_config
from ..config.paths import BOX_STATE, default_state
from ..daemon.threads import ThreadClock
from ..drivers.scoreboard_socket import BACKUP_NAME, connect
from ..model.errors import UserError
from ..scoreboard.addresses import page_address
from ..scoreboard.server import serve
from ..sim.server import serving
from ..sim.simulator import Simulator
from ._ports import port_number

USUAL_PORT = 8660
"""A simulator that is started again comes back on this port, where its open page is looking for it."""
_LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that only this command has."""
    ports = f"by default {USUAL_PORT}, or any free one if that is taken; 0 is any that is free"
    parser.add_argument("--port", type=port_number, metavar="N", help=ports)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")


def run(args: argparse.Namespace) -> int:
    """Serve the simulator, with its address as the first line of output, until a signal comes."""
    config = load_config(args.config, own=True)
    state_dir = args.state_dir or default_state(own=True)
    if os.path.realpath(state_dir) == os.path.realpath(BOX_STATE):
        raise UserError(f"{BOX_STATE} holds the real box's saves", "give --state-dir a copy, or leave it out")
    clock = ThreadClock()
    simulator = Simulator(config, state_dir, clock, None if args.seed is None else random.Random(args.seed))
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: clock.end())

    async def serve_until_the_end(listener: socket.socket, beside: socket.socket | None) -> None:
        scoreboard = page_address(*beside.getsockname()) if beside else None
        async with serving(listener, simulator, scoreboard):
            address = page_address(*listener.getsockname())
            print(address, flush=True)
            if not args.no_browser:
                # A terminal browser would not return.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            daemon, backup = partial(connect, state_dir), state_dir / BACKUP_NAME
            board = asyncio.create_task(serve(beside, daemon, backup)) if beside else None
            await asyncio.to_thread(clock.wait)
            if board:
                board.cancel()

    with _listen(args.port) as listener:
        # The scoreboard's port follows from ours, so that its open page finds it again too.
        next_port = 0 if args.port == 0 else listener.getsockname()[1] + 1
        beside = _port_or_any(next_port) if hasattr(socket, "AF_UNIX") else None  # Windows has no scoreboard.
        simulator.switch_on()
        try:
            asyncio.run(serve_until_the_end(listener, beside))
        finally:
            simulator.close()
    return 0


def _listen(port: int | None) -> socket.socket:
    if port is None:
        return _port_or_any(USUAL_PORT)
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"cannot use port {port} ({os.strerror(error.errno or 0)})"
        raise UserError(cause, "choose another with --port") from None


def _port_or_any(port: int) -> socket.socket:
    with suppress(OSError, OverflowError):
        return socket.create_server((_LOOPBACK, port))
    return socket.create_server((_LOOPBACK, 0))
