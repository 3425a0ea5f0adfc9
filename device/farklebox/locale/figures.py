"""Fractions, as each language writes them."""

from . import phrase


def decimal(number: float, places: int) -> str:
    whole, _, fraction = f"{number:.{places}f}".partition(".")
    # Translators: A number with a decimal point, or a decimal comma.
    return phrase.custom("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def percentage(share: float, places: int = 0) -> str:
    """Write a share from 0 to 1. The panel has no room for a space before the sign."""
    return phrase.layout("{figure}%", figure=decimal(100 * share, places))
