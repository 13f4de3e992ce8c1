from django import template
from django.utils.translation import gettext as _

from wordhub.lists.models import Version
from wordhub.lists.templatetags.wordlists import detail_name

register = template.Library()


@register.simple_tag
def details_restored(earlier: Version, current: Version) -> str:
    """What a restore changes besides the words."""
    was, now = _details(earlier), _details(current)
    names = [detail_name(name) for name in was if was[name] != now[name]]
    return _("Restoring also changes: %(names)s.") % {"names": ", ".join(names)} if names else ""


def _details(version: Version) -> dict[str, object]:
    plain = {
        name: getattr(version, name) for name in ("title", "description", "language", "license", "cover_id")
    }
    return plain | {"themes": set(version.themes.all()), "min_age": version.author_age}
