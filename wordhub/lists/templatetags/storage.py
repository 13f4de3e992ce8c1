from django import template
from django.conf import settings
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists.storing.quota import bytes_used
from wordhub.words.limits import MEGABYTE

register = template.Library()


@register.simple_tag
def storage_used(user: User) -> str:
    sizes = {"used": f"{bytes_used(user.pk) / MEGABYTE:,.1f}", "quota": f"{settings.QUOTA_MEGABYTES:,}"}
    return _("Your lists, with their old versions and covers, use %(used)s of %(quota)s MB.") % sizes
