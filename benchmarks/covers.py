"""Peak memory of a whole hub while three copies of a costly 10 MB cover are uploaded at once. Linux only.

python -m benchmarks.covers
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import ExifTags, Image, PngImagePlugin

from tests.support.hub import Hub


def picture(kind: str, mode: str, width: int, height: int, **options: Any) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image = Image.linear_gradient("L").resize((width, height)).convert(mode)
    if options.get("save_all"):
        options["append_images"] = [image.rotate(180)]
    image.save(file := BytesIO(), kind, exif=exif, **options)
    return file.getvalue()


def swollen_text() -> bytes:
    notes = PngImagePlugin.PngInfo()
    for number in range(60):
        notes.add_itxt(str(number), "😀" + "a" * 1_000_000, zip=True)
    return picture("PNG", "L", 9, 9, pnginfo=notes)


CASES: dict[str, Callable[[], bytes]] = {
    "JPEG, 12 MP": lambda: picture("JPEG", "RGB", 4032, 3024),
    "JPEG, 79 MP": lambda: picture("JPEG", "RGB", 10240, 7700),
    "JPEG panorama": lambda: picture("JPEG", "RGB", 16000, 3600),
    "Progressive CMYK JPEG, 13 MP": lambda: picture("JPEG", "CMYK", 4160, 3120, progressive=True),
    "PNG with alpha, 13 MP": lambda: picture("PNG", "RGBA", 4160, 3120),
    "Animated PNG, 12 MP": lambda: picture("PNG", "RGBA", 4032, 3024, save_all=True, disposal=1),
    "PNG with 60 MB of text": swollen_text,
    "WebP, 7 MP": lambda: picture("WEBP", "RGB", 3050, 2290, method=0),
    "Animated WebP, 7 MP": lambda: picture("WEBP", "RGBA", 3050, 2290, save_all=True, method=0),
    "WebP, 8660 by 5770": lambda: picture("WEBP", "RGB", 8660, 5770, method=0),
    "GIF, 50 MP": lambda: picture("GIF", "L", 8660, 5770),
}


def own_megabytes(pid: int) -> float:
    """Pages that processes share are divided among them."""
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


def megabytes(server: int) -> float:
    total = own_megabytes(server)
    with suppress(OSError, IndexError):
        for task in Path(f"/proc/{server}/task").glob("*/children"):
            for child in task.read_text().split():
                # Until it starts its program, a child reports its parent's memory.
                if "pictures" in Path(f"/proc/{child}/cmdline").read_text():
                    total += own_megabytes(int(child))
    return total


def main() -> None:
    with TemporaryDirectory() as folder, Hub(Path(folder)) as hub, ThreadPoolExecutor() as pool:
        api = hub.api(hub.add_user("curator"))
        code = api.post("/api/v1/lists/", json={"title": "A", "language": "en", "words": ["cat"]}).json()[
            "code"
        ]
        print(f"Idle: {megabytes(hub.process.pid):.0f} MB\n")
        print("| Cover | Replies | Time | Peak |\n|---|---|---|---|")
        for name, make in CASES.items():
            files, start, peak = {"file": make().ljust(10_000_000, b"\0")}, time.perf_counter(), 0.0
            puts = [pool.submit(api.put, f"/api/v1/lists/{code}/cover/", files=files) for _ in range(3)]
            while not all(put.done() for put in puts):
                peak = max(peak, megabytes(hub.process.pid))
                time.sleep(0.005)
            replies = {str(put.result().status_code) for put in puts}
            print(f"| {name} | {', '.join(replies)} | {time.perf_counter() - start:.1f} s | {peak:.0f} MB |")


if __name__ == "__main__":
    main()
