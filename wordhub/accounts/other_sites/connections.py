"""Which other sites open an account. A site that the operator has since removed opens nothing."""

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.runtime.sign_in_sites import Site


def connected_sites(user: User) -> list[Site]:
    if not settings.SIGN_IN_SITES:
        return []
    slugs = set(SocialAccount.objects.filter(user=user).values_list("provider", flat=True))
    return [site for slug, site in settings.SIGN_IN_SITES.items() if slug in slugs]


def exported(user: User) -> list[dict[str, str]]:
    return [
        {"site": account.provider, "id": account.uid, "connected_at": account.date_joined.isoformat()}
        for account in SocialAccount.objects.filter(user=user)
    ]


@transaction.atomic
def disconnect(user: User, site: Site) -> None:
    # Locked, or two tabs could each remove one of the last two.
    user = User.objects.select_for_update().get(pk=user.pk)
    if not user.has_usable_password() and connected_sites(user) == [site]:
        raise ValidationError(_("That is your only way to sign in. Set a password first."))
    SocialAccount.objects.filter(user=user, provider=site.slug).delete()
