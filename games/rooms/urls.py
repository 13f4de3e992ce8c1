from django.urls import path

from games.rooms import views

app_name = "rooms"
urlpatterns = [
    path("rooms/", views.start, name="start"),
    path("rooms/new/", views.new_room, name="new"),
    path("rooms/paste/", views.paste, name="paste"),
    path("rooms/<str:code>/", views.room, name="room"),
    path("rooms/<str:code>/screen/", views.room, {"screen": True}, name="screen"),
    path("rooms/<str:code>/unchecked/", views.unchecked, name="unchecked"),
    path("rooms/<str:code>/missed/", views.missed, name="missed"),
    path("rooms/<str:code>/qr.svg", views.qr, name="qr"),
    path("games/<slug:slug>/rules/", views.rules, name="rules"),
]
