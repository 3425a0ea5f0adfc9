"""The docs say what the code does."""

import doctest
import re

import pytest

from farklebox import rules
from farklebox.cli import main
from farklebox.config.load import KEYS, load_config
from farklebox.rules import PRESETS, Record
from farklebox.rules.ruleset import SETTINGS
from tests.rules.pages import pages
from tests.support.command import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hardware/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def block(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(
        r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', path.read_text(encoding="utf-8")
    ):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_architecture_names_every_folder_of_source():
    tops = ("device", "device/farklebox", "hardware", "systemd", "tests")
    folders = {path for top in tops for path in (ROOT / top).iterdir() if path.is_dir()}
    folders |= {path.parent for top in tops for path in (ROOT / top).rglob("*.py")}
    names = {folder.name for folder in folders if re.fullmatch(r"[a-z][\w-]*", folder.name)}
    named = set(re.findall(r"([\w-]+)/", " ".join(re.findall(r"`(\S+/)`", page("architecture.md")))))
    assert names - named == set()


def test_the_library_s_page():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert result.attempted and not result.failed
    assert [name for name in rules.__all__ if f"`{name}" not in page("api.md")] == []


def test_the_commands_print_what_is_shown(capsys):
    examples = re.findall(r"\$ farklebox (.*)\n(.*\n)", block("commands.md", "console"))
    assert examples
    for line, answer in examples:
        assert (main(line.split()), capsys.readouterr().out) == (0, answer)


def test_the_example_record_and_config(tmp_path):
    assert Record.parse(block("records.md", "farkle")).replay().scores == (500, 0)
    (tmp_path / "config.toml").write_text(block("configuration.md", "toml"))
    assert load_config(tmp_path / "config.toml").settings.rules == PRESETS["retail"].changed({"target": 5000})


def test_every_config_key_and_preset_is_documented():
    keys = [key for table in KEYS.values() for key in table if key not in SETTINGS]
    assert [key for key in keys if f"`{key}`" not in page("configuration.md")] == []
    assert [name for name in PRESETS if f"`{name}`" not in page("rules.md")] == []


def test_the_tables_of_house_rules_are_as_make_rule_docs_writes_them():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text
