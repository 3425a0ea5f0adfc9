"""The scoreboard's page in Chromium, for a box that is played on its pins."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.scoreboard.served import join, scoreboard
from tests.support.browser import TV, watch_for_trouble


@contextmanager
def watching(browser, box, screen=TV, script="", **options):
    """Yields a page that shows the box, and its address. The page must log no error and stay at home."""
    with scoreboard(box.state) as (_, address), browser.new_context(viewport=screen, **options) as context:
        join(box, address)
        page = context.new_page()
        page.add_init_script(script)
        trouble = watch_for_trouble(page, address)
        page.goto(address)
        expect(page.locator("#notice")).to_be_empty()
        yield page, address
        assert not trouble
