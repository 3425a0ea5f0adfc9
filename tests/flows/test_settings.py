"""Sound, and the settings that are made on the box."""

from farklebox.model.version import VERSION


def test_settings_survive_a_restart_and_mute_is_silent(rig):
    box = rig()
    box.menu("Settings", "Sound", "Off", "Pace", "Quick", "Coach", "On")
    box.tones.clear()
    box.pull_the_plug()
    box.start()
    box.menu("Settings")
    box.sees_scores(Sound="off")
    box.go_to("Coach")
    box.sees_scores(Pace="quick", Coach="on")
    assert not any(hertz for _, hertz in box.tones)


def test_brightness_takes_effect_at_once_and_is_remembered(rig):
    box = rig()
    bright = box.bus.panel.contrast
    box.menu("Settings", "Brightness", "25%")
    dim = box.bus.panel.contrast
    box.pull_the_plug()
    assert box.bus.panel.contrast == dim < bright / 2


def test_large_print_is_remembered(rig):
    box = rig()
    ordinary = box.picture
    box.menu("Settings", "Large print", "On")
    box.pull_the_plug()
    assert box.inside.settings.large_print and box.picture != ordinary


def test_settings_shows_the_version(rig):
    box = rig()
    box.menu("Settings")
    box.go_to("About")
    box.sees_scores(About=VERSION)
