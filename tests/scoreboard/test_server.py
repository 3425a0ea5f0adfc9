"""`farklebox scoreboard` as a process, asked over HTTP."""

import asyncio
import gzip
import json
import signal
import socket
from contextlib import AsyncExitStack, ExitStack, closing
from urllib.parse import urlsplit

import aiohttp
import pytest

from farklebox.cli import main
from farklebox.scoreboard.limits import LARGEST_BODY, MOST_CONNECTIONS, MOST_VIEWERS
from tests.scoreboard.served import PATIENCE, ask, ask_box, join, scoreboard, until
from tests.support.games import table
from tests.support.rig import BANK, ROLL, Rig


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One box and server for the tests that change neither. The server must end quietly."""
    state = tmp_path_factory.mktemp("home") / "state"
    record = table(Ann=500, Bob=700, moves="roll 1 2 2 3 4 6\n")
    with (
        pytest.MonkeyPatch.context() as patch,
        closing(Rig(state, patch, record)) as box,
        scoreboard(state) as (process, address),
    ):
        join(box, address)
        yield box, address
        process.send_signal(signal.SIGTERM)
        assert process.communicate(timeout=PATIENCE) == (b"", b"") and process.returncode == 0


def test_the_game_as_json_although_the_setting_is_off(served):
    status, game = ask(served[1], "GET", "/game")
    expected = {"players": ["Ann", "Bob"], "scores": [500, 700], "seat": 0, "over": False, "winners": []}
    assert status == 200 and game | expected == game


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "/", {}, 200),
        ("GET", "/123456", {}, 200),
        ("GET", "/", {"Host": "LocalHost:{port}"}, 200),
        ("GET", "/", {"Host": "{name}.local:{port}"}, 200),
        ("GET", "/", {"Host": "{name}.elsewhere.example:{port}"}, 403),
        ("GET", "/game", {"Host": "127.0.0.1.elsewhere.example"}, 403),
        ("GET", "/game", {"Host": "["}, 403),
        ("GET", "/game", {"Origin": "http://elsewhere.example"}, 403),
        ("GET", "/live", {"Origin": "http://127.0.0.1:1"}, 403),
        ("GET", "/live", {}, 400),
        ("GET", "/../server.py", {}, 404),
        ("GET", "/" + "x" * 9000, {}, 400),
        ("POST", "/game", {}, 405),
        ("POST", "/button/x/roll/down", {}, 404),
    ],
    ids=lambda value: str(value)[:50],
)
def test_who_is_answered(served, method, path, headers, status):
    _, address = served
    values = {"port": urlsplit(address).port, "name": socket.gethostname().partition(".")[0]}
    headers = {name: value.format(**values) for name, value in headers.items()}
    assert ask(address, method, path, **headers)[0] == status


@pytest.mark.parametrize(
    ("body", "headers", "status", "why"),
    [
        ({"names": ["Eve"]}, {}, 403, "6-digit code"),
        ({"code": "123456", "names": ["Eve"]}, {}, 403, "not asking"),
        ({"code": "123456", "names": ["Eve"]}, {"Origin": "null"}, 403, "its own page"),
        ({"code": "123456", "names": "Eve"}, {}, 400, "as a list"),
        ({"code": "123456", "names": [" ", ""]}, {}, 400, "type at least one"),
        ({"code": "123456", "names": [str(n) for n in range(100)]}, {}, 400, "at most 99"),
        ({"code": "123456", "names": ["Ann", "ann "]}, {}, 400, "two players are called ann"),
        ({"code": "123456", "names": ["Alexandra-Mae"]}, {}, 400, "Alexandra-Mae"),
        ({"code": "123456", "names": ["A\ud800"]}, {}, 400, "control character"),
        (None, {}, 400, "send JSON"),
        (b"names=Eve", {}, 400, "send JSON"),
        (b"[" * LARGEST_BODY, {}, 400, "send JSON"),
        (b" " * (LARGEST_BODY + 1), {}, 413, "at most 16384 bytes"),
        (b" " * 5_000_000, {}, 413, "at most 16384 bytes"),
        (gzip.compress(b"{}", mtime=0), {"Content-Encoding": "gzip"}, 415, "plain JSON"),
        ([b" " * LARGEST_BODY] * 2, {}, 413, "at most 16384 bytes"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_names_are_refused_with_the_reason(served, body, headers, status, why):
    answer = ask_box(*served, "POST", "/names", body, **headers)
    assert answer[0] == status and why in answer[1]["error"]
    is_only_for_programs = why in ("its own page", "as a list", "send JSON", "plain JSON")
    assert ("phrase" in answer[1]) != is_only_for_programs


@pytest.mark.slow
def test_one_viewer_too_many_is_told_why_and_idle_connections_shut_nobody_out(served):
    _, address = served

    async def crowd(idlers):
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        async with session, AsyncExitStack() as stack, asyncio.timeout(PATIENCE):
            viewers = []
            for _ in range(MOST_VIEWERS):
                viewers.append(await stack.enter_async_context(session.ws_connect(f"{address}live")))
                assert (await viewers[-1].receive_json())["players"] == ["Ann", "Bob"]
            place = ("127.0.0.1", urlsplit(address).port)
            idle = [
                idlers.enter_context(socket.create_connection(place, PATIENCE))
                for _ in range(MOST_CONNECTIONS)
            ]

            async with session.ws_connect(f"{address}live") as late:
                farewell = await late.receive()
            assert (farewell.data, "close one" in farewell.extra) == (1013, True)
            assert idle[0].recv(1) == b""

            # A page has nothing to say, so one that speaks loses its place.
            await viewers[0].send_str("bank")
            while (await viewers[0].receive()).type is aiohttp.WSMsgType.TEXT:
                pass
            async with session.ws_connect(f"{address}live") as late:
                assert (await late.receive_json())["scores"] == [500, 700]

    with ExitStack() as idlers:
        asyncio.run(crowd(idlers))


@pytest.mark.slow
def test_names_reach_the_panel_and_guessing_is_slowed(rig):
    box = rig(scoreboard=True)
    with scoreboard(box.state) as (_, address):
        box.press(BANK)
        box.choose("Names by phone")
        until(box, lambda: box.shows(f":{urlsplit(address).port}"))
        code = box.screen.code
        typed = {"code": f"{code[:3]} {code[3:]}", "names": [" Zoe\u0308 ", "", "Mary  Jo\n"]}
        assert ask_box(box, address, "POST", "/names", typed) == (200, {"names": ["Zoë", "Mary Jo"]})
        assert ask_box(box, address, "POST", "/names", typed)[0] == 409
        box.press(ROLL)
        until(box, lambda: ask(address, "GET", "/game")[1]["players"] == ["Zoë", "Mary Jo"])
        statuses = [ask(address, "POST", "/names", {})[0] for _ in range(200)]
        assert (statuses[0], set(statuses)) == (403, {403, 429})
        assert ask(address, "GET", "/game")[0] == 200


@pytest.mark.slow
def test_the_unit_s_server_exits_when_it_is_switched_off(rig):
    box = rig(scoreboard=True)
    with scoreboard(box.state, "--until-off") as (process, address):
        join(box, address)
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)):
            box.menu("Settings", "Scoreboard", "Off")
            assert process.communicate(timeout=PATIENCE) == (b"", b"") and process.returncode == 0


@pytest.mark.slow
def test_without_a_box_it_says_so_and_finds_one_that_starts_later(rig):
    box = rig(on=False)
    with scoreboard(box.state) as (_, address):
        status, answer = ask(address, "GET", "/game")
        assert status == 503 and "--state-dir" in answer["error"]
        assert ask(address, "POST", "/names", json.dumps({"names": ["Eve"]}))[0] == 403
        box.switch_on()
        join(box, address)


def test_a_mistake_gets_one_line(served, tmp_path, capsys, monkeypatch):
    def refusal(*options):
        assert main(["scoreboard", "--state-dir", str(tmp_path), *options]) == 2
        output, errors = capsys.readouterr()
        assert (output, errors.count("\n")) == ("", 1)
        return errors

    assert "in use" in refusal("--port", str(urlsplit(served[1]).port))
    assert "0 to 65535" in refusal("--port", "70000")
    assert "--host" in refusal("--host", " ")
    assert "--host" in refusal("--host", "::1")
    file = tmp_path / "box.toml"
    assert "box.toml: No such file" in refusal("--config", str(file))
    file.write_text("colour = 1")
    assert "colour" in refusal("--config", str(file))
    for state in (file, file / "state"):
        assert f"{state} (Not a directory); give --state-dir" in refusal("--state-dir", str(state))
    monkeypatch.delattr(socket, "AF_UNIX")
    assert "needs Unix sockets" in refusal()
