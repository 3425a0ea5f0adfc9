"""Settings, house rules, the self-test and switching off."""

from dataclasses import replace

from ...locale import phrase
from ...model.effects import ConfigurePanel, PowerOff, Sound
from ...model.hardware import Panel
from ...model.saving import SaveFault
from ...model.settings import BOX_SETTINGS
from ...rules.ruleset import PRESETS, Value
from ..screens.setup.first_screen import FirstScreen
from ..screens.system.goodbye import Goodbye
from ..screens.system.self_test import ButtonTest, BuzzerTest
from ..widgets.rule_words import origin
from . import scoreboard
from .context import Context


def use_preset(context: Context, name: str) -> None:
    context.choose(replace(context.state.settings, rules=PRESETS[name], preset=name))
    context.show(FirstScreen())


def change_rule(context: Context, name: str, value: Value) -> None:
    settings = context.state.settings
    if value != settings.rules.settings()[name]:
        began = origin(settings.rules, settings.preset)
        context.choose(replace(settings, rules=settings.rules.changed({name: value}), preset=began))


def change_setting(context: Context, name: str, value: Value) -> None:
    context.choose(context.state.settings.changed(name, value))
    drive_panel(context, context.state.settings.panel(context.config.panel))
    if name == "sound":
        context.sound(Sound.BANK)


def reset_settings(context: Context) -> None:
    configured = context.config.settings
    scoreboard.switch(context, configured.scoreboard)
    names = (name for name, setting in BOX_SETTINGS.items() if setting.is_reset)
    context.choose(replace(context.state.settings, **{name: getattr(configured, name) for name in names}))
    drive_panel(context, context.state.settings.panel(context.config.panel))
    context.close()
    context.say(phrase.banner("The settings are reset"))


def try_panel(context: Context, panel: Panel) -> None:
    drive_panel(context, panel)
    context.effects.append(Sound.KEEP)  # Even when muted, since the picture may be noise.
    context.count_as_new()


def test_buttons(context: Context, approved: Panel | None) -> None:
    settings = context.state.settings
    if approved and approved != settings.panel(context.config.panel):
        context.choose(replace(settings, driver=approved.driver, rotation=approved.rotation))
    drive_panel(context, context.state.settings.panel(context.config.panel))
    context.swap(ButtonTest())


def test_buzzer(context: Context) -> None:
    if isinstance(context.screen, ButtonTest):
        context.swap(BuzzerTest(context.screen.working))
    context.effects.append(Sound.WIN)  # Even when muted.


def switch_off(context: Context) -> None:
    if isinstance(context.screen, Goodbye):
        context.adjust(Goodbye(asked=True))
    context.effects.append(PowerOff())


def power_stays_on(context: Context) -> None:
    if isinstance(context.screen, Goodbye):
        context.close()
        is_saved = not (context.state.fault or context.state.awaited)
        context.say(
            phrase.banner("Cannot power off. It is safe to unplug.")
            if is_saved
            else phrase.banner("Cannot power off or save."),
            5,
        )


def note_save_fault(context: Context, fault: SaveFault | None) -> None:
    """Say why nothing is being saved, once for each new reason."""
    if fault and fault is not context.state.fault:
        context.say(fault, 3)
    elif not fault and isinstance(context.state.message, SaveFault):
        context.state = replace(context.state, message="")
    context.state = replace(context.state, fault=fault)


def drive_panel(context: Context, panel: Panel) -> None:
    if panel != context.state.panel:
        context.state = replace(context.state, panel=panel)
        context.effects.append(ConfigurePanel(panel))
