from tests.games.rooms.evening import Evening
from tests.support.cast import graded

POND = graded(
    ("frog", 1, 3), ("duck", 1, 3), ("reed", 2, 8), ("heron", 2, 9), ("tadpole", 3, 6), ("silt", 4, 12)
)


class Village(Evening):
    """Four players of Magic Word."""

    def __init__(self, **settings):
        super().__init__("magic-word", "ann", "bo", "cy", "di", **settings)

    @property
    def state(self):
        return self.room.round.state.round

    @property
    def mayor(self):
        return self.names[self.state.deal.mayor]

    @property
    def askers(self):
        return [name for name in self.names if name != self.mayor]

    def dawn(self):
        self.start()
        self.wait(self.room.round.state.dawn - self.now + 0.001)

    def answer(self, token, **fields):
        asked = {"to": self.names.index(self.askers[0]), "answers": self.room.round.state.answers}
        self.act(self.mayor, "answer", token=token, **asked | fields)

    def questions(self, name):
        return self.seen_by(name)["view"]["questions"]
