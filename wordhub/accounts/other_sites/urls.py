from django.urls import path

from wordhub.accounts.other_sites import views

urlpatterns = [
    path("pick-name/", views.pick_name, name="socialaccount_signup"),
    path("with/<slug:slug>/", views.sign_in, name="other_site_sign_in"),
    path("with/<slug:slug>/callback/", views.callback, name="other_site_callback"),
    path("with/<slug:slug>/connect/", views.connect, name="other_site_connect"),
    path("with/<slug:slug>/disconnect/", views.disconnect, name="other_site_disconnect"),
]
