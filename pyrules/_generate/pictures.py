"""The picture for a nonogram, from an image or from text."""

from .._errors import RequestError, SetupError
from .._loading import file_lines

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".pbm")


def read_picture(file: str, rows: int | None, columns: int | None) -> list[str]:
    """Rows of `#` and `.`. An image is scaled to the given size, and its dark parts are filled."""
    if not file.lower().endswith(_IMAGES):
        picture = "\n".join(line.text.rstrip() for line in file_lines(file)).strip("\n").split("\n")
        if not any(picture) or max(len(picture), *map(len, picture)) > 100:
            raise RequestError(f"{file} must hold a picture of at most 100 by 100 characters")
        return picture
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise SetupError("reading images needs Pillow: install the extra called images") from None
    try:
        with Image.open(file) as opened:
            image = opened.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise RequestError(f"{file} is too large ({error})") from None
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    scale = (
        rows / grey.height
        if rows
        else columns / grey.width
        if columns
        else min(1, 20 / max(grey.size))
    )
    width, height = (min(100, max(1, round(side * scale))) for side in grey.size)
    width, height = columns or width, rows or height
    shades = ImageOps.autocontrast(grey.resize((width, height), Image.Resampling.BOX)).tobytes()
    marks = "".join("#" if shade < 128 else "." for shade in shades)
    return [marks[start : start + width] for start in range(0, len(marks), width)]
