"""A program that measures or shrinks the picture on its standard input, and prints JSON."""

import json
import sys
import warnings
from base64 import b64encode
from io import BytesIO

import pi_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from wordhub.words.confinement import confined
from wordhub.words.limits import MEGABYTE

MAX_MEMORY = 150 * MEGABYTE
# What fits in that memory. Only a JPEG that is not progressive can be shrunk while it is read.
MAX_MEGAPIXELS = {"JPEG": 80, "PNG": 13, "WEBP": 7}
MAX_HEIF_MEGAPIXELS = 25
MAX_PROGRESSIVE_MEGAPIXELS = 13
SIZES = {"small": (560, 280), "large": (1200, 600)}
NIGHT = "#12142b"


def exceeded_limit(data: bytes) -> int | None:
    """The number of megapixels that a picture is over, if any."""
    if pi_heif.is_supported(data):
        width, height = pi_heif.open_heif(data).size
        return MAX_HEIF_MEGAPIXELS if width * height > MAX_HEIF_MEGAPIXELS * 1_000_000 else None
    # Pillow's own check, since merely opening a WebP reserves its canvas.
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    for kind, limit in MAX_MEGAPIXELS.items():
        Image.MAX_IMAGE_PIXELS = limit * 1_000_000
        try:
            picture = Image.open(BytesIO(data), formats=[kind])
        except UnidentifiedImageError:
            continue
        except (Image.DecompressionBombWarning, Image.DecompressionBombError):
            return limit
        is_over = picture.width * picture.height > MAX_PROGRESSIVE_MEGAPIXELS * 1_000_000
        return MAX_PROGRESSIVE_MEGAPIXELS if is_over and picture.info.get("progressive") else None
    raise UnidentifiedImageError


def _reduced_heif(data: bytes) -> Image.Image:
    """In strips, since a second copy of a phone's 24 megapixels would not fit."""
    pi_heif.options.DECODE_THREADS = 1
    photo = pi_heif.open_heif(data, remove_stride=False)
    pixels, (width, height) = memoryview(photo.data), photo.size
    factor = max(1, min(width // SIZES["large"][0], height // SIZES["large"][1]))
    reduced = Image.new(photo.mode, (width // factor, height // factor))
    for top in range(0, height, step := 64 * factor):
        size = width, min(step, height - top)
        strip = Image.frombytes(
            photo.mode, size, pixels[top * photo.stride :], "raw", photo.mode, photo.stride
        )
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced


def shrink(data: bytes) -> dict[str, str]:
    # Each step rebinds the one name, so that no more than two copies are held.
    is_heif = pi_heif.is_supported(data)
    picture = _reduced_heif(data) if is_heif else Image.open(BytesIO(data), formats=list(MAX_MEGAPIXELS))
    is_on_its_side = picture.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    picture.draft("RGB", SIZES["large"][::-1] if is_on_its_side else SIZES["large"])
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":  # converting would clip it to white
        picture = picture.point(lambda value: value / 256)
    picture = picture.convert("RGBA")
    # Only pixels are copied to the new canvas, so no metadata follows them.
    canvas = Image.new("RGB", picture.size, NIGHT)
    canvas.paste(picture, mask=picture)
    del picture
    return {name: _encode(ImageOps.fit(canvas, size)) for name, size in SIZES.items()}


def _encode(picture: Image.Image) -> str:
    encoded = BytesIO()
    picture.save(encoded, "JPEG", quality=82, optimize=True)
    return b64encode(encoded.getvalue()).decode()


if __name__ == "__main__":
    with confined(MAX_MEMORY) as upload:
        print(json.dumps({"measure": exceeded_limit, "shrink": shrink}[sys.argv[1]](upload)))
