"""Checks on every frame that the tests cause: nothing is clipped, cut short or drawn over."""

import re
from dataclasses import replace

from PIL import ImageChops

from farklebox.ui import app
from farklebox.ui.draw import canvas
from farklebox.ui.widgets import frame
from farklebox.ui.widgets.screen import Screen

_COMPOSE, _SHORTEN = frame.compose, canvas.shorten
_SOUND_FRAMES = set()
"""Most frames come up in many tests, and are checked once."""


def every_screen(folder=""):
    """The classes of all the screens under that folder of ui/screens."""
    found, bases = set(), [Screen]
    while bases:
        bases = [kind for base in bases for kind in base.__subclasses__()]
        found |= {kind for kind in bases if kind.__module__.startswith(f"farklebox.ui.screens.{folder}")}
    return found


def speaking(code, state):
    return replace(state, settings=replace(state.settings, language=code))


class Audit:
    def __init__(self, monkeypatch, languages=()):
        self.faults = set()
        self.screens = set()
        """Every kind of screen that has been drawn."""
        self.texts = []
        """The words of the last frame, each with its mask and its box."""
        self.languages = dict.fromkeys(languages)
        """Each frame is also drawn in these, by their codes, and the last one of each is kept here."""
        self.stays_english = False
        """Lets a test go on reading the panel, whichever language its random presses choose."""
        self._stamps = []
        self._worded = set()
        audit, compose, shorten = self, _COMPOSE, _SHORTEN

        class Watched(canvas.Canvas):
            def stamp(self, mask, x, y, lit=True):
                super().stamp(mask, x, y, lit)
                if mask.width and mask.height:
                    audit._stamps.append((mask, (x, y, x + mask.width, y + mask.height), lit, self.words))
                    audit.texts.append((self.words[1:-1], mask, audit._stamps[-1][1]))

            words = "(a picture)"

            def text(self, x, baseline, text, *args, **options):
                self.words = repr(self.language.say(text))
                try:
                    return super().text(x, baseline, text, *args, **options)
                finally:
                    del self.words

            def first_that_fits(self, texts, font, room):
                if chosen := super().first_that_fits(texts, font, room):
                    audit._worded.add(str(texts[-1]))
                return chosen

            def clear_top(self, height):
                super().clear_top(height)
                audit._stamps = [stamp for stamp in audit._stamps if stamp[1][1] >= height]

            def invert(self, *box):
                audit._stamps = [stamp for stamp in audit._stamps if stamp[1][1] < canvas.FOOTER_TOP]
                super().invert(*box)

        def checked(where, screen, *rest):
            audit._stamps, audit.texts, audit._worded = [], [], set()
            picture = compose(screen, *rest)
            audit._check(picture, where)
            return picture

        def watched_compose(screen, state, *rest):
            name, worded = type(screen).__name__, {}
            for code in audit.languages:
                audit.languages[code] = checked(f"{name} in {code}", screen, speaking(code, state), *rest)
                worded[code] = audit._worded
            picture = checked(name, screen, speaking("en", state) if audit.stays_english else state, *rest)
            for code, found in worded.items():
                for words in audit._worded - found:
                    if re.search("[a-z]{2}", words):
                        audit.faults.add(f"{name} in {code}: no wording of {words!r} fits")
            audit.screens.add(type(screen))
            return picture

        def watched_shorten(text, font, room):
            audit.faults.add(f"{text!r} does not fit in {room} pixels")
            return shorten(text, font, room)

        monkeypatch.setattr(frame, "Canvas", Watched)
        monkeypatch.setattr(app, "compose", watched_compose)
        monkeypatch.setattr(canvas, "shorten", watched_shorten)

    def draw(self, screen, state):
        """Check a screen that no press has opened."""
        return app.compose(screen, state, screen.actions(state), None, None)

    def _check(self, picture, screen):
        key = hash((picture.tobytes(), *(stamp[1:] for stamp in self._stamps)))
        if key in _SOUND_FRAMES:
            return
        for mask, box, lit, words in self._stamps:
            if min(box) < 0 or box[2] > picture.width or box[3] > picture.height:
                self.faults.add(f"{screen}: {words} is clipped at {box}")
            elif picture.crop(box).tobytes() != (mask if lit else ImageChops.invert(mask)).tobytes():
                self.faults.add(f"{screen}: {words} is overlapped at {box}")
        if not self.faults:
            _SOUND_FRAMES.add(key)
