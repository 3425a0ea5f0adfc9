"""The committed files match their sources."""

import json
import re
import shutil
import subprocess
import xml.etree.ElementTree as ET

import pytest
from PIL import Image, ImageChops, ImageDraw

from farklebox.locale.language import CODES, language
from hardware import HERE, build
from hardware.generate import card, header
from hardware.generate.openscad import PANELS
from hardware.generate.targets import BOX_SCREEN, CARD_SCREENS, TARGETS, card_file, golden

BY_NAME = {target.name: target for target in TARGETS}


def stale(root):
    return {target.name: changes for target in TARGETS if (changes := target.changes(root))}


def test_nothing_has_changed_since_make_hardware():
    assert stale(HERE) == {}, "run `make hardware`"


@pytest.mark.parametrize(
    ("path", "targets"),
    [
        ("enclosure/bought.scad", {"template", "stls", "pictures"}),
        ("enclosure/new.scad", {"template", "stls", "pictures"}),
        ("wiring/default.yml", {"header", "diagrams", "pictures"}),
        ("generate/svg.py", {"header", "card", "template"}),
        ("stl/2.42/shell.stl", {"stls"}),
        ("../tests/ui/golden/farkle.png", {"card"}),
        ("../tests/ui/golden/in-play.png", {"card", "screens"}),
        ("pictures/unlit/box.jpg", {"pictures", "screens"}),
    ],
)
def test_a_planted_edit_makes_its_targets_stale(copy, path, targets):
    with (copy / path).open("ab") as file:
        file.write(b"\n")
    assert stale(copy) == {name: [path] for name in targets}


def test_the_build_remakes_a_lost_file_and_leaves_the_rest(copy, capsys):
    (copy / "wiring/header.svg").unlink()
    assert stale(copy) == {"header": ["wiring/header.svg"]}
    assert build.main([], copy) == 0
    assert capsys.readouterr().out.count("up to date") == len(TARGETS) - 1
    assert stale(copy) == {}


def test_a_missing_program_is_named_and_its_target_stays_stale(copy, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (copy / "stl/1.3/base.stl").unlink()
    assert build.main([], copy) == 1
    assert capsys.readouterr().err == "openscad is not installed; on Debian: sudo apt install openscad\n"
    assert stale(copy) == {"stls": ["stl/1.3/base.stl"]}


def test_every_generated_file_has_a_target():
    kinds = {".jpg", ".pdf", ".stl", ".svg"}
    files = {path.relative_to(HERE).as_posix() for path in HERE.rglob("*") if path.suffix in kinds}
    assert files <= {output for target in TARGETS for output in target.outputs}


def test_the_pin_tables_and_header_pictures_are_current(tmp_path):
    (tmp_path / "wiring").mkdir()
    header.make(tmp_path)
    for name in BY_NAME["header"].outputs:
        assert (tmp_path / name).read_bytes() == (HERE / name).read_bytes(), name


@pytest.mark.usefixtures("card_font")
@pytest.mark.parametrize("code", CODES)
def test_the_card_gives_the_points_and_the_words_that_the_box_does(tmp_path, code):
    card.drawing(HERE, language(code)).save(tmp_path / "card.svg")
    committed = (HERE / card_file(code, "svg")).read_bytes()
    assert (tmp_path / "card.svg").read_bytes() == committed, "run `make hardware ARGS=card`"


def test_the_cards_screens_are_the_golden_ones():
    shapes = ET.parse(HERE / "print/card.svg").findall(".//{*}path")
    for name, shape in zip(CARD_SCREENS, shapes, strict=True):
        drawn = Image.new("1", (128, 64))
        for x, y, length in re.findall(r"M(\d+) (\d+)h(\d+)", shape.get("d")):
            ImageDraw.Draw(drawn).line([(int(x), int(y)), (int(x) + int(length) - 1, int(y))], 1)
        with Image.open(HERE / golden(name)) as screen:
            assert drawn.tobytes() == screen.convert("1").tobytes(), name


@pytest.mark.slow
def test_a_redrawn_screen_reaches_the_pictures_with_no_rendering(copy, monkeypatch):
    redrawn = Image.new("1", (128, 64))
    redrawn.paste(1, (0, 0, 64, 32))
    redrawn.save(copy / golden(BOX_SCREEN))
    monkeypatch.setenv("PATH", "")
    assert build.main(["screens"], copy) == 0
    pictures = json.loads((copy / "pictures/unlit/corners.json").read_text())
    assert {name: len(panels) for name, panels in pictures.items()} == {"box.jpg": 1, "options.jpg": 3}
    for name, panels in pictures.items():
        with Image.open(copy / "pictures" / name) as picture:
            grey = picture.convert("L")
        for corners in panels:
            x, y = (sum(axis) / 4 for axis in zip(*corners, strict=True))
            quarters = [(round((x + cx) / 2), round((y + cy) / 2)) for cx, cy in corners]
            assert min(quarters, key=sum) == quarters[0], "the first corner is the top left one"
            # The other three quarters are dark glass, so the corners are those of the panel.
            assert [grey.getpixel(at) // 32 for at in quarters] == [7, 0, 0, 0]


@pytest.mark.parametrize("page", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.md")))
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", (HERE / page).read_text("utf-8")):
        assert ((HERE / page).parent / link).exists(), link


@pytest.mark.slow
@pytest.mark.parametrize("panel", PANELS)
def test_the_stl_files_are_the_shapes_that_the_source_gives(box, panel):
    from hardware.generate.meshes import difference

    source = box(panel=panel)
    files = sorted(HERE.glob(f"stl/{panel}/*.stl"))
    assert [path.stem for path in files] == ["base", "bay", "clamp", "fit-test", "shell"]
    for path in files:
        assert difference(path.read_bytes(), source.stl(path.stem)) < 1, path
    assert difference(files[0].read_bytes(), box(panel=panel, small_pilot=2.3).stl("base")) > 1


@pytest.mark.slow
def test_the_diagrams_say_what_wireviz_says(needs, copy):
    def words(path):
        return sorted(text.text for text in ET.parse(path).iterfind(".//{*}text"))

    needs("dot")
    assert build.main(["diagrams"], copy) == 0
    for name in BY_NAME["diagrams"].outputs:
        assert words(copy / name) == words(HERE / name)


@pytest.mark.slow
def test_the_template_is_current(box, tmp_path):
    from hardware.generate.template import sheet

    sheet(0.96).save(tmp_path / "template.svg")
    assert (tmp_path / "template.svg").read_bytes() == (HERE / "print/template.svg").read_bytes()


def printed(name, folder):
    """A PDF's pages at 10 dots to the mm."""
    if not shutil.which("pdftoppm"):
        pytest.skip("pdftoppm is not installed; on Debian: sudo apt install poppler-utils")
    subprocess.run(["pdftoppm", "-r", "254", "-gray", HERE / name, folder / "page"], check=True)
    return [Image.open(path) for path in sorted(folder.glob("page*"))]


def inked(page, area=None):
    """The left, top, right and bottom of the marks in an area, in mm."""
    part = page.crop([10 * edge for edge in area]) if area else page
    return [edge / 10 for edge in ImageChops.invert(part).getbbox()]


@pytest.mark.slow
def test_the_template_prints_at_full_size(tmp_path):
    pages = printed("print/template.pdf", tmp_path)
    assert len(pages) == 3
    for page in pages:
        left, _, right, _ = inked(page, (10, 45, 122, 51))
        assert right - left == pytest.approx(100, abs=0.4)
    # Across the middle of the three button holes, out to the dashed lines of their flanges.
    left, _, right, _ = inked(pages[0], (42, 148, 168, 154))
    assert right - left == pytest.approx(80 + 33.2, abs=0.4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "count"), [*((card_file(code, "pdf"), 1) for code in CODES), ("print/template.pdf", 3)]
)
def test_the_pages_are_a4_and_fit_us_letter_too(name, count, tmp_path):
    pages = printed(name, tmp_path)
    assert len(pages) == count
    for page in pages:
        assert page.size == pytest.approx((2100, 2970), abs=1)
        _, top, _, bottom = inked(page)
        assert top >= 18 and bottom <= 279
