"""Only the pages that the hub uses. allauth's others would claim things that never happened."""

from allauth.account import views as allauth_views
from django.urls import include, path, re_path

from wordhub.accounts import mail_views, views

urlpatterns = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("first-moderator/<slug:key>/", views.founder, name="founder"),
    path("signup/", allauth_views.signup, name="account_signup"),
    path("login/", views.sign_in, name="account_login"),
    path("logout/", allauth_views.logout, name="account_logout"),
    path("reauthenticate/", views.sign_in_again, name="account_reauthenticate"),
    path("inactive/", allauth_views.account_inactive, name="account_inactive"),
    path("email/", mail_views.change_email, name="account_email"),
    path("confirm-email/<str:key>/", mail_views.confirm_email, name="account_confirm_email"),
    path("password/change/", allauth_views.password_change, name="account_change_password"),
    path("password/set/", views.set_password, name="account_set_password"),
    path("password/reset/", mail_views.reset_password, name="account_reset_password"),
    path("password/reset/done/", mail_views.reset_asked_for, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth_views.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
    path("", include("wordhub.accounts.other_sites.urls")),
]
