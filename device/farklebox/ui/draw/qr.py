"""A QR code that fills the left half of the panel."""

from functools import lru_cache

from PIL import Image

from .canvas import HEIGHT

SIDE = HEIGHT
_MODULE = 2
"""At one pixel a module, a code on the small panel would be finer than a phone can focus on."""


@lru_cache(maxsize=1)
def qr_code(text: str) -> Image.Image:
    """Draw dark modules on a lit square, since not every phone reads the reverse. 42 bytes fit."""
    import segno  # It is slow to load.

    # The lowest level of correction does not survive the dark line across a two-colour panel.
    rows = segno.make(text, error="m", micro=False).matrix
    code = Image.frombytes("L", (len(rows),) * 2, bytes(0 if dark else 255 for row in rows for dark in row))
    code = code.resize((_MODULE * len(rows),) * 2, Image.Resampling.NEAREST)
    square = Image.new("1", (SIDE, SIDE), 255)
    square.paste(code, ((SIDE - code.width) // 2,) * 2)
    return square
