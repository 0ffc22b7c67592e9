"""Say what can be seen in a picture: its size and its main colours."""

import io
from collections import Counter

from PIL import Image

from ..history.parts import Part, decode
from . import words as w

_COLOURS = w.WORDS["colours"]


def describe(part: Part) -> str:
    if part.kind != "image":
        return f"I received the {part.kind}, but a mock can read only text and pictures."
    try:
        with Image.open(io.BytesIO(decode(part.data))) as opened:
            small = opened.resize((40, 40), Image.Resampling.NEAREST).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return "I can't see that picture: a mock opens only those sent as valid base64."
    (palette := Image.new("P", (1, 1))).putpalette(bytes.fromhex("".join(_COLOURS.values())))
    flat = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    shares = Counter(flat.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()).most_common(3)
    colours = [list(_COLOURS)[index] for index, pixels in shares if pixels >= 48]
    return f"The picture is {opened.width} by {opened.height} pixels, mostly {w.listed(colours)}."
