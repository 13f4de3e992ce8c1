from django.urls import include, path
from django.views.i18n import set_language

from wordhub.site import views
from wordhub.web import errors

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("language/", set_language, name="set_language"),
    path("accounts/", include("wordhub.accounts.urls")),
    path("", include("wordhub.site.list_pages.urls")),
    path("", include("wordhub.moderation.urls")),
    path("play/", include("games.offline.urls")),
    path("", include("games.rooms.urls")),
    path("api/v1/", include("api.v1.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
