"""An image as a viewer shows it, in filled and blank cells. This needs Pillow."""

import io
import warnings
from typing import cast

from PIL import Image, ImageOps, UnidentifiedImageError

# Shades that differ by less than this, of 255, look alike.
_LEAST_CONTRAST = 32


def grey_image(data: bytes) -> Image.Image:
    """Upright, in 8-bit grey, and dark where it is drawn on. Raises ValueError with a reason."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as opened:
            image = ImageOps.exif_transpose(opened)
            return _stretched(image) if image.mode[0] in "IF" else _on_paper(image)
    except UnidentifiedImageError:
        raise ValueError("it is in no format of image that is known") from None
    except (OSError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise ValueError(str(error)) from None


def marks(grey: Image.Image, width: int, height: int) -> list[str]:
    """Rows with `#` where the image is nearer its darkest shade than its lightest."""
    shades = ImageOps.autocontrast(grey.resize((width, height), Image.Resampling.BOX)).tobytes()
    cells = "".join("#" if shade < 128 else "." for shade in shades)
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _stretched(image: Image.Image) -> Image.Image:
    """Pillow would clip deep shades at 255, and not scale them."""
    deep = image.convert("I") if image.mode != "F" else image
    darkest, lightest = _range(deep)
    if darkest == lightest:
        return deep.convert("L")
    scale = 255 / (lightest - darkest)
    return deep.convert("F").point(lambda shade: shade * scale - darkest * scale).convert("L")


def _on_paper(image: Image.Image) -> Image.Image:
    """A shape of one shade on transparency is filled, even if that shade is white."""
    colours = image.convert("RGBA")
    opacity = colours.getchannel("A")
    least, most = _range(opacity)
    if most - least >= _LEAST_CONTRAST:
        solid = opacity.point(lambda level: 255 * (2 * level > least + most))
        shades = [shade for shade, n in enumerate(colours.convert("L").histogram(solid)) if n]
        if shades[-1] - shades[0] < _LEAST_CONTRAST:
            return ImageOps.invert(opacity)
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), colours).convert("L")


def _range(band: Image.Image) -> tuple[float, float]:
    return cast(tuple[float, float], band.getextrema())
