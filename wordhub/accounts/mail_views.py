"""The pages that depend on mail."""

from allauth.account import views as allauth_views
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from wordhub.accounts import mail
from wordhub.accounts.recent_sign_in import ask_again, is_recent
from wordhub.accounts.requests import SignedInRequest


@login_required
def change_email(request: SignedInRequest) -> HttpResponse:
    # An address is a way in, since a reset link goes to it.
    if "action_add" in request.POST and settings.MAIL_URL and not is_recent(request):
        return ask_again("account_email")
    unconfirmed = EmailAddress.objects.get_new(request.user)
    context = {
        "has_mail": bool(settings.MAIL_URL),
        "mail_trouble": mail.trouble_for(unconfirmed.email) if unconfirmed else mail.trouble(),
    }
    said = len(messages.get_messages(request))
    response: HttpResponse = allauth_views.EmailView.as_view(extra_context=context)(request)
    was_silent = response.status_code == 302 and len(messages.get_messages(request)) == said
    if was_silent and settings.MAIL_URL and {"action_add", "action_send"} & set(request.POST):
        messages.info(request, _("A link was asked for just now. Wait three minutes to ask for another."))
    return response


@login_required
def confirm_email(request: SignedInRequest, key: str) -> HttpResponse:
    """Otherwise a stranger at a mistyped address could confirm it, and then reset the password."""
    confirmation = EmailConfirmationHMAC.from_key(key)
    if not confirmation:
        return render(request, "account/email_confirm.html", status=404)
    if confirmation.email_address.user != request.user:
        raise PermissionDenied(_("Sign in to the account that gave this address, then open the link again."))
    response: HttpResponse = allauth_views.confirm_email(request, key=key)
    return response


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.MAIL_URL:
        return render(request, "accounts/reset_without_mail.html")
    response: HttpResponse = allauth_views.password_reset(request)
    return response


def reset_asked_for(request: HttpRequest) -> HttpResponse:
    page = "account/password_reset_done.html" if settings.MAIL_URL else "accounts/reset_without_mail.html"
    return render(request, page, {"mail_trouble": mail.trouble()})
