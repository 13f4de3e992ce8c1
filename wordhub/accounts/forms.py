from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.conf import settings
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from wordhub.accounts import mail
from wordhub.accounts.models import User
from wordhub.accounts.rates import seconds_to_wait
from wordhub.accounts.services import is_last_moderator


class ExplainsEmail(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        uses = _("Never shown. It gets password links and moderators' decisions.")
        self.fields["email"].help_text = uses if settings.MAIL_URL else mail.trouble()


class SignUpForm(ExplainsEmail, allauth_forms.SignupForm):  # type: ignore[misc]
    pass


class FounderForm(forms.Form):
    username = UsernameField(label=_("Username"), max_length=30)
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("Token name"), help_text=_("Where you will use it, such as “Discord bot”."), max_length=60
    )


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            self.fields = {"username": UsernameField(label=_("Type your username to confirm"))}
        if is_last_moderator(user):
            self.fields["leave_no_moderator"] = forms.BooleanField(
                label=_("Leave this hub without a moderator"),
                help_text=_(
                    "You are its only moderator. Nobody will review lists, reports or appeals "
                    "until the operator names another."
                ),
            )

    def clean_username(self) -> None:
        if self.cleaned_data["username"].lower() != self.user.username.lower():
            raise forms.ValidationError(_("That is not your username."))

    def clean_password(self) -> None:
        if seconds_to_wait("password", str(self.user.pk), most=5, seconds=300):
            raise forms.ValidationError(_("Too many tries"))
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))
