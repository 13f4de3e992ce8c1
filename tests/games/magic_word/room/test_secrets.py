"""Two rounds that differ only in what a seat may not know must send that seat the same bytes."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from games.kit.rules import RuleError
from games.magic_word.room.choices import OPTIONAL_ROLES, mix_of
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.settings import Settings
from games.rooms import rounds
from games.rooms.commands import carry_out
from games.rooms.frames import Feed, Snapshot
from games.rooms.game import GAMES
from games.rooms.state import Member, Room, Round

PLAYERS = 12
SEATS = range(PLAYERS)
# Written from the rules, not from the engine.
KNOWS = {
    "werewolf": {"werewolf"},
    "minion": {"werewolf"},
    "mason": {"mason"},
    "beholder": {"seer", "fortune_teller", "apprentice"},
}


class World:
    def __init__(self, mix, deal, words, seed, watcher, random):
        opening = {"numbers": asdict(Settings()), "recap": False, "mix": mix, "last_mayor": None}
        opening |= {"words": words, "easier_words": []}
        play = GAMES["magic-word"].start(opening, PLAYERS, seed, 0)
        play = replace(play, round=replace(play.round, deal=deal))
        names = list(map(str, SEATS))
        members = tuple(Member(name, name) for name in [*names, "latecomer"])
        played = Round(names, names, opening, seed, 0, play)
        self.room = Room("id", "BCDFG", "magic-word", {"age": 12, "named": {}}, "0", 0, members, round=played)
        self.watcher, self.feed, self.sent, self.now, self.random = watcher, Feed(watcher), [], 0, random
        self._show()

    @property
    def state(self):
        return self.room.round.state.round

    def act(self, seat, kind, **fields):
        message = {
            "type": "act",
            "id": str(self.room.revision),
            "round": 0,
            "action": {"type": kind} | fields,
        }
        self.room = carry_out(self.room, str(seat), message, self.now)
        self._show()

    def next_deadline(self):
        self.now = rounds.deadline(self.room)
        self.room = rounds.pass_time(self.room, self.now)
        self._show()

    def _show(self):
        self.room = replace(self.room, revision=self.room.revision + 1)
        if frame := self.feed.frame(Snapshot(self.room)):
            self.sent.append(frame)

    def on_reconnecting(self):
        return Feed(self.watcher).frame(Snapshot(self.room))


def secret_night_moves(world, me, hidden, word):
    """Each world makes its own, or none. All that they share is that the word comes out as given."""
    state, random = world.state, world.random
    mayor = state.deal.mayor
    if state.step == "mayor_picks":
        if me != mayor and random.random() < 0.5:
            world.act(mayor, "pick", word=state.offer[1])
        if word not in state.offer:
            world.act(mayor, "other_words")
        world.act(mayor, "pick", word=word)
    for seat in hidden:
        with suppress(RuleError):
            if state.step == "doppelganger":
                world.act(seat, "copy", target=random.choice(hidden))
            elif state.step == "thing" and (target := (seat + random.choice([-1, 1])) % PLAYERS) != me:
                world.act(seat, "tap", target=target)


@settings(max_examples=150)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from([*map(str, SEATS), "latecomer", None]),
    st.sampled_from(["day", "hunt", "vote"]),
)
def test_what_a_seat_may_not_know_changes_no_byte_that_it_is_sent(random, watcher, until):
    mix = mix_of({"roles": OPTIONAL_ROLES, "wolves": 2}, PLAYERS)
    cards, mayor = random.sample(mix[1:], PLAYERS), random.choice(SEATS)
    me = int(watcher) if watcher and watcher.isdigit() else None
    role = None if me is None else cards[me]
    known = KNOWS.get(role, set()) | ({"werewolf"} if until == "hunt" else set())
    hidden = [
        s for s in SEATS if s != me and cards[s] not in known and not (role == "apprentice" and s == mayor)
    ]
    moved = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    other_cards = [cards[moved.get(seat, seat)] for seat in SEATS]

    sight = cards[mayor] if role == "apprentice" and cards[mayor] != "werewolf" else role
    if me == mayor or sight in ("seer", "werewolf") or until != "day":
        other_word = "frog"
    else:
        other_word = "fish" if sight == "fortune_teller" else "mountain lion"
    words = ["frog", "b", "c", "d", "e", "f"]
    other_words = words if me == mayor else ["u", "v", "w", "x", other_word, "z"]
    worlds = {
        World(mix, Deal(mayor, tuple(cards)), words, 1, watcher, random): "frog",
        World(mix, Deal(mayor, tuple(other_cards)), other_words, 2, watcher, random): other_word,
    }

    def both(step):
        for world in worlds:
            step(world)
        one, other = worlds
        assert one.sent == other.sent
        assert one.on_reconnecting() == other.on_reconnecting()

    first = next(iter(worlds))
    while first.state.phase == "night":
        both(lambda world: secret_night_moves(world, me, hidden, worlds[world]))
        both(World.next_deadline)
    asker = (mayor + 1) % PLAYERS
    both(lambda world: world.act(asker, "ask", text="Is it a frog?"))
    both(lambda world: world.act(mayor, "answer", token="maybe", question=0, answers=0))
    if until == "hunt":
        both(lambda world: world.act(mayor, "answer", token="correct", to=asker, answers=1))
    elif until == "vote":
        both(World.next_deadline)

    def point(world, seat):
        for _change_of_mind in range(1 if seat == me else random.randint(1, 3)):
            world.act(seat, "point", target=(seat + (1 if seat == me else random.randint(1, 11))) % PLAYERS)

    for seat in first.state.pointers[:-1]:
        both(lambda world, seat=seat: point(world, seat))
    assert first.state.phase == until
