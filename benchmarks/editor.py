"""Times the word editor's pages and saves on a list of 5,000 words, over HTTP.

python -m benchmarks.editor
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import httpx
from wordfreq import top_n_list

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.support.curator import Curator  # noqa: E402
from tests.support.hub import Hub  # noqa: E402

WORDS = [word for word in top_n_list("en", 20_000)[::3] if word.isalpha()][:5000]


def main() -> None:
    with TemporaryDirectory() as folder, Hub(Path(folder)) as hub:
        curator = Curator(hub)
        curator.save(preview := curator.preview(WORDS))
        page = curator.pages.get(preview).headers["Location"]
        steps: dict[str, Callable[[], httpx.Response]] = {
            "a page of words": lambda: curator.pages.get(f"{page}words/?page=50"),
            "the quality panel": lambda: curator.pages.get(f"{page}quality/"),
            "changing every word": lambda: curator.post(
                f"{page}words/", version=1, pick_all="on", bulk_age=9
            ),
            "restoring a version": lambda: curator.post(f"{page}history/1/restore/", version=2),
        }
        for name, step in steps.items():
            start = time.perf_counter()
            assert not step().is_error
            print(f"{name}: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
