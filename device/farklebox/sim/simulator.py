"""The real daemon on mock pins and a modelled panel, with a power switch."""

import base64
import threading
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..daemon.loop import Daemon, DiceSource
from ..locale.language import language
from ..model.clock import Clock
from ..model.config import Config
from ..model.events import Button
from ..model.hardware import Panel
from .panel import PanelModel
from .pins import Fingers, mock_factory
from .pretend_pi import PretendPi
from .words import page_words


class Progress(NamedTuple):
    """How many writes to the panel and changes of pitch a page has been told about."""

    writes: int
    tones: int


class _Tone(NamedTuple):
    number: int
    at: float
    hertz: float


class _MountedPanel(PanelModel):
    """A panel of the type and the way up that `panel` says, which calls `on_write` with `lock` held."""

    def __init__(self, panel: Panel, lock: threading.Condition, on_write: Callable[[], None]) -> None:
        super().__init__(panel.driver, readable=panel.interface == "i2c")
        self.rotation = panel.rotation
        self._lock, self._on_write = lock, on_write

    def command(self, *command: int) -> None:
        with self._lock:
            super().command(*command)
            self._on_write()

    def data(self, data: Sequence[int]) -> None:
        with self._lock:
            super().data(data)
            self._on_write()


class Simulator:
    """A box that pages can watch and press from any thread.

    At each power-on it gets the panel that the daemon expects, mounted so that the picture is upright.
    A driver or rotation that is tried out after that looks as wrong as it would on a real box.
    """

    def __init__(self, config: Config, state_dir: Path, clock: Clock, dice: DiceSource | None) -> None:
        self._config, self._state_dir, self._clock, self._dice = config, state_dir, clock, dice
        self._changed = threading.Condition()
        self._panel = _MountedPanel(config.panel, self._changed, self._count_write)
        self._panel_is_fitted = False
        self._writes = 0
        self._language = "en"
        """That of the last screen. It holds while the panel is dark."""
        self._tones = deque([_Tone(0, 0.0, 0.0)], maxlen=64)
        self._factory = mock_factory(config.pins, self._hear)
        self._fingers = Fingers(self._factory, config.pins, clock)
        self._pi = PretendPi(clock.sleep)
        self._switching = threading.Lock()
        self._daemon: Daemon | None = None
        self._switch = clock.worker("power", self.switch_off)

    def switch_on(self) -> None:
        """Start the daemon, unless it is running."""
        with self._switching:
            if self._daemon is None:
                self._panel_is_fitted = False
                self._daemon = Daemon(
                    self._config,
                    self._state_dir,
                    pin_factory=self._factory,
                    connect=self._connect,
                    clock=self._clock,
                    power_off=self._power_off,
                    admin=self._pi.ask,
                    dice=self._dice,
                )
                self._daemon.start()

    def switch_off(self) -> None:
        """Stop the daemon, if it is running."""
        with self._switching:
            if self._daemon:
                self._daemon.close()
                self._pi.power_cycle()
                self._daemon = None

    def close(self) -> None:
        self.switch_off()
        self._pi.close()

    def press(self, page: str, button: Button, down: bool) -> None:
        """Press or release a button for `page`. A press on a box that is off only switches it on."""
        if down and self._daemon is None:
            self.switch_on()
        else:
            self._fingers.set(page, button, down)

    def lift(self, page: str) -> None:
        """Release every button that `page` holds."""
        self._fingers.lift(page)

    def next_state(self, seen: Progress | None, timeout: float) -> tuple[dict[str, object], Progress]:
        """Wait for a change since `seen`. Return the message for a page, and the next call's `seen`."""
        with self._changed:
            self._changed.wait_for(lambda: self._progress() != seen, timeout)
            picture = self._panel.picture().rotate(self._panel.rotation)
            daemon = self._daemon
            words = daemon.transcript() if daemon and self._panel.lit else None
            labels = words.labels if words else ("", "", "")
            if words:
                self._language = words.language
            state: dict[str, object] = {
                "picture": base64.b64encode(picture.tobytes()).decode(),
                "contrast": self._panel.contrast,
                "lit": self._panel.lit,
                "text": words.text if words else "",
                "labels": labels,
                "language": self._language,
                "words": page_words(language(self._language), labels),
                "tones": [(tone.at, tone.hertz) for tone in self._tones if seen and tone.number > seen.tones],
            }
            return state, self._progress()

    def _progress(self) -> Progress:
        return Progress(self._writes, self._tones[-1].number)

    def _connect(self, panel: Panel, dc_output: Any) -> PanelModel:
        with self._changed:
            if not self._panel_is_fitted:
                self._panel = _MountedPanel(panel, self._changed, self._count_write)
                self._panel_is_fitted = True
            return self._panel

    def _count_write(self) -> None:
        self._writes += 1
        self._changed.notify_all()

    def _power_off(self) -> bool:
        self._switch.wake()  # The daemon cannot be closed from its own worker.
        return True

    def _hear(self, hertz: float) -> None:
        with self._changed:
            if hertz != self._tones[-1].hertz:
                self._tones.append(_Tone(self._tones[-1].number + 1, self._clock.now(), hertz))
                self._changed.notify_all()
