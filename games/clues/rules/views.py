"""What may be known of a quiz. Nobody, the host included, is sent a word before its answer is shown."""

from typing import Any

from games.clues.rules.ladder import points_for
from games.clues.rules.quiz import Quiz
from wordhub.words.word import Word

LEADERS = 5


def view(quiz: Quiz, seat: int | None) -> dict[str, Any]:
    """A seat's view holds nothing that another's guess changes, so a guess is sent to no classmate."""
    shared = {"phase": quiz.phase, "step": quiz.step, "turn": quiz.turn, "words": len(quiz.cards)}
    if quiz.phase == "clue":
        return shared | _word(quiz) | (_board(quiz) if seat is None else {"you": _guessing(quiz, seat)})
    ranked = sorted(quiz.present, key=lambda each: -quiz.scores[each])
    everyone = seat is None and quiz.phase == "over"
    shared["standings"] = [_standing(quiz, each) for each in (ranked if everyone else ranked[:LEADERS])]
    shared["you"] = None if seat is None else _standing(quiz, seat)
    if quiz.phase == "over":
        missed = [_entry(word) | {"right": tally.right, "asked": tally.asked} for word, tally in quiz.missed]
        return shared | {"missed": missed}
    shown = {"answer": _entry(quiz.card.word), "tally": quiz.tally}
    return shared | _word(quiz) | shown | {"left": len(quiz.queue) - quiz.turn - 1}


def _word(quiz: Quiz) -> dict[str, Any]:
    clues = quiz.card.clues
    return {
        "again": quiz.is_again,
        "rungs": [{"kind": c.kind, "points": points_for(n, quiz.is_again)} for n, c in enumerate(clues, 1)],
        "clues": clues[: quiz.shown],
        "options": quiz.card.options,
        "deadline": quiz.deadline,
        "seconds": quiz.wait,
    }


def _board(quiz: Quiz) -> dict[str, Any]:
    ranked = sorted(quiz.present, key=lambda each: -quiz.scores[each])[:LEADERS]
    return {
        "you": None,
        "finished": sum(map(quiz.has_finished, quiz.attempts)),
        "playing": quiz.tally.asked,
        "standings": [_standing(quiz, each) for each in ranked],
    }


def _guessing(quiz: Quiz, seat: int) -> dict[str, Any]:
    """Whether a pick was right waits for the answer, or one pupil's phone would tell the row."""
    attempt = quiz.attempts.get(seat)
    return {
        "score": quiz.scores[seat],
        "may_answer": quiz.may_answer(seat),
        "picked": attempt and attempt.picked,
        "gained": attempt.points if attempt and attempt.picked is None else 0,
    }


def _standing(quiz: Quiz, seat: int) -> dict[str, int]:
    score = quiz.scores[seat]
    return {
        "seat": seat,
        "score": score,
        "place": 1 + sum(quiz.scores[each] > score for each in quiz.present),
        "gained": quiz.attempts[seat].points if quiz.phase == "answer" and seat in quiz.attempts else 0,
    }


def _entry(word: Word) -> dict[str, Any]:
    return {"text": word.text, "hint": word.hint, "emoji": word.emoji}
