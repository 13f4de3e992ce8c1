"""Times a moderator's pages on long lists, in this process: the median of five, as wall and CPU time.

python -m benchmarks.reviewing
"""

import os
import time
from collections.abc import Callable
from statistics import median

import django
from wordfreq import top_n_list

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402

from tests.support.cast import Person  # noqa: E402
from wordhub.lists.editing.services import create_list, edit_words  # noqa: E402
from wordhub.words.entries import Entry  # noqa: E402

WORDS = [word for word in top_n_list("en", 60_000) if word.isalpha() and word.isascii()]


def full(index: int, text: str) -> Entry:
    others = tuple(WORDS[(index + step) % 3000] for step in range(1, 9))
    return Entry(text, 2, 9, " ".join(others), "Things", "🐄", others[:4], others[4:7], others[7:])


def report(name: str, step: Callable[[], object], times: int = 5) -> None:
    wall, processor = [], []
    for _ in range(times):
        start, used = time.perf_counter(), time.process_time()
        assert getattr(step(), "status_code", 0) in (200, 302)
        wall.append(time.perf_counter() - start)
        processor.append(time.process_time() - used)
    print(f"  {name}: {median(wall):.2f} s, {median(processor):.2f} s of CPU", flush=True)


def measure(entries: list[Entry], author: Person, moderator: Person) -> None:
    fields = {"title": "Many", "language": "en", "visibility": "public"}
    word_list = create_list(author.user, fields, entries).word_list
    page, pages = f"/moderation/{word_list.code}/", moderator.pages
    report("a new list", lambda: pages.get(page))
    report("approving it", lambda: pages.post(page, {"decision": "approve", "version": 1}), times=1)
    edit_words(author.user, word_list, {entries[0].text: None}, based_on=1)
    report("the queue, when it first sees an edit", lambda: pages.get("/moderation/"), times=1)
    report("the edit", lambda: pages.get(page))


def main() -> None:
    settings.HEAVY_SECONDS_PER_MINUTE = 600
    call_command("migrate", verbosity=0)
    author, moderator = Person("author"), Person("keeper", moderator=True)
    print("14,000 words")
    measure([Entry(text) for text in WORDS[::3][:14_000]], author, moderator)
    print("50,000 entries with every field")
    measure([full(index, text) for index, text in enumerate(WORDS[:50_000])], author, moderator)


if __name__ == "__main__":
    main()
