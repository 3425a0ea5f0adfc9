"""The one path from a press to a pixel. The Pi, the simulator and the tests all run it."""

import logging
import os
import random
from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, Protocol, assert_never

from ..config.paths import runtime_directory
from ..drivers.buttons import Buttons
from ..drivers.buzzer import Buzzer
from ..drivers.panel.buses import Connect
from ..drivers.panel.connection import Connection
from ..drivers.panel.writer import PanelWriter
from ..drivers.scoreboard_socket import BACKUP_NAME
from ..drivers.systemd import Notifier
from ..model import effects
from ..model.admin import Report, Request
from ..model.clock import Clock
from ..model.config import Config
from ..model.events import (
    AdminAnswered,
    BackupMade,
    CodeMade,
    DiceRolled,
    Event,
    GameLoaded,
    GamesListed,
    LastFinishedRead,
    PanelLost,
    PastRead,
    PowerStaysOn,
    Reloaded,
    Shown,
    StatisticsRead,
    Tick,
)
from ..store.saves import Saves
from ..store.starts import SETTLED_AFTER, Starts
from ..ui.app import App, Output
from ..ui.draw.transcript import Transcript, transcript
from .job_queue import JobQueue
from .scoreboard_feed import ScoreboardFeed, make_code
from .strategy_jobs import run_strategy_job

log = logging.getLogger(__name__)


class DiceSource(Protocol):
    def randint(self, a: int, b: int) -> int: ...


class Daemon:
    """The daemon runs from `start` until `close`. Making one raises UserError if the pins cannot be claimed.

    `power_off` returns whether the system agreed, and `admin` waits for the root unit's answer. Without
    `dice`, they come from the operating system.
    """

    def __init__(
        self,
        config: Config,
        state_dir: Path,
        *,
        pin_factory: Any,
        connect: Connect,
        clock: Clock,
        power_off: Callable[[], bool],
        admin: Callable[[Request], Report],
        dice: DiceSource | None = None,
        notifier: Notifier | None = None,
    ) -> None:
        self._clock, self._power_off, self._admin = clock, power_off, admin
        self._dice = dice or random.SystemRandom()
        self._notifier = notifier or Notifier({})
        self._events: deque[Event] = deque()
        self._feed_at = 0.0
        self._ready = False
        self._configured, self._settles_at = config.settings, clock.now() + SETTLED_AFTER

        self._loop = clock.worker("loop", self._step)
        self._panel = PanelWriter(Connection(config.panel, connect, pin_factory, clock), clock, self._post)
        self._buttons = Buttons(config.pins, pin_factory, clock, self._panel.forward_press)
        self._buzzer = Buzzer(config.pins.buzzer, pin_factory, clock)
        self._store = JobQueue("store", clock, self._post)
        self._strategy = JobQueue("strategy", clock, self._post)
        self._errands = JobQueue("errands", clock, self._post)

        self._maintenance = clock.worker("maintenance", self._look_after_saves)
        self._past_wanted: deque[effects.ReadPast] = deque()
        self._saves, self._starts = Saves(state_dir, self._wake_maintenance), Starts(state_dir)
        loaded = self._saves.load(config.settings, failed_starts=self._starts.begin())
        self._panel.configure(loaded.settings.panel(config.panel))
        self._runtime = runtime_directory(state_dir)
        self._scoreboard = ScoreboardFeed(self._runtime, clock, self._post)
        self._app = App(loaded, config, os.urandom(8).hex(), clock.now())

    def start(self) -> None:
        self._post(Tick())
        self._buttons.start()

    def close(self, has_crashed: bool = False) -> None:
        self._notifier.send("STOPPING=1")
        self._buttons.close()
        self._loop.stop()
        self._panel.close()
        self._buzzer.close()
        self._maintenance.stop()
        self._scoreboard.close()
        self._store.close(finish=True)
        self._saves.close()
        if not has_crashed:
            self._starts.succeed()
        self._strategy.close()
        self._errands.close()

    def transcript(self) -> Transcript | None:
        """Return the newest frame in words. Any thread may call this."""
        frame = self._app.frame
        return None if frame is None else transcript(frame)

    def _post(self, event: Event) -> None:
        self._events.append(event)
        self._loop.wake()

    def _wake_maintenance(self) -> None:
        """Adding up the saves, checks and snapshots all wait for the first frame."""
        if self._ready:
            self._maintenance.wake()

    def _look_after_saves(self) -> float | None:
        if self._clock.now() >= self._settles_at:
            self._settles_at = inf
            self._starts.succeed()
        if self._past_wanted:
            self._post(PastRead(self._saves.past(self._past_wanted.popleft().without)))
        wake, news = self._saves.maintain(self._clock.now())
        if news:
            self._post(news)
        return wake

    def _back_up(self) -> bool:
        try:
            return self._saves.back_up(self._runtime / BACKUP_NAME)
        finally:
            self._scoreboard.note_backup()

    def _step(self) -> float | None:
        output = self._handle(self._events.popleft() if self._events else Tick())
        while self._events:
            output = self._handle(self._events.popleft())
        now, period = self._clock.now(), self._notifier.watchdog_period
        if period is None:
            return output.wake
        if now >= self._feed_at:
            self._notifier.send("WATCHDOG=1")
            self._feed_at = now + period
        return self._feed_at if output.wake is None else min(output.wake, self._feed_at)

    def _handle(self, event: Event) -> Output:
        try:
            output = self._app.handle(event, self._clock.now())
        except Exception:
            log.exception("a screen failed; going back to the last move")
            output = self._app.recover(self._clock.now())
        for effect in output.effects:
            self._carry_out(effect)
        if output.frame is not None:
            self._panel.show(output.frame, output.light, output.tag)
        if self._scoreboard.is_watched and self._app.for_scoreboard:
            self._panel.after_frame(partial(self._scoreboard.show, self._app.for_scoreboard))
        if not self._ready and isinstance(event, Shown | PanelLost):
            self._ready = True
            self._notifier.send("READY=1")
            self._wake_maintenance()
        if isinstance(event, PastRead):  # The scoreboard's first view has the series.
            self._scoreboard.switch(self._app.router.state.settings.scoreboard)
        return output

    def _carry_out(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Sound():
                self._buzzer.play(effect)
            case effects.RollDice(count):
                self._events.append(DiceRolled(tuple(self._dice.randint(1, 6) for _ in range(count))))
            case effects.SaveMatch(match):
                self._store.add(lambda: self._saves.save_match(match))
            case effects.SaveMarks(match):
                self._store.add(lambda: self._saves.save_marks(match))
            case effects.SaveSettings(before, after):
                self._store.add(lambda: self._saves.save_settings(before, after))
            case effects.Reload(on_table):
                self._store.add(lambda: Reloaded(self._saves.reload(self._configured, on_table)))
            case effects.ForgetGame(identity):
                self._store.add(lambda: self._saves.forget(identity))
            case effects.ClearSaves():
                self._store.add(self._saves.start_afresh)
            case effects.DiscardGame(identity):
                self._store.add(lambda: self._saves.discard(identity))
            case effects.LoadGame(identity):
                self._store.add(lambda: GameLoaded(self._saves.game(identity)))
            case effects.ListGames(only_unfinished):
                self._store.add(lambda: GamesListed(self._saves.listed(only_unfinished)))
            case effects.ReadLastFinished():
                self._store.add(lambda: LastFinishedRead(self._saves.last_finished()))
            case effects.ReadStatistics():
                self._store.add(lambda: StatisticsRead(self._saves.statistics()))
            case effects.ReadPast():
                self._past_wanted.append(effect)
                self._wake_maintenance()
            case effects.ConfigurePanel(panel):
                self._panel.configure(panel)
            case effects.SwitchScoreboard(on):
                self._scoreboard.switch(on)
            case effects.MakeCode():
                self._events.append(CodeMade(make_code()))
            case effects.AnswerPhone():
                self._scoreboard.answer(effect)
            case effects.MakeBackup(ticket):
                self._store.add(lambda: BackupMade(ticket, self._back_up()))
            case effects.AskAdmin(request):
                self._errands.add(lambda: AdminAnswered(request, self._admin(request)))
            case effects.ExamineCard():
                self._errands.add(self._saves.examine)
            case effects.PowerOff():
                self._store.add(lambda: None if self._power_off() else PowerStaysOn())
            case effects.AskComputer() | effects.AskReview() | effects.PrepareComputer():
                self._strategy.add(lambda: run_strategy_job(effect))
            case _:
                assert_never(effect)
