from django.urls import include, path

from games.offline import views

pages_of_a_game = [
    path("", views.play, name="play"),
    path("rules/", views.rules, name="rules"),
    path("app.webmanifest", views.manifest, name="manifest"),
]
app_name = "offline"
urlpatterns = [
    path("worker.js", views.worker, name="worker"),
    *pages_of_a_game,
    path("<slug:slug>/", include(pages_of_a_game)),
]
