"""Favourites and ratings. Neither makes a version or moves the feed."""

from django.db.models import Count, Sum

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.models import NEUTRAL_STARS, WordList
from wordhub.lists.publishing.changes import changing

STARS = (1, 2, 3, 4, 5)
# Every list is ranked as if it also had this many neutral votes, so that a few real ones move it little.
NEUTRAL_VOTES = 10


def set_favourite(actor: User, word_list: WordList, wanted: bool) -> None:
    access.require_reader(actor, word_list)
    if wanted:
        actor.favourites.get_or_create(word_list=word_list)
    else:
        actor.favourites.filter(word_list=word_list).delete()


def set_rating(actor: User, word_list: WordList, stars: int | None) -> WordList:
    access.require_rater(actor, word_list)
    return _store_rating(actor, word_list, stars)


def withdraw_own_rating(actor: User, word_list: WordList) -> None:
    """Open to someone who is leaving, even if they are suspended or can no longer see the list."""
    _store_rating(actor, word_list, None)


def _store_rating(user: User, word_list: WordList, stars: int | None) -> WordList:
    with changing(word_list) as locked:
        if stars is None:
            locked.ratings.filter(user=user).delete()
        else:
            locked.ratings.update_or_create(user=user, defaults={"stars": stars})
        totals = locked.ratings.aggregate(count=Count("pk"), total=Sum("stars", default=0))
        locked.rating_count, locked.rating_total = totals["count"], totals["total"]
        locked.score = (locked.rating_total + NEUTRAL_VOTES * NEUTRAL_STARS) / (
            locked.rating_count + NEUTRAL_VOTES
        )
    return locked


def reactions_of(word_list: WordList, user_id: int | None) -> dict[str, object]:
    """What everyone, and this user, made of the list."""
    own = word_list.ratings.filter(user_id=user_id or 0).values_list("stars", flat=True)
    return {
        "rating": word_list.rating,
        "rating_count": word_list.rating_count,
        "downloads": word_list.downloads,
        "stars": own.first(),
        "favourite": word_list.favourites.filter(user_id=user_id or 0).exists(),
    }
