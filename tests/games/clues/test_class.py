"""A class in a room: its teacher, its seats, its words and the list that it leaves."""

import pytest
from django.test import Client

from games.kit.rules import RuleError
from games.rooms import joining, store
from games.rooms.frames import Feed, Snapshot
from games.supply import pasting
from tests.games.rooms.evening import Evening
from wordhub.lists.models import WordList

FARM = ["horse", "sheep", "goose", "rabbit", "donkey", "turkey"]
KEY = "the-teachers-secret-key"


class Lesson(Evening):
    def __init__(self, *pupils, words=FARM, **settings):
        self.paste = pasting.keep("Farm", "\n".join(words), "")[0].code
        super().__init__("clues", "kim", *pupils, lists=[self.paste], **settings)

    @property
    def quiz(self):
        return self.room.round.state

    def direct(self, kind="next"):
        action = {"type": kind, "step": self.quiz.step}
        self.send(self.room.host, "direct", round=self.room.round_number, action=action)

    def guess(self, pupil, text=None):
        self.act(pupil, "guess", turn=self.quiz.turn, guess=text or self.quiz.card.word.text)

    def play(self, missing=()):
        """A whole quiz for Ann alone. Returns its words."""
        self.start()
        while self.room.playing:
            self.direct("reveal") if self.quiz.card.word.text in missing else self.guess("ann")
            self.direct()
        return {card.word.text for card in self.quiz.cards}


pytestmark = pytest.mark.django_db


def test_sixty_pupils_play_and_their_teacher_does_not():
    lesson = Lesson(*(f"p{number}" for number in range(60)), given_names=True)
    with pytest.raises(RuleError, match="full"):
        lesson.send("late", "join")
    assert len(set(lesson.names)) == 61
    assert "p0" not in lesson.names
    lesson.start()
    assert (len(lesson.room.round.players), lesson.seen_by("kim")["you"]["seat"]) == (60, None)
    with pytest.raises(RuleError, match="watching"):
        lesson.guess("kim")


def test_a_guess_an_arrival_or_a_sleeping_phone_is_sent_to_the_board_and_to_no_classmate():
    lesson = Lesson("ann", "bo", "cy")
    lesson.start()
    feeds = [Feed(name) for name in ("cy", "kim", None)]

    def told():
        return [feed.frame(Snapshot(lesson.room)) is not None for feed in feeds]

    told()
    for change in (
        lambda: lesson.guess("ann"),
        lambda: lesson.send("di", "join", nickname="di"),
        lambda: lesson.attend(dropped=["bo"]),
    ):
        change()
        assert told() == [False, True, True]
    for change in (lambda: lesson.guess("cy", "no"), lesson.direct):
        change()
        assert told()[0]


def test_no_pupil_stands_in_for_the_teacher_or_chats():
    lesson = Lesson("ann")
    lesson.now += 600
    lesson.attend("ann")
    assert (lesson.room.member("kim").presence, lesson.room.host) == ("gone", "kim")
    with pytest.raises(RuleError, match="closed"):
        lesson.send("ann", "chat", text="hello")


def test_a_teacher_cannot_leave_the_class_to_a_pupil_by_accident():
    lesson = Lesson("ann", "bo")
    with pytest.raises(RuleError, match="host first"):
        lesson.send("kim", "leave")
    lesson.send("kim", "hand_over", member="bo")
    for name in ("kim", "ann", "bo"):
        lesson.send(name, "leave")
    assert lesson.names == []


def test_a_stand_in_who_turns_the_room_into_a_class_is_its_teacher():
    lesson = Lesson("ann", teaching=False)
    for _step in ("away", "gone"):
        lesson.now += 600
        lesson.attend("ann")
    lesson.send("ann", "configure", settings={"teaching": True})
    assert lesson.room.host == "ann"


def test_a_host_may_play_and_giving_out_names_replaces_those_typed():
    lesson = Lesson("ann", teaching=False, language="ko")
    lesson.send("kim", "configure", settings={"given_names": True})
    assert lesson.names[0] == "kim"
    assert not lesson.names[1].isascii()
    lesson.start()
    assert lesson.room.round.players == ["kim", "ann"]


def test_a_latecomer_plays_at_once_and_any_process_rebuilds_the_quiz():
    lesson = Lesson("ann", "bo")
    lesson.start()
    earlier = lesson.room
    lesson.guess("ann")
    lesson.wait(12)
    lesson.send("cy", "join", nickname="cy")
    lesson.guess("cy")
    lesson.send("bo", "leave")
    assert (lesson.quiz.phase, lesson.quiz.scores) == ("answer", (100, 0, 80))
    for rebuilt in (store.load(earlier.id), store.load(earlier.id, earlier)):
        assert (rebuilt.round.state, rebuilt.seat_of("cy"), rebuilt.round.absences.roll) == (
            lesson.quiz,
            2,
            (0, 2),
        )


def test_only_missed_words_repeat_until_the_list_is_used_up():
    lesson = Lesson("ann", count=2)
    first = lesson.play()
    second = lesson.play(missing=FARM)
    third, fourth = lesson.play(), lesson.play()
    assert not first & second
    assert [len(third & second), len(fourth & second), third & fourth] == [1, 1, set()]
    assert first | second | third | fourth == set(FARM)
    assert lesson.play() == first


def test_another_word_is_no_slip_and_a_word_without_a_hint_is_counted_and_jumbled():
    lesson = Lesson("ann", "bo", words=["horse"])
    lesson.start()
    lesson.guess("ann", "house")
    lesson.guess("bo", "hosre")
    assert [lesson.seen_by(name)["view"]["you"]["gained"] for name in ("ann", "bo")] == [0, 100]
    lesson = Lesson("ann", words=["horse", "whereupon"])
    assert (lesson.room.settings["word_count"], lesson.room.settings["field_counts"]["hint"]) == (2, 1)
    lesson.start()
    assert sum(clue.kind == "jumble" for card in lesson.quiz.cards for clue in card.clues) == 1


@pytest.mark.parametrize(("words", "count"), [(FARM, 4), (FARM[:2], 2), (FARM[:1], 0)])
def test_options_hold_the_word_and_no_later_answer_while_others_are_left(words, count):
    lesson = Lesson("ann", words=words, answering="pick", count=2)
    lesson.start()
    answers = {card.word.text for card in lesson.quiz.cards}
    for card in lesson.quiz.cards:
        assert len(set(card.options)) == count
        assert count < 4 or answers & set(card.options) == {card.word.text}


def test_the_teacher_alone_keeps_or_prints_the_missed_words_once_the_quiz_is_over(owner):
    lesson, teacher = Lesson("ann", age=8), Client(headers={"Room-Key": KEY})
    lesson.send(joining.member_id(KEY), "join", nickname="Lee")
    lesson.send("kim", "hand_over", member=joining.member_id(KEY))
    lesson.send("kim", "leave")
    address = f"/rooms/{lesson.room.code}/missed/"
    assert teacher.post(address).status_code == 400
    lesson.play(missing=["goose", "horse"])
    assert Client(headers={"Room-Key": joining.new_key()}).post(address).status_code == 403
    page, query = teacher.post(address).url.split("?")
    for part in ("", "print/", "export/txt/"):
        text = teacher.get(f"{page}{part}?{query}").text
        assert [word for word in FARM if word in text] == ["horse", "goose"]
    saved = [owner.pages.post(f"{page}save/").url for _tap in range(2)]
    assert (saved[0], WordList.objects.get().visibility) == (saved[1], "private")
    assert "goose" in owner.pages.get(saved[0], {"words": "show"}).text
    assert teacher.get(f"/played/{lesson.paste}/").status_code == 404
