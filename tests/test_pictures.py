"""Nonograms from images, as cameras, scanners and icon editors save them."""

import pytest
from PIL import Image

from pyrules import RequestError
from pyrules._generate.pictures import read_picture

BOOT = ["#..", "#..", "#..", "###"]


def boot(mode, ink, paper):
    image = Image.new(mode, (30, 40), paper)
    for box in ((0, 0, 10, 40), (0, 30, 30, 40)):
        image.paste(Image.new(mode, (box[2] - box[0], box[3] - box[1]), ink), box)
    return image


@pytest.mark.parametrize(
    ("name", "mode", "ink", "paper"),
    [
        ("deep.png", "I;16", 9_000, 60_000),
        ("deep.tif", "I;16", 9_000, 60_000),
        ("deep.pgm", "I", 9_000, 60_000),
        ("float.tiff", "F", 0.1, 0.9),
        ("plain.pgm", "L", 0, 255),
        ("colour.ppm", "RGB", "navy", "ivory"),
        ("print.tiff", "CMYK", (0, 0, 0, 255), (0, 0, 0, 0)),
        ("white.png", "RGBA", (255, 255, 255, 255), (0, 0, 0, 0)),
        ("white.gif", "RGBA", (255, 255, 255, 255), (0, 0, 0, 0)),
        ("faint.png", "LA", (255, 90), (255, 0)),
        ("black.png", "LA", (0, 255), (0, 0)),
    ],
)
def test_the_shape_is_found(tmp_path, name, mode, ink, paper):
    boot(mode, ink, paper).save(tmp_path / name)
    assert read_picture(str(tmp_path / name), 4, None) == BOOT


def test_a_drawing_on_a_white_card_with_a_clear_corner(tmp_path):
    image = boot("RGBA", "black", "white")
    image.paste((0, 0, 0, 0), (20, 0, 30, 10))
    image.save(tmp_path / "card.png")
    assert read_picture(str(tmp_path / "card.png"), 4, None) == BOOT


@pytest.mark.parametrize("form", ["JPEG", "TIFF", "PNG"])
def test_a_photograph_is_turned_upright_whatever_its_name(tmp_path, form):
    exif = Image.Exif()
    exif[0x0112] = 6
    boot("L", 0, 255).rotate(90, expand=True).save(tmp_path / "photo", form, exif=exif)
    assert read_picture(str(tmp_path / "photo"), 4, None) == BOOT


def test_text_that_starts_like_an_image_is_text(tmp_path):
    (tmp_path / "art.txt").write_text("BM.\n.MB\n")
    assert read_picture(str(tmp_path / "art.txt"), None, None) == ["BM.", ".MB"]


def test_a_blank_or_damaged_picture_is_refused(tmp_path):
    Image.new("L", (9, 9), 255).save(tmp_path / "blank.png")
    (tmp_path / "dots.txt").write_text("...\n...\n")
    (tmp_path / "cut.png").write_bytes((tmp_path / "blank.png").read_bytes()[:45])
    for name, words in (("blank.png", "blank"), ("dots.txt", "blank"), ("cut.png", "save it")):
        with pytest.raises(RequestError, match=f"{name} .*{words}"):
            read_picture(str(tmp_path / name), None, None)
