"""A sensible player who never fumbles, and presses as soon as the box will take a press."""

from collections import Counter

from farklebox.locale.language import ENGLISH
from farklebox.rules import Bank, Game, Piggyback, Roll
from farklebox.ui.input.gate import DOUBLE_TAP
from farklebox.ui.screens.setup.who import family_names
from tests.support import spelling
from tests.support.counting import enter
from tests.support.hands import sensible_press
from tests.support.rig import BANK, KEEP, ROLL


class SensiblePlayer:
    """`presses` counts each press by the label that its button had. `waited` is in seconds."""

    def __init__(self, box):
        self.box, self.presses, self.waited = box, Counter(), 0.0
        down = box.down

        def counted_down(button):
            self.presses[box.app.router.actions()[button].label] += 1
            down(button)

        box.down = counted_down

    def seat(self, names):
        """From the first screen of a new box, and back to it."""
        box = self.box
        box.press(BANK)
        for name in names:
            box.press(ROLL)  # The list opens on the next guest, and goes on to the next player after each.
            if name in family_names(ENGLISH):
                box.choose(name)
            else:
                box.choose("Spell a name")
                spelling.name(box, name)
        box.press(BANK)
        assert [player.name for player in box.inside.settings.roster.table] == list(names)

    def play_a_game(self):
        """From START or REMATCH until the winner's screen takes a press again. Returns the game."""
        box = self.box
        self._commit(ROLL)
        while not (box.inside.game.over and box.shows("REMATCH")):
            button = sensible_press(box)
            if button is None:
                self._wait(0.01)
            elif button is KEEP:
                box.tap(KEEP)
            else:
                self._commit(button)
        return box.inside.match

    def enter_a_game(self, record):
        """Enter each turn of a game as if it had been rolled with real dice."""
        game, inherited, first = Game.start(record.players, record.rules), 0, None
        for move in record.moves:
            before, game = game, game.play(move)
            if first is None and isinstance(move, Roll | Piggyback):
                first = before.player.name
                self.box.menu("Keep score", first)
                self.presses.clear()
            if isinstance(move, Piggyback):
                inherited = game.turn.pending
            elif isinstance(move, Bank | Roll) and (game.over or game.seat != before.seat):
                points = before.turn.points - inherited if isinstance(move, Bank) else 0
                enter(self.box, points, piggyback=bool(inherited))
                inherited = 0
                if self.box.shows("NEXT"):
                    self.box.press(ROLL)
        assert self.box.inside.game.scores == game.scores

    def _commit(self, button):
        box, gate = self.box, self.box.app.gate
        while gate.seen_at is None:
            self._wait(0.002)
        after_a_tap = gate._taken.at + DOUBLE_TAP if gate._led_here and gate._taken.button is button else 0
        self._wait(max(0, max(gate._seen_from[button], after_a_tap) - box.clock.time))
        screen_number = box.app.router.screen_number
        box.tap(button, 0.9 if box.app.router.actions()[button].warning else 0.04)
        assert box.app.router.screen_number != screen_number, "a press was dropped"
        while box.screen.busy:
            self._wait(0.01)

    def _wait(self, seconds):
        self.waited += seconds
        self.box.wait(seconds)
