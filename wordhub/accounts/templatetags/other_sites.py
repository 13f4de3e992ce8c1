from django import template
from django.conf import settings

from wordhub.accounts.other_sites.connections import connected_sites
from wordhub.runtime.sign_in_sites import Site

register = template.Library()
register.simple_tag(connected_sites)


@register.simple_tag
def sign_in_sites() -> list[Site]:
    return list(settings.SIGN_IN_SITES.values())
