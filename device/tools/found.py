"""A phrase as it is found in the source."""

from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[2]
TAG = "Translators:"
"""Starts a comment that is meant for them, on the line before a phrase."""


class Found(NamedTuple):
    slot: str
    template: str
    plural: str
    path: Path
    about: str
    """What the file is for."""
    comment: str = ""
