"""The real `farklebox scoreboard`, on loopback, for a box whose time is pretend."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from farklebox.locale import language
from tests.support.command import running

PATIENCE = 60
_FARKLEBOX = "from farklebox.scoreboard import box; box.SILENCE = {}; import farklebox.__main__"
_LANGUAGES = "import pathlib, farklebox.locale.language as l; l.FOLDER = pathlib.Path({!r}); l.CODES = {}; "


@contextmanager
def scoreboard(state, *options, port=0, silence=3600):
    """Yields the process and its address. A box in pretend time is silent for as long as a test takes.

    It has the languages that this process has, which a test may have added to.
    """
    script = _LANGUAGES.format(str(language.FOLDER), language.CODES) + _FARKLEBOX.format(silence)
    command = (
        *(sys.executable, "-c", script),
        "scoreboard",
        "--state-dir",
        state,
        "--host",
        "127.0.0.1",
        "--port",
        port,
        *options,
    )
    with running(*command, home=state.parent) as process:
        address = process.stdout.readline().decode().strip()
        assert address.startswith("http://127.0.0.1:"), process.stderr.read().decode()
        yield process, address


def until(box, condition):
    """Let time pass until `condition` gives something, and return that.

    Pretend time goes no faster than real time, or the panel would fall asleep while a slow machine is busy.
    """
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        box.wait(0.02)
        time.sleep(0.02)
    return result


def ask(address, method, path, body=None, **headers):
    """Return the status and the body, which is decoded if it is JSON. A dict is sent as JSON."""
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)) as connection:
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        response = connection.getresponse()
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, (json.loads if is_json else bytes.decode)(response.read())


def ask_box(box, *request, **headers):
    """Make a request that the box has to answer, and so needs time for."""
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(ask, *request, **headers)
        until(box, answer.done)
        return answer.result()


def join(box, address):
    """Wait until the server has found the box. On a slow machine, it may first say that the box is away."""
    until(box, lambda: ask_box(box, address, "GET", "/game")[0] == 200)
