"""Wi-Fi and backups, through the real server and then in real Chromium."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from unittest import mock
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from farklebox.drivers.scoreboard_socket import BACKUP_NAME
from farklebox.model.phone import BACKUP_PATIENCE
from farklebox.scoreboard.server import _application
from farklebox.sim.pretend_pi import WifiRouter
from farklebox.store import backup, salvage
from tests.scoreboard.served import ask, ask_box, join, scoreboard, until
from tests.scoreboard.watching import watching
from tests.support.browser import PHONE, needs_chromium
from tests.support.games import table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator
from tests.support.zbar import scan

GAME = table(Ann=500, Bob=0)
MARKUP = "<img src=x> & Zoë"


def offer_a_backup(box):
    box.menu("Settings", "Scoreboard", "Save to phone")
    return box.screen.code


def test_a_backup_goes_to_the_one_request_that_the_press_grants(rig, tmp_path_factory):
    box, file = rig(GAME, scoreboard=True), tmp_path_factory.mktemp("phone") / "backup.db"
    with scoreboard(box.state) as (_, address), ThreadPoolExecutor() as pool:
        join(box, address)
        body = {"code": offer_a_backup(box)}
        until(box, lambda: box.shows("code"))
        fetched = pool.submit(lambda: urlopen(f"{address}backup", json.dumps(body).encode()).read())
        until(box, lambda: box.shows("Save to phone?"))
        assert ask_box(box, address, "POST", "/backup", body)[0] == 409
        assert not fetched.done() and not (box.state / BACKUP_NAME).exists()
        box.press(ROLL)
        until(box, fetched.done)
        assert ask_box(box, address, "POST", "/backup", body)[0] == 403
        assert "SQLite" not in str([ask(address, "GET", path) for path in ("/backup", f"/{BACKUP_NAME}")])
    file.write_bytes(fetched.result())
    assert backup.is_backup(file)
    assert [game.replay().game.scores for game in salvage.read(file).games] == [(500, 0)]
    box.wait(31)
    assert not (box.state / BACKUP_NAME).exists()


@pytest.mark.parametrize("leave", [lambda box: box.press(BANK), lambda box: box.wait(BACKUP_PATIENCE + 1)])
def test_a_phone_hears_when_its_question_has_left_the_panel(rig, leave):
    box = rig(GAME, scoreboard=True)
    phone = Spectator(box)
    assert phone.ask(offer_a_backup(box), "backup") is None
    box.press(KEEP)
    leave(box)
    assert [said["answer"] for said in phone.heard("answer")] == ["declined"]
    assert not (box.state / BACKUP_NAME).exists()


def test_a_phone_that_waits_for_the_press_hears_when_the_box_goes(rig):
    box = rig(GAME, scoreboard=True)
    with scoreboard(box.state) as (_, address), ThreadPoolExecutor() as pool:
        join(box, address)
        body = {"code": offer_a_backup(box)}
        until(box, lambda: box.shows("code"))
        waiting = pool.submit(ask, address, "POST", "/backup", body)
        until(box, lambda: box.shows("Save to phone?"))
        box.pull_the_plug()
        assert waiting.result()[0] == 503


def test_a_backup_that_cannot_be_written_is_no_fault_of_the_saves(rig):
    box = rig(GAME, scoreboard=True)
    phone = Spectator(box)
    (box.state / BACKUP_NAME).mkdir()
    phone.ask(offer_a_backup(box), "backup")
    box.press(ROLL)
    box.says("No backup could be made")
    assert phone.heard("answer")[-1]["answer"] == "failed" and box.inside.fault is None


def test_a_login_that_no_network_could_have_is_refused_by_its_cause(rig):
    box = rig()
    with scoreboard(box.state) as (_, address):
        for fields, named in [
            ({}, "send text"),
            ({"network": ""}, "1 to 32"),
            ({"network": "é" * 17}, "1 to 32"),
            ({"network": "\ud800"}, "1 to 32"),
            ({"network": "Home", "password": 12345678}, "send text"),
            ({"network": "Home", "password": "hunter2"}, "8 to 63"),
            ({"network": "Home", "password": "hunter22" * 8}, "8 to 63"),
            ({"network": "Home", "password": "hunter22\n"}, "line break"),
        ]:
            status, said = ask(address, "POST", "/wifi", {"code": "123456", **fields})
            assert status == 400 and named in said["error"] and "hunter" not in str(said)


@pytest.mark.parametrize(("arrived_at", "status"), [("10.42.0.1", 302), ("192.168.1.23", 403)])
def test_another_name_leads_to_the_page_on_the_box_s_own_wifi_alone(arrived_at, status):
    async def probe():
        transport = mock.Mock(get_extra_info={"sockname": (arrived_at, 80)}.get)
        request = make_mocked_request("GET", "/generate_204", {"Host": "probe.example"}, transport=transport)
        forms = mock.AsyncMock()
        (guard,) = _application(forms, forms, forms, names=()).middlewares
        try:
            return await guard(request, pytest.fail)
        except web.HTTPFound as redirect:
            assert redirect.location == "http://10.42.0.1/"
            return redirect

    assert asyncio.run(probe()).status == status


@needs_chromium
@pytest.mark.slow
def test_a_phone_s_browser_saves_a_backup(rig, browser):
    box = rig(GAME, scoreboard=True)
    with watching(browser, box, PHONE, has_touch=True) as (page, _):
        code = offer_a_backup(box)
        until(box, page.get_by_role("link", name="Save a backup").is_visible)
        page.get_by_role("link", name="Save a backup").tap()
        page.wait_for_url("**/backup")
        page.get_by_label("The code on the box").fill(f"{code[:3]} {code[3:]}")
        page.get_by_role("button").tap()
        until(box, lambda: box.shows("Save to phone?"))
        with page.expect_download() as download:
            box.press(ROLL)
            until(box, lambda: "downloads" in page.inner_text("#answer"))
        assert download.value.suggested_filename in page.inner_text("#answer")
        assert len(salvage.read(download.value.path()).games) == 1


@needs_chromium
@pytest.mark.slow
def test_a_phone_s_browser_chooses_a_network_and_hears_why_it_failed(rig, browser):
    box = rig(scoreboard=True, on=False)
    box.pi.routers = {
        "Office": WifiRouter("", "WPA2 802.1X"),
        MARKUP: WifiRouter(" six dice "),
        "Attic": WifiRouter("six dice", is_hidden=True),
    }
    box.switch_on()
    with watching(browser, box, PHONE, has_touch=True) as (page, address):
        box.menu("Settings", "Scoreboard", "Join home Wi-Fi")
        box.press(ROLL)
        until(box, lambda: box.shows("password"))
        box.press(BANK)
        until(box, lambda: box.shows(f":{urlsplit(address).port}"))
        page.goto(scan(box.picture))
        until(box, page.get_by_label("Your network").is_visible)
        assert page.locator("option:checked").inner_text() == MARKUP
        assert page.locator("option:disabled").count() == 1

        def send(password):
            page.get_by_label("Its password").fill(password)
            page.get_by_role("button").tap()
            until(box, lambda: box.shows("Join this Wi-Fi?"))
            box.press(ROLL)

        send("six dice")
        until(box, lambda: "That is not the password of" in page.inner_text("#answer"))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        page.get_by_label("Your network").select_option(index=2)
        page.get_by_label("Its name").fill("Attic")
        send("six dice")
        until(box, lambda: box.shows("Joined"))
        assert box.pi.profile_in_use.name == "Attic"
