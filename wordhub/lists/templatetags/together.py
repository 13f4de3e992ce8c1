"""Shows editors, following and a copy's new entries on pages that are about something else."""

from typing import Any

from django import template
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.community import inbox, origins
from wordhub.lists.models import Update, WordList
from wordhub.lists.templatetags.wordlists import detail_name

register = template.Library()
register.simple_tag(inbox.unread_count)
register.simple_tag(origins.new_entry_count)


@register.filter
def what_changed(update: Update) -> str:
    counts = (
        (update.added, _("%(count)s added")),
        (update.changed, _("%(count)s changed")),
        (update.removed, _("%(count)s removed")),
    )
    words = ", ".join(said % {"count": intcomma(count)} for count, said in counts if count)
    parts = [
        update.is_debut and _("New in the catalogue."),
        words and _("Entries: %(changes)s.") % {"changes": words},
        update.details and _("Changed: %(names)s.") % {"names": ", ".join(map(detail_name, update.details))},
    ]
    return " ".join(part for part in parts if part)


@register.inclusion_tag("lists/parts/follow.html", takes_context=True)
def follow_button(context: dict[str, Any], followed: WordList | User) -> dict[str, Any]:
    user, field = context["user"], "author" if isinstance(followed, User) else "word_list"
    is_followed = user.is_authenticated and user.follows.filter(**{field: followed}).exists()
    return {field: followed, "is_followed": is_followed, "user": user, "request": context["request"]}


@register.filter
def is_shared(word_list: WordList) -> bool:
    return access.outsiders_number(word_list) is not None


@register.filter
def is_offered_to(word_list: WordList, user: User) -> bool:
    return word_list.editors.filter(user=user, is_offered_list=True).exists()


@register.filter
def lists_with_editors(user: User) -> list[Any]:
    return list(access.own_versions(user).filter(word_list__editors__isnull=False).distinct())
