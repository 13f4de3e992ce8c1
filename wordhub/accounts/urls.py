from django.urls import include, path

from wordhub.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("first-moderator/<slug:key>/", views.founder, name="founder"),
    path("login/", views.sign_in, name="account_login"),
    path("password/reset/", views.reset_password, name="account_reset_password"),
    path("confirm-email/<str:key>/", views.confirm_email, name="account_confirm_email"),
    path("", include("allauth.account.urls")),
]
