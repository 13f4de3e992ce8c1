"""What can truly be said of mail. It leaves after the page has answered, so no page says that it was sent."""

from django.conf import settings
from django.utils.translation import gettext as _

from wordhub.accounts.models import Letter


def trouble() -> str:
    """Why nobody will get mail just now, if that is known."""
    if not settings.MAIL_URL:
        return _("This hub sends no mail, so it cannot confirm an address or use one to reset a password.")
    if Letter.objects.filter(failure=Letter.Failure.SERVER).exists():
        return _("The hub cannot send mail just now. It keeps trying for three days.")
    return ""


def trouble_for(address: str) -> str:
    """Only for someone who gave this address, since it shows that the hub has written to it."""
    newest = Letter.objects.filter(recipient=address).order_by("pk").last()
    if newest and newest.failure == Letter.Failure.REFUSED:
        advice = _("The mail server refused our mail to %(email)s. Check the address.")
        return advice % {"email": address}
    return trouble()
