from django.urls import path

from games.offline import views

app_name = "table"
urlpatterns = [
    path("", views.play, name="play"),
    path("rules/", views.rules, name="rules"),
    path("worker.js", views.worker, name="worker"),
    path("app.webmanifest", views.manifest, name="manifest"),
]
