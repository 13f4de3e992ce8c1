from importlib.util import find_spec

from django.conf import settings
from django.urls import include, path
from django.views.i18n import set_language

from wordhub.site import views
from wordhub.web import errors, unsent

# A game with pages of its own only has to have a `urls` module. One-phone play has its own prefix.
game_urls = [
    f"{app}.urls" for app in settings.INSTALLED_APPS if app.startswith("games.") and app != "games.offline"
]

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("language/", set_language, name="set_language"),
    path("accounts/unsent/<slug:key>/", unsent.offer_again, name="unsent"),
    path("accounts/", include("wordhub.accounts.urls")),
    path("", include("wordhub.site.list_pages.urls")),
    path("", include("wordhub.site.box_pages.urls")),
    path("", include("wordhub.moderation.urls")),
    path("play/", include("games.offline.urls")),
    *(path("", include(module)) for module in game_urls if find_spec(module)),
    path("api/v1/", include("api.v1.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
