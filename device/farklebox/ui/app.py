"""The whole interface as a function of its events: out come a frame, effects and the next wake time."""

from typing import NamedTuple

from PIL import Image

from ..model.config import Config
from ..model.effects import Effect, Light
from ..model.events import (
    AdminAnswered,
    Button,
    Edge,
    Event,
    HeldAtStart,
    Loaded,
    PanelLost,
    PhoneAsked,
    Shown,
    StillDown,
    Tick,
)
from .input.gate import Gate
from .input.gestures import Gestures
from .input.idle import IdleTimer
from .intents import Do, Open, Place
from .router import Router
from .router.audience import ForScoreboard
from .screens.play.farkle import Farkle
from .state import MESSAGE_TIME
from .widgets.frame import Rebuff, compose
from .widgets.screen import Action

SELF_TEST_WINDOW = 20.0
"""A button that is held at power-on must be let go this soon, or it is taken to be stuck."""
TOO_SOON_TIME = 0.5


class Output(NamedTuple):
    """`frame` is None where the panel already has what it should. Its `tag` comes back in Shown."""

    frame: Image.Image | None
    light: Light
    tag: int
    effects: list[Effect]
    wake: float | None


class App:
    """`token` differs at every start of every box. New games and people get identities made from it."""

    def __init__(self, loaded: Loaded, config: Config, token: str, now: float) -> None:
        self.router = Router(loaded, config, token, now)
        self.gate, self._gestures = Gate(), Gestures()
        self._idle, self._started = IdleTimer(config.idle, now), now
        self.for_scoreboard: ForScoreboard | None = None
        """What the scoreboard may show once the last frame is on the panel."""
        self.frame: Image.Image | None = None
        """The newest frame that has been drawn."""
        self._rebuff: Rebuff | None = None
        self._reachable = False
        self._held_at_start: set[Button] = set()
        self._screen_number = -1
        self._drawn: tuple[bytes, Light, int] | None = None
        self._last = Output(None, Light.ON, self._screen_number, [], None)

    def handle(self, event: Event, now: float) -> Output:
        if isinstance(event, StillDown) and event.button is not self._gestures.following:
            # A stuck button must not keep the box drawing.
            return self._last._replace(frame=None, effects=[])
        router = self.router
        router.begin(now)
        if self._rebuff and now >= self._rebuff.until:
            self._rebuff = None
        self._take(event, now)
        wakes = self._settle(now)
        if self._idle.wants_power_off(now) and not router.state.fault:
            router.follow(Do.SWITCH_OFF)
        light = self._idle.light(now)
        wakes += [self._idle.next_change(now), router.state.message_until if router.state.message else None]
        wakes += [self._rebuff.until] if self._rebuff else []
        wake = min((wake for wake in wakes if wake is not None), default=None)
        self.for_scoreboard = router.for_scoreboard(self.for_scoreboard)
        self._last = Output(self._new_frame(light), light, router.screen_number, router.take_effects(), wake)
        return self._last

    def recover(self, now: float) -> Output:
        """After `handle` has raised, offer the game again, or give it up if even that fails."""
        self._gestures.cancel()
        self.router.start_over()
        try:
            return self.handle(Tick(), now)
        except Exception:
            self.router.give_up_game()
            return self.handle(Tick(), now)

    def _take(self, event: Event, now: float) -> None:
        router = self.router
        match event:
            case Edge():
                self._edge(event, now)
            case StillDown(button):
                self._act(
                    button, self._gestures.still_down(event, router.actions()[button], router.screen.busy)
                )
            case HeldAtStart(button):
                self._held_at_start.add(button)
                router.offer_self_test()
            case Shown(tag):
                self._reachable = True
                if self._last.light is not Light.OFF:
                    self.gate.shown(tag, now)
            case PanelLost():
                self._reachable = False
                self._gestures.cancel()
                self.gate.went_dark()
                router.count_as_new()
            case PhoneAsked() | AdminAnswered():
                router.hear(event)
                if router.screen_number != self._screen_number:
                    self._idle.touch(now)  # Typing on the phone may have taken long enough for it to go dark.
            case _:
                router.hear(event)

    def _edge(self, edge: Edge, now: float) -> None:
        router, button = self.router, edge.button
        held_since_start = button in self._held_at_start
        self._held_at_start.clear()
        if held_since_start and now < self._started + SELF_TEST_WINDOW:
            router.press(Open(Place.SELF_TEST))
        elif not edge.down:
            self._act(button, self._gestures.up(edge, router.actions()[button], router.screen.busy))
        elif self._last.light is Light.OFF:
            self.gate.went_dark(woken_by=edge)  # The press that wakes the panel does nothing else.
            router.count_as_new()
        elif self._reachable:
            self._press(edge)
        if edge.down:
            self._idle.touch(now)

    def _press(self, edge: Edge) -> None:
        router, button = self.router, edge.button
        if (earlier := self._gestures.following) is not None:
            self._act(earlier, self._gestures.interrupt())
        action = router.actions()[button]
        counts = self.gate.counts(edge)
        if counts:
            self._act(button, self._gestures.down(edge, action, router.screen.has_menu))
        is_early = not counts if action else button is not Button.KEEP and router.makes_players_wait
        if is_early:
            self._rebuff = Rebuff(button, router.state.now + TOO_SOON_TIME)

    def _act(self, button: Button, action: Action | None) -> None:
        if action is None:
            return
        if action.refusal:
            self._rebuff = Rebuff(button, self.router.state.now + MESSAGE_TIME, action.refusal)
        else:
            self._rebuff = None
            self.router.press(action.intent)
        self._note_screen()

    def _note_screen(self) -> None:
        router, actions = self.router, self.router.actions()
        if router.screen_number != self._screen_number:
            self._screen_number = router.screen_number
            self._gestures.screen_changed(actions)
            self._rebuff = None if self._rebuff and self._rebuff.refusal else self._rebuff
        self.gate.watch(router.screen_number, actions, isinstance(router.screen, Farkle))

    def _settle(self, now: float) -> list[float | None]:
        """Do all that is due, on however many screens that takes, and return the times still to come."""
        router = self.router
        while True:
            router.settle()
            self._note_screen()
            next_frame, timer = router.screen.next_frame(router.state), router.timer()
            # No screen leaves before it has been seen, or from under a finger that is on a button.
            if timer is None or self.gate.seen_at is None or self._gestures.following is not None:
                return [next_frame]
            if now < self.gate.seen_at + timer.seconds:
                return [next_frame, self.gate.seen_at + timer.seconds]
            self._idle.touch(now)  # A game between computers keeps the panel lit.
            router.time_out(timer)

    def _new_frame(self, light: Light) -> Image.Image | None:
        router = self.router
        if router.screen.keeps_last_frame(router.state):
            return None
        frame = self.frame = compose(
            router.screen, router.state, router.actions(), self._gestures.bar(), self._rebuff
        )
        drawn, self._drawn = self._drawn, (frame.tobytes(), light, router.screen_number)
        return None if drawn == self._drawn else frame
