"""Measures an embedded hub's start, restart, idle memory and imports. Linux only.

python -m benchmarks.footprint
"""

import os
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from wordfreq import top_n_list

from tests.support.hub import Hub
from wordhub.words.lexicon import lexicon

WHOLE_ENTRIES = 10_000
SECONDS_TO_LOAD = 12
SECONDS_TO_SETTLE = 5
_WORDS = [word for word in top_n_list("en", 60_000) if word.isalpha()]


def megabytes(pid: int, field: str) -> float:
    line = next(
        line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith(field)
    )
    return int(line.split()[1]) / 1024


def processes(hub: Hub) -> list[int]:
    parent = hub.process.pid
    return [parent, *map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())]


def resident(hub: Hub, field: str = "VmRSS") -> float:
    return sum(megabytes(pid, field) for pid in processes(hub))


def settled(hub: Hub) -> float:
    time.sleep(SECONDS_TO_SETTLE)
    return resident(hub)


def forget_peak(hub: Hub) -> None:
    settled(hub)
    for pid in processes(hub):
        Path(f"/proc/{pid}/clear_refs").write_text("5")


def processor_seconds(hub: Hub) -> float:
    ticks = Path(f"/proc/{hub.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def timed_start(hub: Hub, name: str) -> None:
    start = time.perf_counter()
    hub.start()
    print(f"{name}: answers after {time.perf_counter() - start:.1f} s")


def report_memory(hub: Hub, name: str) -> None:
    print(f"{name}: {settled(hub):.0f} MB")


def browse_and_grade(hub: Hub) -> None:
    for path in (
        "/",
        "/lists/",
        "/play/",
        "/api/v1/sync/?include=words",
        "/lists/?q=sharks",
        "/build/?topic=빨간 과일",
    ):
        hub.api().get(path).raise_for_status()
    for text in ("lighthouse\nelephnat", "등대지기\n코끼뤼"):
        hub.api().post("/api/v1/inspect/", json={"text": text}).raise_for_status()


def import_words(hub: Hub, token: str, count: int) -> str:
    """Gives the list's address."""
    file = {"file": "\n".join(_WORDS[:count]).encode()}
    made = hub.api(token).post("/api/v1/lists/", data={"title": "Big", "language": "en"}, files=file)
    return str(made.raise_for_status().headers["Location"])


def time_import(hub: Hub, token: str, count: int) -> None:
    forget_peak(hub)
    start = time.perf_counter()
    import_words(hub, token, count)
    seconds, peak = time.perf_counter() - start, resident(hub, "VmHWM")
    print(f"import of {count:,} words, graded and screened: {seconds:.1f} s, peak {peak:.0f} MB")


def time_whole_entries(hub: Hub, token: str, language: str) -> None:
    """Each with another's hint, so that none is the lexicon's own."""
    entries = lexicon(language).entries
    decks = [entry for entry in entries if entry.forbidden]
    words = [
        {
            "text": entry.text,
            "hint": other.hint,
            "category": other.category,
            "forbidden": deck.forbidden,
            "related": [other.text],
        }
        for entry, other, deck in zip(entries[:WHOLE_ENTRIES], entries[1:], cycle(decks), strict=False)
    ]
    forget_peak(hub)
    api, start = hub.api(token), time.perf_counter()
    made = api.post(
        "/api/v1/lists/", json={"title": "Whole", "language": language, "words": words}
    ).raise_for_status()
    seconds, peak = time.perf_counter() - start, resident(hub, "VmHWM")
    print(f"import of {len(words):,} whole entries in {language}: {seconds:.1f} s, peak {peak:.0f} MB")
    before, url = database_kilobytes(hub), made.json()["url"]
    words[len(words) // 2]["hint"] = "Another hint"
    api.patch(url, json={"words": words}).raise_for_status()
    edited = database_kilobytes(hub)
    api.delete(url).raise_for_status()
    print(f"  one edit adds {edited - before} KB; deleting gives back {edited - database_kilobytes(hub)} KB")


def database_kilobytes(hub: Hub) -> int:
    with closing(sqlite3.connect(hub.folder / "data" / "wordhub.sqlite3")) as database:
        query = "SELECT page_count * page_size / 1024 FROM pragma_page_count, pragma_page_size"
        return int(database.execute(query).fetchone()[0])


def main() -> None:
    with TemporaryDirectory() as folder:
        hub = Hub(Path(folder))
        try:
            timed_start(hub, "first start")
            report_memory(hub, "after it")
            hub.kill()
            timed_start(hub, "restart")
            browse_and_grade(hub)
            report_memory(hub, "idle, after browsing and grading")
            token = hub.add_user("curator")
            for language in ("en", "ko"):
                time_whole_entries(hub, token, language)
            for count in (5000, 25_000, 50_000):
                time_import(hub, token, count)
        finally:
            hub.kill()


if __name__ == "__main__":
    main()
