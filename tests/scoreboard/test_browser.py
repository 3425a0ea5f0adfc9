"""The scoreboard in real Chromium, served by the real command, for a box that is played on its pins."""

import random
import signal
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from farklebox.rules import Player, Rules
from tests.scoreboard.served import ask_box, join, scoreboard, until
from tests.scoreboard.watching import watching
from tests.support import eyes
from tests.support.browser import PHONE, needs_chromium
from tests.support.command import simulator
from tests.support.counting import count, enter
from tests.support.games import FARKLE, OPEN_500, bank, save_finished, table
from tests.support.rig import BANK, KEEP, ROLL
from tests.support.spectator import Spectator
from tests.support.zbar import scan

pytestmark = [needs_chromium, pytest.mark.slow]

MARKUP = '<b>&"'

# This counts the pips that are painted, and writes the dice as `eyes.read_dice` does.
DICE = """[...document.querySelectorAll("#dice .die")].map((die) => {
    const pips = [...die.querySelectorAll("i")].filter((pip) => getComputedStyle(pip).opacity === "1").length;
    const forms = { aside: `(${pips})`, kept: `[${pips}]`, suggested: `<${pips}>` };
    return pips && (forms[die.dataset.look] || pips);
}).filter(Boolean).join(" ")"""


def scores(page):
    lanes = zip(
        *(page.locator(f"#scores .{part}").all_text_contents() for part in ("name", "score")), strict=True
    )
    return {name: int(score.replace(",", "")) for name, score in lanes}


def test_a_whole_game_shows_what_the_panel_does_after_every_press(rig, browser):
    box, whim = rig(table("Ann", "Bob", "Zoë", rules=Rules(target=4000)), seed=3), random.Random(1)
    moments, presses = set(), 0
    spectator = Spectator(box)
    with watching(browser, box, PHONE) as (page, _):
        while not box.shows("WINNER!"):
            _, keep, bank = box.app.router.actions()
            may_bank = bank and bank.label == "BANK" and not bank.refusal
            if keep and keep.label != "SCORES" and whim.random() < 0.35:
                box.press(KEEP)
            else:
                button = BANK if may_bank and whim.random() < 0.6 else ROLL
                box.hold(button) if box.app.router.actions()[button].warning else box.press(button)
                while box.screen.busy:
                    box.wait(0.1)
            presses += 1

            # No pretend time passes while the page catches up, so the game is the same on any machine.
            moment = spectator.view["moment"]
            expect(page.locator("body")).to_have_attribute("data-moment", moment)
            moments.add(moment)
            page.wait_for_function(f"(dice) => {DICE} === dice", arg=eyes.read_dice(box.picture))
            game = box.saved().replay()
            for player, score in zip(game.players, game.scores, strict=True):
                lane = page.locator(".lane").filter(has=page.get_by_text(player.name, exact=True))
                expect(lane.locator(".score")).to_have_text(f"{score:,}")
            if moment in ("rolled", "and_rolling"):
                box.sees(page.inner_text("#stake").replace(",", ""))
                assert page.inner_text(".lane.up .name") == game.player.name
            is_covered = box.inside.message or box.shows("Nothing else scores")
            if moment == "rolled" and not (is_covered or box.shows("need")):
                box.sees_scores(**{game.player.name: scores(page)[game.player.name]})
            if moment == "turn_start" and not box.shows("need"):
                box.wait(2 * bool(box.inside.message))
                box.sees_scores(**scores(page))

        expect(page.locator("h1")).to_have_text(f"{game.players[game.winners[0]].name} wins!")
        expect(page.locator("#records")).to_contain_text("Best turn")
        box.wait(4)
        box.press(KEEP)
        box.sees_scores(**scores(page))
    assert presses > 40 and moments >= {"turn_start", "rolled", "and_rolling", "farkle", "final_round"}


def test_real_dice_in_a_game_of_rounds(rig, browser):
    players = (Player("Ann", real_dice=True), Player("Bob", real_dice=True))
    box = rig(table(*players, rules=Rules(rounds=3, dice=5)))
    with watching(browser, box) as (page, _):
        points, latest = page.locator("#points"), page.get_by_role("log").locator("p").last
        expect(page.locator("#goal")).to_have_text("Round 1 of 3")
        count(box, 550)
        expect(points).to_have_text("550 counted")
        expect(latest).to_have_text("550 counted.")
        box.press(BANK)
        expect(points).to_have_text("+550 for Ann")
        enter(box, 0)
        expect(points).to_have_text("Farkle! for Bob")
        expect(latest).to_have_text("Bob Farkled, and has 0. Ann’s turn. Real dice.")
        expect(page.locator("#goal")).to_have_text("Round 2 of 3")
        assert scores(page) == {"Ann": 550, "Bob": 0}


def test_the_endings_in_words(rig, browser):
    rules = Rules(
        exact_finish=True, equal_turns=True, all_alike_wins="any", knock_back="zero", piggyback=False
    )
    box = rig(table(Grandmum=9400, Bob=9900, Mohammed=9900, Di=9800, rules=rules))
    with watching(browser, box) as (page, _):

        def says(*words):
            for each in words:
                expect(page.locator("body")).to_contain_text(each)

        says("Race to exactly 10,000", "Needs exactly 600")
        box.roll("5 5 5 2 3 4")
        box.press(BANK)
        says("Knocked back!", "Grandmum landed on 9,900", "for Bob and Mohammed", "knocked back")
        box.press(ROLL)
        box.roll("2 2 3 4 6 6")
        box.roll("2 2 3 4 6 6")
        box.roll("4 4 4 2 3 6")
        says("Too many!", "was all that Di needed")
        box.roll("1 2 3 3 4 6")
        says("On the target!")
        box.press(BANK)
        says("Final round: match 10,000", "to match")
        box.press(ROLL)
        box.roll("3 3 3 3 3 3")
        says("Bob wins!", "Six 3s!")


def test_a_guest_between_two_names_keeps_the_seat_and_its_head_start(rig, browser):
    players = (Player("Ann"), Player("P1", head_start=2000), Player("Bob"))
    box = rig(scoreboard=True, table=players)
    with watching(browser, box, PHONE, has_touch=True) as (page, address):
        box.press(BANK)
        box.choose("Names by phone")
        until(box, lambda: box.shows(f":{urlsplit(address).port}"))
        page.goto(scan(box.picture))
        expect(page.get_by_label("Player 2")).to_have_attribute("placeholder", "P1")
        page.get_by_label("Player 4").fill("Cy")
        page.get_by_role("button", name="Send to the box").tap()
        until(box, lambda: "Press its ROLL button" in page.inner_text("#answer"))
        box.press(ROLL)
    assert box.inside.settings.roster.table == (*players, Player("Cy"))


def test_names_from_a_phone_that_has_scanned_the_panel(rig, browser):
    box = rig(scoreboard=True)
    with watching(browser, box, PHONE, has_touch=True) as (page, address):
        box.press(BANK)
        box.choose("Names by phone")
        until(box, lambda: box.shows(f":{urlsplit(address).port}"))
        expect(page.get_by_role("link", name="Type the players’ names")).to_be_visible()
        page.goto(scan(box.picture))
        expect(page.locator("#seats input")).to_have_count(2)
        page.get_by_label("Player 1").tap()
        page.keyboard.type(f"Grandma\n{MARKUP}\nAlexandra-Mae")
        expect(page.get_by_role("status")).to_contain_text("room for 12 letters")
        page.get_by_label("Player 3").fill("Alexandra-Jo")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        page.get_by_role("button", name="Send to the box").tap()
        until(box, lambda: "Press its ROLL button" in page.inner_text("#answer"))
        box.sees("1  Grandma", f"2  {MARKUP}", "3  Alexandra-Jo")
        box.press(BANK)
        expect(page.get_by_role("status")).to_contain_text("The box did not take the names")
        page.get_by_role("button", name="Send to the box").tap()
        until(box, lambda: "Press its ROLL button" in page.inner_text("#answer"))
        box.press(ROLL)
        expect(page.get_by_role("status")).to_have_text(
            f"At the table now: Grandma, {MARKUP} and Alexandra-Jo."
        )

        page.get_by_role("link", name="Watch the scoreboard").tap()
        expect(page.locator("#scores .name")).to_have_text(["Grandma", MARKUP, "Alexandra-Jo"])
        box.press(ROLL)
        box.roll("1 6 2")
        box.roll("2 2 3 4 6 6")
        expect(page.locator("#turns bdi")).to_have_text([MARKUP])
        expect(page.locator("#reason")).to_have_text(f"Nothing for {MARKUP}")
        expect(page.get_by_role("log")).to_contain_text(f"{MARKUP} rolled 2, 2, 3, 4, 6, 6. Farkle!")
        assert page.locator("bdi *, h1 *, #reason *, #subline *, #spoken p *").count() == 0


def test_the_page_comes_back_after_the_daemon_or_the_server_is_killed(tmp_path, browser):
    state = tmp_path / "state"
    with browser.new_context() as context:
        page = context.new_page()
        notice, names = page.locator("#notice"), page.locator("#scores .name")

        def is_back():
            expect(notice).to_be_empty()
            expect(names).to_have_text(["P1", "P2"])

        with scoreboard(state) as (server, address):
            page.goto(address)
            expect(notice).to_contain_text("The box is away")
            with simulator(tmp_path, "--state-dir", state) as (daemon, _):
                is_back()
                daemon.kill()
                expect(notice).to_contain_text("The box is away")
            with simulator(tmp_path, "--state-dir", state):
                is_back()
                server.kill()
                server.wait()
                expect(notice).to_contain_text("The box is away")
                with scoreboard(state, port=urlsplit(address).port):
                    is_back()


def test_silence_counts_as_away_since_a_pulled_plug_closes_nothing(rig, browser):
    with watching(browser, rig()) as (page, _):
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.reload()
        expect(page.locator("#notice")).to_be_empty()
        page.clock.fast_forward(11_000)
        expect(page.locator("#notice")).to_contain_text("The box is away")
        page.clock.resume()
        expect(page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_tumble_unless_motion_is_reduced_and_each_move_is_announced(rig, browser, motion, moves):
    box = rig(table(Ann=500, Bob=700))
    with watching(browser, box, reduced_motion=motion) as (page, _):
        box.dice.queue.extend([1, 3, 5, 4, 6, 3])
        box.wait(1)
        box.tap(ROLL)
        expect(page.get_by_role("img", name="rolling")).to_have_count(6)
        assert page.evaluate("document.getAnimations().length > 0") == moves
        box.wait(1)
        latest = page.get_by_role("log").locator("p").last
        expect(latest).to_have_text("Ann rolled 1, 3, 5, 4, 6, 3. Suggested: One 1, one 5. 150 at stake.")
        box.press(KEEP, KEEP)
        expect(latest).to_have_text("Keeping: One 1. 100 at stake.")
        box.press(BANK)
        expect(latest).to_have_text(
            "Ann banked 100, and has 600. Bob’s turn. +100 Piggyback on Ann’s 5 dice?"
        )


def test_the_series_the_champion_the_highlights_and_the_story(rig, browser):
    short = Rules(target=1000, piggyback=False)
    box = rig(table=(Player("Ann"), Player("Bob")), rules=short, on=False)
    save_finished(box.state, *[table("Bob", "Ann", rules=short, moves=bank(1000) + FARKLE)] * 2)
    box.switch_on()
    with watching(browser, box) as (page, address):
        series, champion = page.locator("#series"), page.locator(".lane:has(.cup:visible) .name")
        expect(series).to_have_text("Bob leads the series 2 to 0")
        assert ask_box(box, address, "GET", "/game")[1]["series"] == [0, 2]
        box.start("1 6")
        box.roll("5 5 5 2 3 4")
        box.press(BANK)
        box.roll("6 6 6 2 3 4")
        box.press(BANK)
        expect(page.locator("#highlights")).to_have_text("Ann takes the lead!")
        expect(champion).to_have_text("Bob")
        box.roll("3 3 3 2 4 6")
        box.roll("2 3 4")
        box.roll("1 1 1 1 3 4")
        box.press(BANK, ROLL)
        expect(page.locator("#highlights")).to_have_text("Ann sets a family record: 2,000 in one turn!")
        box.roll("2 2 3 4 6 6")
        box.press(ROLL)
        expect(page.locator("#highlights")).to_contain_text("A first win for Ann!")
        expect(series).to_have_text("Bob leads the series 2 to 1")
        expect(champion).to_have_text("Ann")
        expect(page.locator("#story li")).to_have_text(
            [
                "Best turn (no. 4) Ann +2,000",
                "Worst Farkle (no. 3) Bob −300",
                "Deciding turn (no. 2) Ann +600",
            ]
        )
        expect(page.get_by_role("log")).to_contain_text("A first win for Ann!")


def test_the_final_round_lasts_through_its_last_farkle(rig, browser):
    box = rig(table(Ann=9800, Bob=500, moves=OPEN_500))
    with watching(browser, box) as (page, _):
        box.roll("2 2 3 4 6 6")
        expect(page.locator("#subline")).to_have_text("That was the last turn")
        assert page.inner_text("#goal") == "Final round: beat 10,300"


def test_a_new_table_is_shown_whole_after_a_finished_game(rig, browser):
    names = ["Ann", "Bob", "Cy", "Di", "Eve"]
    box = rig(table=[Player(name) for name in names], on=False)
    save_finished(box.state, table(Ann=9500, Bob=0, moves=OPEN_500 + FARKLE))
    box.switch_on()
    with watching(browser, box) as (page, _):
        expect(page.locator("#scores .name")).to_have_text(names)
        expect(page.locator("#subline")).to_have_text("Next game: Ann, Bob, Cy, Di and Eve")


def test_a_third_farkle_with_real_dice_shows_its_penalty(rig, browser):
    ann = Player("Ann", real_dice=True, head_start=1500)
    box = rig(table(ann, "Bob", rules=Rules(farkle_penalty=1000), moves=("tally 0\n" + FARKLE) * 2))
    with watching(browser, box) as (page, _):
        box.press(ROLL)
        enter(box, 0)
        expect(page.locator("#points")).to_have_text("−1,000 Ann’s third Farkle in a row")
        expect(page.locator("#turns li").first).to_have_text("Ann Farkle −1,000")


def test_a_scoreboard_that_is_switched_off_says_so_until_it_is_on_again(rig, browser):
    box = rig(scoreboard=True)
    with browser.new_context() as context:
        page = context.new_page()
        with scoreboard(box.state, "--until-off") as (server, address):
            join(box, address)
            page.goto(address)
            expect(page.locator("#notice")).to_be_empty()
            box.menu("Settings", "Scoreboard", "Off")
            assert server.wait(60) == 0
        # It has tried again, and failed, and still knows why.
        page.wait_for_event("console", lambda message: "WebSocket" in message.text)
        expect(page.locator("#notice")).to_contain_text("The scoreboard is switched off")
        with scoreboard(box.state, port=urlsplit(address).port):
            join(box, address)
            expect(page.locator("#notice")).to_be_empty()


def test_a_frozen_daemon_is_away_until_it_thaws(tmp_path, browser):
    state = tmp_path / "state"
    with (
        simulator(tmp_path, "--state-dir", state) as (daemon, _),
        scoreboard(state, silence=2) as (_, address),
        browser.new_context() as context,
    ):
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#notice")).to_be_empty()
        daemon.send_signal(signal.SIGSTOP)
        expect(page.locator("#notice")).to_contain_text("The box is away")
        daemon.send_signal(signal.SIGCONT)
        expect(page.locator("#notice")).to_be_empty()


def test_a_mistyped_code_gets_the_form_and_an_empty_form_a_plain_answer(rig, browser):
    box = rig()
    with scoreboard(box.state) as (_, address), browser.new_context(viewport=PHONE) as context:
        join(box, address)
        page = context.new_page()
        page.goto(f"{address}12345")
        expect(page.get_by_role("status")).to_contain_text("A code has six digits")
        expect(page.locator("#code")).to_have_value("12345")
        page.locator("#code").fill("123456")
        page.get_by_role("button", name="Send to the box").click()
        expect(page.get_by_role("status")).to_have_text("There are no names yet; type at least one.")


@pytest.mark.parametrize("path", ["", "names"])
@pytest.mark.parametrize("fault", ["ignores modules", "cannot parse them", None])
def test_a_browser_that_is_too_old_says_so(tmp_path, browser, path, fault):
    def as_an_old_browser_reads_it(route):
        answer = route.fetch()
        if fault == "ignores modules":
            route.fulfill(response=answer, body=answer.text().replace('type="module"', 'type="unknown"'))
        else:
            route.fulfill(response=answer, body=answer.text().replace("export ", "export ? "))

    with scoreboard(tmp_path / "state") as (_, address), browser.new_context() as context:
        page = context.new_page()
        if fault:
            page.route(address + path, as_an_old_browser_reads_it)
            page.route("**/language.js", as_an_old_browser_reads_it)
        page.goto(address + path)
        assert page.get_by_text("This browser is too old").is_visible() == bool(fault)
        assert page.locator("main").is_visible() != bool(fault)
