import base64
import json
import signal
import socket
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import Image

from farklebox.cli import sim
from tests.support import eyes
from tests.support.command import FARKLEBOX, running, simulator


def ask(address, method, path, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request(method, path, headers=headers)
    return connection.getresponse()


def news(stream):
    line, _ = stream.readline(), stream.readline()
    return json.loads(line.removeprefix(b"data: "))


def picture(news):
    return Image.frombytes("1", (128, 64), base64.b64decode(news["picture"]))


class Page:
    """What the page's script does, without a browser."""

    def __init__(self, address):
        self.address, self.stream = address, ask(address, "GET", "/events")
        hello = news(self.stream)
        self.name, self.scoreboard = hello["page"], hello["scoreboard"]

    def push(self, button, *ways):
        for way in ways:
            with ask(self.address, "POST", f"/button/{self.name}/{button}/{way}") as response:
                assert response.status == 204

    def wait_for(self, text):
        while not eyes.find(picture(news(self.stream)), text):
            pass


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with simulator(tmp_path_factory.mktemp("home")) as (_, address):
        yield address


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "/", {}, 200),
        ("GET", "/", {"Host": "localhost:{port}"}, 200),
        ("GET", "/", {"Host": "elsewhere.example:{port}"}, 403),
        ("GET", "/events", {"Origin": "http://elsewhere.example"}, 403),
        ("POST", "/button/x/roll/down", {"Origin": "http://127.0.0.1:1"}, 403),
        ("POST", "/button/x/roll/down", {"Origin": "null"}, 403),
        ("POST", "/button/x/roll/down", {"Origin": "http://127.0.0.1:{port}"}, 409),
        ("POST", "/button/x/fire/down", {}, 404),
        ("GET", "/../server.py", {}, 404),
    ],
)
def test_only_its_own_page_is_answered(address, method, path, headers, status):
    headers = {name: value.format(port=urlsplit(address).port) for name, value in headers.items()}
    with ask(address, method, path, **headers) as response:
        assert response.status == status


def test_a_page_that_hangs_up_lets_go(address):
    watcher, holder = Page(address), Page(address)
    watcher.wait_for("START")
    holder.push("keep", "down")
    watcher.wait_for("Menu")
    holder.stream.close()
    # For as long as the other page holds KEEP down, no tap of this one reaches the pin.
    for _ in range(300):
        watcher.push("keep", "down", "up")
        time.sleep(0.1)
        with Page(address).stream as stream:
            if not news(stream)["text"].startswith("Selected: Play the box"):
                return
    raise AssertionError("KEEP is still held")


def test_a_port_in_use_is_one_line(address, tmp_path):
    with running(
        *FARKLEBOX, "sim", "--no-browser", "--port", urlsplit(address).port, home=tmp_path
    ) as process:
        errors = process.communicate(timeout=60)[1].decode()
    assert process.returncode == 2 and errors.count("\n") == 1 and "--port" in errors


def test_it_comes_back_on_its_usual_port_and_takes_another_if_that_is_busy(monkeypatch):
    with sim._listen(0) as probe:
        monkeypatch.setattr(sim, "USUAL_PORT", probe.getsockname()[1])
    with sim._listen(None) as first, sim._listen(None) as second:
        assert first.getsockname()[1] == sim.USUAL_PORT != second.getsockname()[1]
    with sim._listen(None) as again:
        assert again.getsockname()[1] == sim.USUAL_PORT


def two_free_ports():
    while True:
        with suppress(OSError, OverflowError), socket.create_server(("127.0.0.1", 0)) as first:
            port = first.getsockname()[1]
            with socket.create_server(("127.0.0.1", port + 1)):
                return port


@pytest.mark.slow
def test_its_scoreboard_comes_back_on_the_port_after_its_own(tmp_path):
    port = two_free_ports()
    for _ in range(2):
        with simulator(tmp_path, "--port", port) as (process, address):
            page = Page(address)
            assert page.scoreboard == f"http://127.0.0.1:{port + 1}/"
            with ask(page.scoreboard, "GET", "/") as response:
                assert response.status == 200
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == (b"", b"") and process.returncode == 0


def test_it_links_to_its_own_scoreboard_on_loopback(address):
    scoreboard = Page(address).scoreboard
    assert scoreboard.startswith("http://127.0.0.1:")
    # On a slow machine, it may first say that the box is away.
    for _ in range(20):
        with ask(scoreboard, "GET", "/game") as response:
            game = json.load(response)
        if response.status != 503:
            break
    assert game["players"] == ["P1", "P2"]


def test_it_plays_without_what_windows_lacks(tmp_path):
    # Windows has socketpair, which asyncio needs, though it has no AF_UNIX.
    lack = (
        "sys.modules.update(fcntl=None, smbus2=None, termios=None); "
        "socket.socketpair = functools.partial(socket.socketpair, socket.AF_UNIX); del socket.AF_UNIX"
    )
    # However long a busy machine takes between the down and the up, they make a tap.
    no_holds = "from farklebox.ui.input import gestures; gestures.BAR_AFTER = gestures.HOLD = 600"
    script = f"import functools, socket, sys; {lack}; {no_holds}; import farklebox.__main__"
    with simulator(tmp_path, program=(sys.executable, "-c", script)) as (process, address):
        page = Page(address)
        assert page.scoreboard is None
        page.wait_for("START")
        page.push("keep", "down", "up")
        page.wait_for("P1, P2, P3")
        process.send_signal(signal.SIGTERM)
        assert process.communicate(timeout=60) == (b"", b"") and process.returncode == 0
    assert list(tmp_path.rglob("farklebox.db"))
