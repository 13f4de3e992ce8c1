"""Measures what a one-word edit of a 50,000-word list costs a client that syncs, whole and as a difference.

python -m benchmarks.syncing
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from wordfreq import top_n_list

from tests.support.hub import bare_hub

SIZE = 50_000


def main() -> None:
    texts = [word for word in top_n_list("en", 2 * SIZE) if word.isascii() and word.isalpha()]
    words, spare = texts[:SIZE], texts[SIZE]
    with TemporaryDirectory() as folder, bare_hub(Path(folder)) as hub:
        author, reader = hub.api(hub.add_user("author")), hub.api()
        fields = {"title": "Large", "language": "en", "visibility": "unlisted", "words": words}
        made = author.post("/api/v1/lists/", json=fields).raise_for_status().json()
        query = {"lists": made["code"], "include": "words"}
        query["cursor"] = reader.get("/api/v1/sync/", params=query).json()["cursor"]
        words[SIZE // 2] = spare
        author.patch(made["url"], json={"words": words}).raise_for_status()
        print(f"{made['word_count']:,} words")
        for name, asked in [("whole", query), ("difference", query | {"difference_from": query["cursor"]})]:
            start = time.perf_counter()
            reply = reader.get("/api/v1/sync/", params=asked).raise_for_status()
            seconds, headers = time.perf_counter() - start, sum(len(k + v) + 4 for k, v in reply.headers.raw)
            print(
                f"{name}: {len(reply.content):,} bytes, {reply.num_bytes_downloaded:,} compressed,"
                f" {headers} of headers, {seconds:.2f} s"
            )


if __name__ == "__main__":
    main()
