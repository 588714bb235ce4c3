"""The picture for a nonogram, from an image or from text."""

import io
import sys
from pathlib import Path

from .._errors import RequestError, SetupError
from .._formats.files import stream_lines
from .._loading import unreadable

_IMAGE_ENDINGS = ".png .jpg .jpeg .gif .bmp .webp .tif .tiff .pbm .pgm .ppm .pnm .ico .avif"
_USUAL_SIDE, _LARGEST_SIDE = 20, 100


def read_picture(file: str, rows: int | None, columns: int | None) -> list[str]:
    """Rows of marks. An image is known by its content, and is scaled to the given size."""
    if max(rows or 0, columns or 0) > _LARGEST_SIDE:
        raise RequestError(f"a picture may have at most {_LARGEST_SIDE} rows and columns")
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except (OSError, ValueError) as error:
        raise unreadable(file, error) from None
    picture = _from_image(data, file, rows, columns) or _from_text(data, file)
    if not any(row.strip(" ._0-") for row in picture):
        raise RequestError(f"{file} is blank, so no cell would be filled; choose another picture")
    return picture


def _from_image(data: bytes, file: str, rows: int | None, columns: int | None) -> list[str] | None:
    """None for what is no image, and is not named as one."""
    is_named = Path(file).suffix.lower() in _IMAGE_ENDINGS.split()
    try:
        from .images import grey_image, marks
    except ImportError:
        if is_named:
            raise SetupError("images need Pillow: install the extra called images") from None
        return None
    try:
        grey = grey_image(data)
    except ValueError as error:
        if is_named:
            raise RequestError(f"{file} cannot be read ({error}); save it as a PNG") from None
        return None
    if rows:
        scale = rows / grey.height
    elif columns:
        scale = columns / grey.width
    else:
        scale = min(1, _USUAL_SIDE / max(grey.size))
    width, height = (min(_LARGEST_SIDE, max(1, round(side * scale))) for side in grey.size)
    return marks(grey, columns or width, rows or height)


def _from_text(data: bytes, file: str) -> list[str]:
    lines = stream_lines(io.BytesIO(data), file)
    picture = "\n".join(line.text.rstrip() for line in lines).strip("\n").split("\n")
    if max(len(picture), *map(len, picture)) > _LARGEST_SIDE:
        side = _LARGEST_SIDE
        raise RequestError(f"{file} must hold an image, or at most {side} by {side} characters")
    return picture
