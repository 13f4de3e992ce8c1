"""Guess five words from their hints. Once it has synced, it plays offline.

python guess.py http://127.0.0.1:8000 --language ko --age 9
"""

from argparse import ArgumentParser

from wordhub_client import Entry, Hub, HubError, Mirror

ROUNDS = 5


def is_guessed(word: Entry) -> bool:
    answers = [word["text"], *word.get("aliases", [])]
    guess = input(f"\n{word['hint']}\n> ")
    is_right = guess.replace(" ", "").casefold() in {each.replace(" ", "").casefold() for each in answers}
    print("Right!" if is_right else f"It was: {word['text']}")
    return is_right


def main() -> None:
    parser = ArgumentParser(description="Guess five words from their hints.")
    parser.add_argument("hub")
    parser.add_argument("--language", default="en")
    parser.add_argument("--age", type=int, default=9, help="of the youngest player")
    asked = parser.parse_args()

    with Hub(asked.hub) as hub:
        mirror = Mirror(hub, f"words-{asked.language}", language=asked.language, theme="animals")
        try:
            mirror.sync()
        except HubError as error:
            print(f"{error} Playing with the words on this computer.")
    words = [word for word in mirror.draw(50, age=asked.age)["words"] if "hint" in word][:ROUNDS]
    if not words:
        raise SystemExit("No words fit.")
    print(f"\nYou got {sum(map(is_guessed, words))} of {len(words)}.")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nBye.")
