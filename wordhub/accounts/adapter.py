from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordhub.accounts.models import User
from wordhub.accounts.tasks import post_letter
from wordhub.words.screening import screen_text


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "enter_current_password": gettext_lazy("That is not your password.")
    }

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if not username.strip("."):
            raise ValidationError(_("A username needs more than dots."))
        if screen_text(username):
            raise ValidationError(_("Children will see this name beside your lists. Please pick another."))
        return str(super().clean_username(username, shallow))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """allauth builds links and the site's name from the Host header, which the visitor chooses."""
        links = {
            name: settings.PUBLIC_URL + urlsplit(link)._replace(scheme="", netloc="").geturl()
            for name, link in context.items()
            if name.endswith("_url")
        }
        site = {"name": "WordHub", "domain": urlsplit(settings.PUBLIC_URL).netloc}
        message = self.render_mail(
            template_prefix, email, context | links | {"email": email, "current_site": site}
        )
        post_letter(email, message.subject, message.body)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        """An address that was never confirmed may be a stranger's."""
        if address := EmailAddress.objects.filter(user=user, email=email.lower(), verified=True).first():
            super().send_password_reset_mail(user, address.email, context)

    @transaction.atomic
    def set_password(self, user: User, password: str) -> None:
        """Whoever knew the old password may have made a token. A first password replaces none."""
        if user.has_usable_password() and user.tokens.all().delete()[0]:
            messages.info(
                self.request, _("Your API tokens no longer work. Make new ones on your account page.")
            )
        super().set_password(user, password)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Without allauth's Host header. In capitals, as PostgreSQL compares names: ſ and s are both S."""
        return (credentials.get("username") or credentials.get("email", "")).upper()

    def is_safe_url(self, url: str) -> bool:
        # allauth trusts ALLOWED_HOSTS, which is "*" on a hub without a public address.
        return url_has_allowed_host_and_scheme(url, {self.request.get_host()})
