"""The two sizes of print. A screen is handed one, and takes its fonts and measures from it."""

from typing import NamedTuple

from .font import BODY, BOLD, FIGURE, LARGE, NARROW, SMALL, TITLE, Font

Fonts = tuple[Font, ...]
"""Fonts to try, largest first."""


class ScoreSize(NamedTuple):
    """How to set scores that have at least `pitch` pixels each. `fonts` are for a name and its score."""

    pitch: int
    baseline: int
    fonts: tuple[tuple[Font, Font], ...]


class Print(NamedTuple):
    heading: Fonts
    header_baseline: int
    banner: Fonts
    warns_over_the_body: bool
    strong: Fonts
    """For a name or a figure that has a line to itself."""
    name: Fonts
    """For a name or a figure that shares its line."""
    row: Fonts
    row_pitch: int
    row_height: int
    score_sizes: tuple[ScoreSize, ...]
    offer_height: int
    rollers: int
    """How many players a page of the roll-off shows."""
    story_turns: int
    """How many turns a page of a game's story shows."""

    @property
    def rows(self) -> int:
        return 40 // self.row_pitch

    def scores_in(self, height: int = 40) -> int:
        return height // self.score_sizes[-1].pitch


ORDINARY = Print(
    heading=(TITLE,),
    header_baseline=11,
    banner=(TITLE, BOLD, BODY),
    warns_over_the_body=False,
    strong=(TITLE, BOLD, BODY, SMALL),
    name=(BOLD, BODY, SMALL),
    row=(BODY, SMALL),
    row_pitch=10,
    row_height=9,
    score_sizes=(
        ScoreSize(19, 14, ((TITLE, FIGURE), (BOLD, FIGURE), (BOLD, BOLD))),
        ScoreSize(13, 10, ((BOLD, BOLD),)),
        ScoreSize(9, 7, ()),
        ScoreSize(8, 6, ()),
    ),
    offer_height=19,
    rollers=6,
    story_turns=3,
)
LARGE_PRINT = Print(
    heading=(LARGE, NARROW),
    header_baseline=12,
    banner=(LARGE, NARROW, BOLD, BODY),
    warns_over_the_body=True,
    strong=(LARGE, NARROW, BODY, SMALL),
    name=(NARROW, BODY, SMALL),
    row=(NARROW, BOLD, BODY, SMALL),
    row_pitch=13,
    row_height=13,
    score_sizes=(
        ScoreSize(19, 15, ((LARGE, FIGURE), (LARGE, LARGE), (NARROW, NARROW))),
        ScoreSize(13, 11, ((LARGE, LARGE), (NARROW, NARROW))),
    ),
    offer_height=13,
    rollers=3,
    story_turns=1,
)
