"""What allauth says, in the hub's own words."""

from django.utils.translation import gettext_lazy as _

ERRORS = {
    "duplicate_email": _("Your account has that address already."),
    "email_taken": _("Another account has that address. Sign in to it, or leave this empty."),
    "enter_current_password": _("That is not your password."),
    "incorrect_password": _("That is not your password."),
    "too_many_login_attempts": _("Too many failed tries. Wait five minutes, then sign in again."),
    "username_blacklisted": _("That username is reserved. Please pick another."),
    "username_password_mismatch": _("The username or the password is wrong."),
    "username_taken": _("That username is taken."),
}

# By the name of allauth's template.
MESSAGES = {
    "account_connected": _("Connected. You can sign in with it from now on."),
    "account_connected_other": _("That account already signs in to another account here."),
    "account_connected_updated": _("Connected. You can sign in with it from now on."),
    "email_confirmation_failed": _("Another account has confirmed %(email)s, so this one cannot."),
    "email_confirmed": _("%(email)s is confirmed."),
    "email_deleted": _("%(email)s is removed."),
    "logged_in": _("You are signed in as %(user)s."),
    "logged_out": _("You are signed out."),
    "password_changed": _("Your new password is saved."),
    "password_set": _("Your new password is saved."),
}
