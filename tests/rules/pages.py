"""`make rule-docs` writes the tables of house rules and presets into docs/rules.md and the example config."""

import json
import re
from pathlib import Path

from farklebox.rules.ruleset import PRESETS, SETTINGS
from farklebox.rules.setting import POINTS, SWITCH, Group
from tests.support.command import ROOT


def _grouped():
    return {group: {n: s for n, s in SETTINGS.items() if s.group is group} for group in Group}


def _table(headings, rows):
    heading, *lines = (f"| {' | '.join(cells)} |\n" for cells in (headings, *rows))
    return "".join([heading, "|---" * len(headings) + "|\n", *lines])


def _value(preset, name):
    return str(getattr(PRESETS[preset], name)).lower()


def _docs_tables():
    settings = [
        (f"`{name}`", f"{group.value}: {setting.label}", _value("sheet", name), setting.meaning)
        for group, members in _grouped().items()
        for name, setting in members.items()
    ]
    presets = [
        (f"`{preset}`", ", ".join(f"`{name}` {_value(preset, name)}" for name in changed))
        for preset in PRESETS
        if (changed := [name for name in SETTINGS if _value(preset, name) != _value("sheet", name)])
    ]
    return "\n".join(
        [
            _table(("Setting", "On the box", "`sheet`", "Meaning"), settings),
            _table(("Preset", "Differs from `sheet` in"), presets),
        ]
    )


def _example_config():
    others = ", ".join(f'"{name}"' for name in PRESETS if name != "sheet")
    lines = ["[rules]", f'# preset = "sheet"      # or {others}']
    for name, setting in SETTINGS.items():
        line = f"# {name} = {json.dumps(setting.default)}"
        if setting.kind not in (POINTS, SWITCH):
            examples = (json.dumps(value) for value in setting.offered if value != setting.default)
            line = f"{line:23} # or, for example, {', '.join(examples)}"
        lines.append(line)
    return "\n".join([*lines, ""])


def pages() -> dict[Path, str]:
    """Return the text that each file should have."""
    parts = {
        ROOT / "docs/rules.md": (r"\| Setting \|.*\n(\|.*\n)+\n(\|.*\n)+", _docs_tables()),
        ROOT / "device/farklebox/config/example.toml.txt": (r"\[rules\]\n(#.*\n)+", _example_config()),
    }
    texts = {}
    for path, (pattern, table) in parts.items():
        text = path.read_text(encoding="utf-8")
        start, end = re.search(pattern, text).span()
        texts[path] = text[:start] + table + text[end:]
    return texts


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
