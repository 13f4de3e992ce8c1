from pathlib import PurePath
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

from wordhub.accounts import mail, wording
from wordhub.accounts.models import User
from wordhub.accounts.other_sites.connections import connected_sites
from wordhub.accounts.tasks import post_letter
from wordhub.words.screening import screen_text


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | wording.ERRORS

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str,
        message_context: dict[str, Any] | None = None,
    ) -> None:
        name, context = PurePath(message_template).stem, message_context or {}
        if name == "email_confirmation_sent":
            if trouble := mail.trouble_for(context["email"]):
                messages.warning(request, trouble, "caution")
            else:
                messages.info(request, _("The hub will mail a confirmation link to %(email)s.") % context)
        elif name in wording.MESSAGES:
            messages.add_message(request, level, wording.MESSAGES[name] % context)
        else:
            super().add_message(request, level, message_template, context)

    def get_email_verification_redirect_url(self, email_address: EmailAddress) -> str:
        return reverse("account")

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP_IS_OPEN

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if not username.strip("."):
            raise ValidationError(_("A username needs more than dots."))
        if screen_text(username):
            raise ValidationError(_("Children will see this name beside your lists. Please pick another."))
        return str(super().clean_username(username, shallow))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """allauth builds links from the Host header, which the visitor chooses."""
        if not settings.MAIL_URL:
            return
        links = {
            name: settings.PUBLIC_URL + urlsplit(link)._replace(scheme="", netloc="").geturl()
            for name, link in context.items()
            if name.endswith("_url")
        }
        message = self.render_mail(template_prefix, email, context | links)
        post_letter(email, message.subject, message.body)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        """An address that was never confirmed may be a stranger's."""
        if address := EmailAddress.objects.filter(user=user, email=email.lower(), verified=True).first():
            super().send_password_reset_mail(user, address.email, context)

    @transaction.atomic
    def set_password(self, user: User, password: str) -> None:
        """Whoever knew the old password may have made a token, or connected another site.

        The first password of a user who had no way to sign in replaces nothing.
        """
        if sites := ", ".join(site.name for site in connected_sites(user)):
            reminder = _("You can still sign in with %(sites)s. Your account page can disconnect that.")
            messages.info(self.request, reminder % {"sites": sites})
        if (sites or user.has_usable_password()) and user.tokens.all().delete()[0]:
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
