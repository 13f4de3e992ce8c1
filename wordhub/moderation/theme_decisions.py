"""A moderator's decisions on themes."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists.models import Theme
from wordhub.lists.publishing.retheming import announce_new_meaning, retire
from wordhub.moderation.models import Action, Appeal, Decision
from wordhub.moderation.notices import record


@transaction.atomic
def save_theme(moderator: User, chosen: Theme | None, slug: str, names: dict[str, str]) -> None:
    """Adds a theme, or changes the chosen one. A retired slug may be taken again."""
    _lock(chosen)
    if chosen and (chosen.slug, chosen.names) == (slug, names):
        return
    theme = Theme.with_retired.filter(slug=slug).first() or Theme(slug=slug, is_retired=True)
    if theme != chosen and not theme.is_retired:
        raise ValidationError({"slug": _("Another theme has this already.")})
    theme.names, theme.is_retired, theme.successor = names, False, None
    theme.first_slug = chosen.subject if chosen else ""
    theme.save()
    if chosen and theme != chosen:
        retire(chosen, theme)
    else:
        announce_new_meaning([])
    if chosen:
        _log(moderator, Action.RENAME_THEME, chosen, theme)
    else:
        _log(moderator, Action.ADD_THEME, theme)


@transaction.atomic
def merge_theme(moderator: User, theme: Theme, into: Theme) -> None:
    _lock(theme, into)
    retire(theme, into)
    _log(moderator, Action.MERGE_THEME, theme, into)


@transaction.atomic
def delete_theme(moderator: User, theme: Theme) -> None:
    _lock(theme)
    retire(theme, None)
    _log(moderator, Action.DELETE_THEME, theme)


def _lock(*needed: Theme | None) -> None:
    """One change at a time, or two themes could be merged into each other.

    Not their keys, which a save that holds its list's lock refers to.
    """
    current = list(Theme.objects.select_for_update(no_key=True).order_by("pk"))
    if any(theme and theme not in current for theme in needed):
        raise ValidationError(_("That theme has been changed or deleted. Pick one again."))


def _log(moderator: User, action: Action, *themes: Theme) -> None:
    said = " → ".join(f"{' / '.join(theme.names.values())} ({theme.slug})" for theme in themes)
    record(Decision(title=themes[0].slug, action=action, reason=said), moderator, Appeal.objects.none())
