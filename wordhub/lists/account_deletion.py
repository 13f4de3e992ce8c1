"""Deletes an account and all that is its own."""

from django.db import transaction

from wordhub.accounts.models import User
from wordhub.lists.community.reactions import withdraw_own_rating
from wordhub.lists.models import WordList
from wordhub.lists.publishing.changes import changing, lock_all
from wordhub.runtime import disk


@disk.using_reserve()
@transaction.atomic
def delete_account(user: User) -> None:
    """Clients get the lists as removals. Others' forks stay, with their credit lines."""
    User.objects.select_for_update().get(pk=user.pk)
    rated = WordList.objects.filter(pk__in=user.ratings.values("word_list"))
    for word_list in lock_all(rated | WordList.objects.filter(owner=user)):
        if word_list.owner_id == user.pk:
            with changing(word_list) as locked:  # not `delete_list`, which refuses a suspended owner
                locked.delete()
        else:
            withdraw_own_rating(user, word_list)
    user.delete()
